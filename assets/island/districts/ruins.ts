import { oval, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { heath, trodden } from "../materials";
import { plantCountry } from "../wilds/country";
import { fillers, landmark, plots } from "./stand-in";

export const ruins: DistrictPlan = {
  id: "ruins",
  name: "Abbey Heath",
  hearts: places("50,10 42,10 57,8"),
  ground: heath,
  towns: [
    {
      area: rough(oval(50, 10, 2.8, 1.5), 180),
      ground: heath,
      paving: trodden,
      streetWidth: 180,
      pattern: terraces(ROADS.north),
      square: oval(50, 9.4, 1.3, 1.1),
      plots,
      fillers,
    },
  ],
  landmark: { name: "the ruined abbey", group: landmark, at: at(50, 9.9) },
  plant: plantCountry,
};
