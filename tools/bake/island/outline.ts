/** The polygons of the ground, as each composed zoom draws them. They are flat lists: x1, y1, x2, y2 and so on. */
import type { Point } from "../../../assets/island/kit/shapes";
import { clamp } from "../../../source/math/scalar";
import { CELL_HEIGHT, CELL_WIDTH, SHAPE_MARGIN } from "../../../source/world/scene-format";
import { bottomOf, type Box, boxBetween, grown, rightOf } from "../../../assets/island/kit/box";

export type Outline = readonly number[];

/** How far, in pixels of its zoom, a simplified outline may stray. */
const TOLERANCE = 0.4;

function distanceToSegment([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [alongX, alongY] = [toX - fromX, toY - fromY];
  const share = clamp(((x - fromX) * alongX + (y - fromY) * alongY) / (alongX ** 2 + alongY ** 2 || 1), 0, 1);
  return Math.sqrt((fromX + share * alongX - x) ** 2 + (fromY + share * alongY - y) ** 2);
}

/** Douglas and Peucker's method, on a closed ring. */
function simplified(points: readonly Point[], tolerance: number): Point[] {
  const kept = new Uint8Array(points.length).fill(1, 0, 1);
  const stretches = [[0, points.length]];
  for (let stretch = stretches.pop(); stretch !== undefined; stretch = stretches.pop()) {
    const [first, last] = stretch;
    let furthest = first;
    let greatest = tolerance;
    for (let index = first + 1; index < last; index++) {
      const distance = distanceToSegment(points[index], points[first], points[last % points.length]);
      if (distance > greatest) [furthest, greatest] = [index, distance];
    }
    if (furthest === first) continue;
    kept[furthest] = 1;
    stretches.push([first, furthest], [furthest, last]);
  }
  return points.filter((_, index) => kept[index] === 1);
}

/** The shares of the way from `from` to `to` at which a cell's margin is crossed. */
function marginCrossings(from: number, to: number, cellSize: number): number[] {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const shares: number[] = [];
  for (let edge = Math.floor(low / cellSize) * cellSize; edge < high + SHAPE_MARGIN; edge += cellSize) {
    for (const line of [edge - SHAPE_MARGIN, edge + SHAPE_MARGIN]) {
      if (line > low && line < high) shares.push((line - from) / (to - from));
    }
  }
  return shares;
}

/**
 * Scales and simplifies a region's outline, and gives it a vertex wherever it crosses the margin of a cell. Clipping
 * then never has to cut an edge and round the cut, so neighbouring cells draw exactly the same edges.
 */
export function outlineAt(points: readonly Point[], steps: number): Outline {
  const scale = 1 << steps;
  const corners = simplified(points, TOLERANCE * scale).map(([x, y]) => [Math.round(x / scale), Math.round(y / scale)]);
  const outline: number[] = [];
  corners.forEach(([x, y], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    const shares = [0, ...marginCrossings(x, toX, CELL_WIDTH), ...marginCrossings(y, toY, CELL_HEIGHT)];
    for (const share of shares.sort((a, b) => a - b)) {
      outline.push(Math.round(x + share * (toX - x)), Math.round(y + share * (toY - y)));
    }
  });
  return outline;
}

export function boxOfOutline(outline: Outline): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < outline.length; at += 2) {
    left = Math.min(left, outline[at]);
    right = Math.max(right, outline[at]);
    top = Math.min(top, outline[at + 1]);
    bottom = Math.max(bottom, outline[at + 1]);
  }
  return boxBetween(left, top, right, bottom);
}

/** Whether the vertex at `middle` adds nothing: it repeats a neighbour, or all three share a row or a column. */
function isNeedless(outline: Outline, before: number, middle: number, after: number): boolean {
  const [x, y] = [outline[middle], outline[middle + 1]];
  const [xBefore, yBefore] = [x === outline[before], y === outline[before + 1]];
  const [xAfter, yAfter] = [x === outline[after], y === outline[after + 1]];
  return (xBefore && xAfter) || (yBefore && yAfter) || (xBefore && yBefore) || (xAfter && yAfter);
}

/** What is left of an `outlineAt` within the margin round a block of whole cells. It is empty if nothing is. */
export function clipped(outline: Outline, cells: Box): Outline {
  const limit = grown(cells, SHAPE_MARGIN);
  const [right, bottom] = [rightOf(limit), bottomOf(limit)];
  const kept: number[] = [];
  for (let at = 0; at < outline.length; at += 2) {
    kept.push(clamp(outline[at], limit.left, right), clamp(outline[at + 1], limit.top, bottom));
    while (kept.length >= 6 && isNeedless(kept, kept.length - 6, kept.length - 4, kept.length - 2)) kept.splice(-4, 2);
  }
  while (kept.length >= 6) {
    if (isNeedless(kept, kept.length - 4, kept.length - 2, 0)) kept.length -= 2;
    else if (isNeedless(kept, kept.length - 2, 0, 2)) kept.splice(0, 2);
    else return kept;
  }
  return [];
}
