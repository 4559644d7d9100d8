/** The shape of the island, and the bands of water and shore round it. */
import { cliff, dunes, rock, sand, shallows, surf } from "../materials";
import { anyOf, type Area, both, enclosure, noise, outlinesOf, oval, rough, surveyed, widened, without } from "./areas";
import { places, SQUARE, WHOLE_CHART } from "./chart";
import { scalloped, spline } from "./lines";
import { EDGE_STEP, type Site } from "./site";

/** Clockwise from the north-west cape. */
const SHORELINE = places(`
  4.5,9.5 9,8.6 11,6 15.5,5.6 18,2.6 22,3.6 26,2.4 31,4.4 33.6,7.4 34,11 36,12.6 37.6,10 37.4,7 41,6 42.6,3 47,3.8
  51,2 55,4.4 59,4.2 61,7.6 64.5,9.2 68,7.6 70,5 74,6.2 77.5,5.4 80,8.6 83.5,9.8 87.5,7.6 90,5.2 93.5,4.4 98,2.6
  97,6.6 95.4,9.4 91.5,11 88,13.4 85,16 84.2,19.4 87,22 91,22.6 93,24.6 97.6,25.6 96,29.6 97,33.5 95.4,37 96,41.5
  97.2,46 95.6,50.6 92,52.6 93,49.4 90,47.2 85,46 79,45.8 74.5,47 71.6,49.6 71,53 68,54 66.5,58 62.5,56 59,56.4
  56.4,53.6 55.6,49 55,44.6 50,44 45,44.6 44.4,49 43.6,53 41,54.4 39.5,57.8 35.5,56 31,56.2 28,53.4 25.4,50.8
  22,50.4 20.4,53 17.5,53.4 15.5,56.6 12,54.6 6.5,56.4 7,52.4 3,49.6 5.6,46.4 5,43 8.6,40.6 10.6,37 9.4,33.4 5.6,32
  1.8,28.6 4,25 3.2,21 6.4,18.4 7,15 4.5,9.5`);

const ISLETS = [
  oval(5, 4.4, 2.2, 1.2),
  oval(9.4, 2.6, 0.9, 0.7),
  oval(36.6, 2.8, 1.2, 0.9),
  oval(64.6, 3.2, 1.8, 0.9),
  oval(93.6, 17, 2.6, 1.4),
  oval(83.6, 3.6, 1, 0.8),
  oval(3.6, 37, 1.4, 1.2),
  oval(95, 56.6, 1.8, 1),
  oval(23.6, 56.6, 1.5, 0.9),
  oval(73.6, 57, 1, 0.8),
];

const CLIFF_HEIGHT = 400;
const FOAM_BULGE = 0.22;
const COARSE_STEP = 512;

const mainland = surveyed({ ...enclosure(spline(SHORELINE, SQUARE * 1.5).slice(1)), box: WHOLE_CHART }, COARSE_STEP);
const smoothLand = surveyed({ ...anyOf(mainland, ...ISLETS), box: WHOLE_CHART }, COARSE_STEP / 2);
const ruggedLand = rough(smoothLand, 460);

const BEACHES = [oval(82, 46, 12.5, 4.4), oval(10, 37, 2.6, 4), oval(84.6, 19, 2.6, 3.6), oval(64.5, 9, 3.8, 1.8)];
export const beaches = surveyed({ ...anyOf(...BEACHES), box: WHOLE_CHART }, COARSE_STEP);

/** From 0 on a rocky coast to 1 on a beach. */
function sandinessAt(x: number, y: number): number {
  return Math.max(0, Math.min(1, beaches.depthAt(x, y) / SQUARE + 0.4));
}

function overChart(depthAt: Area["depthAt"]): Area {
  return { box: WHOLE_CHART, depthAt };
}

/** Everything above the tide. The sea wears its beaches smooth. */
export const land = surveyed(
  overChart((x, y) => {
    const sandiness = 0.8 * sandinessAt(x, y);
    return ruggedLand.depthAt(x, y) * (1 - sandiness) + smoothLand.depthAt(x, y) * sandiness;
  }),
  EDGE_STEP,
);

const wander = noise("shore", 2600);
const lap = noise("surf", 520);

/** The land that lies behind its rim of rock and sand. */
export const inland = surveyed(
  overChart((x, y) => {
    const depth = land.depthAt(x, y) - 820 - 1000 * sandinessAt(x, y);
    return Math.abs(depth) < SQUARE ? depth + 260 * wander(x, y) + 50 * lap(x, y) : depth;
  }),
  EDGE_STEP,
);

const shoals = overChart((x, y) => smoothLand.depthAt(x, y) + 1400 + 300 * wander(x, y));
const foam = overChart((x, y) => {
  const height = land.depthAt(x, y);
  return Math.abs(height) < SQUARE / 2 ? height + 90 + 50 * lap(x, y) : height;
});
/** The cliffs that show are those that face south: land with the sea just below it. */
const cliffs = overChart((x, y) => {
  const height = land.depthAt(x, y);
  if (Math.abs(height) > SQUARE) return -SQUARE;
  return Math.min(height + 4, -land.depthAt(x, y + CLIFF_HEIGHT * (1 - sandinessAt(x, y))) - 20);
});

const sandy = rough(beaches, 200);
/** The stretch round the pier, where the crowds are. */
export const bathingBeach = anyOf(oval(78, 45.4, 4.8, 1.3), oval(81, 44, 9, 0.8));
const drift = noise("dunes", 3400);
/** Dry ridges, which lie along the shore and thicken away from the tide. */
export const ridges = overChart((x, y) => {
  const height = land.depthAt(x, y);
  return Math.min(height - 200, 260 * Math.cos(height / 130 + 3 * drift(x, y)) + 110);
});

/** A pale band behind the surf, which keeps a beach's curve in sight from far away. */
const tideline = overChart((x, y) => 90 - Math.abs(land.depthAt(x, y) - 150));

export function layDunes(site: Site, beach: Area): void {
  site.cover(dunes, both(beach, anyOf(without(ridges, bathingBeach), tideline)));
}

export function layCoast(site: Site): void {
  site.cover(shallows, shoals, 2 * EDGE_STEP);
  for (const outline of outlinesOf(foam, EDGE_STEP)) site.pave(surf, scalloped(outline, FOAM_BULGE));
  site.cover(rock, land);
  site.cover(cliff, cliffs);
  site.cover(sand, both(widened(land, 8), sandy));
  layDunes(site, sandy);
}
