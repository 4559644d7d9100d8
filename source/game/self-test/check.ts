/** One behaviour that the game relies on. It holds when `observe` gives the expected text. */
export interface Check {
  readonly name: string;
  readonly expected: string;
  /** Work that is too long for one frame yields. */
  readonly observe: (this: void) => string | Generator<undefined, string, undefined>;
}

/** Joins what a check has seen into its text. */
export function listed(values: readonly (string | number | boolean)[]): string {
  return values.map((value) => `${value}`).join(",");
}
