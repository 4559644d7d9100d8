/** The shape of the island, and the bands of water and shore round it. */
import { cliff, rock, sand, shallows, surf } from "../materials";
import { anyOf, type Area, both, enclosure, noise, oval, rough, surveyed, widened } from "./areas";
import { places, SQUARE, WHOLE_CHART } from "./chart";
import { spline } from "./lines";
import { EDGE_STEP, type Site } from "./site";

/** Clockwise from the north-west cape. */
const SHORELINE = places(`
  7,8 12,3.5 20,2.2 28,3 33,5.5 35,9.5 38,9.5 39.5,5.5 44,2.6 52,2 59,3 63,6.5 67,6.5 71,3.6 77,3.4 81,6.5 84,8.5
  88,7 90,3.6 94.5,2.6 97.5,5.5 96,9.5 92,11.8 88,15 87,19 90,21.5 95,23 97.6,28 96.5,33 97.4,39 96,45 94.5,50
  91.5,51 88.5,48 84,46.2 79,45.8 74,47 71,50 69.5,54.5 65,57.4 59.5,57 56.2,54 55.6,49 55,44.6 50,44 45,44.6 44.4,49
  43.4,54 39,57.4 32,57.6 27.5,55 25,51 22,50.4 20,54.5 14,57.4 7,56 3,50.5 3.4,44 7,39.5 9.5,36 8,32.5 3.6,30
  2.2,24 3,18 6.5,13.5 7,8`);

const ISLETS = [
  oval(3.2, 4, 1.5, 1.1),
  oval(36.2, 3, 1.1, 0.9),
  oval(65.5, 2.4, 1.3, 0.8),
  oval(94.5, 16.5, 2.3, 1.4),
  oval(3, 35.5, 1.4, 1),
  oval(91.5, 56, 2.2, 1.3),
  oval(96.4, 54.6, 0.9, 0.7),
  oval(75, 55.6, 1.2, 0.9),
];

const CLIFF_HEIGHT = 300;
const COARSE_STEP = 512;

const mainland = surveyed({ ...enclosure(spline(SHORELINE, SQUARE * 1.5).slice(1)), box: WHOLE_CHART }, COARSE_STEP);
const smoothLand = surveyed({ ...anyOf(mainland, ...ISLETS), box: WHOLE_CHART }, COARSE_STEP / 2);
const ruggedLand = rough(smoothLand, 520);

const beaches = surveyed(
  {
    ...anyOf(
      oval(81, 46, 12.5, 4.6),
      oval(36.5, 10, 3.6, 2.6),
      oval(9, 36, 3.2, 4),
      oval(87, 18.5, 3, 3.4),
      oval(23, 51, 5, 2.6),
      oval(65, 7, 3.4, 2),
    ),
    box: WHOLE_CHART,
  },
  COARSE_STEP,
);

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
    const depth = land.depthAt(x, y) - 760 - 1500 * sandinessAt(x, y);
    return Math.abs(depth) < SQUARE ? depth + 260 * wander(x, y) + 50 * lap(x, y) : depth;
  }),
  EDGE_STEP,
);

export function layCoast(site: Site): void {
  const surfWidth = (x: number, y: number): number => 70 + 45 * lap(x, y) + 60 * sandinessAt(x, y);
  const shoals = overChart((x, y) => smoothLand.depthAt(x, y) + 1400 + 300 * wander(x, y));
  // The cliffs that show are those that face south: land with the sea just below it.
  const cliffs = overChart((x, y) => {
    const depth = land.depthAt(x, y);
    if (Math.abs(depth) > SQUARE) return -SQUARE;
    return Math.min(depth, -land.depthAt(x, y + CLIFF_HEIGHT * (1 - sandinessAt(x, y))) - 60);
  });
  site.cover(shallows, shoals, 2 * EDGE_STEP);
  site.cover(
    surf,
    overChart((x, y) => {
      const depth = land.depthAt(x, y);
      return Math.abs(depth) < SQUARE / 2 ? depth + surfWidth(x, y) : depth;
    }),
  );
  site.cover(rock, land);
  site.cover(cliff, cliffs);
  site.cover(sand, both(widened(land, 8), rough(beaches, 200)));
}
