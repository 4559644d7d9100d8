/** The river, the roads and the railway, which run from district to district. */
import { TILE_HEIGHT } from "../../../source/imaging/plate-format";
import { boxBetween, grown, snap } from "../kit/box";
import type { Point } from "../kit/shapes";
import type { Material, Way } from "../kit/types";
import { ballast, bank, footpath, kerb, river, shade, track } from "../materials";
import { BRIDGE_SPAN, bridgeFace } from "../props/nature/water";
import { anyOf, type Area, both, oval, rough, strip, surveyed, widened } from "./areas";
import { at, places, SQUARE, WHOLE_CHART } from "./chart";
import { alone } from "./clusters";
import { land } from "./coast";
import { beside, boxRound, cornersOf, distanceToLine, ribbon, spline, thinned } from "./lines";
import { placed, type Site } from "./site";

export const ROAD_WIDTH = 352;
/** The middle of a road or street, where nothing stands. Its edges are for lamps, carts and loiterers. */
export const CLEAR_WIDTH = 64;
const PATH_WIDTH = 128;
const BEND_STEP = 192;
/** In steps. A road that grazes a ragged town would otherwise change its surface back and forth. */
const SHORTEST_STRETCH = 4;
/** Across a road, how many steps one surface reaches into the next: as if carts had carried it along. */
const RUTS = [0, 2, 0, 3, 1, 2, 0, 3, 0, 2, 0];
const RIVER_WIDTH = 720;
const BANK_WIDTH = 90;
const DECK_WIDTH = ROAD_WIDTH;
const PARAPET = 32;
const VERGE = 540;

export function route(stops: string): Point[] {
  return spline(places(stops), BEND_STEP);
}

export const RIVER =
  route(`27.6,9.6 27.4,11.6 28.8,13 29,14.2 29,15.8 30.6,17.6 32,19.6 30.6,21.4 28.6,22.4 28,24.2 28,25.8
  29.6,27.6 29.8,30 27.6,31.4 26,32.4 25.6,33.8 25.6,35.2 26.6,37 25.4,38.8 24.2,39.6 24,40.4 24,41.8 22.4,43.6 22.6,46
  24,48 23.4,50 23.4,52.5`);

const RAIL_Y = 34.5;
const BRIDGES = places(`29,15 28,25 25.6,${RAIL_Y} 24,41`);

/** Each begins and ends on another, or at a landmark's door. They cross the river dead level. */
export const ROADS = {
  north:
    route(`10.5,22 11,17.5 12,14.4 14,13.3 17,13 20,13.3 23.5,14.4 26.5,15 28,15 30,15 31.5,15 35,15.6 39.5,14.6 43,12
    46,10.6 50,10.2 54,10.6 58,12.4 62,15.4 66,16.7 70,17 74,16.7 78,16 82,14 85.5,11.8 89,9.8 91.4,8.2 94.4,7.6`),
  middle:
    route(`10.5,22 11.4,24.8 14,26 17,26.3 19,26 22,25.4 25.5,25 27,25 29,25 30.5,25 34,26 38,25.4 42,26.2 46,27.1 50,27
    54,26.5 58,26.9 62,26.4 66,25 71,25.4 75,27.4 79,28.6 82,30 87,31 91,31.4`),
  south:
    route(`9,47.6 13,47.2 16,46.2 18,43.6 19.4,41.6 21.5,41 23,41 25,41 26.5,41 29.5,42.8 32,43.6 36,43.6 39,43.8 42,44.9
    44,45 50,45 56,45 58.5,44.9 62,44.4 66,44.6 70,43.4 74,42.4 80,41.8 86,42.4 90,42 92.6,39 93,34.5 91,31.4`),
  harbour: route("50,45 49.6,42 50.6,38.5 50.8,34.5 49.8,31 50,27"),
  abbey: route("46,27.1 45.6,23 46.8,19 45.4,14.5 46,10.6"),
  mill: route("58,26.9 59.6,23.4 62.6,20.4 62,15.4"),
  fair: route("78,16 79.6,19.6 78.4,24 79,28.6"),
  marsh: route("17,26.3 17.6,30 16.6,34.5 17.4,38.4 19.4,41.6"),
  station: route("71,25.4 70.6,29 71.4,32 71.4,37 70.6,40 70,43.4"),
  sidings: route("61,32.3 64,32.4 68,32.1 71.4,32"),
  yard: route("50.6,38.5 55,37.4 60,37 64,36.8 68,36.8 71.4,37 76,37.4 79,39 80,41.8"),
};

const SEA_LANE_WIDTH = 480;
const SEA_LANES = [
  "45.6,50.4 48,50.8 50.4,51.6 51,54 52.6,57 58,58.8 66,59.3 71,58.8 75.6,58.6 78,54 81,50.6 87,50.4",
  "51,54 48.6,56.6 43,58.6 39,59.3 31,58.6 23,58.9 14,58.6 4,58",
  "1,33 1,43",
  "39,1 47,1 56,1.4 62,1.1 70,1.8 78,1.6 86,1.4 92,1.8",
  "87,17.4 90,14.6 95,13.2 98.4,15 98.2,20 93,20.6 88.6,19.6 87,17.4",
].map(route);

/** The top of a line of rails that is about `y` squares down the chart. */
export function trackTop(y: number): number {
  return snap(y * SQUARE, TILE_HEIGHT);
}

const MAIN_LINE = { y: RAIL_Y, from: 13, to: 90 };
const RAILWAY = [at(MAIN_LINE.from, RAIL_Y), at(MAIN_LINE.to, RAIL_Y)];
/** How far north of the main line, in squares. */
const SECOND_TRACK = 0.125;

const riverBed = surveyed(
  anyOf(strip(thinned(RIVER, 2), RIVER_WIDTH), rough(oval(27, 9, 2.6, 1.4), 260), oval(23.5, 50.6, 0.9, 2.2)),
  256,
  SQUARE,
);

const CORRIDORS = [...Object.values(ROADS).map((points) => thinned(points, 6)), RAILWAY];

/** The strips that roads, rails and the river take, with their verges. */
export const verges: Area = surveyed(
  {
    box: WHOLE_CHART,
    depthAt(x, y) {
      const toWay = Math.min(...CORRIDORS.map((line) => distanceToLine(line, x, y)));
      return VERGE + Math.max(-toWay, riverBed.depthAt(x, y));
    },
  },
  512,
);

export interface Surface {
  readonly kind: Way["kind"];
  readonly material: Material;
  readonly width: number;
}

export function layWay(site: Site, points: readonly Point[], { kind, material, width }: Surface): void {
  site.pave(material, ribbon(points, width));
  site.open({ kind, width: CLEAR_WIDTH, points });
}

/** Lays a footpath through places on the chart. It should begin on a road. */
export function layPath(site: Site, stops: string, material: Material = footpath): void {
  layWay(site, route(stops), { kind: "path", material, width: PATH_WIDTH });
}

/** Lays a line of rails, measured in squares, and returns the line between them. */
export function layTrack(site: Site, { y, from, to }: typeof MAIN_LINE): Point[] {
  const [top, left, right] = [trackTop(y), Math.round(from * SQUARE), Math.round(to * SQUARE)];
  site.pave(track, cornersOf(boxBetween(left, top, right, top + TILE_HEIGHT)));
  return [left, right].map((x) => [x, top + TILE_HEIGHT / 2]);
}

function layBridge(site: Site, [x, y]: Point): void {
  const [left, right, top] = [x - BRIDGE_SPAN / 2, x + BRIDGE_SPAN / 2, y - DECK_WIDTH / 2];
  site.pave(shade, cornersOf(boxBetween(left, top, right, top + PARAPET)));
  site.pave(kerb, cornersOf(boxBetween(left, top - PARAPET, right, top)));
  site.reserve(boxBetween(left, top - PARAPET, right, top + DECK_WIDTH));
  site.put(placed(alone(bridgeFace), x, y + DECK_WIDTH / 2 + bridgeFace.height - 16));
}

/** The outline of the ruts that run on from the point of a road at `index`. */
function rutsFrom(points: readonly Point[], index: number): Point[] {
  const half = ROAD_WIDTH / 2;
  const ends = RUTS.map((steps, place) =>
    beside(points, Math.min(index + steps, points.length - 1), half - (ROAD_WIDTH * place) / (RUTS.length - 1)),
  );
  return [beside(points, index - 1, half), ...ends, beside(points, index - 1, -half)];
}

/** Lays a road in stretches, one for each surface that it has. */
function layRoad(site: Site, points: readonly Point[], surfaceAt: (point: Point) => Material): void {
  const surfaces = points.map(surfaceAt);
  let [before, start] = [0, 0];
  for (let end = 1; end < points.length; end++) {
    const goesOn = surfaces[end] === surfaces[start] || end - start < SHORTEST_STRETCH;
    if (goesOn && end < points.length - 1) continue;
    // Each stretch runs on under the next, so that no crack opens on a bend.
    site.pave(surfaces[start], ribbon(points.slice(start, end + 2), ROAD_WIDTH));
    if (start > 0) site.pave(surfaces[before], rutsFrom(points, start));
    [before, start] = [start, end];
  }
  site.open({ kind: "road", width: CLEAR_WIDTH, points });
}

export function layRoutes(site: Site, surfaceAt: (point: Point) => Material): void {
  const water = rough(riverBed, 70);
  site.cover(bank, both(widened(water, BANK_WIDTH), land));
  site.cover(river, both(water, widened(land, 300)));
  site.open({ kind: "river", width: RIVER_WIDTH / 3, points: RIVER });

  site.pave(ballast, ribbon(RAILWAY, DECK_WIDTH));
  for (const points of Object.values(ROADS)) layRoad(site, points, surfaceAt);
  site.reserve(grown(boxRound(layTrack(site, { ...MAIN_LINE, y: RAIL_Y - SECOND_TRACK })), TILE_HEIGHT / 2));
  site.open({ kind: "rail", width: 2 * TILE_HEIGHT, points: layTrack(site, MAIN_LINE) });
  for (const bridge of BRIDGES) layBridge(site, bridge);
  for (const points of SEA_LANES) site.open({ kind: "sea lane", width: SEA_LANE_WIDTH, points });
}
