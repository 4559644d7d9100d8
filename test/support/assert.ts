/** Assertions for `*.cases.ts` files, which run both in Node and in 32-bit Lua. */

function show(value: unknown): string {
  if (!Array.isArray(value)) return `${value}`;
  return `[${value.map((item) => show(item)).join(", ")}]`;
}

function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!Array.isArray(a) || !Array.isArray(b)) return false;
  return a.length === b.length && a.every((item, index) => same(item, b[index]));
}

export function assert(condition: boolean, what: string = "the assertion"): asserts condition {
  if (!condition) throw `${what} does not hold`;
}

/** Compares numbers, text, booleans and arrays of them by value, and objects by identity. */
export function assertEqual<T>(actual: T, expected: T, what: string = "the value"): void {
  if (!same(actual, expected)) throw `${what} is ${show(actual)}, not ${show(expected)}`;
}

/** Both limits are included. */
export function assertBetween(actual: number, low: number, high: number, what: string = "the value"): void {
  if (actual < low || actual > high) throw `${what} is ${actual}, not between ${low} and ${high}`;
}

export function assertThrows(action: () => void, part: string): void {
  let thrown = "nothing";
  try {
    action();
  } catch (error) {
    thrown = `${error}`;
  }
  if (!thrown.includes(part)) throw `${thrown} was thrown, not "${part}"`;
}
