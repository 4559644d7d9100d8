import type { Point } from "../kit/shapes";
import { anyOf, oblong, oval, rough, widened, without } from "../layout/areas";
import { at, places } from "../layout/chart";
import { alone, clusters } from "../layout/clusters";
import { cornersOf } from "../layout/lines";
import { layMaze } from "../layout/maze";
import { allBut, named } from "../layout/named";
import type { DistrictPlan } from "../layout/plan";
import { layPath, layWay, ROADS } from "../layout/routes";
import { lineWith, scatter } from "../layout/scatter";
import { centred, on, onLand, placed, type Site } from "../layout/site";
import { arc, terraces } from "../layout/streets";
import { ballast, grass, gravel, lane, lawn, meadow } from "../materials";
import { fillers, landmark, plots } from "../plots/gardens";
import { hedgehog, peacock, snail, whiteCat } from "../props/animals/animals";
import { daisies, foxgloves, lavender, roseBush, sunflowers } from "../props/nature/plants";
import { beeches, cherryTree, poplar, willows } from "../props/nature/trees";
import { gardener, lady } from "../props/people/townsfolk";
import { birdbath, flowerPot, gnome, wateringCan } from "../props/things/country";
import { chair } from "../props/things/leisure";
import { plantCountry } from "../wilds/country";
import { layPonds } from "../wilds/wetland";

const [manor, gazebo, fountain] = named(plots, "manor", "gazebo", "fountain");
const park = oblong(28.6, 37.6, 39.4, 48);
const pond = rough(anyOf(oval(33.6, 51.4, 3.4, 1.7), oval(36.6, 52.4, 2.2, 1.4)), 220);
const PARTERRES = [at(30.8, 46.4), at(34, 46.4), at(37.2, 46.4)];
const PARTERRE = { x: 1640, y: 1100 };
const STRIPE = 0.6;

const beds = clusters("flower bed", {
  ground: lawn,
  size: [300, 120],
  members: 6,
  of: [lavender, roseBush, daisies, lavender, foxgloves],
  each: [roseBush, peacock, sunflowers],
});
const specimens = [cherryTree, poplar, willows[0], beeches[0]].map(alone);

/** Two rings of gravel, crossed by a walk. */
function layParterre(site: Site, centre: Point): void {
  const walk = { kind: "path", material: gravel, width: 150 } as const;
  const [x, y] = centre;
  for (const side of [-1, 1]) {
    layWay(site, arc(centre, PARTERRE.x, side * PARTERRE.y), walk);
    layWay(site, arc(centre, PARTERRE.x / 2.4, (side * PARTERRE.y) / 2.4), walk);
    layWay(
      site,
      [
        [x, y + side * PARTERRE.y],
        [x, y + (side * PARTERRE.y) / 2.4],
      ],
      walk,
    );
  }
}

export const gardens: DistrictPlan = {
  id: "gardens",
  name: "Moonflower Gardens",
  hearts: places("34,43 34,51 35,38"),
  ground: grass,
  shape(site) {
    for (let x = 28.6; x < 39; x += 2 * STRIPE) site.pave(lawn, cornersOf(oblong(x, 37.6, x + STRIPE, 48).box));
    layPonds(site, [pond]);
    site.cover(meadow, rough(oval(33, 51.4, 0.7, 0.4), 60));
    layMaze(site, at(29.4, 38), [8, 5], ballast);
  },
  towns: [
    {
      area: oblong(31, 42.8, 37, 44.5),
      ground: grass,
      paving: lane,
      streetWidth: 220,
      pattern: terraces(ROADS.south),
      square: oval(34, 42.8, 1.6, 1.1),
      plots: allBut(plots, [manor]),
      fillers,
      rustic: true,
      loiterers: [gardener, flowerPot, whiteCat, wateringCan, lady, birdbath, snail, gnome, chair, hedgehog],
    },
  ],
  pave(site) {
    for (const centre of PARTERRES) layParterre(site, centre);
    layPath(site, "34,43.6 34,45.33", gravel);
    layPath(site, "36.6,43.6 36.6,40.7", gravel);
    layPath(site, "36.6,41.4 34.6,41.4 33.3,41.2 33.27,40.7", gravel);
    layPath(site, "34,47.47 34,49.2", gravel);
    layPath(site, "34,49.2 31,49.2 29.4,51.2 31.4,53.8 36,54.6 39.6,53.2 38.6,50 34,49.2", gravel);
  },
  landmark: { name: "the glasshouse", group: landmark, at: at(34, 43.3) },
  homesteads: named(plots, "gate lodge"),
  furnish(site) {
    site.tryPut(placed(manor, ...at(36.6, 40.6)), onLand);
    site.tryPut(centred(gazebo, ...at(33, 51.3)), onLand);
    for (const centre of PARTERRES) site.tryPut(centred(fountain, ...centre), onLand);
    scatter(site, fillers, { over: oblong(28.6, 37.6, 40, 55), on: on(grass, lawn), every: [1100, 760] });
  },
  plant(site, home) {
    const border = cornersOf(park.box);
    lineWith(site, [alone(poplar)], { along: [...border, border[0]], on: onLand, every: 420, aside: 200 });
    scatter(site, specimens, { over: without(widened(pond, 1600), pond), on: onLand, every: [700, 560] });
    scatter(site, specimens, { over: park, on: on(grass, lawn), every: [1230, 900], stray: 0 });
    scatter(site, beds, { over: park, on: on(grass, lawn), every: [615, 400], stray: 0 });
    plantCountry(site, home);
  },
};
