import { anyOf, oval } from "../layout/areas";
import { at, places } from "../layout/chart";
import { named } from "../layout/named";
import type { DistrictPlan } from "../layout/plan";
import { layPath } from "../layout/routes";
import { rings } from "../layout/streets";
import { grass, lane, trodden } from "../materials";
import { fillers, landmark, loneStalls, plots } from "../plots/fairground";
import { dog } from "../props/animals/animals";
import { boy, clown, dancer, girl, juggler, tripper } from "../props/people/townsfolk";
import { barrel, crate } from "../props/things/harbour";
import { balloons, stool } from "../props/things/leisure";
import { drum } from "../props/things/oddments";
import { plantCountry } from "../wilds/country";
import { layWood } from "../wilds/woods";

const FAIR = { x: 87, y: 30.2 };

export const fairground: DistrictPlan = {
  id: "fairground",
  name: "Tuppenny Fair",
  hearts: places("87,30 90,25 84,33"),
  ground: grass,
  shape: (site) => layWood(site, anyOf(oval(83, 37.4, 6, 2.2), oval(77.6, 31.6, 2.6, 1.8))),
  towns: [
    {
      area: oval(FAIR.x, FAIR.y, 5.1, 3.6),
      ground: trodden,
      paving: lane,
      streetWidth: 180,
      pattern: rings(FAIR.x, FAIR.y, 4),
      square: oval(FAIR.x, FAIR.y, 1, 0.9),
      plots,
      stalls: loneStalls,
      fillers,
      reserve: 1.6,
      loiterers: [clown, barrel, dog, girl, balloons, stool, juggler, crate, boy, drum, tripper, dancer],
    },
  ],
  pave: (site) => layPath(site, "91,31.4 93.4,29.6 94.4,27.4 95.8,26.4"),
  landmark: { name: "the big wheel", group: landmark, at: at(FAIR.x, FAIR.y + 0.5) },
  homesteads: named(plots, "showmen's camp", "menagerie"),
  plant: plantCountry,
};
