import { imod } from "../math/int32";
import { Dial } from "./dial";
import { axis, Button, CRANK_UNITS_PER_DEGREE, type Input } from "./input";
import { PanSpeed, scrollSpeed } from "./scrolling";
import type { View } from "./view";

const ZOOM_DEGREES = 60;
const ZOOM_HYSTERESIS_DEGREES = 15;
const EXPOSURE_DEGREES = 6;
const EXPOSURE_HYSTERESIS_DEGREES = 2;

/** The hand is still turning when it lets go of B, and that must not reach the crank's other job. */
const CRANK_PAUSE_MS = 200;
const TAP_MS = 300;
const TAP_CRANK = 6 * CRANK_UNITS_PER_DEGREE;
const LONG_PRESS_MS = 400;

const ZOOM_REPEAT_FRAMES = 20;
const EXPOSURE_DELAY_FRAMES = 10;
const EXPOSURE_REPEAT_FRAMES = 2;
const D_PAD = Button.Left | Button.Right | Button.Up | Button.Down;
/** The age of a press that is over, or that no longer counts. */
const NO_PRESS = -1;

/** Drives a view from the d-pad and the crank, and tells what A and B asked for. */
export class Controls {
  panSpeed = PanSpeed.Normal;
  /** Whether the crank alone sets the exposure, and zooms with B. */
  crankSwapped = false;
  /** Turn this off while something else steers the view; `dpadX` and `dpadY` still report. */
  scrolls = true;

  /** This frame's d-pad, each -1, 0 or 1; both are 0 while B is held. */
  dpadX = 0;
  dpadY = 0;
  /** Each of these is true for one frame. */
  aReleased = false;
  aLongPressed = false;
  bTapped = false;

  private readonly zoomDial = new Dial(ZOOM_DEGREES, ZOOM_HYSTERESIS_DEGREES);
  private readonly exposureDial = new Dial(EXPOSURE_DEGREES, EXPOSURE_HYSTERESIS_DEGREES);
  private scrollFrames = 0;
  private repeatFrames = 0;
  private aMs = NO_PRESS;
  private bMs = NO_PRESS;
  private bCrank = 0;
  private crankPauseMs = 0;

  update(input: Readonly<Input>, view: View): void {
    const buttons = input.held | input.pressed;
    const shifted = (buttons & Button.B) !== 0;
    this.watchA(input);
    this.watchB(input, buttons);
    view.zoomLean = 0;
    if (input.crank !== 0 && (shifted || this.crankPauseMs <= 0)) this.turn(view, input.crank, shifted);
    const x = (buttons & D_PAD) === 0 ? 0 : axis(buttons, Button.Left, Button.Right);
    const y = (buttons & D_PAD) === 0 ? 0 : axis(buttons, Button.Up, Button.Down);
    if (shifted) {
      this.repeatFrames = (input.pressed & (D_PAD | Button.B)) !== 0 ? 0 : this.repeatFrames + 1;
      this.adjust(view, x, y);
    }
    this.scroll(view, shifted ? 0 : x, shifted ? 0 : y);
  }

  /** Makes the presses of A and B now under way count for nothing: after a long press is used, or a screen closes. */
  cancelPresses(): void {
    this.aMs = NO_PRESS;
    this.bMs = NO_PRESS;
  }

  private watchA(input: Readonly<Input>): void {
    const before = this.aMs;
    if ((input.pressed & Button.A) !== 0) this.aMs = 0;
    else if (before !== NO_PRESS && before < LONG_PRESS_MS) this.aMs = before + input.elapsedMs;
    const isHeld = (input.held & Button.A) !== 0;
    this.aLongPressed = isHeld && before < LONG_PRESS_MS && this.aMs >= LONG_PRESS_MS;
    this.aReleased = !isHeld && this.aMs !== NO_PRESS;
    if (!isHeld) this.aMs = NO_PRESS;
  }

  private watchB(input: Readonly<Input>, buttons: number): void {
    if ((input.pressed & Button.B) !== 0) {
      this.bMs = 0;
      this.bCrank = 0;
    } else if (this.bMs !== NO_PRESS) {
      this.bMs += input.elapsedMs;
    }
    if (this.bMs !== NO_PRESS) {
      this.bCrank += input.crank < 0 ? -input.crank : input.crank;
      if (this.bMs >= TAP_MS || this.bCrank >= TAP_CRANK || (buttons & D_PAD) !== 0) this.bMs = NO_PRESS;
    }
    this.bTapped = (input.held & Button.B) === 0 && this.bMs !== NO_PRESS;
    if (this.bTapped) this.bMs = NO_PRESS;
    if ((input.released & Button.B) !== 0) this.crankPauseMs = CRANK_PAUSE_MS;
    else if (this.crankPauseMs > 0) this.crankPauseMs -= input.elapsedMs;
  }

  private turn(view: View, crank: number, shifted: boolean): void {
    if (shifted !== this.crankSwapped) {
      view.setExposure(this.exposureDial.turn(view.exposure, view.maxExposure, crank));
      return;
    }
    const zoom = this.zoomDial.turn(view.zoom, view.extent.zooms - 1, crank);
    if (zoom === view.zoom) view.zoomLean = crank < 0 ? -1 : 1;
    view.setZoom(zoom);
  }

  /** B with the d-pad does the crank's two jobs, repeating while held. */
  private adjust(view: View, x: number, y: number): void {
    const frames = this.repeatFrames;
    if (y !== 0 && imod(frames, ZOOM_REPEAT_FRAMES) === 0) view.setZoom(view.zoom - y);
    const repeats = frames >= EXPOSURE_DELAY_FRAMES && imod(frames, EXPOSURE_REPEAT_FRAMES) === 0;
    if (x !== 0 && (frames === 0 || repeats)) view.setExposure(view.exposure + x);
  }

  private scroll(view: View, x: number, y: number): void {
    // A reversal starts slowly again, because it usually corrects an overshoot.
    if (x * this.dpadX < 0 || y * this.dpadY < 0) this.scrollFrames = 0;
    this.dpadX = x;
    this.dpadY = y;
    if (!this.scrolls || (x === 0 && y === 0)) {
      this.scrollFrames = 0;
      return;
    }
    const speed = scrollSpeed(this.scrollFrames, this.panSpeed);
    this.scrollFrames++;
    view.pan(x * speed, y * speed);
  }
}
