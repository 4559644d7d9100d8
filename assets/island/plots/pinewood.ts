import { woodFloor } from "../materials";
import {
  badger,
  bat,
  blackCat,
  catAsleep,
  catSitting,
  crow,
  deer,
  deerLying,
  dog,
  dogAsleep,
  foxSitting,
  hare,
  hedgehog,
  moth,
  owl,
  ponyGrazing,
  snail,
  squirrel,
} from "../props/animals/animals";
import { burnersHut, cabins, charcoalKiln, ridgeTent, woodshed } from "../props/buildings/pinewood";
import { giantOak } from "../props/landmarks/giant-oak";
import { stump, toadstools } from "../props/nature/plants";
import { pines } from "../props/nature/trees";
import { boy, fiddler, girl, granny, smith, traveller, witch, woodcutter } from "../props/people/townsfolk";
import { signposts } from "../props/street/furniture";
import { lanternPole } from "../props/street/lights";
import { barrel, basket, bucket, campfire, cauldron, choppingBlock, logPile, sack, wheelbarrow } from "../props/things";
import { caravan } from "../props/vehicles/wagons";
import { home, plotsOn, row, turned } from "./arrange";

const plot = plotsOn(woodFloor);

export const landmark = plot("the giant oak", [
  [giantOak, 0, -88],
  [squirrel, -304, -80, 576],
  [turned(owl), 304, -80, 584],
  [crow, 0, -80, 1008],
  [bat, -456, -80, 976],
  [catSitting, 248, -80, 496],
  [campfire, -176, -8],
  [boy, -256, 0],
  [turned(foxSitting), -96, 0],
  [toadstools, 96, -40],
  [ridgeTent, 400, -40],
  [lanternPole, 232, -8],
  [hedgehog, 136, 0],
  [deerLying, -456, -32],
]);

export const plots = [
  plot("woodcutter's cabin", [
    [pines[0], -280, -136],
    ...home(cabins[0], -56, -96, squirrel, turned(owl), crow),
    [woodshed, 248, -104],
    [catAsleep, 248, -96, 184],
    ...row(-168, 0, logPile, woodcutter, stump),
    [lanternPole, -304, -8],
    ...row(208, 0, turned(dog), wheelbarrow),
  ]),
  plot("long cabin", [
    ...home(cabins[1], -64, -96, owl, turned(squirrel)),
    [pines[1], 232, -128],
    [barrel, -296, -88],
    [crow, -296, -80, 56],
    ...row(-160, 0, basket, girl, turned(deer)),
    [lanternPole, 272, -32],
    ...row(200, 0, turned(granny), logPile),
  ]),
  plot("charcoal burners", [
    [pines[0], 24, -168],
    [burnersHut, -168, -88],
    [owl, -128, -80, 176],
    [charcoalKiln, 136, -72],
    [sack, 288, -64],
    ...row(-136, 0, logPile, smith, dogAsleep),
    ...row(184, 0, bucket, turned(woodcutter), turned(badger)),
  ]),
  plot("camp", [
    [pines[1], -24, -152],
    [ridgeTent, -160, -80],
    [ridgeTent, 160, -96],
    [squirrel, 176, -88, 128],
    [moth, -64, -72, 136],
    ...row(0, 0, basket, boy, campfire, turned(fiddler), turned(foxSitting), toadstools),
  ]),
  plot("caravan in the wood", [
    [pines[0], -200, -144],
    [caravan, -24, -88],
    [owl, -64, -80, 224],
    [woodshed, 256, -112],
    [squirrel, 232, -104, 184],
    ...row(0, 0, ponyGrazing, bucket, campfire, turned(witch), turned(blackCat)),
  ]),
];

export const fillers = [
  plot("log pile", row(0, 0, logPile, woodcutter, stump, turned(squirrel))),
  plot("mushroom picking", row(0, 0, basket, girl, toadstools, turned(hedgehog))),
  plot("lost in the wood", row(0, 0, traveller, signposts[0], lanternPole, turned(foxSitting))),
  plot("splitting logs", row(0, 0, choppingBlock, woodcutter, sack, hare)),
  plot("witch at her pot", row(0, 0, witch, cauldron, turned(blackCat))),
  plot("badger at the basket", row(0, 0, badger, basket, toadstools, snail)),
];
