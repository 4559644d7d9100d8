import type { View } from "../camera/view";

/** Frames without movement after which an axis counts as still. A followed creature moves only every few frames. */
const STILL_FRAMES = 12;
/** A longer step is a jump, which says nothing of where the view goes next. */
const LONGEST_STEP = 48;
const GENTLE_STEP = 8;
const CREEPING_STEP = 2;

/** Which way the view has been moving. */
export class Heading {
  /** Each -1, 0 or 1. */
  x = 0;
  y = 0;
  /** The last step's length, along the axis on which it was longer. */
  speed = 0;
  isFast = false;
  /** Whether it is moving now, and faster than a tap or a followed creature moves it. */
  isScrolling = false;
  /** Whether it has just changed zoom, or leapt. */
  hasJumped = false;

  private zoom = -1;
  private originX = 0;
  private originY = 0;
  private stillX = 0;
  private stillY = 0;

  observe(view: View): void {
    const dx = view.originX - this.originX;
    const dy = view.originY - this.originY;
    const sameZoom = view.zoom === this.zoom;
    this.hasJumped = false;
    if (sameZoom && dx === 0 && dy === 0 && this.x === 0 && this.y === 0) return;
    this.zoom = view.zoom;
    this.originX = view.originX;
    this.originY = view.originY;
    const stepX = dx < 0 ? -dx : dx;
    const stepY = dy < 0 ? -dy : dy;
    const step = stepX > stepY ? stepX : stepY;
    const panned = sameZoom && step <= LONGEST_STEP;
    if (panned && dx !== 0) {
      this.x = dx < 0 ? -1 : 1;
      this.stillX = 0;
    } else if (++this.stillX >= STILL_FRAMES) {
      this.x = 0;
    }
    if (panned && dy !== 0) {
      this.y = dy < 0 ? -1 : 1;
      this.stillY = 0;
    } else if (++this.stillY >= STILL_FRAMES) {
      this.y = 0;
    }
    this.hasJumped = !panned;
    this.isScrolling = panned && step > CREEPING_STEP;
    if (panned) this.speed = step;
    this.isFast = this.speed > GENTLE_STEP;
  }
}
