/** A creature as the baker plans it, before it becomes a record. */
import { memoized } from "../../../assets/island/kit/memo";
import type { Point } from "../../../assets/island/kit/shapes";
import { distance } from "../../../assets/island/layout/lines";
import type { Species } from "../../../assets/island/life/types";
import { LANTERN_HEIGHT } from "../../../source/world/life/beams";
import { Habit } from "../../../source/world/life/life-format";
import type { Body, Terrain } from "./terrain";

/** The furthest that a shy creature bolts. */
const FLIGHT = 260;
/** Routes are tested at points, so bodies are taken as a little larger than they are. */
const BODY_MARGIN = 12;

export interface Waypoint {
  readonly at: Point;
  /** In seconds. */
  readonly rest: number;
  /** What it faces while it rests; without this, the way that it came. */
  readonly looksAt?: Point;
}

export interface Plan {
  readonly species: Species;
  readonly habit: Habit;
  /** After the last it goes to the first. */
  readonly waypoints: readonly Waypoint[];
  /** The share of its round that it has made at time 0. */
  readonly phase: number;
  /** Two, when it is shy. */
  readonly refuges: readonly Point[];
  readonly name?: string;
  /** It faces right even when it goes left, as a train does. */
  readonly reverses?: boolean;
}

export const bodyOf = memoized(({ moving, resting, standsOn, habit }: Species): Body => {
  const frames = [...moving.frames, ...(resting?.frames ?? [])];
  return {
    width: Math.max(...frames.map(({ width }) => width)) + BODY_MARGIN,
    height: Math.max(...frames.map(({ height }) => height)) + BODY_MARGIN / 2,
    standsOn,
    // A lantern held inside a wall would light nothing.
    clearance: habit === "watchman" ? LANTERN_HEIGHT + BODY_MARGIN : BODY_MARGIN / 2,
  };
});

export function habitOf({ habit }: Species): Habit {
  return habit === "shy" ? Habit.Shy : habit === "watchman" ? Habit.Watchman : Habit.Plain;
}

/** Out along a line and back, resting at its two ends. */
export function toAndFro(line: readonly Point[], firstRest: number, lastRest: number): Waypoint[] {
  const last = line.length - 1;
  const outward = line.map((at, index) => ({ at, rest: index === 0 ? firstRest : index === last ? lastRest : 0 }));
  return [...outward, ...outward.slice(1, last).reverse()];
}

/** Two places to bolt to, as far past each end of a straight route as there is room. */
export function refugesBeyond(terrain: Terrain, body: Body, first: Point, last: Point): Point[] {
  const length = distance(first, last);
  const [alongX, alongY] = length === 0 ? [1, 0] : [(last[0] - first[0]) / length, (last[1] - first[1]) / length];
  return [
    terrain.furthest(body, first, [first[0] - alongX * FLIGHT, first[1] - alongY * FLIGHT]),
    terrain.furthest(body, last, [last[0] + alongX * FLIGHT, last[1] + alongY * FLIGHT]),
  ];
}
