import { oval, rough, sprawl } from "../layout/areas";
import { at, places } from "../layout/chart";
import type { DistrictPlan } from "../layout/plan";
import { ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { grass, lane, wheat } from "../materials";
import { fillers, landmark, plots } from "../plots/orchard";
import { cat, goose, hen, pig } from "../props/animals/animals";
import { farmer } from "../props/people/townsfolk";
import { basket, beehive, churn } from "../props/things/country";
import { barrel, sack } from "../props/things/harbour";
import { plantCountry } from "../wilds/country";
import { appleOrchard, cabbageField, cherryOrchard, pumpkinField, sheepPasture, wheatField } from "../wilds/crops";

/** Rings trodden in the wheat round the scarecrow's post, whose scene would be lost on so pale a ground. */
const CROP_CIRCLE = [
  [grass, 0.62],
  [wheat, 0.53],
  [grass, 0.42],
] as const;

export const orchard: DistrictPlan = {
  id: "orchard",
  name: "Pippin Orchards",
  hearts: places("70,17 73,10 66,21"),
  ground: grass,
  farmland: {
    area: rough(oval(71.5, 16, 12, 10), 500),
    crops: [
      appleOrchard,
      wheatField,
      cherryOrchard,
      appleOrchard,
      pumpkinField,
      cabbageField,
      appleOrchard,
      sheepPasture,
    ],
  },
  towns: [
    {
      area: sprawl(oval(70, 16.8, 2.6, 1.7), oval(72.6, 16.5, 2, 0.9)),
      ground: grass,
      paving: lane,
      streetWidth: 220,
      pattern: terraces(ROADS.north),
      square: oval(70, 16.2, 1.3, 1.1),
      plots,
      fillers,
      rustic: true,
      reserve: 0.5,
      loiterers: [hen, basket, farmer, beehive, goose, barrel, cat, churn, pig, sack],
    },
  ],
  pave(site) {
    for (const [material, radius] of CROP_CIRCLE) site.cover(material, oval(72.16, 18.33, radius, radius * 0.6), 32);
  },
  landmark: { name: "the windmill", group: landmark, at: at(70, 16.7) },
  homesteads: plots,
  plant: plantCountry,
};
