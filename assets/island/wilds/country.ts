/** What grows in the open. */
import type { Point } from "../kit/shapes";
import type { Group, Material } from "../kit/types";
import { type Area, both, patches } from "../layout/areas";
import { alone, clusters, row } from "../layout/clusters";
import type { Crop } from "../layout/fields";
import { scatter } from "../layout/scatter";
import { on, type Site } from "../layout/site";
import { grass, greens, meadow, plough, wheat } from "../materials";
import { haystack, molehill, stook } from "../props/nature/farmland";
import { bushes, daisies, foxgloves, pumpkin, stump, sunflowers, toadstools, tussock } from "../props/nature/plants";
import { boulders, dryWall, pebbles } from "../props/nature/stones";
import { appleTrees, cherryTree, pearTree } from "../props/nature/trees";
import { loneTrees, oakGroves } from "./woods";

export const wildflowers = clusters("wildflowers", {
  size: [480, 240],
  members: 5,
  of: [daisies, tussock, bushes[1], daisies, pebbles, foxgloves, tussock],
  each: [molehill, bushes[0], boulders[1], stump, dryWall, toadstools],
});

function crop(ground: Material, groups: readonly Group[], every: Point, stray?: number): Crop {
  const footing = on(ground);
  return { ground, sow: (site, over) => scatter(site, groups, { over, on: footing, every, stray }) };
}

const harvest = clusters("harvest", { size: [460, 200], members: 3, of: [stook], each: [haystack, stook] });
const fruitRows = [
  row("apple row", [appleTrees[0], appleTrees[1], appleTrees[0]], [288, 0]),
  row("pear row", [pearTree, appleTrees[1], pearTree], [288, 0]),
  row("mixed fruit row", [appleTrees[1], cherryTree, appleTrees[0]], [288, 0]),
];
const pumpkinPatch = clusters("pumpkin patch", {
  size: [420, 200],
  members: 5,
  of: [pumpkin],
  each: [sunflowers, pumpkin],
});

export const wheatField = crop(wheat, harvest, [1100, 700]);
export const ploughland = crop(plough, pumpkinPatch, [900, 560]);
export const cabbageField = crop(greens, [alone(sunflowers), alone(molehill)], [900, 700]);
export const pasture = crop(meadow, wildflowers, [640, 420]);
export const fruitField = crop(grass, fruitRows, [864, 352], 0);

const onGrass = on(grass, meadow);
const copses = patches("copses", 1.6, -0.55);
const parkland = patches("parkland", 3, -0.1);

export function plantCountry(site: Site, over: Area): void {
  scatter(site, oakGroves, { over: both(over, copses), on: onGrass, every: [400, 300] });
  scatter(site, loneTrees, { over: both(over, parkland), on: onGrass, every: [1000, 760] });
  scatter(site, wildflowers, { over, on: onGrass, every: [680, 440] });
}
