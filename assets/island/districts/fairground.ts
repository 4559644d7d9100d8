import { anyOf, oval } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { layPath } from "../layout/routes";
import { rings } from "../layout/streets";
import { grass, gravel, trodden } from "../materials";
import { plantCountry } from "../wilds/country";
import { layWood } from "../wilds/woods";
import { fillers, landmark, plots } from "./stand-in";

const FAIR = { x: 87, y: 30.2 };

export const fairground: DistrictPlan = {
  id: "fairground",
  name: "Tuppenny Fair",
  hearts: places("87,30 90,25 84,33"),
  ground: grass,
  shape: (site) => layWood(site, anyOf(oval(83, 37.4, 6, 2.2), oval(77.6, 31.6, 2.6, 1.8))),
  towns: [
    {
      area: oval(FAIR.x, FAIR.y, 5.6, 3.8),
      ground: trodden,
      paving: gravel,
      streetWidth: 240,
      pattern: rings(FAIR.x, FAIR.y, 3),
      plots,
      fillers,
    },
  ],
  pave: (site) => layPath(site, "91,31.4 93.4,29.6 94.4,27.4 95.8,26.4"),
  landmark: { name: "the big wheel", group: landmark, at: at(FAIR.x, FAIR.y + 0.5) },
  plant: plantCountry,
};
