import { grass } from "../materials";
import {
  bat,
  catAsleep,
  catSitting,
  crow,
  dog,
  dogAsleep,
  dogSitting,
  duck,
  frog,
  hedgehog,
  mole,
  moth,
  owl,
  peacock,
  snail,
  squirrel,
  swan,
} from "../props/animals/animals";
import { fountain, gazebo, lodge, manor, pottingShed, statues } from "../props/buildings/gardens";
import { glasshouse } from "../props/landmarks/glasshouse";
import { hedges, lavender, roseBush, sunflowers } from "../props/nature/plants";
import { cherryTree, poplar } from "../props/nature/trees";
import {
  accordionist,
  constable,
  fiddler,
  gardener,
  gentleman,
  girl,
  lady,
  mothHunter,
  painter,
  waiter,
} from "../props/people/townsfolk";
import { benches, sundial } from "../props/street/furniture";
import { lampPost, lanternPole, stringLights } from "../props/street/lights";
import { basket, beehive, bicycle, flowerPot, table, wateringCan, wheelbarrow } from "../props/things";
import { home, plotsOn, row, turned } from "./arrange";

const plot = plotsOn(grass);

export const landmark = plot("the great glasshouse", [
  [glasshouse, 0, -112],
  [catSitting, -344, -104, 344],
  [turned(crow), 504, -104, 352],
  [moth, 184, -104, 624],
  [bat, -208, -104, 664],
  [lampPost, -240, -64],
  [lampPost, 240, -64],
  [statues[0], -704, -64],
  [statues[1], 720, -64],
  ...row(-336, 0, wheelbarrow, gardener, flowerPot, roseBush),
  [peacock, 0, -8],
  ...row(336, 0, turned(mothHunter), wateringCan, benches[0]),
]);

export const plots = [
  plot("manor", [
    ...home(manor, 0, -96),
    [owl, -256, -88, 424],
    [turned(catSitting), 256, -88, 424],
    [crow, -136, -88, 288],
    [turned(squirrel), 376, -88, 288],
    [bat, 128, -88, 536],
    [lampPost, -120, -24],
    [lampPost, 120, -24],
    [waiter, 0, -32],
    ...row(-288, 0, flowerPot, peacock, turned(lady)),
    ...row(288, 0, gentleman, turned(dog), sundial),
  ]),
  plot("gate lodge", [
    ...home(lodge, -80, -88, squirrel, turned(crow), owl),
    [poplar, 144, -128],
    [statues[0], 224, -64],
    [roseBush, -280, -72],
    ...row(-144, 0, bicycle, dogAsleep, flowerPot),
    [lampPost, 104, -8],
    ...row(192, 0, turned(constable), hedgehog),
  ]),
  plot("potting shed", [
    ...home(pottingShed, -56, -88, catAsleep, turned(crow)),
    [beehive, 192, -88],
    [sunflowers, -280, -80],
    ...row(-136, 0, wheelbarrow, gardener, flowerPot, turned(snail)),
    [lanternPole, 128, -56],
    ...row(216, 0, wateringCan, turned(mole)),
  ]),
  plot("gazebo", [
    [cherryTree, -200, -136],
    [gazebo, 0, -88],
    [owl, 88, -80, 264],
    [moth, -104, -80, 296],
    [roseBush, 184, -96],
    [lampPost, 232, -40],
    ...row(-152, 0, fiddler, turned(peacock), lavender),
    ...row(104, 0, table, turned(waiter)),
  ]),
  plot("fountain", [
    [hedges[0], -224, -144],
    [hedges[0], 224, -144],
    [fountain, 0, -72],
    [duck, -96, -64, 56],
    [statues[1], -232, -72],
    [lampPost, 160, -80],
    ...row(-128, 0, painter, turned(girl), frog),
    [benches[1], 144, 0],
  ]),
  plot("garden party", [
    [stringLights, -72, -112],
    ...home(lodge, 240, -136, catSitting, turned(owl), crow),
    [table, -72, -72],
    [lady, -152, -64],
    [turned(gentleman), 8, -64],
    ...row(-136, 0, flowerPot, accordionist, dogSitting),
    ...row(200, 0, turned(waiter), basket, turned(swan)),
  ]),
];

export const fillers = [
  plot("sundial walk", row(0, 0, lavender, sundial, turned(peacock), turned(lady))),
  plot("weeding", row(0, 0, wheelbarrow, gardener, roseBush, turned(mole))),
  plot("statue and painter", row(0, 0, painter, statues[0], turned(squirrel), flowerPot)),
  plot("moths at the lamp", [...row(0, 0, mothHunter, lampPost, benches[0]), [moth, -16, 0, 168]]),
];
