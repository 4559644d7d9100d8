/** What the fields hold. */
import type { Point } from "../kit/shapes";
import type { Group, Material, Prop } from "../kit/types";
import { alone, clusters, row } from "../layout/clusters";
import type { Crop } from "../layout/fields";
import { scatter } from "../layout/scatter";
import { on } from "../layout/site";
import { grass, greens, meadow, plough, wheat } from "../materials";
import {
  cow,
  cowLying,
  crow,
  donkey,
  goat,
  hare,
  hareLeaping,
  hedgehog,
  hen,
  ponyGrazing,
  sheep,
  sheepGrazing,
  sheepLying,
  snail,
} from "../props/animals/animals";
import { haystack, stook } from "../props/nature/farmland";
import { daisies, pumpkin, sunflowers, tussock } from "../props/nature/plants";
import { appleTrees, cherryTree, pearTree } from "../props/nature/trees";
import { basket, beehive, scarecrow, wateringCan, wheelbarrow } from "../props/things/country";
import { sack } from "../props/things/harbour";

function crop(ground: Material, groups: readonly Group[], every: Point, stray?: number): Crop {
  const footing = on(ground);
  return { ground, sow: (site, over) => scatter(site, groups, { over, on: footing, every, stray }) };
}

const harvest = clusters("harvest", {
  ground: wheat,
  size: [400, 160],
  members: 4,
  of: [stook],
  each: [haystack, hare, scarecrow, haystack],
});
const pumpkins = clusters("pumpkins", {
  ground: plough,
  size: [400, 180],
  members: 5,
  of: [pumpkin],
  each: [sunflowers, crow, wheelbarrow],
});
const flocks = clusters("flock", {
  ground: grass,
  size: [440, 220],
  members: 5,
  of: [sheepGrazing, sheepLying, daisies, sheep],
  each: [sheepLying, tussock, goat],
});
const herds = clusters("herd", {
  ground: meadow,
  size: [440, 200],
  members: 3,
  of: [cowLying, daisies, tussock],
  each: [cow, ponyGrazing, donkey],
});
const fruitRows = [
  row("apple row", [appleTrees[0], appleTrees[1], appleTrees[0]], [256, 0]),
  row("pear row", [pearTree, appleTrees[1], pearTree], [256, 0]),
  row("mixed fruit row", [appleTrees[1], pearTree, appleTrees[0]], [256, 0]),
];
const blossomRows = [
  row("cherry row", [cherryTree, cherryTree, cherryTree], [256, 0]),
  row("cherry and apple row", [cherryTree, appleTrees[1], cherryTree], [256, 0]),
];

const underTheTrees = clusters("under the fruit trees", {
  ground: grass,
  size: [150, 30],
  members: 2,
  of: [basket, daisies, hen],
  each: [beehive, wheelbarrow, hedgehog, sack],
});

function orchardOf(rows: readonly Group[], gapFiller: Prop): Crop {
  const footing = on(grass);
  return {
    ground: grass,
    sow(site, over) {
      scatter(site, rows, { over, on: footing, every: [768, 352], stray: 0 });
      scatter(site, [alone(gapFiller)], { over, on: footing, every: [256, 352], stray: 0 });
      scatter(site, underTheTrees, { over, on: footing, every: [520, 352] });
    },
  };
}

export const wheatField = crop(wheat, harvest, [820, 520]);
export const pumpkinField = crop(plough, pumpkins, [700, 420]);
export const cabbageField = crop(
  greens,
  [scarecrow, sunflowers, wateringCan, snail, hareLeaping].map(alone),
  [800, 600],
);
export const sheepPasture = crop(grass, flocks, [700, 440]);
export const cowPasture = crop(meadow, herds, [720, 460]);
export const appleOrchard = orchardOf(fruitRows, appleTrees[1]);
export const cherryOrchard = orchardOf(blossomRows, cherryTree);

export const MIXED_FARMING = [
  wheatField,
  sheepPasture,
  pumpkinField,
  cabbageField,
  wheatField,
  cowPasture,
  appleOrchard,
];
