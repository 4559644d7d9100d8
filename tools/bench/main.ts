/** Prints the tables of docs/performance.md. */
import "../pack/lua-shims";
import { existsSync } from "node:fs";
import { buildIsland } from "../../assets/island";
import { Random } from "../../source/math/random";
import { buildGame } from "../pack/bundle";
import { baselineTable } from "./baseline";
import { gameSubjects } from "./game-runs";
import { photographAt, SAMPLE_PHOTOGRAPH } from "./photograph";
import { islandPlaces, type Place } from "./places";
import { profileTable } from "./profile";
import { PAN_DOWN, playRoute, ROUTES } from "./routes";
import { type Subject, time, timingTable } from "./runs";
import { sharpnessTable } from "./sharpness";
import { sightTable } from "./sight";
import { wallTimeTable } from "./wall-times";
import { zonesTable } from "./zones";

export interface BenchOptions {
  readonly seed: string;
  readonly picture?: string;
  readonly only?: string;
}

function subjectsAt(place: Place, seed: number): Subject[] {
  return ROUTES.map((route, index) => ({
    name: route.name,
    play(costs) {
      const random = new Random(seed * ROUTES.length + index);
      const runs = place.zooms.map((zoom) => playRoute(place, route, zoom, random, { costs }));
      return {
        frames: runs.flatMap((run) => run.frames),
        peakBytes: Math.max(...runs.map((run) => run.host.peakBytes)),
      };
    },
  }));
}

export async function bench(options: BenchOptions): Promise<void> {
  const seed = Number(options.seed);
  if (!Number.isInteger(seed) || Math.abs(seed) > 1e6)
    throw new Error(`--seed needs a whole number up to a million, not "${options.seed}"`);
  const island = buildIsland();
  const { busiest, emptiest } = islandPlaces(island, await buildGame());
  const picture = options.picture ?? (existsSync(SAMPLE_PHOTOGRAPH) ? SAMPLE_PHOTOGRAPH : undefined);
  const photographs = picture === undefined ? [] : [await photographAt(picture)];
  const places = [...photographs, emptiest, busiest];
  const lighthouse = island.districts.find(({ id }) => id === "lighthouse")?.landmark ?? busiest;

  const sections: [title: string, table: () => string | Promise<string>][] = [
    ...places.map((place): [string, () => string] => [
      `${place.name}, zoom ${place.zooms.join(", ")}`,
      (): string => timingTable(subjectsAt(place, seed).map(time)),
    ]),
    ["The game", (): string => timingTable(gameSubjects(busiest, lighthouse).map(time))],
    ["Frames until sharp", (): string => sharpnessTable(places, seed)],
    ["Against the baseline", (): Promise<string> => baselineTable([...photographs, busiest], seed)],
    ["Profile of a pan down the busiest place, zoom 6", (): string => profileTable(busiest, PAN_DOWN, 6, seed)],
    ["Camera zones", zonesTable],
    ["Sight", sightTable],
    ["On this computer", (): Promise<string> => wallTimeTable(busiest, picture, seed)],
  ];
  console.log(`Modelled milliseconds, as mean / 95th percentile / worst, on seed ${seed}.`);
  if (photographs.length === 0) console.log("A photograph was skipped: give one with --picture FILE.");
  for (const [title, table] of sections) {
    if (title.toLowerCase().includes(options.only?.toLowerCase() ?? ""))
      console.log(`\n### ${title}\n\n${await table()}`);
  }
}
