import { oval, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { grass, meadow, road } from "../materials";
import { fruitField, pasture, plantCountry, ploughland, wheatField } from "../wilds/country";
import { fillers, landmark, plots } from "./stand-in";

export const orchard: DistrictPlan = {
  id: "orchard",
  name: "Pippin Orchards",
  hearts: places("70,17 73,10 66,21"),
  ground: grass,
  farmland: {
    area: rough(oval(71.5, 16, 12, 10), 500),
    crops: [fruitField, wheatField, fruitField, ploughland, fruitField, wheatField, pasture],
  },
  towns: [
    {
      area: rough(oval(70, 16.7, 3.2, 1.7), 220),
      ground: meadow,
      paving: road,
      streetWidth: 220,
      pattern: terraces(ROADS.north),
      square: oval(70, 16.2, 1.3, 1.1),
      plots,
      fillers,
    },
  ],
  landmark: { name: "the windmill", group: landmark, at: at(70, 16.7) },
  plant: plantCountry,
};
