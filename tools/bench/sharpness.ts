/** How many frames a zoom takes to become sharp, judged by the pixels on the screen. */
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../source/camera/screen";
import { Random } from "../../source/math/random";
import type { Host } from "../host/host";
import { type Bitmap, colourAt } from "../pack/formats";
import { markdownTable } from "./markdown";
import { type Place, visit } from "./places";
import { FAST_PANS, playRoute, REST } from "./routes";

const WATCHED_FRAMES = 70;
const TRIALS = 15;
/** The side of the square that counts as the centre. */
const CENTRE = 16;
/** Creatures would keep the picture from ever standing still. */
const STILL = ["life=0"];

export interface Sharpening {
  readonly centre: number;
  readonly everywhere: number;
}

function centreOf(frame: Bitmap): string {
  const [left, top] = [(SCREEN_WIDTH - CENTRE) / 2, (SCREEN_HEIGHT - CENTRE) / 2];
  return Array.from({ length: CENTRE * CENTRE }, (_, at) =>
    colourAt(frame, left + (at % CENTRE), top + Math.floor(at / CENTRE)),
  ).join();
}

/** Counts from the frame that turns the crank, which is frame 1. */
function watch(host: Host, crank: number): Sharpening {
  const frames = Array.from({ length: WATCHED_FRAMES }, (_, index) => {
    const { hash } = host.step({ crank: index === 0 ? crank : 0 });
    return { hash, centre: centreOf(host.frame) };
  });
  const last = frames[frames.length - 1];
  return {
    centre: frames.findLastIndex(({ centre }) => centre !== last.centre) + 2,
    everywhere: frames.findLastIndex(({ hash }) => hash !== last.hash) + 2,
  };
}

/** A step in to `zoom`, after two seconds at the zoom before. */
export function zoomAfterRest(place: Place, zoom: number, random: Random): Sharpening {
  const host = visit(place, random, { zoom: zoom - 1, argv: STILL });
  host.play(REST);
  return watch(host, 60);
}

/** A step in to `zoom` on the first frame of a launch, so that nothing at all is in memory. */
export function zoomFromCold(place: Place, zoom: number, random: Random): Sharpening {
  const host = visit(place, random, { zoom: zoom - 1, argv: STILL });
  return watch(host, 60);
}

/** How many tiles fast pans drew as a flat tone, for want of anything better. */
export function blankTiles(place: Place, zoom: number, random: Random): number {
  const profiles = FAST_PANS.flatMap((route) =>
    playRoute(place, route, zoom, random, { profile: true }).host.takeProfile(),
  );
  return profiles.reduce((count, entry) => count + (entry.name === "StandIn.drawFlat" ? entry.calls : 0), 0);
}

/** Each count is the median and the worst of some trials. */
export function sharpnessTable(places: readonly Place[], seed: number): string {
  const random = new Random(seed);
  const rows = places.flatMap((place) =>
    place.zooms.map((zoom) => {
      const rested = Array.from({ length: TRIALS }, () => zoomAfterRest(place, zoom, random));
      const cold = Array.from({ length: TRIALS }, () => zoomFromCold(place, zoom, random));
      const spread = (trials: Sharpening[], part: keyof Sharpening): string => {
        const counts = trials.map((trial) => trial[part]).sort((a, b) => a - b);
        return `${counts[TRIALS >> 1]} / ${counts[TRIALS - 1]}`;
      };
      const kind = zoom < place.world.bakedZooms ? "baked" : "composed";
      const counts = [spread(rested, "everywhere"), spread(cold, "centre"), spread(cold, "everywhere")];
      return [place.name, `${zoom}, ${kind}`, ...counts, `${blankTiles(place, zoom, random)}`];
    }),
  );
  return markdownTable(
    ["Place", "Zoom", "After a rest", "Cold, centre", "Cold, everywhere", "Blank tiles at 16 px"],
    rows,
  );
}
