import { idiv } from "../math/int32";
import { CRANK_UNITS_PER_DEGREE } from "./input";

/** Turns crank movement into whole steps of a value from 0 to a limit. */
export class Dial {
  /** How far the crank is from the middle of the current step. */
  private turned = 0;
  private readonly step: number;
  private readonly trigger: number;

  /** After a step, the crank must come back by `hysteresisDegrees` to undo it. */
  constructor(stepDegrees: number, hysteresisDegrees: number) {
    this.step = stepDegrees * CRANK_UNITS_PER_DEGREE;
    this.trigger = (this.step + hysteresisDegrees * CRANK_UNITS_PER_DEGREE) >> 1;
  }

  /** The value after a turn of `crank`. Turning on past either end stores nothing up. */
  turn(value: number, limit: number, crank: number): number {
    const turned = this.turned + crank;
    const beyond = (turned < 0 ? -turned : turned) - this.trigger;
    const count = beyond < 0 ? 0 : idiv(beyond, this.step) + 1;
    const steps = turned < 0 ? -count : count;
    const next = value + steps;
    const left = turned - steps * this.step;
    this.turned = 0;
    if (next > limit || (next === limit && left > 0)) return limit;
    if (next < 0 || (next === 0 && left < 0)) return 0;
    this.turned = left;
    return next;
  }
}
