/**
 * How many columns an edge has moved once it has been stepped through `row`, counted from its upper end. This is the
 * stepping that the Simulator was seen to use, for lines and polygons alike.
 */
export function edgeOffset(across: number, down: number, row: number): number {
  const length = Math.abs(across);
  const error = (length >= down ? length >> 1 : -(down >> 1)) + row * length;
  const steps = down === 0 ? length : Math.floor(error / down) + 1;
  return Math.sign(across) * Math.max(0, Math.min(length, steps));
}

/**
 * Calls `span` for each run of pixels inside a polygon, in the rows from `top` up to `bottom`. The polygon is x1, y1,
 * x2, y2 and so on, in whole numbers, and is filled by the even-odd rule. The bottom row and the right end of
 * each span are left out, as by `fillPolygon`.
 */
export function polygonSpans(
  coordinates: ArrayLike<number>,
  top: number,
  bottom: number,
  span: (y: number, left: number, right: number) => void,
): void {
  const crossings: (number[] | undefined)[] = [];
  for (let from = 0; from < coordinates.length; from += 2) {
    const to = (from + 2) % coordinates.length;
    const [upper, lower] = coordinates[from + 1] < coordinates[to + 1] ? [from, to] : [to, from];
    const [x, y] = [coordinates[upper], coordinates[upper + 1]];
    const [across, down] = [coordinates[lower] - x, coordinates[lower + 1] - y];
    for (let row = Math.max(top, y); row < Math.min(bottom, y + down); row++) {
      (crossings[row - top] ??= []).push(x + edgeOffset(across, down, row - y));
    }
  }
  crossings.forEach((edges = [], row) => {
    if (edges.length > 2) edges.sort((a, b) => a - b);
    else if (edges[0] > edges[1]) edges.reverse();
    for (let at = 0; at < edges.length; at += 2)
      if (edges[at] < edges[at + 1]) span(top + row, edges[at], edges[at + 1]);
  });
}
