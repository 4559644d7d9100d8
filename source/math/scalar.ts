import { idiv } from "./int32";

/** `value` held between two limits. Where they cross, the low one wins. */
export function clamp(value: number, low: number, high: number): number {
  const capped = value > high ? high : value;
  return capped < low ? low : capped;
}

/** The quotient, rounded up. */
export function ceilDiv(a: number, b: number): number {
  return -idiv(-a, b) | 0;
}
