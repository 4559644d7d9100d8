import { grown, overlaps } from "../kit/box";
import { seeded } from "../kit/seeded";
import { anyOf, type Area, oval, rough, sprawl, widened, without } from "../layout/areas";
import { at, places, SQUARE } from "../layout/chart";
import { alone, clusters } from "../layout/clusters";
import { ribbon } from "../layout/lines";
import type { DistrictPlan } from "../layout/plan";
import { layWay, ROADS, route, verges } from "../layout/routes";
import { scatter } from "../layout/scatter";
import { on, onWater } from "../layout/site";
import { terraces } from "../layout/streets";
import { bank, marsh, mere, planks } from "../materials";
import { afloat, fillers, landmark, plots } from "../plots/marsh";
import { duck, frog, goose, heron, heronFishing } from "../props/animals/animals";
import { bulrushes, reeds } from "../props/nature/plants";
import { deadTree } from "../props/nature/trees";
import { angler } from "../props/people/townsfolk";
import { basket, bucket } from "../props/things/country";
import { barrel, lobsterPot, net } from "../props/things/harbour";
import { layPonds, POND_STEP, reedBeds, waterTrees } from "../wilds/wetland";

const BOARDWALKS = [
  "16,46.2 17,48.6 16,51 14.6,53",
  "9,47.6 8.6,50 9.4,52 8.6,54",
  "18,43.6 15,42.6 12,43.4 8,43.4",
].map(route);
const BOARDWALK_WIDTH = 144;
/** About how far the box of a rough pool passes its water. */
const POOL_SLACK = 260;
/** The dark water under the bank of a silver pool. */
const SHADED_RIM = 48;

const hamlet = sprawl(oval(13, 47.1, 2.4, 0.9), oval(10.4, 47.4, 1.6, 0.7));
const nearHamlet = oval(13, 47, 4, 2.4);
const waders = clusters("wader", {
  ground: marsh,
  size: [180, 60],
  members: 3,
  of: [...reeds, bulrushes],
  each: [heron, heronFishing, duck, goose, frog],
});

/** Pools of all sizes, wherever there is room for one. */
function poolsIn(room: Area): Area[] {
  const random = seeded("pools");
  const pools: Area[] = [];
  for (let y = 38; y < 56; y += 0.9) {
    for (let x = 4; x < 28; x += 1.6) {
      const [across, down] = [x + random.between(-8, 8) / 10, y + random.between(-4, 4) / 10];
      const radius = Math.min(random.between(3, 13) / 10, room.depthAt(...at(across, down)) / SQUARE - 0.2);
      if (radius > 0.28 && random.chance(75))
        pools.push(rough(oval(across, down, radius, radius * 0.55), 60 + 70 * radius));
    }
  }
  return pools;
}

/** Pools that lie apart are silver. Those by the hamlet stay dark, for the lanterns of its boats. */
function mirrorsTheMoon(pool: Area, pools: readonly Area[]): boolean {
  const room = grown(pool.box, -POOL_SLACK);
  return ![nearHamlet, ...pools].some((other) => other !== pool && overlaps(room, grown(other.box, -POOL_SLACK)));
}

export const marshes: DistrictPlan = {
  id: "marsh",
  name: "Heron Marsh",
  hearts: places("13,47 20,46 12,41"),
  ground: marsh,
  shape(site, home) {
    const pools = poolsIn(without(home, anyOf(verges, hamlet, oval(13, 46.3, 1, 1))));
    layPonds(site, pools);
    for (const pool of pools.filter((one) => mirrorsTheMoon(one, pools)))
      site.cover(mere, widened(pool, -SHADED_RIM), POND_STEP);
  },
  towns: [
    {
      area: hamlet,
      ground: marsh,
      paving: planks,
      streetWidth: 160,
      pattern: terraces(ROADS.south),
      square: oval(13, 46.4, 1, 1),
      plots,
      fillers,
      rustic: true,
      loiterers: [frog, basket, duck, angler, bucket, lobsterPot, heron, barrel, goose, net],
    },
  ],
  pave(site) {
    for (const points of BOARDWALKS) {
      site.pave(bank, ribbon(points, BOARDWALK_WIDTH + 40));
      layWay(site, points, { kind: "path", material: planks, width: BOARDWALK_WIDTH });
    }
  },
  landmark: { name: "the heron tower", group: landmark, at: at(13, 46.9) },
  homesteads: plots,
  plant(site, over) {
    const footing = on(marsh);
    scatter(site, plots, { over, on: footing, every: [3800, 2600] });
    scatter(site, afloat, { over, on: onWater, every: [1900, 1300] });
    scatter(site, [...waterTrees, alone(deadTree)], { over, on: footing, every: [1300, 900] });
    scatter(site, waders, { over, on: footing, every: [1200, 800] });
    scatter(site, reedBeds, { over, on: footing, every: [520, 340] });
  },
};
