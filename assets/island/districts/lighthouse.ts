import { both, oval, patches, rough } from "../layout/areas";
import { at, places } from "../layout/chart";
import { alone, clusters } from "../layout/clusters";
import { inland } from "../layout/coast";
import { allBut, named } from "../layout/named";
import type { DistrictPlan } from "../layout/plan";
import { layPath, ROADS } from "../layout/routes";
import { scatter } from "../layout/scatter";
import { on, onLand, placed } from "../layout/site";
import { terraces } from "../layout/streets";
import { flagstones, grass, meadow, rock } from "../materials";
import { fillers, landmark, plots } from "../plots/lighthouse";
import { cat, gull, puffin, sheepGrazing } from "../props/animals/animals";
import { daisies, gorse, tussock } from "../props/nature/plants";
import { boulders, tor } from "../props/nature/stones";
import { hawthorn } from "../props/nature/trees";
import { sailor } from "../props/people/townsfolk";
import { bucket } from "../props/things/country";
import { barrel, lifebuoy, rope } from "../props/things/harbour";
import { plots as harbourPlots } from "../plots/harbour";
import { layRays } from "../wilds/shores";

const [foghorn, lifeboatHouse] = named(plots, "foghorn", "lifeboat house");
const cottages = allBut(plots, [foghorn, lifeboatHouse]);
/** Dark, even ground for the story's last scene. */
const green = rough(oval(93.75, 5.95, 1.15, 0.75), 40);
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
  ground: grass,
  shape(site, home) {
    site.cover(meadow, both(home, rough(patches("turf", 1.6, 0), 120)));
    site.cover(grass, green);
    layRays(site, at(95.2, 5.4));
  },
  towns: [
    {
      area: both(inland, rough(oval(93.4, 7.5, 1.5, 0.7), 100)),
      ground: grass,
      paving: flagstones,
      streetWidth: 180,
      pattern: terraces(ROADS.north),
      square: oval(95.2, 6, 1.2, 1.4),
      plots: [...cottages, ...named(harbourPlots, "fisher's cottage", "pilot's house", "boat shed")],
      fillers,
      rustic: true,
      loiterers: [gull, barrel, puffin, rope, cat, lifebuoy, sailor, bucket],
    },
  ],
  pave: (site) => layPath(site, "94.4,7.6 95,7.1 95.2,6.42"),
  landmark: { name: "the lighthouse", group: landmark, at: at(95.2, 6.3) },
  homesteads: cottages,
  furnish(site) {
    site.tryPut(placed(foghorn, ...at(96.3, 4.9)), onLand);
    site.tryPut(placed(lifeboatHouse, ...at(93.8, 8.8)), on(grass, meadow, rock));
  },
  plant(site, over) {
    scatter(site, [hawthorn, tor, gorse].map(alone), { over, on: on(grass, meadow), every: [1200, 900] });
    scatter(site, clifftop, { over, on: on(grass, meadow), every: [620, 400] });
  },
};
