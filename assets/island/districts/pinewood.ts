import { oval, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { grass, trodden, woodFloor } from "../materials";
import { plantCountry } from "../wilds/country";
import { lonePines, pineGroves, plantWood } from "../wilds/woods";
import { fillers, landmark, plots } from "./stand-in";

export const pinewood: DistrictPlan = {
  id: "pinewood",
  name: "Owlet Wood",
  hearts: places("17,13 27,10 9,13 26,16"),
  ground: woodFloor,
  shape: (site) => site.cover(grass, rough(oval(17, 12.6, 3.8, 2.3), 240)),
  towns: [
    {
      area: rough(oval(17, 12.9, 2.8, 1.4), 180),
      ground: grass,
      paving: trodden,
      streetWidth: 180,
      pattern: terraces(ROADS.north),
      square: oval(17, 12.2, 1.2, 1.1),
      plots,
      fillers,
    },
  ],
  landmark: { name: "the great oak", group: landmark, at: at(17, 12.7) },
  plant(site, home) {
    plantWood(site, home, pineGroves, lonePines);
    plantCountry(site, home);
  },
};
