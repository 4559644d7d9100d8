import { clamp } from "../math/scalar";
import { ditherAt, PLANES, VISIBLE_CODES } from "./plate-format";

/** Eight row bytes, as `setPattern` takes them. */
export type Pattern = readonly number[];

const DITHER: number[] = [];
for (const at of $range(0, VISIBLE_CODES - 1)) DITHER.push(ditherAt(at, at >> 2));

/** One bit of a flat `code` and its dither. */
function patternOf(code: number, bit: number): Pattern {
  const rows = [0, 0, 0, 0, 0, 0, 0, 0];
  for (const at of $range(0, VISIBLE_CODES - 1)) {
    if (((code + DITHER[at]) & bit) !== 0) rows[at >> 2] |= 0x11 << (3 - (at & 3));
  }
  for (const y of $range(0, 3)) rows[y + 4] = rows[y];
  return rows;
}

const greys: Pattern[] = [];
for (const whites of $range(0, VISIBLE_CODES)) greys.push(patternOf(whites, VISIBLE_CODES));

/** How a flat `code` shows at `threshold`. */
export function exposedPattern(code: number, threshold: number): Pattern {
  return greys[clamp(code + VISIBLE_CODES - threshold, 0, VISIBLE_CODES)];
}

/** The planes of a flat `code`. */
export function planePatterns(code: number): Pattern[] {
  const patterns: Pattern[] = [];
  for (const plane of $range(0, PLANES - 1)) patterns.push(patternOf(code, 1 << plane));
  return patterns;
}
