import { TILE_HEIGHT } from "../../../source/imaging/plate-format";
import { grown } from "../kit/box";
import { seeded } from "../kit/seeded";
import { oblong, oval, sprawl, without } from "../layout/areas";
import { at, places, SQUARE } from "../layout/chart";
import { alone, row } from "../layout/clusters";
import { cornersOf } from "../layout/lines";
import { allBut, named } from "../layout/named";
import type { DistrictPlan } from "../layout/plan";
import { CLEAR_WIDTH, layTrack, ROADS, trackTop } from "../layout/routes";
import { pack, scatter } from "../layout/scatter";
import { on, onLand, placed } from "../layout/site";
import { terraces } from "../layout/streets";
import { lampOn } from "../layout/wayside";
import { ballast, flagstones, grass, kerb, track } from "../materials";
import { fillers, landmark, plots } from "../plots/railway";
import { blackCat, crow, dog, rat } from "../props/animals/animals";
import { porter, traveller } from "../props/people/townsfolk";
import { bucket, churn } from "../props/things/country";
import { barrel, crate, sack, suitcase } from "../props/things/harbour";
import { carriage, coalTruck, goodsVan, locomotive } from "../props/vehicles/trains";
import { plantCountry } from "../wilds/country";
import { cabbageField, cowPasture, pumpkinField, wheatField } from "../wilds/crops";
import { plots as villagePlots } from "../plots/village";

const yard = oblong(59, 33, 76.5, 36.1);
const platform = oblong(63, 33.85, 71.2, 34.3);
const SIDINGS = [
  { y: 35, from: 59.4, to: 76 },
  { y: 35.4, from: 60.5, to: 74 },
  { y: 35.8, from: 62, to: 70.5 },
  { y: 33.4, from: 59.6, to: 65.6 },
  { y: 33.4, from: 68.6, to: 76 },
];
/** A signal box stands at each end of the line and at each level crossing. */
const HALTS = places("13.4,34.25 17.4,34.25 51.6,34.25 89.6,34.25");
const yardPlots = named(plots, "signal box", "engine shed", "goods siding", "sleeping car");
const [signalBox] = yardPlots;
const houses = allBut(plots, yardPlots);
const WAGON_GAP = 900;

const trains = [
  row("coal train", [coalTruck, coalTruck, goodsVan], [coalTruck.width + 16, 0]),
  row("goods train", [goodsVan, coalTruck], [goodsVan.width, 0]),
  alone(carriage),
  alone(locomotive),
];

const terraced = {
  ground: ballast,
  paving: flagstones,
  streetWidth: 240,
  plots: [...houses, ...named(villagePlots, "smithy", "post office")],
  fillers,
  loiterers: [porter, crate, rat, suitcase, blackCat, barrel, traveller, churn, crow, sack, dog, bucket],
};

export const railway: DistrictPlan = {
  id: "railway",
  name: "Cinder Junction",
  hearts: places("67,34 62,38 73,33"),
  ground: grass,
  farmland: { area: oval(65, 42, 11, 2.8), crops: [cabbageField, cowPasture, pumpkinField, wheatField] },
  shape: (site) => site.cover(ballast, yard),
  towns: [
    {
      ...terraced,
      area: without(sprawl(oval(66.5, 37, 4.6, 2.6), oval(62, 37.2, 2.6, 1.3)), yard),
      pattern: terraces(ROADS.yard),
    },
    { ...terraced, area: without(sprawl(oval(67, 32.4, 4, 1.7)), yard), pattern: terraces(ROADS.sidings) },
  ],
  pave(site) {
    site.pave(kerb, cornersOf(grown(platform.box, 24)));
    site.pave(flagstones, cornersOf(platform.box));
    site.open({ kind: "path", width: CLEAR_WIDTH, points: places("63.1,34.22 71.4,34.22") });
    for (const siding of SIDINGS) layTrack(site, siding);
  },
  landmark: { name: "the station", group: landmark, at: at(67, 34.1) },
  homesteads: houses,
  furnish(site) {
    for (const place of HALTS) site.tryPut(placed(signalBox, ...place), onLand);
    const random = seeded("wagons");
    for (const { y, from, to } of SIDINGS) {
      for (let x = from * SQUARE + WAGON_GAP; x < to * SQUARE - WAGON_GAP; x += WAGON_GAP + random.below(WAGON_GAP)) {
        site.tryPut(placed(random.pick(trains), x, trackTop(y) + TILE_HEIGHT), on(track, ballast));
      }
    }
    pack(site, [...fillers, lampOn(flagstones)], { over: platform, on: on(flagstones), elbowRoom: 96 });
    scatter(site, yardPlots, { over: yard, on: on(ballast), every: [900, 200] });
    scatter(site, [...fillers, lampOn(ballast)], { over: yard, on: on(ballast), every: [900, 300] });
  },
  plant: plantCountry,
};
