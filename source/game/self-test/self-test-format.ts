/** The self-test's files, for the baker and the game alike. */

/** A small world, in the format of `world-format.ts`. */
export const TEST_WORLD_FOLDER = "self-test/world";
/** An `Expectations`. */
export const EXPECTATIONS_FILE = "self-test/expected.json";

/** A folder of two plates: one that hardly deflates, and one that deflates to almost nothing. */
export const PLATES_FOLDER = "self-test/plates";
export const PLATES_IN_FOLDER = 2;
export const NOISY_PLATE = `${PLATES_FOLDER}/noisy`;
export const PLAIN_PLATE = `${PLATES_FOLDER}/plain`;

/** In the data folder. */
export const REPORT_FILE = "self-test.json";
export const SCRATCH_FOLDER = "self-test-scratch";

export interface ExpectedFrame {
  /** The centre of the screen, at the world's deepest zoom. */
  readonly x: number;
  readonly y: number;
  readonly exposure: number;
  /** Each word of 32 pixels, in reading order, folded in with `mix`; the last of a row holds only 16. */
  readonly hash: number;
}

/** Worked out in Node, with no Lua and no drawing. */
export interface Expectations {
  readonly frames: readonly ExpectedFrame[];
  /** One for each of `MATH_DIGESTS`. */
  readonly digests: readonly number[];
  /** The size of either plate once inflated. */
  readonly plateBytes: number;
}
