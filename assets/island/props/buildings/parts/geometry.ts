import { path, type Point, rect, type Shape } from "../../../kit/shapes";

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boundsOf(shape: Shape): Bounds {
  const [left, top, right, bottom] = shape.computeTightBounds().map(Math.round);
  return { left, top, right, bottom };
}

/** The middles of `count` equal parts of a span, on whole pixels. */
export function spread(count: number, from: number, to: number): number[] {
  return Array.from({ length: count }, (_, index) => Math.round(from + ((index + 0.5) * (to - from)) / count));
}

/** Every `step` from `from`, as far as `to`. */
export function steps(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.max(0, Math.floor((to - from) / step) + 1) }, (_, index) => from + index * step);
}

/** The point `radius` from `centre`, a fraction `turns` of the way round clockwise from straight up. */
export function around(centre: Point, radius: number, turns: number): Point {
  const angle = 2 * Math.PI * turns;
  return [centre[0] + radius * Math.sin(angle), centre[1] - radius * Math.cos(angle)];
}

/** The point a fraction `along` a cord that hangs `sag` below the straight line between its ends. */
export function alongCord(from: Point, to: Point, sag: number, along: number): Point {
  return [from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along + 4 * sag * along * (1 - along)];
}

export function cord(from: Point, to: Point, sag: number): Shape {
  return path(`M${from.join()}Q${alongCord(from, to, 2 * sag, 0.5).join()} ${to.join()}`);
}

/** An outline that stands on `x`,`y`, the middle of its foot. */
export type Outline = (x: number, y: number, width: number, height: number) => Shape;

export const block: Outline = (x, y, width, height) => rect(x - width / 2, y - height, width, height);

export const arch: Outline = (x, y, width, height) => {
  const radius = width / 2;
  const rise = Math.min(radius, height);
  return path(`M${x - radius},${y}v${rise - height}a${radius},${rise} 0 0 1 ${width},0V${y}Z`);
};

export const dome: Outline = (x, y, width, height) =>
  path(`M${x - width / 2},${y}a${width / 2},${height} 0 0 1 ${width},0Z`);

/** A pointed arch. */
export const lancet: Outline = (x, y, width, height) => {
  const half = width / 2;
  const rise = Math.min(width * 0.8, height);
  return path(
    `M${x - half},${y}v${rise - height}q0,${-rise * 0.65} ${half},${-rise}q${half},${rise * 0.35} ${half},${rise}V${y}Z`,
  );
};

/** A spire or tent top, whose sides curve inwards. */
export const peak: Outline = (x, y, width, height) => {
  const half = width / 2;
  return path(`M${x - half},${y}Q${x - half * 0.3},${y - height * 0.3} ${x},${y - height}
    Q${x + half * 0.3},${y - height * 0.3} ${x + half},${y}Z`);
};

export const onion: Outline = (x, y, width, height) => {
  const half = width / 2;
  return path(`M${x - half * 0.8},${y}C${x - half * 1.6},${y - height * 0.6} ${x - half * 0.1},${y - height * 0.65} ${x},${y - height}
    C${x + half * 0.1},${y - height * 0.65} ${x + half * 1.6},${y - height * 0.6} ${x + half * 0.8},${y}Z`);
};

const MAX_BULGE = 30;

/** The side of a round tower, with the curved foot that it has when seen from above. */
export function drum(y: number, height: number, footRadius: number, topRadius = footRadius): Shape {
  return path(
    `M${-footRadius},${y}Q0,${y + Math.min(MAX_BULGE, footRadius * 0.3)} ${footRadius},${y}L${topRadius},${y - height}
    Q0,${y - height + Math.min(MAX_BULGE, topRadius * 0.3)} ${-topRadius},${y - height}Z`,
  );
}
