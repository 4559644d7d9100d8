import { anyOf, oval, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { grass, meadow, road } from "../materials";
import { cabbageField, pasture, plantCountry, ploughland, wheatField } from "../wilds/country";
import { layPond } from "../wilds/wetland";
import { fillers, landmark, plots } from "./stand-in";

const green = oval(19.4, 25.9, 2, 1.4);

export const village: DistrictPlan = {
  id: "village",
  name: "Nether Thatch",
  hearts: places("19,26 8,25 21,32"),
  ground: grass,
  farmland: {
    area: anyOf(oval(7.5, 25, 4.5, 6), oval(18, 33, 8, 4.5)),
    crops: [pasture, wheatField, cabbageField, pasture, ploughland],
  },
  towns: [
    {
      area: rough(oval(19.5, 25.6, 5.6, 3.3), 420),
      ground: meadow,
      paving: road,
      streetWidth: 220,
      pattern: terraces(ROADS.middle),
      square: green,
      plots,
      fillers,
    },
  ],
  pave: (site) => layPond(site, rough(oval(20.3, 26.6, 0.7, 0.36), 40)),
  landmark: { name: "the church", group: landmark, at: at(19, 25.7) },
  plant: plantCountry,
};
