import { anyOf, oval, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { cobbles, flagstones, grass, gravel } from "../materials";
import { cabbageField, pasture, plantCountry, ploughland, wheatField } from "../wilds/country";
import { fillers, landmark, plots } from "./stand-in";

const square = oval(50, 26.6, 2.1, 1.5);

export const market: DistrictPlan = {
  id: "market",
  name: "Candlemarket",
  hearts: places("50,27 41,22 54,21"),
  ground: grass,
  farmland: {
    area: anyOf(oval(38.5, 21.5, 6.5, 6), oval(53.5, 18, 7, 4), oval(37, 30, 7, 4)),
    crops: [wheatField, pasture, ploughland, cabbageField, wheatField],
  },
  towns: [
    {
      area: rough(oval(50, 27, 8.4, 5.2), 420),
      ground: cobbles,
      paving: gravel,
      streetWidth: 260,
      pattern: terraces(ROADS.middle),
      square,
      plots,
      fillers,
    },
  ],
  pave: (site) => site.cover(flagstones, square),
  landmark: { name: "the clock tower", group: landmark, at: at(50, 26.7) },
  plant: plantCountry,
};
