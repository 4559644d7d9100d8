import { anyOf, both, oval, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { grass, planks, sand } from "../materials";
import { plantCountry } from "../wilds/country";
import { fillers, landmark, plots } from "./stand-in";

export const sands: DistrictPlan = {
  id: "sands",
  name: "Cockle Sands",
  hearts: places("80,44 91,44 73,45"),
  ground: grass,
  shape: (site, home) => site.cover(sand, both(home, rough(anyOf(oval(82, 45, 11, 3.2), oval(94, 47, 2.4, 4)), 420))),
  towns: [
    {
      area: rough(oval(80, 42.4, 5.4, 2), 200),
      ground: sand,
      paving: planks,
      streetWidth: 200,
      pattern: terraces(ROADS.south),
      plots,
      fillers,
    },
  ],
  landmark: { name: "the pier pavilion", group: landmark, at: at(79, 47.8) },
  plant: plantCountry,
};
