/** The rim of the island and the sea round it. */
import { seeded } from "../kit/seeded";
import type { Point } from "../kit/shapes";
import { both, EVERYWHERE, oval, patches, widened, without } from "../layout/areas";
import { at } from "../layout/chart";
import { alone, clusters } from "../layout/clusters";
import { beaches, land } from "../layout/coast";
import { scatter } from "../layout/scatter";
import { on, type Site } from "../layout/site";
import { dunes, moonlitWater, rock, sand, sea, shallows } from "../materials";
import { afloat } from "../plots/harbour";
import { crab, gull, puffin, seal } from "../props/animals/animals";
import { driftwood, duneGrass, seaweed } from "../props/nature/plants";
import { boulders, cairn, pebbles, rockPool, seaStack, shell, skerry, tor } from "../props/nature/stones";
import { glints, shoal, waves } from "../props/nature/water";
import { angler } from "../props/people/townsfolk";
import { anchor, barrel, bottle, lobsterPot } from "../props/things/harbour";
import { fillers as beachParties } from "../plots/sands";

export const rocks = clusters("rocks", {
  ground: rock,
  size: [340, 170],
  members: 4,
  of: [boulders[1], boulders[2], pebbles, boulders[2], seaweed],
  each: [boulders[0], rockPool, boulders[1], boulders[0]],
});
const strandline = clusters("strandline", {
  ground: sand,
  size: [460, 220],
  members: 4,
  of: [shell, duneGrass, seaweed, pebbles, duneGrass],
  each: [driftwood, boulders[1], rockPool, shell],
});
const shoreLife = clusters("shore life", {
  ground: rock,
  size: [190, 60],
  members: 3,
  of: [pebbles, shell, boulders[2], seaweed, gull],
  each: [seal, puffin, crab, gull, cairn, angler, bottle, barrel, anchor, lobsterPot],
});
const swell = clusters("swell", {
  ground: sea,
  size: [420, 260],
  members: 2,
  of: waves,
  each: [waves[0], shoal, waves[1]],
});
const glitter = clusters("glitter", { ground: sea, size: [460, 260], members: 3, of: glints, each: 3 });
const reefs = [
  alone(seaStack),
  alone(skerry),
  ...clusters("reef", { ground: shallows, size: [360, 160], members: 2, of: [skerry], each: [seaStack] }),
];

const MOON_PATH = { x: 82.5, top: 50, bottom: 59.6 };
const GLEAM_GAP = 400;
const STREAK_ROWS = [-110, 0, 110];
/** Each strand is as thick as a streak of half-length `girth`. */
const RAYS = { count: 22, reaches: [12000, 7000], shortest: 1200, offshore: 400, girth: 3200 };
/** How far each strand lies from the middle of its ray, and the share of the ray's length that it runs. */
const RAY_STRANDS = [
  [-220, 0.55],
  [-110, 0.8],
  [0, 1],
  [110, 0.8],
  [220, 0.55],
];

/** A long, thin shape that tapers to both ends. */
function streak(x: number, y: number, half: number): Point[] {
  const side = (sign: number): Point[] =>
    [-1, -0.8, -0.4, 0, 0.4, 0.8].map((along) => [
      x + sign * along * half,
      y + sign * (1 - along * along) * (12 + half / 130),
    ]);
  return [...side(1), ...side(-1)];
}

/** The moon's path on the bay: gleams that grow longer towards the open sea, each a few streaks. */
export function layMoonPath(site: Site): void {
  const random = seeded("moon path");
  const [[middle, top], [, bottom]] = [at(MOON_PATH.x, MOON_PATH.top), at(0, MOON_PATH.bottom)];
  for (let y = top; y < bottom; y += GLEAM_GAP + random.below(GLEAM_GAP)) {
    const reach = 700 + (y - top) * 0.26;
    const share = (least: number, most: number): number => (reach * random.between(least, most)) / 100;
    for (const below of STREAK_ROWS) site.pave(moonlitWater, streak(middle + share(-30, 30), y + below, share(40, 90)));
    for (const side of [-1, 1])
      site.pave(moonlitWater, streak(middle + side * share(110, 150), y + side * 140, share(8, 24)));
  }
}

/** Where a heading from a point first meets open water, and then land again, as distances up to `reach`. */
function openWater([x, y]: Point, heading: number, reach: number): [number, number] {
  const isOpen = (far: number): boolean =>
    land.depthAt(x + far * Math.cos(heading), y + far * Math.sin(heading)) < -RAYS.offshore;
  let start = 0;
  while (start < reach && !isOpen(start)) start += RAYS.offshore;
  let end = start;
  while (end < reach && isOpen(end)) end += RAYS.offshore;
  return [start, end];
}

/** Rays on the water round a great light, long and short by turns, which show it from the farthest zoom. */
export function layRays(site: Site, light: Point): void {
  for (let ray = 0; ray < RAYS.count; ray++) {
    const heading = (2 * Math.PI * (ray + 0.5)) / RAYS.count;
    const [start, end] = openWater(light, heading, RAYS.reaches[ray % RAYS.reaches.length]);
    if (end - start < RAYS.shortest) continue;
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    for (const [aside, share] of RAY_STRANDS) {
      const strand = streak(0, aside, RAYS.girth).map(([along, across]): Point => {
        const far = start + ((along / RAYS.girth + 1) / 2) * (end - start) * share;
        return [light[0] + far * cos - across * sin, light[1] + far * sin + across * cos];
      });
      site.pave(moonlitWater, strand);
    }
  }
}

export function plantShores(site: Site): void {
  scatter(site, [alone(tor)], { over: EVERYWHERE, on: on(rock), every: [2200, 1500] });
  scatter(site, afloat, { over: EVERYWHERE, on: on(sea), every: [5200, 3600] });
  scatter(site, beachParties, { over: EVERYWHERE, on: on(sand), every: [1000, 700] });
  scatter(site, shoreLife, { over: EVERYWHERE, on: on(rock, sand, dunes), every: [1200, 800] });
  scatter(site, rocks, { over: EVERYWHERE, on: on(rock), every: [440, 300] });
  scatter(site, strandline, { over: EVERYWHERE, on: on(sand, dunes), every: [720, 460] });
  scatter(site, reefs, {
    over: without(both(widened(land, 900), patches("reefs", 2, -0.25)), widened(beaches, 1000)),
    on: on(shallows),
    every: [640, 480],
  });
  scatter(site, glitter, { over: oval(MOON_PATH.x, 58, 5, 9), on: on(sea, shallows), every: [1500, 900] });
  scatter(site, swell, { over: EVERYWHERE, on: on(sea, shallows), every: [1500, 900] });
}
