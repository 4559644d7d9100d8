import { both, oval, patches, rough, widened, without } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { ROADS, verges } from "../layout/routes";
import { terraces } from "../layout/streets";
import { marsh, planks } from "../materials";
import { plantCountry } from "../wilds/country";
import { layPond } from "../wilds/wetland";
import { fillers, landmark, plots } from "./stand-in";

export const marshes: DistrictPlan = {
  id: "marsh",
  name: "Heron Marsh",
  hearts: places("13,47 20,46 12,41"),
  ground: marsh,
  shape: (site, home) =>
    layPond(site, without(both(widened(home, -400), rough(patches("pools", 1.3, -0.12), 110)), verges)),
  towns: [
    {
      area: rough(oval(13, 47, 2.8, 1.4), 180),
      ground: marsh,
      paving: planks,
      streetWidth: 160,
      pattern: terraces(ROADS.south),
      square: oval(13, 46.4, 1, 1),
      plots,
      fillers,
    },
  ],
  landmark: { name: "the heron tower", group: landmark, at: at(13, 46.9) },
  plant: plantCountry,
};
