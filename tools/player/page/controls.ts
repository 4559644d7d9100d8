import { clamp } from "../../../source/math/scalar";
import { BUTTONS, type FrameInput } from "../../host";
import { element } from "./dom";

/** A turn is paid out over several frames, as a hand would make it. */
const FASTEST_TURN = 30;
const MOST_TURN_WAITING = 240;
/** A held key turns the crank slowly at first, so that a tap is a fine adjustment. */
const SPIN = { first: 2, gain: 0.25, most: 6 };
/** An arm of the d-pad counts from this far off centre, and past this slope, which makes eight equal directions. */
const DEAD_ZONE = 0.25;
const DIAGONAL_SLOPE = Math.tan(Math.PI / 8);

/** The d-pad's buttons for a stick or finger at x, y, each from -1 to 1. */
export function directionButtons(x: number, y: number): number {
  const isAlong = (along: number, aside: number): boolean =>
    along > Math.max(DEAD_ZONE, Math.abs(aside) * DIAGONAL_SLOPE);
  const across = isAlong(x, y) ? BUTTONS.right : isAlong(-x, y) ? BUTTONS.left : 0;
  return across | (isAlong(y, x) ? BUTTONS.down : isAlong(-y, x) ? BUTTONS.up : 0);
}

/** Turns a point that circles a centre into degrees of crank. */
export class Circling {
  private lastAngle: number | undefined;

  turnTo(x: number, y: number): number {
    const angle = Math.atan2(y, x);
    const change = angle - (this.lastAngle ?? angle);
    this.lastAngle = angle;
    return (Math.atan2(Math.sin(change), Math.cos(change)) * 180) / Math.PI;
  }

  letGo(): void {
    this.lastAngle = undefined;
  }
}

/** Merges the keyboard, gamepads and the controls on the page into one input a frame, and shows it on the page. */
export class Controls {
  docked = false;
  private readonly held = new Map<string, number>();
  private readonly spins = new Map<string, number>();
  private unseenPresses = 0;
  private turnWaiting = 0;
  private spinSpeed = SPIN.first;
  private angle = 0;

  /** Sets what one key, finger or gamepad is holding. A tap between two frames still lasts for one. */
  hold(source: string, buttons: number): void {
    this.unseenPresses |= buttons & ~(this.held.get(source) ?? 0);
    this.held.set(source, buttons);
  }

  /** Keeps the crank turning clockwise (1) or back (-1), or stops it (0). */
  spin(source: string, direction: number): void {
    if (direction !== (this.spins.get(source) ?? 0)) this.turn(direction * SPIN.first);
    this.spins.set(source, direction);
  }

  turn(degrees: number): void {
    this.turnWaiting = clamp(this.turnWaiting + degrees, -MOST_TURN_WAITING, MOST_TURN_WAITING);
  }

  releaseAll(): void {
    this.held.clear();
    this.spins.clear();
  }

  nextFrame(): Required<FrameInput> {
    const buttons = [...this.held.values()].reduce((all, some) => all | some, this.unseenPresses);
    this.unseenPresses = 0;
    const direction = Math.sign([...this.spins.values()].reduce((sum, each) => sum + each, 0));
    this.turn(direction * this.spinSpeed);
    this.spinSpeed = direction === 0 ? SPIN.first : Math.min(SPIN.most, this.spinSpeed + SPIN.gain);
    const turn = clamp(this.turnWaiting, -FASTEST_TURN, FASTEST_TURN);
    this.turnWaiting -= turn;
    const crank = this.docked ? 0 : turn;
    this.angle += crank;
    this.show(buttons);
    return { buttons, crank, docked: this.docked };
  }

  private show(buttons: number): void {
    const isHeld = (button: number): number => Number((buttons & button) !== 0);
    const { style, classList } = element("console");
    style.setProperty("--tilt-x", String(isHeld(BUTTONS.right) - isHeld(BUTTONS.left)));
    style.setProperty("--tilt-y", String(isHeld(BUTTONS.down) - isHeld(BUTTONS.up)));
    style.setProperty("--crank-angle", `${this.angle}deg`);
    classList.toggle("docked", this.docked);
    element("button-a").classList.toggle("held", isHeld(BUTTONS.a) === 1);
    element("button-b").classList.toggle("held", isHeld(BUTTONS.b) === 1);
  }
}
