import { grown } from "../kit/box";
import { seeded } from "../kit/seeded";
import type { Point } from "../kit/shapes";
import type { Material } from "../kit/types";
import { HEDGE_LENGTH, hedgerows } from "./fields";
import { cornersOf } from "./lines";
import { placed, type Site } from "./site";

const [ACROSS, DOWN] = [hedgerows[0], hedgerows[hedgerows.length / 2]];

/** The openings of a maze with one way between any two cells, each named by twice its place in cells. */
function openings(columns: number, rows: number): Set<string> {
  const random = seeded("maze");
  const [open, visited] = [new Set([`1,0`, `${2 * columns - 1},${2 * rows}`]), new Set<string>()];
  const dig = (x: number, y: number): void => {
    visited.add(`${x},${y}`);
    const steps = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ];
    while (steps.length > 0) {
      const [[stepX, stepY]] = steps.splice(random.below(steps.length), 1);
      const [nextX, nextY] = [x + 2 * stepX, y + 2 * stepY];
      if (nextX < 0 || nextY < 0 || nextX > 2 * columns || nextY > 2 * rows || visited.has(`${nextX},${nextY}`))
        continue;
      open.add(`${x + stepX},${y + stepY}`);
      dig(nextX, nextY);
    }
  };
  dig(1, 1);
  return open;
}

/** Plants a hedge maze that can be solved, on a ground of its own. */
export function layMaze(site: Site, [left, top]: Point, [columns, rows]: Point, ground: Material): void {
  const box = { left, top, width: columns * HEDGE_LENGTH, height: rows * HEDGE_LENGTH };
  site.pave(ground, cornersOf(grown(box, HEDGE_LENGTH / 2)));
  const open = openings(columns, rows);
  for (let y = 0; y <= 2 * rows; y++) {
    for (let x = 1 - (y % 2); x <= 2 * columns; x += 2) {
      if (!open.has(`${x},${y}`))
        site.put(placed(y % 2 === 0 ? ACROSS : DOWN, left + (x * HEDGE_LENGTH) / 2, top + (y * HEDGE_LENGTH) / 2));
    }
  }
}
