import { oval, sprawl, without } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { layPath, ROADS } from "../layout/routes";
import { scatter } from "../layout/scatter";
import { on } from "../layout/site";
import { terraces } from "../layout/streets";
import { lane, woodFloor } from "../materials";
import { fillers, landmark, plots } from "../plots/pinewood";
import { hare, hedgehog, snail, squirrel } from "../props/animals/animals";
import { woodcutter } from "../props/people/townsfolk";
import { basket, bucket, choppingBlock, logPile } from "../props/things/country";
import { sack } from "../props/things/harbour";
import { pineWood, plantWood, undergrowth } from "../wilds/woods";

const clearing = oval(17, 12.6, 2.6, 1.7);

export const pinewood: DistrictPlan = {
  id: "pinewood",
  name: "Owlet Wood",
  hearts: places("17,13 27,10 9,13 26,16"),
  ground: woodFloor,

  towns: [
    {
      area: sprawl(oval(17, 13.2, 2.4, 0.9)),
      ground: woodFloor,
      paving: lane,
      streetWidth: 180,
      pattern: terraces(ROADS.north),
      square: oval(17, 12.2, 1.2, 1.1),
      plots,
      fillers,
      rustic: true,
      loiterers: [squirrel, logPile, woodcutter, hedgehog, choppingBlock, bucket, hare, basket, snail, sack],
    },
  ],
  pave(site) {
    layPath(site, "20,13.3 21,11 23,9.6 23.6,7.4 26,6.4 29,6.8 31,9 30.6,12 31.5,15");
    layPath(site, "14,13.3 13.6,11 11.4,10.2 8,10.2");
    layPath(site, "23.5,14.4 23,17 24.6,19.4 23.6,22 25.5,25");
  },
  landmark: { name: "the great oak", group: landmark, at: at(17, 12.7) },
  homesteads: plots,
  furnish: (site, over) => scatter(site, plots, { over, on: on(woodFloor), every: [3800, 2800] }),
  plant(site, home) {
    plantWood(site, without(home, clearing), pineWood);
    scatter(site, undergrowth, { over: clearing, on: on(woodFloor), every: [520, 340] });
  },
};
