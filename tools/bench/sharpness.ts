/** How many frames a zoom takes to become sharp, judged by the pixels on the screen. */
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../source/camera/screen";
import { Random } from "../../source/math/random";
import type { FrameInput, Host } from "../host";
import { type Bitmap, colourAt } from "../pack/formats";
import { markdownTable } from "./markdown";
import { type Place, visit } from "./places";
import { FAST_PANS, playRoute, REST, type Route } from "./routes";

const WATCHED_FRAMES = 70;
/** From rest, the zoom changes after this much of a turn. */
const FIRST_STEP_DEGREES = 37.5;
/** Degrees a frame: a brisk turn and a quarter a second, and a whole step at once, which gives no warning. */
const BRISK = 9;
const FLICK = 60;
const PAN = "50 right";
const PAN_PIXELS = 290;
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

/** Plays one frame of `input`, which is frame 1, and then waits. */
function sharpening(host: Host, input: FrameInput): Sharpening {
  const frames = Array.from({ length: WATCHED_FRAMES }, (_, index) => {
    const { hash } = host.step(index === 0 ? input : {});
    return { hash, centre: centreOf(host.frame) };
  });
  const last = frames[frames.length - 1];
  return {
    centre: frames.findLastIndex(({ centre }) => centre !== last.centre) + 2,
    everywhere: frames.findLastIndex(({ hash }) => hash !== last.hash) + 2,
  };
}

/** Cranks one zoom in, at `degrees` a frame, and counts from the frame on which the zoom changes, which is frame 1. */
function watch(host: Host, degrees: number): Sharpening {
  for (let turned = degrees; turned < FIRST_STEP_DEGREES; turned += degrees) host.step({ crank: degrees });
  return sharpening(host, { crank: degrees });
}

/** A step in to `zoom`, after two seconds at the zoom before. */
export function zoomAfterRest(place: Place, zoom: number, random: Random): Sharpening {
  const host = visit(place, random, { zoom: zoom - 1, argv: STILL });
  host.play(REST);
  return watch(host, FLICK);
}

/** A brisk step in to `zoom` straight after a pan, which has left no time to load anything of that zoom. */
export function zoomFromCold(place: Place, zoom: number, random: Random): Sharpening {
  const host = visit(place, random, { zoom: zoom - 1, dx: -PAN_PIXELS, argv: [...STILL, "speed=8"] });
  host.play(PAN);
  return watch(host, BRISK);
}

/** The worst case: a whole step on the first frame of a launch, with nothing at all in memory. */
function zoomAtLaunch(place: Place, zoom: number, random: Random): Sharpening {
  return watch(visit(place, random, { zoom: zoom - 1, argv: STILL }), FLICK);
}

/** From the frame after a fast pan is let go. It takes only that frame unless the pan gave up its detail. */
export function stopAfterPan(place: Place, route: Route, zoom: number, random: Random): Sharpening {
  return sharpening(playRoute(place, route, zoom, random, { argv: STILL }).host, {});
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
      const launched = Array.from({ length: TRIALS }, () => zoomAtLaunch(place, zoom, random));
      const stopped = Array.from({ length: TRIALS }, (_, trial) =>
        stopAfterPan(place, FAST_PANS[trial % FAST_PANS.length], zoom, random),
      );
      const spread = (trials: Sharpening[], part: keyof Sharpening): string => {
        const counts = trials.map((trial) => trial[part]).sort((a, b) => a - b);
        return `${counts[TRIALS >> 1]} / ${counts[TRIALS - 1]}`;
      };
      const kind = zoom < place.world.bakedZooms ? "baked" : "composed";
      const counts = [
        spread(rested, "everywhere"),
        spread(cold, "centre"),
        spread(cold, "everywhere"),
        spread(launched, "centre"),
        spread(stopped, "everywhere"),
      ];
      return [place.name, `${zoom}, ${kind}`, ...counts, `${blankTiles(place, zoom, random)}`];
    }),
  );
  return markdownTable(
    [
      "Place",
      "Zoom",
      "After a rest",
      "Cold, centre",
      "Cold, everywhere",
      "At launch, centre",
      "After a fast pan",
      "Blank tiles at 16 px",
    ],
    rows,
  );
}
