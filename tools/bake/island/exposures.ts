import { STARTING_EXPOSURE } from "../../../assets/island/kit/tone";
import { MAX_EXPOSURE } from "../../../source/imaging/plate-format";

/** The exposures at which what is painted in glare, in the open and in gloom looks its best. */
export const EXPOSURES: Readonly<Record<string, number>> = {
  darkened: STARTING_EXPOSURE - 19,
  normal: STARTING_EXPOSURE,
  brightened: STARTING_EXPOSURE + 14,
};

export function parseExposure(text: string): number {
  if (Object.hasOwn(EXPOSURES, text)) return EXPOSURES[text];
  if (/^\d+$/.test(text) && Number(text) <= MAX_EXPOSURE) return Number(text);
  throw new Error(`"${text}" is not an exposure. Use ${Object.keys(EXPOSURES).join(", ")} or 0 to ${MAX_EXPOSURE}.`);
}
