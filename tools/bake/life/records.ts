/** Turns plans into the records of `life-format.ts`. */
import type { Point } from "../../../assets/island/kit/shapes";
import { between, distance } from "../../../assets/island/layout/lines";
import { imod } from "../../../source/math/int32";
import { TURN } from "../../../source/sight/angle";
import { MAX_LEG, MAX_PERIOD, TICKS_PER_SECOND } from "../../../source/world/life/life-format";
import type { Plan } from "./plan";

/** Each level of light costs the device another print of a sheet, so there are few. */
const LIGHT_STEP = 3;
const MOST_LIGHT = 6;
/** Light is looked up along a leg at this spacing. */
const LIGHT_STRIDE = 64;

type LightLookup = (x: number, y: number) => number;

interface RecordStop {
  readonly at: Point;
  readonly rest: number;
  readonly travel: number;
  readonly light: number;
  readonly gaze: number;
  readonly heading: number;
}

export interface Identity {
  readonly id: number;
  readonly kind: number;
  readonly layer: number;
}

function angleBetween(from: Point, to: Point): number {
  return imod(Math.round((Math.atan2(to[1] - from[1], to[0] - from[0]) * TURN) / (2 * Math.PI)), TURN);
}

function levelAt(lightAt: LightLookup, [x, y]: Point): number {
  return Math.min(MOST_LIGHT, Math.floor(lightAt(x, y) / LIGHT_STEP) * LIGHT_STEP);
}

/** The shares of a leg at which its light changes, the first being 0. */
function lightChanges(lightAt: LightLookup, from: Point, to: Point): { share: number; light: number }[] {
  const changes = [{ share: 0, light: levelAt(lightAt, from) }];
  const pieces = Math.round(distance(from, to) / LIGHT_STRIDE);
  for (let piece = 1; piece < pieces; piece++) {
    const light = levelAt(lightAt, between(from, to, (piece + 0.5) / pieces));
    if (light !== changes[changes.length - 1].light) changes.push({ share: piece / pieces, light });
  }
  return changes;
}

function stopsOf({ waypoints, species, reverses }: Plan, lightAt: LightLookup): RecordStop[] {
  return waypoints.flatMap(({ at, rest, looksAt }, index) => {
    const [before, after] = [
      waypoints[imod(index - 1, waypoints.length)].at,
      waypoints[(index + 1) % waypoints.length].at,
    ];
    const length = distance(at, after);
    const ticks = length === 0 ? 0 : Math.max(1, Math.floor((length / species.pace) * TICKS_PER_SECOND));
    const gaze = reverses === true ? 0 : looksAt === undefined ? angleBetween(before, at) : angleBetween(at, looksAt);
    const heading = reverses === true || length === 0 ? gaze : angleBetween(at, after);
    return lightChanges(lightAt, at, after).map(({ share, light }, piece, changes) => ({
      at: between(at, after, share),
      rest: piece === 0 ? Math.floor(rest * TICKS_PER_SECOND) : 0,
      travel: Math.round(ticks * (changes.at(piece + 1)?.share ?? 1)) - Math.round(ticks * share),
      light,
      gaze: piece === 0 ? gaze : heading,
      heading,
    }));
  });
}

export function recordOf(plan: Plan, { id, kind, layer }: Identity, lightAt: LightLookup): number[] {
  const stops = stopsOf(plan, lightAt);
  const period = stops.reduce((sum, { rest, travel }) => sum + rest + travel, 0);
  const longest = Math.max(...stops.map(({ at }, index) => distance(at, stops[(index + 1) % stops.length].at)));
  if (period < 1 || period > MAX_PERIOD || longest > MAX_LEG) {
    throw new Error(
      `A ${plan.species.label}'s round takes ${period} ticks, with a leg of ${Math.round(longest)} px. ` +
        `Keep it from 1 to ${MAX_PERIOD} ticks, and its legs up to ${MAX_LEG} px.`,
    );
  }
  return [
    id,
    kind | (plan.habit << 8) | (layer << 12) | (stops.length << 16),
    period | (Math.floor(plan.phase * period) << 16),
    ...stops.flatMap(({ at: [x, y], rest, travel, light, gaze, heading }) => [
      Math.round(x),
      Math.round(y),
      rest | (travel << 16),
      light | (gaze << 8) | (heading << 20),
    ]),
    ...plan.refuges.flat().map(Math.round),
  ];
}
