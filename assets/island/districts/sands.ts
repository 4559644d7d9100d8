import { anyOf, both, oval, rough, sprawl } from "../layout/areas";
import { at, places } from "../layout/chart";
import { ribbon, shifted, spline } from "../layout/lines";
import type { DistrictPlan } from "../layout/plan";
import { layWay, ROADS } from "../layout/routes";
import { lineWith, scatter } from "../layout/scatter";
import { on, onWater, placed } from "../layout/site";
import { terraces } from "../layout/streets";
import { lampOn } from "../layout/wayside";
import { grass, kerb, planks, sand, shade } from "../materials";
import { afloat } from "../plots/harbour";
import { fillers, landmark, plots, wrecks } from "../plots/sands";
import { crab, dog, gull, puffin } from "../props/animals/animals";
import { bather, boy, girl, tripper } from "../props/people/townsfolk";
import { plantCountry } from "../wilds/country";

const PIER = spline(places("80,41.8 80,44 80,46.4 79.8,47.2 79.3,47.5 78.7,47.5"), 192);
const PIER_WIDTH = 400;

export const sands: DistrictPlan = {
  id: "sands",
  name: "Cockle Sands",
  hearts: places("80,44 91,44 73,45"),
  ground: grass,
  shape: (site, home) => site.cover(sand, both(home, rough(anyOf(oval(82, 45, 11, 3.2), oval(94, 47, 2.4, 4)), 420))),
  towns: [
    {
      area: sprawl(oval(80, 42.6, 4.4, 1.7)),
      ground: sand,
      paving: planks,
      streetWidth: 200,
      pattern: terraces(ROADS.south),
      plots,
      fillers,
      loiterers: [crab, bather, gull, girl, puffin, tripper, dog, boy],
    },
  ],
  pave(site) {
    site.pave(shade, shifted(ribbon(PIER, PIER_WIDTH), 0, 64));
    site.pave(kerb, ribbon(PIER, PIER_WIDTH));
    layWay(site, PIER, { kind: "street", material: planks, width: PIER_WIDTH - 48 });
  },
  landmark: { name: "the pier pavilion", group: landmark, at: at(78.1, 47.75) },
  furnish(site) {
    for (const place of places("87.6,46 94.2,50")) site.tryPut(placed(wrecks[0], ...place), on(sand));
    for (const aside of [-130, 130])
      lineWith(site, [lampOn(planks)], { along: PIER, on: on(planks, kerb), every: 520, aside });
  },
  plant(site, home) {
    scatter(site, [...plots.slice(0, 2), ...fillers], { over: oval(81, 45, 11, 3), on: on(sand), every: [900, 600] });
    scatter(site, afloat, { over: oval(81, 48.5, 9, 2.6), on: onWater, every: [2200, 1400] });
    plantCountry(site, home);
  },
};
