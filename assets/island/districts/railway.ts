import { oblong, oval, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import { cornersOf } from "../layout/lines";
import type { DistrictPlan } from "../layout/plan";
import { layTrack, ROADS, route } from "../layout/routes";
import { terraces } from "../layout/streets";
import { ballast, cobbles, flagstones, grass } from "../materials";
import { plantCountry } from "../wilds/country";
import { fillers, landmark, plots } from "./stand-in";

const yard = oblong(58, 33, 78, 36.1);
const SIDINGS = [
  { y: 35, from: 59, to: 77 },
  { y: 35.45, from: 60.5, to: 75 },
  { y: 35.9, from: 62, to: 70.5 },
];
const STATION_ROAD = route("58,32.6 62,32.5 66,32.5 71.4,32.4 76,32.6");

export const railway: DistrictPlan = {
  id: "railway",
  name: "Cinder Junction",
  hearts: places("67,34 62,38 73,33"),
  ground: grass,
  towns: [
    {
      area: rough(oval(66.5, 35.6, 8, 4.6), 360),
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
