import { both, oblong, oval, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { grass, gravel, lawn } from "../materials";
import { plantCountry } from "../wilds/country";
import { layPond } from "../wilds/wetland";
import { fillers, landmark, plots } from "./stand-in";

export const gardens: DistrictPlan = {
  id: "gardens",
  name: "Moonflower Gardens",
  hearts: places("34,43 34,51 35,38"),
  ground: grass,
  shape(site, home) {
    site.cover(lawn, both(home, oblong(27.5, 37, 40.5, 53.5)));
    layPond(site, rough(oval(34, 49.4, 4, 2.2), 260));
  },
  towns: [
    {
      area: oblong(30.5, 41.2, 37.5, 45),
      ground: lawn,
      paving: gravel,
      streetWidth: 220,
      pattern: terraces(ROADS.south),
      square: oval(34, 42.8, 1.6, 1.1),
      plots,
      fillers,
    },
  ],
  landmark: { name: "the glasshouse", group: landmark, at: at(34, 43.3) },
  plant: plantCountry,
};
