import { mix } from "./hash";
import { iadd, imod } from "./int32";

/** Seeded random numbers, the same in Node and in Lua. */
export class Random {
  private count = 0;

  constructor(private readonly seed: number) {}

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.count = iadd(this.count, 1);
    return imod(mix(this.seed, this.count) >>> 1, limit);
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  /** True `percent` times in a hundred. */
  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}
