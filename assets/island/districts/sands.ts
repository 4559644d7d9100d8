import { overlaps } from "../kit/box";
import { anyOf, both, enclosure, oblong, oval, rough, sprawl, strip, without } from "../layout/areas";
import { at, places } from "../layout/chart";
import { bathingBeach, land, layDunes, ridges } from "../layout/coast";
import { cornersOf, ribbon, shifted } from "../layout/lines";
import { allBut, named } from "../layout/named";
import type { DistrictPlan } from "../layout/plan";
import { layWay, ROADS, route } from "../layout/routes";
import { lineWith, scatter } from "../layout/scatter";
import { boxOf, on, onWater, placed, type Site } from "../layout/site";
import { terraces } from "../layout/streets";
import { lineStreets } from "../layout/town";
import { lampOn } from "../layout/wayside";
import { dunes, grass, kerb, planks, sand, shade } from "../materials";
import { fillers, landmark, plots, villas, wrecks } from "../plots/sands";
import { crab, gull } from "../props/animals/animals";
import { bather, girl, tripper } from "../props/people/townsfolk";
import { bucket, spade } from "../props/things/country";
import { suitcase } from "../props/things/harbour";
import { beachBall, deckchair } from "../props/things/leisure";
import { plantCountry } from "../wilds/country";
import { afloat, plots as harbourPlots } from "../plots/harbour";

const PIER = route("80,41.8 80,44 80,46.4 79.8,47.2 79.3,47.5 78.66,47.5");
const PROMENADE = route("73.4,45 76,44.2 80,44 85,44.2 89,45.2");
const PIER_WIDTH = 400;

/** A rib is a narrow dune. Within `berth` of a scene or a way it narrows further, to a point. */
const RIBS = { narrowing: 300, berth: 420, taper: 0.22 };
/** In squares of the chart. */
const WRECKS = [
  [87.6, 46],
  [94.2, 50],
];

/** Thin ridges between the scenes, which tell the bathing beach from a field. */
function layRibs(site: Site): void {
  const scenes = site.placements.map(boxOf).filter((box) => overlaps(box, bathingBeach.box));
  const taken = anyOf(
    strip(PIER, PIER_WIDTH),
    strip(PROMENADE, PIER_WIDTH),
    ...scenes.map((box) => enclosure(cornersOf(box))),
  );
  const beach = both(bathingBeach, oblong(72, 44.2, 84, 48));
  const room = without(beach, taken);
  const depthAt = (x: number, y: number): number =>
    ridges.depthAt(x, y) - RIBS.narrowing - RIBS.taper * Math.max(0, RIBS.berth - room.depthAt(x, y));
  site.cover(dunes, { box: beach.box, depthAt }, 64);
}

export const sands: DistrictPlan = {
  id: "sands",
  name: "Cockle Sands",
  hearts: places("80,44 91,44 73,45"),
  ground: grass,
  shape(site, home) {
    const strand = rough(anyOf(oval(82, 45.6, 11, 2), oval(94, 47, 2.4, 4)), 420);
    site.cover(sand, both(home, strand));
    layDunes(site, strand);
  },
  towns: [
    {
      area: sprawl(oval(80, 41.9, 4.4, 1.3)),
      ground: grass,
      paving: planks,
      streetWidth: 200,
      pattern: terraces(ROADS.south),
      plots: [...villas, ...named(harbourPlots, "chip shop", "pilot's house")],
      fillers: [],
      loiterers: [crab, bucket, bather, deckchair, gull, beachBall, girl, spade, tripper, suitcase],
    },
  ],
  pave(site) {
    layWay(site, PROMENADE, { kind: "street", material: planks, width: 200 });
    site.pave(shade, shifted(ribbon(PIER, PIER_WIDTH), 0, 64));
    site.pave(kerb, ribbon(PIER, PIER_WIDTH));
    layWay(site, PIER, { kind: "street", material: planks, width: PIER_WIDTH - 48 });
  },
  landmark: { name: "the pier pavilion", group: landmark, at: at(78.1, 47.75) },
  furnish(site) {
    layRibs(site);
    lineStreets(site, [PROMENADE], allBut(plots, named(plots, "Sea View")), on(sand, dunes, grass));
    for (const [x, y] of WRECKS) {
      // Its hull is dark, and needs a pale ground.
      site.cover(dunes, both(land, rough(oval(x + 0.05, y - 0.15, 0.75, 0.4), 60)), 64);
      site.tryPut(placed(wrecks[0], ...at(x, y)), on(dunes));
    }
    for (const aside of [-90, 90])
      lineWith(site, [lampOn(planks)], { along: PIER, on: on(planks, kerb), every: 700, aside });
  },
  plant(site, home) {
    scatter(site, fillers, { over: oval(81, 45, 11, 3), on: on(sand), every: [760, 520] });
    scatter(site, afloat, { over: oval(81, 48.5, 9, 2.6), on: onWater, every: [2200, 1400] });
    plantCountry(site, home);
  },
};
