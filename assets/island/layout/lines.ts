/** Lines as lists of points. */
import { bottomOf, type Box, boxBetween, rightOf } from "../kit/box";
import type { Point } from "../kit/shapes";

export function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function shifted(points: readonly Point[], x: number, y: number): Point[] {
  return points.map((point) => [point[0] + x, point[1] + y]);
}

export function rounded(points: readonly Point[]): Point[] {
  return points.map(([x, y]) => [Math.round(x), Math.round(y)]);
}

export function boxRound(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return boxBetween(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
}

export function cornersOf(box: Box): Point[] {
  return [
    [box.left, box.top],
    [rightOf(box), box.top],
    [rightOf(box), bottomOf(box)],
    [box.left, bottomOf(box)],
  ];
}

/** A smooth line through every one of `stops`, with a point about every `step`. */
export function spline(stops: readonly Point[], step: number): Point[] {
  const heading = (index: number): Point => {
    const [before, after] = [stops[Math.max(0, index - 1)], stops[Math.min(stops.length - 1, index + 1)]];
    const length = distance(before, after);
    return [(after[0] - before[0]) / length, (after[1] - before[1]) / length];
  };
  const points = stops.slice(1).flatMap((to, index) => {
    const from = stops[index];
    const length = distance(from, to);
    const [leaving, arriving] = [heading(index), heading(index + 1)];
    const count = Math.ceil(length / step);
    return Array.from({ length: count }, (_, part): Point => {
      const t = part / count;
      // A cubic Hermite curve.
      const along = (axis: number): number =>
        from[axis] +
        (to[axis] - from[axis]) * t * t * (3 - 2 * t) +
        length * t * (1 - t) * (leaving[axis] * (1 - t) - arriving[axis] * t);
      return [along(0), along(1)];
    });
  });
  return rounded([...points, stops[stops.length - 1]]);
}

/** Every `nth` point, counted back from the last. */
export function thinned(points: readonly Point[], nth: number): Point[] {
  return points.filter((_, index) => (points.length - 1 - index) % nth === 0);
}

export interface Station {
  readonly point: Point;
  /** Radians clockwise from east. */
  readonly heading: number;
}

/** Places along a line, `gap` apart, the first being half a gap from its start. */
export function stationsAlong(points: readonly Point[], gap: number): Station[] {
  const stations: Station[] = [];
  let ahead = gap / 2;
  points.slice(1).forEach((to, index) => {
    const from = points[index];
    const length = distance(from, to);
    const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
    for (; ahead < length; ahead += gap) stations.push({ point: between(from, to, ahead / length), heading });
    ahead -= length;
  });
  return stations;
}

/** The place `reach` to the left of one point of a line. */
export function beside(points: readonly Point[], index: number, reach: number): Point {
  const [before, after] = [points[Math.max(0, index - 1)], points[Math.min(points.length - 1, index + 1)]];
  const scale = reach / distance(before, after);
  return [points[index][0] + (after[1] - before[1]) * scale, points[index][1] - (after[0] - before[0]) * scale];
}

/** The outline of a band along a line that bends gently. */
export function ribbon(points: readonly Point[], width: number): Point[] {
  const side = (reach: number): Point[] => points.map((_, index) => beside(points, index, reach));
  return [...side(width / 2), ...side(-width / 2).reverse()];
}

/** A closed outline with each of its sides bowed out into a scallop, whose height is `bulge` times its length. */
export function scalloped(outline: readonly Point[], bulge: number): Point[] {
  return outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length];
    const bow = [between(from, to, 0.25), between(from, to, 0.75)];
    return [from, ...shifted(bow, (from[1] - to[1]) * bulge, (to[0] - from[0]) * bulge)];
  });
}

export function distanceToLine(points: readonly Point[], x: number, y: number): number {
  let least = Infinity;
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1];
    const runX = points[index][0] - from[0];
    const runY = points[index][1] - from[1];
    const offX = x - from[0];
    const offY = y - from[1];
    const share = Math.max(0, Math.min(1, (offX * runX + offY * runY) / (runX * runX + runY * runY)));
    least = Math.min(least, (offX - runX * share) ** 2 + (offY - runY * share) ** 2);
  }
  return Math.sqrt(least);
}

/** Where an outline crosses the level `y`, from west to east: it is inside between each pair. */
export function crossingsAt(outline: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  let from = outline[outline.length - 1];
  for (const to of outline) {
    if (from[1] <= y !== to[1] <= y) crossings.push(from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]));
    from = to;
  }
  return crossings.sort((a, b) => a - b);
}

export function encloses(outline: readonly Point[], x: number, y: number): boolean {
  return crossingsAt(outline, y).filter((crossing) => crossing < x).length % 2 === 1;
}
