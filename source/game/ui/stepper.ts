import { axis, Button, CRANK_UNITS_PER_DEGREE, type Input } from "../../camera/input";

const CRANK_STEP = 30 * CRANK_UNITS_PER_DEGREE;
const REPEAT_DELAY_MS = 350;
const REPEAT_MS = 80;

export function isPressed(input: Readonly<Input>, button: Button): boolean {
  return (input.pressed & button) !== 0;
}

/** Turns up, down and the crank into steps through a list. */
export class Stepper {
  private turned = 0;
  /** Only a press that it saw begin repeats. */
  private untilRepeatMs: number | undefined;

  /** -1, 0 or 1. */
  step(input: Readonly<Input>): number {
    const pressed = axis(input.pressed, Button.Up, Button.Down);
    const held = axis(input.held, Button.Up, Button.Down);
    if (pressed !== 0) {
      this.untilRepeatMs = REPEAT_DELAY_MS;
      return pressed;
    }
    if (held === 0) this.untilRepeatMs = undefined;
    if (this.untilRepeatMs !== undefined) {
      this.untilRepeatMs -= input.elapsedMs;
      if (this.untilRepeatMs > 0) return 0;
      this.untilRepeatMs = REPEAT_MS;
      return held;
    }
    this.turned += input.crank;
    if (this.turned > -CRANK_STEP && this.turned < CRANK_STEP) return 0;
    const turn = this.turned > 0 ? 1 : -1;
    this.turned = 0;
    return turn;
  }
}
