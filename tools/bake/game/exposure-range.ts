/** The exposures at which something reads, from the light that it is made of. */
import { MAX_CODE, MAX_EXPOSURE, thresholdFor, VISIBLE_CODES } from "../../../source/imaging/plate-format";
import { clamp } from "../../../source/math/scalar";

export interface ExposureRange {
  readonly darkest: number;
  readonly exposure: number;
  readonly brightest: number;
}

/** Shares of the best contrast: a picture reads down to the first, and is as good as any above the second. */
const READS = 0.45;
const GOOD = 0.75;
const LEAST_REACH = 5;
/** Lets something of one flat tone read where it is a middle grey. */
const GREY_WEIGHT = 0.02;

/** The standard deviation of what shows, from 0 for black to 1 for white. */
function contrastAt(histogram: readonly number[], exposure: number): number {
  let [count, sum, squares] = [0, 0, 0];
  histogram.forEach((pixels, code) => {
    const grey = clamp(code + VISIBLE_CODES - thresholdFor(exposure), 0, VISIBLE_CODES) / VISIBLE_CODES;
    count += pixels;
    sum += pixels * grey;
    squares += pixels * grey * grey;
  });
  const mean = sum / count;
  return Math.sqrt(Math.max(0, squares / count - mean * mean)) + GREY_WEIGHT * Math.min(mean, 1 - mean);
}

/** `codes` are those of the target's pixels, without dither. The `usual` exposure is the best if it is good at all. */
export function exposureRange(codes: Iterable<number>, usual: number): ExposureRange {
  const histogram = new Array<number>(MAX_CODE + 1).fill(0);
  for (const code of codes) histogram[code]++;
  const contrasts = Array.from({ length: MAX_EXPOSURE + 1 }, (_, exposure) => contrastAt(histogram, exposure));
  const best = Math.max(...contrasts);
  const reach = (from: number, step: number, share: number): number => {
    let exposure = from;
    while (contrasts[exposure + step] >= best * share) exposure += step;
    return exposure;
  };
  const peak = contrasts.indexOf(best);
  const exposure = contrasts[usual] >= best * GOOD ? usual : (reach(peak, -1, GOOD) + reach(peak, 1, GOOD)) >> 1;
  return {
    darkest: Math.max(0, Math.min(reach(exposure, -1, READS), exposure - LEAST_REACH)),
    exposure,
    brightest: Math.min(MAX_EXPOSURE, Math.max(reach(exposure, 1, READS), exposure + LEAST_REACH)),
  };
}
