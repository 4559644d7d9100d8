import { clamp } from "../math/scalar";
import { ditherAt, PLANES, VISIBLE_CODES } from "./plate-format";

/** Eight row bytes, as `setPattern` takes them. */
export type Pattern = readonly number[];

function patternOf(isWhite: (dither: number) => boolean): Pattern {
  const rows: number[] = [];
  for (const y of $range(0, 3)) {
    let nibble = 0;
    for (const x of $range(0, 3)) nibble = nibble * 2 + (isWhite(ditherAt(x, y)) ? 1 : 0);
    rows.push(nibble * 0x11);
  }
  for (const y of $range(0, 3)) rows.push(rows[y]);
  return rows;
}

const greys: Pattern[] = [];
for (const whites of $range(0, VISIBLE_CODES)) greys.push(patternOf((dither) => dither + whites >= VISIBLE_CODES));

/** How a flat `code` shows at `threshold`. */
export function exposedPattern(code: number, threshold: number): Pattern {
  return greys[clamp(code + VISIBLE_CODES - threshold, 0, VISIBLE_CODES)];
}

/** The planes of a flat `code`. */
export function planePatterns(code: number): Pattern[] {
  const patterns: Pattern[] = [];
  for (const plane of $range(0, PLANES - 1)) {
    const bit = 1 << plane;
    patterns.push(patternOf((dither) => ((code + dither) & bit) !== 0));
  }
  return patterns;
}
