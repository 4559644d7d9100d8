/** A half-open rectangle: `right` and `bottom` are just outside it. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function emptyRect(): Rect {
  return { left: 0, top: 0, right: 0, bottom: 0 };
}

export function setRect(rect: Rect, left: number, top: number, right: number, bottom: number): void {
  rect.left = left;
  rect.top = top;
  rect.right = right;
  rect.bottom = bottom;
}

export function contains(outer: Readonly<Rect>, inner: Readonly<Rect>): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}
