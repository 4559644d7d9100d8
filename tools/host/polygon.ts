/**
 * Calls `span` for each run of pixels inside a polygon, in the rows from `top` up to `bottom`. The polygon is x1, y1,
 * x2, y2 and so on, in whole numbers, and is filled by the even-odd rule. A pixel is inside when its centre is, which
 * leaves out the bottom row and the right end of each span, as `fillPolygon` does.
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
      (crossings[row - top] ??= []).push(x + Math.ceil(((2 * (row - y) + 1) * across - down) / (2 * down)));
    }
  }
  crossings.forEach((edges = [], row) => {
    if (edges.length > 2) edges.sort((a, b) => a - b);
    else if (edges[0] > edges[1]) edges.reverse();
    for (let at = 0; at < edges.length; at += 2)
      if (edges[at] < edges[at + 1]) span(top + row, edges[at], edges[at + 1]);
  });
}
