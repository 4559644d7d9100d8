/**
 * Fits a picture's light to the codes of a plate. What shows when it opens is toned much as a print is, so that it looks
 * like the photograph; the shadows and highlights share the remaining codes, for the crank to reach.
 */
import { CODES_PER_STOP, MAX_CODE, MAX_EXPOSURE, VISIBLE_CODES } from "../../../source/imaging/plate-format";
import { clamp } from "../../../source/math/scalar";
import type { Histogram } from "./histogram";

const DARK_SHARE = 0.02;
const BRIGHT_SHARE = 0.98;
const DARKEST_SHARE = 0.001;
/** White is at most this far above the median, or a few lamps would leave the rest of a night scene black. */
const WHITE_OVER_MEDIAN_STOPS = 3;
/** A picture with less range than this is one flat tone, and is shown as it is. */
const FLAT_STOPS = 0.25;

/** Codes below white, at stops below white: a gamma of 2.2 that straightens out so that the shadows keep their detail. */
const PRINT: readonly Knot[] = [
  [0, 0],
  [1, 4.3],
  [2.2, 8],
  [5.4, VISIBLE_CODES],
];
/** A faint picture is stretched by up to this, until its range is `FULL_STOPS`. */
const MAX_STRETCH = 3;
const FULL_STOPS = 4;
/** Zooming out dims a star by two stops a step, so there is always this much room under the print. */
const LEAST_SHADOW_STOPS = 4;

type Knot = readonly [stops: number, code: number];

export type ToneCurve = (stops: number) => number;

function isFlat(histogram: Histogram): boolean {
  return !histogram.hasBlack && histogram.stopsAt(1) - histogram.stopsAt(0) < FLAT_STOPS;
}

/** The light that should just be white, in stops. */
function whiteOf(histogram: Histogram): number {
  const white = Math.min(histogram.stopsAt(BRIGHT_SHARE), histogram.stopsAt(0.5) + WHITE_OVER_MEDIAN_STOPS);
  return isFlat(histogram) ? Math.max(0, white) : white;
}

/** Straight lines through the knots, which ascend, carried on past both ends. */
function through(knots: readonly Knot[]): ToneCurve {
  return (stops) => {
    let next = 1;
    while (next < knots.length - 1 && knots[next][0] < stops) next++;
    const [[fromStops, fromCode], [toStops, toCode]] = [knots[next - 1], knots[next]];
    return fromCode + ((stops - fromStops) * (toCode - fromCode)) / (toStops - fromStops);
  };
}

export function fitToneCurve(histogram: Histogram): ToneCurve {
  const white = whiteOf(histogram);
  const range = white - histogram.stopsAt(DARK_SHARE);
  const stretch = histogram.hasBlack || isFlat(histogram) ? 1 : clamp(FULL_STOPS / range, 1, MAX_STRETCH);
  const black = white - PRINT[PRINT.length - 1][0] / stretch;
  const highlightStops = Math.max(1 / CODES_PER_STOP, histogram.stopsAt(1) - white);
  const shadowStops = Math.max(LEAST_SHADOW_STOPS, black - histogram.stopsAt(DARKEST_SHARE));
  const spare = MAX_CODE - VISIBLE_CODES;
  const codesPerStop = Math.min(CODES_PER_STOP, spare / (highlightStops + shadowStops));
  const whiteCode = MAX_CODE - Math.round(highlightStops * codesPerStop);
  return through([
    [black - (whiteCode - VISIBLE_CODES) / codesPerStop, 0],
    ...PRINT.map(([stops, codes]): Knot => [white - stops / stretch, whiteCode - codes]).reverse(),
    [white + highlightStops, MAX_CODE],
  ]);
}

/** The exposure that suits the whole picture as it looks from far out, where small lights are dimmer. */
export function openingExposure(overview: Histogram, curve: ToneCurve): number {
  const whiteCode = clamp(Math.round(curve(whiteOf(overview))), VISIBLE_CODES, MAX_CODE);
  return MAX_EXPOSURE + 1 - whiteCode;
}
