/** Fresh water, and what grows in it and beside it. */
import { type Area, EVERYWHERE, widened } from "../layout/areas";
import { alone, clusters } from "../layout/clusters";
import { RIVER } from "../layout/routes";
import { lineWith, scatter } from "../layout/scatter";
import { on, type Site } from "../layout/site";
import { bank, grass, marsh, meadow, mere, river, woodFloor } from "../materials";
import { duckSwimming, frog, swan } from "../props/animals/animals";
import { bulrushes, lilies, reeds, stump, tussock } from "../props/nature/plants";
import { birches, willows } from "../props/nature/trees";

export const POND_STEP = 112;
const BANK_WIDTH = 48;

export const reedBeds = clusters("reed bed", {
  ground: marsh,
  size: [340, 140],
  members: 7,
  of: [...reeds, bulrushes, reeds[0], tussock],
  each: [bulrushes, frog, reeds[0], stump],
});
export const waterTrees = [...willows, ...birches].map(alone);
const lilyBeds = clusters("lily bed", {
  ground: river,
  size: [300, 150],
  members: 3,
  of: lilies,
  each: [duckSwimming, lilies[1], lilies[0], swan],
});

const onSoil = on(grass, meadow, marsh, woodFloor);
const onFreshWater = on(river, mere);

/** Ponds that touch run into one. */
export function layPonds(site: Site, ponds: readonly Area[]): void {
  for (const pond of ponds) site.cover(bank, widened(pond, BANK_WIDTH), POND_STEP);
  for (const pond of ponds) site.cover(river, pond, POND_STEP);
}

export function plantWaters(site: Site): void {
  for (const aside of [-1, 1]) {
    lineWith(site, waterTrees, { along: RIVER, on: onSoil, every: 900, aside: aside * 720 });
    lineWith(site, reedBeds, { along: RIVER, on: onSoil, every: 420, aside: aside * 680 });
  }
  scatter(site, lilyBeds, { over: EVERYWHERE, on: onFreshWater, every: [760, 500] });
}
