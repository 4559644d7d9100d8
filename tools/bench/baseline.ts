/** Our pans against the rival renderer's, on the same routes, tiles and costs. */
import { fileURLToPath } from "node:url";
import { TILE_HEIGHT, TILE_WIDTH } from "../../source/imaging/plate-format";
import { MOSAIC_COLUMNS, MOSAIC_ROWS, TILE_CAPACITY } from "../../source/imaging/tile-capacity";
import { Random } from "../../source/math/random";
import { compileProgram } from "../pack/program";
import { RIVAL_COLUMNS, RIVAL_EXPOSURES, RIVAL_ROWS } from "./lua/rival-cache";
import { markdownTable } from "./markdown";
import type { Place } from "./places";
import { PAN_ACROSS, PAN_DOWN, playRoute, type Route } from "./routes";
import { summarise, timesOf } from "./summary";

const TRIALS = 8;
const PRINT_KB = (TILE_WIDTH * TILE_HEIGHT) / 8 / 1024;

export async function withRivalCode(place: Place): Promise<Place> {
  const { files } = await compileProgram(fileURLToPath(new URL("./lua/baseline.ts", import.meta.url)));
  return { ...place, bundle: new Map([...place.bundle, ...files]) };
}

function measure(place: Place, route: Route, seed: number, argv: string[] = []): ReturnType<typeof summarise> {
  const random = new Random(seed);
  const zoom = place.world.bakedZooms - 1;
  const trials = Array.from({ length: TRIALS }, () =>
    playRoute(place, route, zoom, random, { argv: ["life=0", ...argv] }),
  );
  return summarise(trials.flatMap((trial) => trial.frames));
}

export async function baselineTable(places: readonly Place[], seed: number): Promise<string> {
  const rows: string[][] = [];
  for (const place of places) {
    const rival = await withRivalCode(place);
    for (const route of [PAN_ACROSS, PAN_DOWN]) {
      const [ours, theirs] = [measure(place, route, seed), measure(rival, route, seed)];
      const floor = measure(rival, route, seed, ["floor=1"]);
      const ratio = `${(theirs.mean / ours.mean).toFixed(2)}x`;
      rows.push([`${place.name}: ${route.name}`, timesOf(ours), timesOf(theirs), ratio, floor.mean.toFixed(1)]);
    }
  }
  const [oursKb, theirsKb] = [
    TILE_CAPACITY + MOSAIC_COLUMNS * MOSAIC_ROWS,
    RIVAL_COLUMNS * RIVAL_ROWS * RIVAL_EXPOSURES,
  ].map((count) => count * PRINT_KB);
  rows.push(["1-bit caches", `${oursKb} KB`, `${theirsKb} KB`, `${(theirsKb / oursKb).toFixed(2)}x`, ""]);
  return markdownTable(["Run", "Ours", "Baseline", "Gain", "Floor"], rows);
}
