import { both, oval, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import { alone, clusters } from "../layout/clusters";
import { inland } from "../layout/coast";
import type { DistrictPlan } from "../layout/plan";
import { ROADS } from "../layout/routes";
import { scatter } from "../layout/scatter";
import { on } from "../layout/site";
import { terraces } from "../layout/streets";
import { meadow, road } from "../materials";
import { gull, puffin, sheepGrazing } from "../props/animals/animals";
import { daisies, gorse, tussock } from "../props/nature/plants";
import { boulders, tor } from "../props/nature/stones";
import { hawthorn } from "../props/nature/trees";
import { fillers, landmark, plots } from "./stand-in";

const clifftop = clusters("clifftop", {
  ground: meadow,
  size: [420, 200],
  members: 5,
  of: [tussock, daisies, boulders[2], gorse],
  each: [puffin, boulders[1], sheepGrazing, gull],
});

export const lighthouse: DistrictPlan = {
  id: "lighthouse",
  name: "Lantern Point",
  hearts: places("93,7 87,12 93,15"),
  ground: meadow,
  towns: [
    {
      area: both(inland, rough(oval(92.8, 7.4, 2.6, 1.5), 160)),
      ground: meadow,
      paving: road,
      streetWidth: 180,
      pattern: terraces(ROADS.north),
      square: oval(94.2, 6.8, 1.1, 1.2),
      plots,
      fillers,
    },
  ],
  landmark: { name: "the lighthouse", group: landmark, at: at(94.2, 7.3) },
  plant(site, over) {
    scatter(site, [hawthorn, tor, gorse].map(alone), { over, on: on(meadow), every: [1200, 900] });
    scatter(site, clifftop, { over, on: on(meadow), every: [620, 400] });
  },
};
