import { oblong, oval, sprawl } from "../layout/areas";
import { at, places } from "../layout/chart";
import { cornersOf } from "../layout/lines";
import type { DistrictPlan } from "../layout/plan";
import { layTrack, ROADS } from "../layout/routes";
import { terraces } from "../layout/streets";
import { ballast, cobbles, flagstones, grass } from "../materials";
import { plantCountry } from "../wilds/country";
import { cabbageField, cowPasture, pumpkinField, wheatField } from "../wilds/crops";
import { fillers, landmark, plots } from "./stand-in";

const yard = oblong(58, 33, 78, 36.1);
const SIDINGS = [
  { y: 35, from: 59, to: 77 },
  { y: 35.45, from: 60.5, to: 75 },
  { y: 35.9, from: 62, to: 70.5 },
];

export const railway: DistrictPlan = {
  id: "railway",
  name: "Cinder Junction",
  hearts: places("67,34 62,38 73,33"),
  ground: grass,
  farmland: { area: oval(65, 42, 11, 2.8), crops: [cabbageField, cowPasture, pumpkinField, wheatField] },
  towns: [
    {
      area: sprawl(oval(66.5, 37, 5.4, 3.2), oval(68, 34.6, 8, 1.8), oval(61, 37.6, 3, 1.6)),
      ground: ballast,
      paving: cobbles,
      streetWidth: 240,
      pattern: terraces(ROADS.yard),
      square: yard,
      plots,
      fillers,
    },
  ],
  pave(site) {
    site.pave(flagstones, cornersOf(oblong(63, 34, 70.6, 34.4).box));
    for (const siding of SIDINGS) layTrack(site, siding);
  },
  landmark: { name: "the station", group: landmark, at: at(67, 34.25) },
  plant: plantCountry,
};
