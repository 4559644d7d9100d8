import { imul } from "./int32";

/** Folds `value` into a running hash, so that every bit of either affects every bit of the result. */
export function mix(hash: number, value: number): number {
  let bits = imul(hash ^ (hash >>> 15), 0x2c1b3c6d) ^ value;
  bits = imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = imul(bits ^ (bits >>> 15), 0x297a2d39);
  return bits ^ (bits >>> 16) ^ 0x5bd1e995;
}

/** A hash of a grid cell, from 0 to 2^31 - 1. */
export function hashCell(column: number, row: number, salt: number): number {
  return mix(mix(salt, column), row) >>> 1;
}
