import { Controls } from "../../../source/camera/controls";
import { CRANK_UNITS_PER_DEGREE } from "../../../source/camera/input";
import { type Extent, View } from "../../../source/camera/view";

export const ISLAND: Extent = { width: 102400, height: 61440, zooms: 9, wraps: false };

/** Holds buttons and turns the crank on a view, and counts what A and B asked for. */
export class Player {
  readonly view: View;
  readonly controls = new Controls();
  photographs = 0;
  longPresses = 0;
  taps = 0;
  private held = 0;

  constructor(extent = ISLAND) {
    this.view = new View(extent, 62);
    this.view.setZoom(4);
    this.view.setExposure(30);
  }

  hold(frames: number, held: number, degrees = 0, elapsedMs = 20) {
    for (const _ of $range(1, frames)) {
      const crank = degrees * CRANK_UNITS_PER_DEGREE;
      const input = { held, pressed: held & ~this.held, released: this.held & ~held, crank, elapsedMs };
      this.controls.update(input, this.view);
      this.held = held;
      if (this.controls.aReleased) this.photographs++;
      if (this.controls.aLongPressed) this.longPresses++;
      if (this.controls.bTapped) this.taps++;
    }
    return this;
  }
}
