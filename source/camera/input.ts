/** The bits of `playdate.getButtonState`. */
export const enum Button {
  Left = 1,
  Right = 2,
  Up = 4,
  Down = 8,
  B = 16,
  A = 32,
}

/** Crank turns are whole hundredths of a degree, so that Node and Lua agree on them. */
export const CRANK_UNITS_PER_DEGREE = 100;

/** One frame of input. */
export interface Input {
  /** `Button` bits. A tap inside one frame is pressed and released, but not held. */
  held: number;
  pressed: number;
  released: number;
  /** Clockwise when positive, in crank units. */
  crank: number;
  /** Since the frame before. */
  elapsedMs: number;
}

/** -1, 0 or 1, from two opposite buttons. */
export function axis(buttons: number, negative: Button, positive: Button): number {
  return ((buttons & positive) !== 0 ? 1 : 0) - ((buttons & negative) !== 0 ? 1 : 0);
}
