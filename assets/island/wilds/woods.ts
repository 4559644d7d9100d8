/** Groves, and what lives under them. */
import type { Group } from "../kit/types";
import { type Area, both, patches, rough, without } from "../layout/areas";
import { alone, clusters } from "../layout/clusters";
import { inland } from "../layout/coast";
import { crowd, scatter } from "../layout/scatter";
import { on, type Site } from "../layout/site";
import { woodFloor } from "../materials";
import { badger, deer, deerGrazing, deerLying, foxAsleep, hedgehog, squirrel } from "../props/animals/animals";
import { bushes, fern, foxgloves, glowCaps, hollowLog, stump, toadstools } from "../props/nature/plants";
import { boulders } from "../props/nature/stones";
import { beeches, birches, oaks, pines } from "../props/nature/trees";
import { mothHunter } from "../props/people/townsfolk";
import { cauldron, choppingBlock, gnome, logPile } from "../props/things/country";

export interface Wood {
  readonly groves: readonly Group[];
  /** What fills the gaps that a grove is too large for. */
  readonly singles: readonly Group[];
}

export const pineWood: Wood = {
  groves: clusters("pine grove", {
    ground: woodFloor,
    size: [560, 240],
    members: 5,
    of: [...pines, pines[1], pines[0]],
    each: 4,
  }),
  singles: [...pines, birches[0]].map(alone),
};
export const oakWood: Wood = {
  groves: clusters("oak grove", {
    ground: woodFloor,
    size: [520, 220],
    members: 4,
    of: [...oaks, beeches[1], ...oaks, birches[1]],
    each: 3,
  }),
  singles: [...oaks, ...beeches].map(alone),
};

export const undergrowth = clusters("undergrowth", {
  ground: woodFloor,
  size: [340, 150],
  members: 4,
  of: [fern, toadstools, fern, foxgloves, stump],
  each: [hollowLog, glowCaps, boulders[1], bushes[1]],
});
const woodlanders = clusters("woodlander", {
  ground: woodFloor,
  size: [200, 70],
  members: 3,
  of: [fern, toadstools, stump, glowCaps, foxgloves],
  each: [
    deer,
    deerGrazing,
    deerLying,
    badger,
    squirrel,
    foxAsleep,
    hedgehog,
    mothHunter,
    logPile,
    cauldron,
    choppingBlock,
    gnome,
  ],
});

const onWoodFloor = on(woodFloor);
const glades = patches("glades", 1.5, -0.45);

export function layWood(site: Site, wood: Area): void {
  site.cover(woodFloor, both(rough(wood, 380), inland));
}

export function plantWood(site: Site, over: Area, { groves, singles }: Wood): void {
  const thicket = without(over, glades);
  crowd(site, groves, { over: thicket, on: onWoodFloor, every: [800, 460], stray: 0.22 });
  scatter(site, woodlanders, { over, on: onWoodFloor, every: [1100, 760] });
  scatter(site, singles, { over: thicket, on: onWoodFloor, every: [300, 300] });
  scatter(site, undergrowth, { over, on: onWoodFloor, every: [360, 260] });
}
