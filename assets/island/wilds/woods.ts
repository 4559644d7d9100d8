/** Groves, and what lives under them. */
import type { Group } from "../kit/types";
import { type Area, patches, without } from "../layout/areas";
import { alone, clusters } from "../layout/clusters";
import { crowd, scatter } from "../layout/scatter";
import { on, type Site } from "../layout/site";
import { woodFloor } from "../materials";
import { bushes, fern, foxgloves, glowCaps, hollowLog, stump, toadstools } from "../props/nature/plants";
import { boulders } from "../props/nature/stones";
import { beeches, birches, oaks, pines } from "../props/nature/trees";

export const pineGroves = clusters("pine grove", { size: [560, 220], members: 6, of: [...pines, pines[1]], each: 4 });
export const oakGroves = clusters("oak grove", { size: [520, 200], members: 4, of: [...oaks, ...beeches], each: 4 });
export const lonePines = pines.map(alone);
export const loneTrees = [...oaks, ...beeches, ...birches].map(alone);

const undergrowth = clusters("undergrowth", {
  size: [400, 200],
  members: 5,
  of: [fern, toadstools, fern, foxgloves, stump, fern, bushes[1]],
  each: [hollowLog, glowCaps, boulders[1], stump],
});

const onWoodFloor = on(woodFloor);
const glades = patches("glades", 1.3, -0.5);

export function plantWood(site: Site, over: Area, groves: readonly Group[], edging: readonly Group[]): void {
  const thicket = without(over, glades);
  crowd(site, groves, { over: thicket, on: onWoodFloor, every: [760, 400], stray: 0.22 });
  scatter(site, edging, { over: thicket, on: onWoodFloor, every: [300, 300] });
  scatter(site, undergrowth, { over, on: onWoodFloor, every: [300, 200] });
}
