/** Places the story's named creatures, and the watchmen that some of them need. */
import type { Box } from "../../../assets/island/kit/box";
import type { Point } from "../../../assets/island/kit/shapes";
import type { Island } from "../../../assets/island/kit/types";
import { distance } from "../../../assets/island/layout/lines";
import { type Character, type Fauna, LONGEST_ROUND_SECONDS, type Species } from "../../../assets/island/life/types";
import { cosine } from "../../../source/sight/angle";
import { LANTERN_HEIGHT, LIGHTHOUSE_FIELD, LIGHTHOUSE_RANGE } from "../../../source/world/life/beams";
import { Habit } from "../../../source/world/life/life-format";
import { bodyOf, type Plan, refugesBeyond, type Waypoint } from "./plan";
import type { Terrain } from "./terrain";
import { blocks, lighthouseLamp } from "./walls";

const HABITS: Readonly<Record<NonNullable<Character["habit"]>, Habit>> = {
  shy: Habit.Shy,
  wary: Habit.Wary,
  watchman: Habit.Watchman,
  "shows in lighthouse beam": Habit.Glimmering,
  "shows by lantern": Habit.Glimmering,
};

/** Where a watchman may stand to light something, best first: near, and beside it rather than in front. */
const POST_DISTANCES = [150, 190, 110, 240, 280];
const POST_DEGREES = [180, 0, 160, 20, 200, 340, 135, 45, 225, 315, 110, 70, 90, 270];
const BEAT_LENGTH = 170;
const SHORTEST_BEAT = 60;
const LOOKING_SECONDS = 6;
const TURNING_SECONDS = 1;

/** A line along which light must pass. */
export type LightPath = readonly [from: Point, to: Point];

export interface PlannedCharacters {
  /** In the order of the fauna's characters. */
  readonly named: Plan[];
  readonly watchmen: Plan[];
  readonly lightPaths: LightPath[];
}

/** Where a character's foot is at each of its stops, on the island. */
export function placeCharacter({ districts, placements }: Island, { name, near, route }: Character): Point[] {
  const origin =
    typeof near === "string"
      ? districts.find(({ id }) => id === near)?.landmark
      : placements.find(({ group }) => group === near.group);
  if (origin === undefined) {
    const what = typeof near === "string" ? near : near.group.name;
    throw new Error(`The character "${name}" is near "${what}", which is not on the island. Add that scene to it.`);
  }
  return route.map(({ at: [x, y] }) => [Math.round(origin.x + x), Math.round(origin.y + y)]);
}

function planCharacter(terrain: Terrain, fauna: Fauna, character: Character): Plan {
  const { name, animation, route, seconds } = character;
  const points = placeCharacter(terrain.layout.island, character);
  const length = points.reduce((sum, point, index) => sum + distance(point, points[(index + 1) % points.length]), 0);
  const resting = route.reduce((sum, { rest = 0 }) => sum + rest, 0);
  if (route.length === 0 || seconds <= 0 || seconds > LONGEST_ROUND_SECONDS || (length > 0 && resting >= seconds)) {
    throw new Error(
      `The character "${name}" has ${route.length} stops and ${resting} s of rests in a round of ${seconds} s. ` +
        `Give it a stop, and a round longer than its rests and up to ${LONGEST_ROUND_SECONDS} s.`,
    );
  }
  const relative = fauna.residents.find(({ species }) => species.moving === animation)?.species;
  const species: Species = {
    label: relative?.label ?? animation.frames[0].kind,
    moving: animation,
    resting: length === 0 ? (relative?.resting ?? animation) : relative?.resting,
    pace: length === 0 ? 0 : length / (seconds - resting),
    rests: [0, 0],
    standsOn: relative?.standsOn ?? (() => true),
  };
  const habit = character.habit === undefined ? Habit.Plain : HABITS[character.habit];
  const furthest = points.reduce((a, b) => (distance(points[0], b) > distance(points[0], a) ? b : a));
  return {
    name,
    species,
    habit,
    waypoints:
      length === 0
        ? [{ at: points[0], rest: seconds }]
        : points.map((at, index) => ({ at, rest: route[index].rest ?? 0 })),
    phase: 0,
    refuges: habit === Habit.Shy ? refugesBeyond(terrain, bodyOf(species), points[0], furthest) : [],
  };
}

function handAt([x, y]: Point): Point {
  return [x, y - LANTERN_HEIGHT];
}

/** A short walk to a post from which a lantern reaches `spot`, and back. */
function planBeat(terrain: Terrain, watchman: Species, spot: Point, solids: readonly Box[]): Waypoint[] | undefined {
  const body = bodyOf(watchman);
  const posts = POST_DISTANCES.flatMap((reach) =>
    POST_DEGREES.map((degrees): Point => {
      const angle = (degrees * Math.PI) / 180;
      return [
        Math.round(spot[0] + reach * Math.cos(angle)),
        Math.round(spot[1] + LANTERN_HEIGHT + reach * Math.sin(angle)),
      ];
    }),
  ).filter((post) => terrain.hasRoom(body, post));
  const beats = posts.map((post) => {
    const away = post[0] < spot[0] ? -1 : 1;
    const ends = [
      [away, 0],
      [0.7 * away, 0.7],
      [0, 1],
      [0.7 * away, -0.7],
      [0, -1],
    ].map(([x, y]) => terrain.furthest(body, post, [post[0] + x * BEAT_LENGTH, post[1] + y * BEAT_LENGTH]));
    const end = ends.find((each) => distance(post, each) >= SHORTEST_BEAT);
    const hindrances = solids.filter((solid) => blocks(solid, handAt(post), spot)).length;
    return { post, end: end ?? post, cost: 2 * hindrances + (end === undefined ? 1 : 0) };
  });
  const best = beats.sort((a, b) => a.cost - b.cost).at(0);
  if (best === undefined) return undefined;
  const { post, end } = best;
  return [
    { at: post, rest: LOOKING_SECONDS, looksAt: [spot[0], spot[1] + LANTERN_HEIGHT] },
    { at: end, rest: end === post ? LOOKING_SECONDS : TURNING_SECONDS, looksAt: [2 * end[0] - spot[0], end[1]] },
  ];
}

function pathsFromLighthouse(terrain: Terrain, { name, waypoints }: Plan): LightPath[] {
  const lamp = lighthouseLamp(terrain);
  const reach = cosine(LIGHTHOUSE_RANGE, LIGHTHOUSE_FIELD / 2);
  if (lamp === undefined || distance(lamp, waypoints[0].at) > reach) {
    throw new Error(
      `The character "${name}" shows in the lighthouse's beam, which ends at ${reach} px. Move it nearer.`,
    );
  }
  return waypoints.map(({ at }) => [lamp, at]);
}

export function planCharacters(terrain: Terrain, fauna: Fauna, solids: readonly Box[]): PlannedCharacters {
  const planned: PlannedCharacters = { named: [], watchmen: [], lightPaths: [] };
  for (const character of fauna.characters) {
    const { name, habit } = character;
    if (planned.named.some((other) => other.name === name))
      throw new Error(`Two characters are named "${name}". Rename one.`);
    const plan = planCharacter(terrain, fauna, character);
    planned.named.push(plan);
    if (habit === "shows in lighthouse beam") planned.lightPaths.push(...pathsFromLighthouse(terrain, plan));
    if (habit !== "shows by lantern") continue;
    const spot = plan.waypoints[0].at;
    const waypoints = planBeat(terrain, fauna.watchman, spot, solids);
    if (waypoints === undefined) {
      throw new Error(
        `No watchman can stand near the character "${name}" at ${spot.join()}. Move it beside open ground.`,
      );
    }
    planned.watchmen.push({ species: fauna.watchman, habit: Habit.Watchman, waypoints, phase: 0, refuges: [] });
    planned.lightPaths.push([handAt(waypoints[0].at), spot]);
  }
  return planned;
}
