/** Stretches of the chart as signed distances, which can be grown, roughened and combined without ever tangling. */
import { contours } from "d3-contour";
import { createNoise2D } from "simplex-noise";
import { aligned, bottomOf, type Box, boxBetween, grown, intersection, rightOf, union } from "../kit/box";
import { seeded } from "../kit/seeded";
import type { Point } from "../kit/shapes";
import { at, SQUARE, WHOLE_CHART } from "./chart";
import { boxRound, distance, distanceToLine, encloses } from "./lines";

export interface Area {
  /** Nothing outside this is in the area. */
  readonly box: Box;
  /** About how far inside the edge a place is: negative outside. */
  depthAt(x: number, y: number): number;
}

/** Varies smoothly from -1 to 1. */
export type Noise = (x: number, y: number) => number;

const RANDOM_STEPS = 1 << 24;
/** Each finer ripple on a rough edge is this many times shorter and lower than the last. */
const RIPPLE_RATIO = 2.4;
const FINEST_RIPPLE = 320;
const SMALLEST_OUTLINE = 5;

export const EVERYWHERE: Area = { box: WHOLE_CHART, depthAt: () => Infinity };

export function noise(name: string, wavelength: number): Noise {
  const random = seeded(name);
  const simplex = createNoise2D(() => random.below(RANDOM_STEPS) / RANDOM_STEPS);
  return (x, y) => simplex(x / wavelength, y / wavelength);
}

/** Measured in squares of the chart. */
export function oval(x: number, y: number, radiusX: number, radiusY: number): Area {
  const [[centreX, centreY], [reachX, reachY]] = [at(x, y), at(radiusX, radiusY)];
  const least = Math.min(reachX, reachY);
  return {
    box: boxBetween(centreX - reachX, centreY - reachY, centreX + reachX, centreY + reachY),
    depthAt: (px, py) => least * (1 - Math.sqrt(((px - centreX) / reachX) ** 2 + ((py - centreY) / reachY) ** 2)),
  };
}

/** Measured in squares of the chart. */
export function oblong(left: number, top: number, right: number, bottom: number): Area {
  const box = boxBetween(...at(left, top), ...at(right, bottom));
  return { box, depthAt: (x, y) => Math.min(x - box.left, rightOf(box) - x, y - box.top, bottomOf(box) - y) };
}

export function enclosure(outline: readonly Point[]): Area {
  const edge = [...outline, outline[0]];
  return { box: boxRound(outline), depthAt: (x, y) => distanceToLine(edge, x, y) * (encloses(outline, x, y) ? 1 : -1) };
}

export function strip(points: readonly Point[], width: number): Area {
  return { box: grown(boxRound(points), width / 2), depthAt: (x, y) => width / 2 - distanceToLine(points, x, y) };
}

/** Patches about `size` squares across, all over the chart. `cover` runs from -1 for none to 1 for everywhere. */
export function patches(name: string, size: number, cover: number): Area {
  const wavelength = size * SQUARE * 1.5;
  const level = noise(name, wavelength);
  // Patches are wider than they are high, as ground seen at a slant is.
  return { box: WHOLE_CHART, depthAt: (x, y) => ((level(x, y * 1.6) + cover) * wavelength) / 4 };
}

/** Grown all round, or shrunk when `margin` is negative. */
export function widened(area: Area, margin: number): Area {
  return { box: grown(area.box, Math.max(0, margin)), depthAt: (x, y) => area.depthAt(x, y) + margin };
}

export function both(a: Area, b: Area): Area {
  return { box: intersection(a.box, b.box), depthAt: (x, y) => Math.min(a.depthAt(x, y), b.depthAt(x, y)) };
}

export function anyOf(...areas: readonly Area[]): Area {
  return {
    box: union(areas.map((area) => area.box)),
    depthAt: (x, y) => areas.reduce((deepest, area) => Math.max(deepest, area.depthAt(x, y)), -Infinity),
  };
}

export function without(area: Area, hole: Area): Area {
  return { box: area.box, depthAt: (x, y) => Math.min(area.depthAt(x, y), -hole.depthAt(x, y)) };
}

/** Ovals run together, with a ragged edge: the shape of a town that has grown by itself. */
export function sprawl(...ovals: readonly Area[]): Area {
  return surveyed(rough(anyOf(...ovals), 260), 128, 1024);
}

/** With an edge that wanders by about `reach`, and has smaller ripples on every ripple. */
export function rough(area: Area, reach: number): Area {
  const level = noise(`rough ${area.box.left} ${area.box.top}`, 1);
  return {
    box: grown(area.box, 2 * reach),
    depthAt(x, y) {
      let depth = area.depthAt(x, y);
      let height = reach;
      // Ripples that cannot move the edge as far as this place are left out, which saves most of the work.
      for (; height * 6 > FINEST_RIPPLE && Math.abs(depth) < 8 * height + 400; height /= RIPPLE_RATIO) {
        depth += height * level(x / (height * 6), y / (height * 5));
      }
      return depth;
    },
  };
}

function sample(area: Area, box: Box, step: number): { depths: number[]; columns: number; rows: number } {
  const [columns, rows] = [box.width / step + 1, box.height / step + 1];
  const depths = new Array<number>(columns * rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      depths[row * columns + column] = area.depthAt(box.left + column * step, box.top + row * step);
    }
  }
  return { depths, columns, rows };
}

/** The same area, measured once every `step` on first use and interpolated, so that it is quick to ask. */
export function surveyed(area: Area, step: number, margin = 0): Area {
  const box = aligned(grown(area.box, margin), step);
  let grid: ReturnType<typeof sample> | undefined;
  return {
    box: area.box,
    depthAt(x, y) {
      const { depths, columns, rows } = (grid ??= sample(area, box, step));
      const across = Math.max(0, Math.min(columns - 1.001, (x - box.left) / step));
      const down = Math.max(0, Math.min(rows - 1.001, (y - box.top) / step));
      const column = Math.floor(across);
      const row = Math.floor(down);
      const index = row * columns + column;
      const upper = depths[index] + (depths[index + 1] - depths[index]) * (across - column);
      const lower =
        depths[index + columns] + (depths[index + columns + 1] - depths[index + columns]) * (across - column);
      return upper + (lower - upper) * (down - row);
    },
  };
}

/** The outline of each part of an area, with a point about every `step`. Holes are filled in. */
export function outlinesOf(area: Area, step: number): Point[][] {
  const box = intersection(aligned(grown(area.box, step), step), WHOLE_CHART);
  const { depths, columns, rows } = sample(area, box, step);
  const parts = contours().size([columns, rows]).contour(depths, 0).coordinates;
  // d3-contour puts each sample in the middle of its cell.
  const place = ([x, y]: number[]): Point => [
    Math.round(box.left + Math.max(0, Math.min(box.width, (x - 0.5) * step))),
    Math.round(box.top + Math.max(0, Math.min(box.height, (y - 0.5) * step))),
  ];
  return parts
    .map(([outer]) => outer.map(place).filter((point, index, all) => index > 0 && distance(point, all[index - 1]) > 2))
    .filter((outline) => outline.length >= SMALLEST_OUTLINE);
}
