import { edgeOffset, polygonSpans } from "../polygon";
import type { Brush } from "./brush";
import type { Box } from "./surface";

/** Takes x1, y1, x2, y2. The line includes both ends, and never steps diagonally. */
export function drawLine(brush: Brush, [x1, y1, x2, y2]: readonly number[]): void {
  const [x, top, across, down] = y2 >= y1 ? [x1, y1, x2 - x1, y2 - y1] : [x2, y2, x1 - x2, y1 - y2];
  for (let row = Math.max(0, brush.clip.top - top); row <= Math.min(down, brush.clip.bottom - top); row++) {
    const from = row === 0 ? 0 : edgeOffset(across, down, row - 1);
    const to = edgeOffset(across, down, row);
    brush.span(top + row, x + Math.min(from, to), x + Math.max(from, to) + 1);
  }
}

export function fillPolygon(brush: Brush, coordinates: readonly number[]): void {
  polygonSpans(coordinates, brush.clip.top, brush.clip.bottom, (y, left, right) => brush.span(y, left, right));
}

/** A box whose corners are quarter ellipses: a rectangle, a rounded one and an ellipse are all such. */
export interface RoundedBox extends Box {
  readonly radiusX: number;
  readonly radiusY: number;
}

/** How far a row starts from the box's side: pixels count when their centre is inside. The SDK's may differ by one. */
function insetOf(shape: RoundedBox, y: number): number {
  const fromEdge = Math.min(y - shape.top, shape.bottom - 1 - y) + 0.5;
  if (fromEdge < 0) return Infinity;
  if (fromEdge >= shape.radiusY) return 0;
  return Math.round(shape.radiusX * (1 - Math.sqrt(1 - (1 - fromEdge / shape.radiusY) ** 2)));
}

export function fillRoundedBox(brush: Brush, shape: RoundedBox): void {
  for (let y = Math.max(shape.top, brush.clip.top); y < Math.min(shape.bottom, brush.clip.bottom); y++) {
    const inset = insetOf(shape, y);
    brush.span(y, shape.left + inset, shape.right - inset);
  }
}

/** Paints those pixels of the filled shape that have a neighbour outside it. */
export function outlineRoundedBox(brush: Brush, shape: RoundedBox): void {
  const { left, right } = shape;
  for (let y = Math.max(shape.top, brush.clip.top); y < Math.min(shape.bottom, brush.clip.bottom); y++) {
    const outer = insetOf(shape, y);
    const inner = Math.max(outer + 1, insetOf(shape, y - 1), insetOf(shape, y + 1));
    if (left + inner >= right - inner) brush.span(y, left + outer, right - outer);
    else {
      brush.span(y, left + outer, left + inner);
      brush.span(y, right - inner, right - outer);
    }
  }
}
