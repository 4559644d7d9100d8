import { both, oval, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import { inland } from "../layout/coast";
import type { DistrictPlan } from "../layout/plan";
import { ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { meadow, road } from "../materials";
import { plantCountry } from "../wilds/country";
import { fillers, landmark, plots } from "./stand-in";

export const lighthouse: DistrictPlan = {
  id: "lighthouse",
  name: "Lantern Point",
  hearts: places("93,7 87,12 93,15"),
  ground: meadow,
  towns: [
    {
      area: both(inland, rough(oval(92.8, 7.4, 2.6, 1.5), 160)),
      ground: meadow,
      paving: road,
      streetWidth: 180,
      pattern: terraces(ROADS.north),
      square: oval(94.2, 6.8, 1.1, 1.2),
      plots,
      fillers,
    },
  ],
  landmark: { name: "the lighthouse", group: landmark, at: at(94.2, 7.3) },
  plant: plantCountry,
};
