import { anyOf, oval, sprawl } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { cobbles, flagstones, grass, gravel } from "../materials";
import { plantCountry } from "../wilds/country";
import { MIXED_FARMING } from "../wilds/crops";
import { layWood } from "../wilds/woods";
import { fillers, landmark, plots } from "./stand-in";

const square = oval(50, 26.6, 2.1, 1.5);

export const market: DistrictPlan = {
  id: "market",
  name: "Candlemarket",
  hearts: places("50,27 41,22 54,21"),
  ground: grass,
  farmland: {
    area: anyOf(oval(38.5, 21.5, 6.5, 6), oval(50, 19.6, 3.4, 3), oval(57, 21.6, 5, 2.4), oval(38, 30, 8.4, 4.4)),
    crops: MIXED_FARMING,
  },
  towns: [
    {
      area: sprawl(
        oval(50, 26.8, 5.6, 4),
        oval(44, 26.2, 3.6, 1.9),
        oval(56, 26.4, 3.6, 2.2),
        oval(47, 22.8, 2.4, 2),
        oval(51, 30.6, 2.6, 2),
      ),
      ground: cobbles,
      paving: gravel,
      streetWidth: 260,
      pattern: terraces(ROADS.middle),
      square,
      plots,
      fillers,
    },
  ],
  shape: (site) => layWood(site, anyOf(oval(56, 32, 3.6, 1.6), oval(65, 28.6, 4, 1.8))),
  pave: (site) => site.cover(flagstones, square),
  landmark: { name: "the clock tower", group: landmark, at: at(50, 26.7) },
  plant: plantCountry,
};
