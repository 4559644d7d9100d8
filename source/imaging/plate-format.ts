/**
 * How light is stored, for the baker and the game alike.
 *
 * A pixel's code is `round(4 * log2(light)) + offset`, from 0 to `MAX_CODE`. What is stored is the code plus an ordered
 * dither, as one 1-bit plane for each bit. An image table of those planes, lowest bit first, is a plate.
 */

export const TILE_WIDTH = 256;
export const TILE_HEIGHT = 64;
export const PLANES = 6;
export const CODES_PER_STOP = 4;
/** The codes between a black screen and a white one, which is also the number of dither values. */
export const VISIBLE_CODES = 16;
export const MAX_CODE = 48;
/** Exposure 0 gives the darkest picture. */
export const MAX_EXPOSURE = 62;

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** What is added to the code of the pixel at `x`, `y` of its zoom level. */
export function ditherAt(x: number, y: number): number {
  return BAYER[(y & 3) * 4 + (x & 3)];
}

/** The least stored value that shows white at `exposure`. */
export function thresholdFor(exposure: number): number {
  return MAX_EXPOSURE + 1 - exposure;
}

/** The exposure at which `code` shows as half white. */
export function exposureFor(code: number): number {
  return MAX_EXPOSURE + 1 - (code + (VISIBLE_CODES >> 1));
}
