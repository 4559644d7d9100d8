import { both, oval, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { rings } from "../layout/streets";
import { grass, gravel, meadow, trodden } from "../materials";
import { plantCountry } from "../wilds/country";
import { fillers, landmark, plots } from "./stand-in";

export const fairground: DistrictPlan = {
  id: "fairground",
  name: "Tuppenny Fair",
  hearts: places("87,30 90,25 84,33"),
  ground: grass,
  shape: (site, home) => site.cover(meadow, both(home, rough(oval(87, 29.5, 8, 5.4), 400))),
  towns: [
    {
      area: oval(87, 30.2, 5.6, 3.8),
      ground: trodden,
      paving: gravel,
      streetWidth: 240,
      pattern: rings(87, 30.2, 3),
      plots,
      fillers,
    },
  ],
  landmark: { name: "the big wheel", group: landmark, at: at(87, 30.7) },
  plant: plantCountry,
};
