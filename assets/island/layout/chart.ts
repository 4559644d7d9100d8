/** The island is planned on a chart of 100 by 60 squares. A square is 4 px at zoom 0, and 64 px at zoom 4. */
import { type Box, boxBetween } from "../kit/box";
import type { Point } from "../kit/shapes";

export const SQUARE = 1024;
export const WHOLE_CHART: Box = boxBetween(0, 0, 100 * SQUARE, 60 * SQUARE);

/** The place that is `x` squares east and `y` squares south of the chart's corner. */
export function at(x: number, y: number): Point {
  return [Math.round(x * SQUARE), Math.round(y * SQUARE)];
}

/** Places written in squares, as in "50,27 46,27.5". */
export function places(list: string): Point[] {
  return list
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [x, y] = pair.split(",").map(Number);
      return at(x, y);
    });
}
