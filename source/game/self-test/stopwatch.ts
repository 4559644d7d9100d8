import { clockUs } from "../../imaging/budget";

/** A measurement, spread over frames. */
export type Timing<Result = number> = Generator<undefined, Result, undefined>;

/** The self-test alone works in floats, since its figures never reach the game's state. */
declare const divide: LuaDivision<number, number, number>;

export function ratio(a: number, b: number): number {
  return divide(a, b);
}

/** A fitted cost, which noise must not make negative. */
export function cost(value: number): number {
  return value > 0 ? value : 0;
}

export interface Trial {
  readonly action: (this: void) => void;
  readonly repeats: number;
  /** How many Lua instructions the action takes, which are not part of the cost. */
  readonly instructions: number;
  /** Wraps each batch, for settings that must not outlive a frame. */
  readonly around?: (this: void, batch: () => void) => void;
}

function nothing(): void {
  // What calling an action costs is measured with this, and taken off.
}

function batchUs(action: () => void, repeats: number): number {
  const startedUs = clockUs();
  for (const _ of $range(1, repeats)) action();
  return clockUs() - startedUs;
}

export class Stopwatch {
  instructionUs = 0;

  /** The microseconds of one action: the median of three batches, each in a frame of its own. */
  *time({ action, repeats, instructions, around }: Trial): Timing {
    const samples: number[] = [];
    const batch = (): void => {
      samples.push(batchUs(action, repeats) - batchUs(nothing, repeats));
    };
    for (const _ of $range(1, 3)) {
      yield;
      if (around === undefined) batch();
      else around(batch);
    }
    samples.sort((a, b) => a - b);
    return ratio(samples[1], repeats) - instructions * this.instructionUs;
  }
}
