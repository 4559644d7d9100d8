import { clamp } from "../math/scalar";

/** Screen pixels a frame, out and back alike. */
export const SHIFT_SPEED = 2;
export const SHIFT_LIMIT = 80;

/** How far the player has shifted the view up or down from where following would put it. */
export class LookShift {
  /** In screen pixels; negative is up. */
  offset = 0;
  /** The offsets at which it stops, as of the last step. */
  highest = 0;
  lowest = 0;

  /**
   * One frame with up (-1), down (1) or neither (0) held. The rooms are how far the unshifted view could move each way
   * before it met the bounds or lost its target.
   */
  step(direction: number, roomAbove: number, roomBelow: number): void {
    this.highest = 0 - clamp(roomAbove, 0, SHIFT_LIMIT);
    this.lowest = clamp(roomBelow, 0, SHIFT_LIMIT);
    // Cutting before moving leaves no hidden offset to unwind when the room has just shrunk.
    const offset = clamp(this.offset, this.highest, this.lowest);
    const goal = direction < 0 ? this.highest : direction > 0 ? this.lowest : 0;
    this.offset = clamp(goal, offset - SHIFT_SPEED, offset + SHIFT_SPEED);
  }
}
