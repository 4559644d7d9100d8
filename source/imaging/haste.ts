import type { Heading } from "./heading";

/** A late frame counts this much and a prompt one takes 1 off, so the count grows while over a quarter are late. */
const LATE_FRAME = 3;
const TOO_LATE = 8;

/**
 * Tells when a fast scroll cannot keep both 50 frames a second and its detail. The detail is what goes: at that speed
 * the LCD smears it anyway. It comes back when the scroll ends.
 */
export class Haste {
  isOn = false;

  private lateness = 0;

  /** Call on each frame of a fast heading, and the one after. True when `isOn` has changed. */
  observe(heading: Heading, isPossible: boolean, hasTiles: boolean, wasLate: boolean): boolean {
    const wasOn = this.isOn;
    if (!isPossible || !heading.isScrolling || !heading.isFast) {
      this.lateness = 0;
      this.isOn = false;
    } else if (!wasOn) {
      this.lateness = Math.max(0, this.lateness + (wasLate ? LATE_FRAME : -1));
      this.isOn = this.lateness >= TOO_LATE || !hasTiles;
    }
    return this.isOn !== wasOn;
  }
}
