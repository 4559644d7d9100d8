import type { Point } from "../kit/shapes";
import type { Material } from "../kit/types";
import { anyOf, both, oblong, oval, sprawl, widened, without } from "../layout/areas";
import { at, places, SQUARE } from "../layout/chart";
import { inland } from "../layout/coast";
import { cornersOf, ribbon, shifted } from "../layout/lines";
import { named } from "../layout/named";
import type { DistrictPlan } from "../layout/plan";
import { CLEAR_WIDTH, layPath, ROADS, route } from "../layout/routes";
import { lineWith, scatter } from "../layout/scatter";
import { on, onLand, onWater, type Site } from "../layout/site";
import { terraces } from "../layout/streets";
import { loiterersOf } from "../layout/town";
import { lampOn } from "../layout/wayside";
import { flagstones, grass, kerb, planks, quay, shade } from "../materials";
import { afloat, fillers, landings, landmark, plots } from "../plots/harbour";
import { cat, gull, rat } from "../props/animals/animals";
import { docker, fishwife, sailor } from "../props/people/townsfolk";
import { bollard } from "../props/street/furniture";
import { bucket } from "../props/things/country";
import { barrel, crate, lifebuoy, lobsterPot, rope, sack } from "../props/things/harbour";
import { plantCountry } from "../wilds/country";
import { MIXED_FARMING } from "../wilds/crops";
import { layWood } from "../wilds/woods";

const QUAY_EDGE = 45.3125;
const basin = oblong(44.4, QUAY_EDGE, 55.6, 53);
const waterfront = anyOf(oblong(43, 43, 57, QUAY_EDGE), oblong(44.4, 42, 55.6, QUAY_EDGE));
const town = anyOf(
  without(
    both(
      sprawl(oval(50, 43.6, 7.4, 3.6), oval(58, 45, 3.4, 2.2), oval(43, 45.6, 2.2, 2.8), oval(50, 40.4, 2.4, 2.2)),
      inland,
    ),
    basin,
  ),
  waterfront,
);

/** Each from the quay out into the basin, and then the two arms of the breakwater. */
const JETTIES = ["46.2,45 46.2,48.6", "49,45 49,47.6", "51.6,45 51.6,48", "53.8,45 53.8,49"].map(places);
const BREAKWATERS = [route("43.2,52 45.4,53.6 48,54.2 49.6,54"), route("56.4,51 54.4,52 52.2,52.2")];
const WALL_HEIGHT = 80;
const COPING = 24;
const quayFolk = [
  gull,
  barrel,
  sailor,
  crate,
  cat,
  bollard,
  lobsterPot,
  rope,
  fishwife,
  sack,
  rat,
  docker,
  bucket,
  lifebuoy,
];

/** Stonework that stands out of the water, with its wall in shade and a pale coping. */
function layStonework(site: Site, line: readonly Point[], width: number, top: Material): void {
  site.pave(shade, shifted(ribbon(line, width), 0, WALL_HEIGHT));
  site.pave(kerb, ribbon(line, width));
  site.pave(top, shifted(ribbon(line, width - 2 * COPING), 0, -4));
}

export const harbour: DistrictPlan = {
  id: "harbour",
  name: "Herring Harbour",
  hearts: places("50,44 50,53 61,51"),
  ground: grass,
  farmland: { area: oval(63, 51, 6.5, 5.5), crops: MIXED_FARMING },
  towns: [
    {
      area: town,
      ground: quay,
      paving: flagstones,
      streetWidth: 260,
      pattern: terraces(ROADS.south, 130),
      plots,
      fillers,
      reserve: 1.8,
      loiterers: quayFolk,
    },
  ],
  shape: (site) => layWood(site, oval(42, 37, 5, 2)),
  pave(site) {
    layPath(site, "60,44.7 60.6,47.4 62.8,49.6 63.6,52.6 66,55.4");
    const { left, top, width } = basin.box;
    site.pave(shade, cornersOf({ left, top, width, height: WALL_HEIGHT }));
    site.pave(kerb, cornersOf({ left, top: top - COPING, width, height: COPING }));
    for (const [from, to] of JETTIES) {
      layStonework(site, [[from[0], QUAY_EDGE * SQUARE - 32], to], 512, planks);
      site.open({ kind: "path", width: CLEAR_WIDTH, points: [from, [to[0], to[1] - CLEAR_WIDTH]] });
    }
    for (const line of BREAKWATERS) layStonework(site, line, 512, flagstones);
  },
  landmark: { name: "the tall ship", group: landmark, at: at(50.1, 46.34) },
  homesteads: named(plots, "smokehouse", "fisher's cottage", "pilot's house"),
  furnish(site) {
    lineWith(site, landings, { along: places("44.8,45.5 55.2,45.5"), on: onWater, every: 1900, aside: 0 });
    for (const along of JETTIES) {
      for (const aside of [-520, 520])
        lineWith(site, afloat, { along: shifted(along, 0, 600), on: onWater, every: 620, aside });
    }

    scatter(site, afloat, { over: basin, on: onWater, every: [1300, 900] });
    for (const along of [...JETTIES, ...BREAKWATERS])
      lineWith(site, [lampOn(planks)], { along, on: onLand, every: 760, aside: 96 });
    scatter(site, [...fillers, ...loiterersOf(quayFolk)], {
      over: widened(basin, 1600),
      on: on(planks, flagstones),
      every: [120, 400],
    });
  },
  plant: plantCountry,
};
