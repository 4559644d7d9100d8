/**
 * Integer arithmetic that means the same in Node and in the Playdate's 32-bit Lua.
 *
 * The compiler turns each call into one Lua operator, so these bodies run under Node alone, where they also refuse
 * operands that Lua would treat differently.
 */

function int32(value: number): number {
  if ((value | 0) !== value) throw new RangeError(`${value} is not a 32-bit integer`);
  return value;
}

function divisor(value: number): number {
  if (int32(value) === 0) throw new RangeError("division by zero");
  return value;
}

/** The sum, wrapping on overflow. */
export function iadd(a: number, b: number): number {
  return (int32(a) + int32(b)) | 0;
}

/** The product, wrapping on overflow. */
export function imul(a: number, b: number): number {
  return Math.imul(int32(a), int32(b));
}

/** The quotient, rounded down. */
export function idiv(a: number, b: number): number {
  return Math.floor(int32(a) / divisor(b)) | 0;
}

/** The remainder, with the sign of `b`. */
export function imod(a: number, b: number): number {
  return (a - idiv(a, b) * b) | 0;
}
