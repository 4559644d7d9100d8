import { anyOf, oblong, oval, rough, sprawl } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { layPath, ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { grass, lane } from "../materials";
import { fillers, landmark, plots } from "../plots/village";
import { catSitting, duck, goose, hen } from "../props/animals/animals";
import { boy, granny, milkmaid } from "../props/people/townsfolk";
import { churn, flowerPot, gnome, wateringCan, wheelbarrow } from "../props/things/country";
import { plantCountry } from "../wilds/country";
import { cabbageField, cowPasture, pumpkinField, sheepPasture, wheatField } from "../wilds/crops";
import { layPonds } from "../wilds/wetland";

const green = anyOf(oblong(18.2, 24, 19.8, 26), oval(20.2, 26.6, 1.1, 0.8));

export const village: DistrictPlan = {
  id: "village",
  name: "Nether Thatch",
  hearts: places("19,26 8,25 21,32"),
  ground: grass,
  farmland: {
    area: anyOf(oval(7.5, 25, 4.5, 6), oval(18, 33, 8, 4.5)),
    crops: [sheepPasture, wheatField, cabbageField, cowPasture, pumpkinField],
  },
  towns: [
    {
      area: sprawl(
        oval(19, 25.8, 3.8, 2.8),
        oval(23.6, 24.8, 3, 1.5),
        oval(14.8, 25.8, 2.4, 1.3),
        oval(17.6, 28.6, 1.8, 1.5),
      ),
      ground: grass,
      paving: lane,
      streetWidth: 220,
      pattern: terraces(ROADS.middle),
      square: green,
      plots,
      fillers,
      reserve: 0.9,
      loiterers: [
        hen,
        flowerPot,
        granny,
        catSitting,
        churn,
        duck,
        wateringCan,
        boy,
        wheelbarrow,
        goose,
        gnome,
        milkmaid,
      ],
    },
  ],
  pave(site) {
    layPonds(site, [rough(oval(20.2, 26.6, 0.7, 0.4), 70)]);
    layPath(site, "11.4,24.8 9,26.6 6.4,27.2 4,28.6");
  },
  landmark: { name: "the church", group: landmark, at: at(19, 25.7) },
  homesteads: plots,

  plant: plantCountry,
};
