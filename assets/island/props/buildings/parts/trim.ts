/** What is fixed to a building. Each is painted at 0,0 unless it takes a place. */
import type { Brush } from "../../../kit/brush";
import { ellipse, line, path, type Point, polygon, rect } from "../../../kit/shapes";
import { INK, SHADOW, type Tone, WHITE } from "../../../kit/tone";
import type { Prop } from "../../../kit/types";
import { alongCord, around, block, cord, spread, steps } from "./geometry";
import { brick, clad } from "./surfaces";

export type Painter = (brush: Brush) => void;

export const FLAME: Tone = 32;

/** The painter, moved. */
export function placed(x: number, y: number, paint: Painter, scale = 1): Painter {
  return (brush) => brush.posed({ x, y, scale }, () => paint(brush));
}

/** A whole prop as part of a picture. */
export function figure(prop: Prop): Painter {
  return (brush) => prop.paint(brush);
}

export function together(...painters: readonly Painter[]): Painter {
  return (brush) => painters.forEach((paint) => paint(brush));
}

/** The moon's shadow of a wall that runs from `left` to `right`. */
export function castShadow(brush: Brush, left: number, right: number, height: number): void {
  const reach = Math.min(56, (right - left) / 5);
  brush.fill(
    polygon([left, 0], [left + 8, 8], [right + reach, 8], [right + reach, -height * 0.6], [right, -height]),
    SHADOW,
  );
}

/** A white ledge with a line of shade under it. */
export function cornice(brush: Brush, x: number, y: number, width: number): void {
  brush.fill(block(x, y + 5, width - 8, 5), 0);
  brush.draw(block(x, y, width, 10), WHITE);
}

export const smoke: Painter = (brush) => {
  brush.merge([ellipse(0, -8, 6), ellipse(7, -14, 7)], 14);
  brush.merge([ellipse(18, -36, 10), ellipse(31, -42, 12), ellipse(42, -35, 9), ellipse(29, -31, 9)], 12);
};

export const chimney: Painter = (brush) => {
  for (const x of [-10, 10]) brush.draw(polygon([x - 7, -60], [x - 5, -80], [x + 5, -80], [x + 7, -60]), 14);
  clad(brush, block(0, 0, 44, 56), brick(12), 0.3);
  cornice(brush, 0, -52, 54);
};

export const smokingChimney: Painter = together(chimney, placed(10, -80, smoke));

export const stovepipe: Painter = (brush) => {
  brush.limb(path("M0,0v-30l8,-12v-20"), 12, 9);
  brush.draw(polygon([-6, -64], [8, -78], [22, -64]), WHITE);
  placed(14, -78, smoke)(brush);
};

export const weathercock: Painter = (brush) => {
  brush.limb(path("M0,0v-48M-18,-24h36"), WHITE, 3);
  brush.draw(ellipse(0, -10, 6), WHITE);
  brush.draw(
    path("M0,-44q-14,-2 -14,-14q-10,2 -12,-4q4,-16 16,-8q6,14 14,8l4,-14l6,-4l4,6l7,3l-7,3q2,22 -18,24Z"),
    WHITE,
  );
};

export const pennant: Painter = (brush) => {
  brush.draw(path("M0,-60q16,-6 28,2t28,2q-12,14 -28,12t-28,10Z"), WHITE);
  brush.limb(line([0, 0], [0, -62]), WHITE, 3);
  brush.draw(ellipse(0, -65, 5), WHITE);
};

/** A lantern, centred on its flame. */
export const lantern: Painter = (brush) => {
  const panes = polygon([-12, -12], [12, -12], [8, 13], [-8, 13]);
  brush.limb(panes, INK, 5, 14);
  brush.glowing(() => {
    brush.draw(panes, 24);
    brush.fill(path("M0,-8q9,14 0,17q-9,-3 0,-17"), FLAME);
  });
  brush.draw(polygon([-15, -12], [-4, -22], [0, -28], [4, -22], [15, -12]), 0, 14);
  brush.draw(block(0, 17, 18, 4), 0);
};

export const wallLantern: Painter = (brush) => {
  brush.limb(path("M0,-74v20q0,8 -8,6"), 0, 3, WHITE);
  placed(0, -88, lantern)(brush);
};

export function bulb(brush: Brush, [x, y]: Point, radius = 5): void {
  brush.glowing(() => brush.draw(ellipse(x, y, radius), FLAME - 2));
}

/** Visits places about `gap` apart along a hanging cord, having painted the cord. */
function strung(
  brush: Brush,
  ends: readonly [Point, Point],
  gap: number,
  hang: (place: Point, index: number) => void,
): void {
  const [from, to] = ends;
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const sag = Math.abs(to[0] - from[0]) / 9;
  brush.limb(cord(from, to, sag), 14, 1.5);
  const count = Math.round(length / gap);
  for (let index = 0; index < count; index++) hang(alongCord(from, to, sag, (index + 0.5) / count), index);
}

export function festoon(brush: Brush, from: Point, to: Point): void {
  strung(brush, [from, to], 28, ([x, y]) => bulb(brush, [x, y + 6]));
}

export function bunting(brush: Brush, from: Point, to: Point): void {
  strung(brush, [from, to], 26, ([x, y], index) => {
    const dark = index % 2 === 1;
    brush.draw(polygon([x - 9, y], [x + 9, y], [x, y + 22]), dark ? 0 : WHITE, dark ? WHITE : INK);
  });
}

/** A scalloped fringe that hangs from `y`. */
export function valance(brush: Brush, y: number, width: number, dark: Tone = 2): void {
  const count = 2 * Math.round(width / 44) + 1;
  const half = width / count / 2;
  spread(count, -width / 2, width / 2).forEach((x, index) => {
    brush.draw(path(`M${x - half},${y}v8a${half},10 0 0 0 ${2 * half},0v-8Z`), index % 2 === 0 ? WHITE : dark);
  });
}

/** A striped blind whose front edge is at `y`. */
export function awning(brush: Brush, y: number, width: number, depth = 30, dark: Tone = 2): void {
  const count = 2 * Math.round(width / 44) + 1;
  const half = width / count / 2;
  const taper = 1 - (depth * 0.7) / width;
  spread(count, -width / 2, width / 2).forEach((x, index) => {
    const strip = polygon(
      [x - half, y],
      [(x - half) * taper, y - depth],
      [(x + half) * taper, y - depth],
      [x + half, y],
    );
    brush.draw(strip, index % 2 === 0 ? WHITE : dark);
  });
  valance(brush, y, width, dark);
}

export function railing(brush: Brush, y: number, left: number, right: number, height = 36): void {
  const bars = steps(left, right + 1, (right - left) / Math.round((right - left) / 16));
  brush.limb(
    path(`${bars.map((x) => `M${Math.round(x)},${y}v${-height}`).join("")}M${left},${y - height}H${right}`),
    WHITE,
    4,
  );
}

export function ladder(brush: Brush, foot: Point, head: Point): void {
  const count = Math.round((foot[1] - head[1]) / 18);
  const rungs = steps(0.5, count, 1).map((rung) => {
    const [x, y] = alongCord(foot, head, 0, rung / count);
    return `M${x - 13},${Math.round(y)}h26`;
  });
  const rails = [-13, 13].map((side) => `M${foot[0] + side},${foot[1]}L${head[0] + side},${head[1]}`);
  brush.limb(path([...rungs, ...rails].join("")), WHITE, 4);
}

export function wheel(brush: Brush, x: number, y: number, radius: number): void {
  const spokes = steps(0, 9, 1).map((spoke) => `M${x},${y}L${around([x, y], radius, spoke / 10).join()}`);
  brush.fill(ellipse(x, y, radius), 0);
  brush.stroke(path(spokes.join("")), WHITE, radius > 30 ? 3 : 2);
  brush.limb(ellipse(x, y, radius - 3), WHITE, 4);
  brush.draw(ellipse(x, y, radius / 6 + 2), WHITE);
}

/** A lit clock at five to midnight, whose works show when the view is darkened. */
export function clockFace(radius: number): Painter {
  return (brush) => {
    brush.draw(ellipse(0, 0, radius + 8), 0, WHITE);
    brush.inGlare(() => {
      brush.fill(ellipse(0, 0, radius), 14);
      wheel(brush, -radius * 0.25, radius * 0.2, radius * 0.4);
      wheel(brush, radius * 0.35, -radius * 0.1, radius * 0.28);
    });
    for (const hour of steps(0, 11, 1)) {
      brush.stroke(
        line(around([0, 0], radius * 0.76, hour / 12), around([0, 0], radius * 0.92, hour / 12)),
        INK,
        radius / 14,
      );
    }
    brush.stroke(line([0, -radius * 0.5], [0, 0], around([0, 0], radius * 0.72, 11 / 12)), INK, radius / 10);
    brush.fill(ellipse(0, 0, radius / 8), INK);
  };
}

export const bell: Painter = (brush) => {
  brush.draw(ellipse(3, 2, 5), 12);
  brush.draw(path("M-24,0q10,-8 10,-26a14,16 0 0 1 28,0q0,18 10,26Z"), WHITE);
  brush.stroke(path("M-17,-8h34M7,-30v14"));
};

export const lifebelt: Painter = (brush) => {
  brush.limb(ellipse(0, 0, 15), WHITE, 9);
  brush.stroke(path("M0,-17v4M0,17v-4M-17,0h4M17,0h-4"), 0, 7);
};

/** A fishing net with its floats, hung from its top edge. */
export function net(width: number, drop: number): Painter {
  return (brush) => {
    const half = width / 2;
    const cloth = path(
      `M${-half},0Q0,16 ${half},0Q${half},${drop} ${half / 3},${drop * 0.8}Q${-half},${drop * 1.3} ${-half},0Z`,
    );
    brush.fill(cloth, 0);
    const mesh = steps(-half - drop, half, 11).map((x) => `M${x},0l${drop},${drop}m0,${-drop}l${-drop},${drop}`);
    brush.within(cloth, () => brush.stroke(path(mesh.join("")), WHITE, 1.3));
    brush.stroke(cloth, WHITE);
    for (const x of spread(Math.round(width / 26), -half, half)) brush.draw(ellipse(x, 6, 6), WHITE);
  };
}

/** A climber that grows up from its root, with `blooms` in a hundred of its leaves in flower. */
export function creeper(height: number, blooms = 0): Painter {
  return (brush) => {
    brush.limb(path(`M0,0q-12,${-height / 4} 0,${-height / 2}t0,${-height / 2}`), 0, 2, 12);
    for (const y of steps(-14, -height, -3)) {
      const reach = Math.round(10 + 20 * Math.sin((-y / height) * 2.6));
      const x = brush.random.between(-reach, reach);
      if (brush.random.chance(blooms)) flower(brush, x, y);
      else brush.draw(ellipse(x, y, 8, 5, brush.random.below(3)), brush.random.pick([0, 0, 4]), 14);
    }
  };
}

export function flower(brush: Brush, x: number, y: number): void {
  brush.draw(ellipse(x, y, 6), WHITE);
  brush.fill(rect(x - 1, y - 1, 3, 3), INK);
}

/** The broken light of a hull or a lamp on the water beneath it. */
export function reflection(brush: Brush, x: number, width: number, depth: number, tone: Tone = 10): void {
  for (const y of steps(6, depth, 8)) {
    const half = (width / 2) * (1 - (0.6 * y) / depth);
    for (let left = x - half + brush.random.below(10); left < x + half - 6;) {
      const length = Math.min(brush.random.between(14, 60), x + half - left);
      brush.fill(rect(Math.round(left), y, length, 3), tone);
      left += length + brush.random.between(4, 10) + y / 3;
    }
  }
}
