export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const NO_BOX: Box = { left: 0, top: 0, width: 0, height: 0 };

export function boxBetween(left: number, top: number, right: number, bottom: number): Box {
  return { left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

export function rightOf(box: Box): number {
  return box.left + box.width;
}

export function bottomOf(box: Box): number {
  return box.top + box.height;
}

export function isEmpty(box: Box): boolean {
  return box.width === 0 || box.height === 0;
}

export function moved({ left, top, width, height }: Box, x: number, y: number): Box {
  return { left: left + x, top: top + y, width, height };
}

export function scaled({ left, top, width, height }: Box, scale: number): Box {
  return { left: left * scale, top: top * scale, width: width * scale, height: height * scale };
}

export function grown(box: Box, margin: number): Box {
  return boxBetween(box.left - margin, box.top - margin, rightOf(box) + margin, bottomOf(box) + margin);
}

/** The least box round `box` whose edges lie on a grid. */
export function aligned(box: Box, gridX: number, gridY = gridX): Box {
  const down = (value: number, grid: number): number => Math.floor(value / grid) * grid;
  const up = (value: number, grid: number): number => Math.ceil(value / grid) * grid;
  return boxBetween(down(box.left, gridX), down(box.top, gridY), up(rightOf(box), gridX), up(bottomOf(box), gridY));
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < rightOf(b) && b.left < rightOf(a) && a.top < bottomOf(b) && b.top < bottomOf(a);
}

export function holds(outer: Box, inner: Box): boolean {
  const starts = outer.left <= inner.left && outer.top <= inner.top;
  return starts && rightOf(outer) >= rightOf(inner) && bottomOf(outer) >= bottomOf(inner);
}

export function intersection(a: Box, b: Box): Box {
  return boxBetween(
    Math.max(a.left, b.left),
    Math.max(a.top, b.top),
    Math.min(rightOf(a), rightOf(b)),
    Math.min(bottomOf(a), bottomOf(b)),
  );
}

export function union(boxes: readonly Box[]): Box {
  const filled = boxes.filter((box) => !isEmpty(box));
  if (filled.length === 0) return NO_BOX;
  return boxBetween(
    Math.min(...filled.map((box) => box.left)),
    Math.min(...filled.map((box) => box.top)),
    Math.max(...filled.map(rightOf)),
    Math.max(...filled.map(bottomOf)),
  );
}

/** Where the pixel `x`, `y` lies in an array that holds `box` row by row. */
export function indexIn(box: Box, x: number, y: number): number {
  return (y - box.top) * box.width + x - box.left;
}

export function snap(value: number, grid: number): number {
  return Math.round(value / grid) * grid;
}
