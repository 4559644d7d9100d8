import { anyOf, both, oval, patches, rough, strip, without } from "../layout/areas";
import { at, places } from "../layout/chart";
import { alone, clusters } from "../layout/clusters";
import type { DistrictPlan } from "../layout/plan";
import { layPath, ROADS, route, verges } from "../layout/routes";
import { scatter } from "../layout/scatter";
import { on, placed } from "../layout/site";
import { terraces } from "../layout/streets";
import { flagstones, grass, gravel, heath, meadow, rock } from "../materials";
import { fillers, landmark, plots } from "../plots/ruins";
import { blackCat, crow, hare, ponyGrazing, rat, sheepLying, stag } from "../props/animals/animals";
import { gorse, heather, tussock } from "../props/nature/plants";
import { boulders, cairn, dryWall, menhir, tor } from "../props/nature/stones";
import { deadTree, hawthorn } from "../props/nature/trees";
import { monk } from "../props/people/townsfolk";
import { bucket, spade } from "../props/things/country";
import { amphora } from "../props/things/oddments";

const precinct = without(oval(50, 9.8, 4.4, 2.6), oval(50, 9.3, 1.3, 1.2));
const HENGE = at(43.4, 8);
const HENGE_STONES = 22;

/** A cat cut into the turf of the hill, as lines. */
const CHALK_CAT = [
  "54.1,14.5 54,13.7 54.1,12.8 54.8,13.4",
  "54.8,13.4 55.3,13.3 55.8,13.4",
  "55.8,13.4 56.5,12.8 56.6,13.7 56.5,14.5",
  "54.1,14.5 54.6,15.05 55.3,15.2 56,15.05 56.5,14.5",
  "54.6,15.05 54.2,16.2 54.4,17.5",
  "56,15.05 57,16 57.2,17.5",
  "54.4,17.5 57.2,17.5 58.3,17.2 58.5,16.3 58.1,15.5 58.6,14.9",
  "55.4,16.3 55.4,17.5",
  "54.8,13.95 54.8,14.3",
  "55.8,13.95 55.8,14.3",
].map(route);
const CHALK_WIDTH = 192;

const moor = clusters("moor", {
  ground: heath,
  size: [440, 220],
  members: 5,
  of: [heather, gorse, heather, boulders[2], heather, tussock],
  each: [gorse, boulders[1], dryWall, heather, cairn],
});
const moorLife = clusters("moor life", {
  ground: heath,
  size: [190, 60],
  members: 3,
  of: [heather, boulders[2], gorse],
  each: [stag, hare, ponyGrazing, crow, sheepLying],
});
const outcrops = rough(patches("outcrops", 2.4, -0.55), 110);

export const ruins: DistrictPlan = {
  id: "ruins",
  name: "Abbey Heath",
  hearts: places("50,10 42,10 57,8 55,15"),
  ground: heath,
  shape(site, home) {
    site.cover(
      rock,
      without(both(home, outcrops), anyOf(verges, oval(50, 9.8, 5, 3), oval(56, 15, 4, 4), oval(43.4, 8, 2.6, 2))),
    );
    site.cover(gravel, oval(43.4, 8, 1.9, 1.3));
    site.cover(grass, oval(43.4, 8, 1.7, 1.14));
    for (let stone = 0; stone < HENGE_STONES; stone++) {
      const angle = (2 * Math.PI * (stone + 0.5)) / HENGE_STONES;
      site.put(placed(alone(menhir), HENGE[0] + 1000 * Math.sin(angle), HENGE[1] + 100 + 620 * Math.cos(angle)));
    }
    for (const line of CHALK_CAT) site.cover(gravel, strip(line, CHALK_WIDTH), CHALK_WIDTH / 3);
  },
  towns: [
    {
      area: oval(50, 10.2, 1.2, 0.45),
      ground: heath,
      paving: flagstones,
      streetWidth: 180,
      pattern: terraces(ROADS.north),
      square: oval(50, 9.4, 1.3, 1.1),
      plots,
      fillers,
      rustic: true,
      loiterers: [crow, monk, amphora, blackCat, hare, spade, rat, bucket],
    },
  ],
  pave(site) {
    layPath(site, "44.4,11.2 43.6,10 43.4,9");
    layPath(site, "54,10.6 54.6,8.6 53.4,6.4 51.4,4");
  },
  landmark: { name: "the ruined abbey", group: landmark, at: at(50, 9.9) },
  homesteads: plots,
  plant(site, over) {
    scatter(site, plots, { over, on: on(heath), every: [4200, 2800] });
    scatter(site, plots, { over: precinct, on: on(heath), every: [1400, 950] });
    const footing = on(heath, meadow);
    scatter(site, [hawthorn, deadTree, tor, menhir].map(alone), { over, on: footing, every: [1700, 1200] });
    scatter(site, moorLife, { over, on: footing, every: [1600, 1100] });
    scatter(site, moor, { over, on: footing, every: [640, 420] });
  },
};
