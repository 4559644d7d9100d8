/** Seeded routes through a world, each played at every zoom that a place asks for. */
import { PanSpeed } from "../../source/camera/scrolling";
import type { Random } from "../../source/math/random";
import type { FrameStats, Host, HostOptions } from "../host/host";
import { type Place, type Start, visit } from "./places";

/** Two seconds, in which the loader fills its caches. */
export const REST = "100";
/** Frames in which a held d-pad reaches its top speed. */
const RAMP_FRAMES = 30;
const PAN_PIXELS = 1280;

export interface Route {
  readonly name: string;
  start(zoom: number): Start;
  /** Played first, and not measured. */
  readonly leadIn: string;
  script(random: Random): string;
}

function pan(name: string, speed: PanSpeed, across: 0 | 1, down: 0 | 1): Route {
  const buttons = `${across === 1 ? "right" : ""} ${down === 1 ? "down" : ""}`;
  const back = -(PAN_PIXELS + RAMP_FRAMES * speed) / 2;
  return {
    name,
    start: (zoom) => ({ zoom, dx: across * back, dy: down * back, argv: [`speed=${speed}`] }),
    leadIn: `${REST}\n${RAMP_FRAMES} ${buttons}`,
    script: () => `${PAN_PIXELS / speed} ${buttons}`,
  };
}

function fromRest(name: string, script: Route["script"]): Route {
  return { name, start: (zoom) => ({ zoom }), leadIn: REST, script };
}

function repeat(count: number, step: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => step(index)).join("\n");
}

/** Searching as a player does: a short pan, a look, and now and then the crank. Every change is later undone. */
function search(random: Random): string {
  const ways = ["left", "up", "left up", "right up", "right", "down", "right down", "left down"];
  const look = (): string => `${random.between(25, 90)}`;
  return repeat(3, () => {
    const way = random.below(4);
    const frames = random.between(15, 45);
    const zoom = random.pick([-6, 6]);
    const exposure = random.pick([-3, 3]);
    const there = [`${frames} ${ways[way]}`, look(), `10 crank=${zoom}`, look(), `20 b crank=${exposure}`, look()];
    const back = [`20 b crank=${-exposure}`, look(), `10 crank=${-zoom}`, look(), `${frames} ${ways[way + 4]}`, look()];
    return [...there, ...back].join("\n");
  });
}

export const PAN_ACROSS = pan("Pan across, 8 px", PanSpeed.Gentle, 1, 0);
export const PAN_DOWN = pan("Pan down, 8 px", PanSpeed.Gentle, 0, 1);
export const FAST_PANS = [
  pan("Pan across, 16 px", PanSpeed.Normal, 1, 0),
  pan("Pan down, 16 px", PanSpeed.Normal, 0, 1),
  pan("Diagonal, 16 px", PanSpeed.Normal, 1, 1),
];
export const PANS = [PAN_ACROSS, PAN_DOWN, pan("Diagonal, 8 px", PanSpeed.Gentle, 1, 1), ...FAST_PANS];
export const SWEEP: Route = {
  ...fromRest("Exposure sweep", () => "62 b crank=6\n62 b crank=-6"),
  start: (zoom) => ({ zoom, exposure: 0 }),
};
export const STILL: Route = { ...fromRest("Still", () => "100"), leadIn: "400" };
export const SEARCH = fromRest("Mixed search", search);

export const ROUTES: readonly Route[] = [
  STILL,
  ...PANS,
  fromRest("Reversals", (random) =>
    repeat(8, (index) => `${random.between(15, 35)} ${["left", "right", "up", "down"][index % 4]}`),
  ),
  SWEEP,
  fromRest("Zoom out and dive", () => "40 crank=-6\n30\n40 crank=6\n50"),
  SEARCH,
];

export interface Run {
  readonly host: Host;
  readonly frames: FrameStats[];
}

export function playRoute(place: Place, route: Route, zoom: number, random: Random, options: HostOptions = {}): Run {
  const start = route.start(zoom);
  const host = visit(place, random, { ...start, ...options, argv: [...(start.argv ?? []), ...(options.argv ?? [])] });
  host.play(route.leadIn);
  if (options.profile === true) host.takeProfile();
  return { host, frames: host.play(route.script(random)) };
}
