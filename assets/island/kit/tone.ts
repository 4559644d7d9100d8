import { exposureFor, VISIBLE_CODES } from "../../../source/imaging/plate-format";

/**
 * Light as the island is painted in: sixteenths of white at the starting exposure, four to a stop. Tones below `BLACK`
 * show only when the player brightens the view, and tones above `WHITE` only when they darken it.
 */
export type Tone = number;

export const DARKEST: Tone = -14;
export const BLACK: Tone = 0;
export const WHITE: Tone = VISIBLE_CODES;

/** Outlines: far enough below black to stay crisp under a lamp. */
export const INK: Tone = -6;
/** Ground that the moon does not reach. */
export const SHADOW: Tone = 0;

export function codeOf(tone: Tone): number {
  return tone - DARKEST;
}

export const STARTING_EXPOSURE = exposureFor(codeOf(WHITE / 2));
