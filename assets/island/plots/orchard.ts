import { grass } from "../materials";
import {
  badger,
  bat,
  blackCat,
  cat,
  catAsleep,
  catSitting,
  cow,
  crow,
  dog,
  dogAsleep,
  donkey,
  duck,
  foxSitting,
  goose,
  hare,
  hedgehog,
  hen,
  henPecking,
  owl,
  pig,
  rat,
  sheep,
  sheepGrazing,
  squirrel,
} from "../props/animals/animals";
import { barn, ciderHouse, dovecote, farmhouse, henHouse, oastHouse } from "../props/buildings/orchard";
import { windmill } from "../props/landmarks/windmill";
import { haystack } from "../props/nature/farmland";
import { daisies, pumpkin } from "../props/nature/plants";
import { appleTrees, pearTree } from "../props/nature/trees";
import { boy, farmer, fiddler, girl, milkmaid, shepherd } from "../props/people/townsfolk";
import { kennel } from "../props/street/furniture";
import { lanternPole } from "../props/street/lights";
import {
  barrel,
  basket,
  beehive,
  bucket,
  churn,
  crate,
  handcart,
  sack,
  scarecrow,
  table,
  wheelbarrow,
} from "../props/things";
import { hayWain } from "../props/vehicles/wagons";
import { home, plotsOn, row, turned } from "./arrange";

const plot = plotsOn(grass);

export const landmark = plot("the windmill", [
  [windmill, 0, -112],
  [catSitting, 176, -104, 296],
  [crow, -184, -104, 296],
  [bat, 16, -104, 1000],
  [hayWain, -384, -48],
  [lanternPole, 104, -24],
  [sack, 272, -96],
  [sack, 328, -80],
  [rat, 328, -72, 56],
  ...row(-96, 0, donkey, turned(farmer)),
  ...row(328, 0, henPecking, turned(goose), handcart),
]);

export const plots = [
  plot("barn", [
    ...home(barn, -128, -104, owl, turned(catSitting), crow),
    [hayWain, 256, -88],
    [lanternPole, -168, -16],
    ...row(-248, 0, churn, milkmaid, turned(hen)),
    ...row(200, 0, turned(cow), bucket, dogAsleep),
  ]),
  plot("farmhouse", [
    ...home(farmhouse, -48, -96, catAsleep, turned(crow), owl, turned(squirrel)),
    [dovecote, 288, -72],
    [catSitting, -216, -88, 240],
    ...row(-208, 0, goose, duck, turned(farmer), bucket),
    [lanternPole, -352, -40],
    [kennel, 200, 0],
  ]),
  plot("oast and cider house", [
    [oastHouse, -200, -104],
    [bat, -104, -96, 376],
    [owl, -288, -96, 208],
    ...home(ciderHouse, 104, -88, crow, turned(catSitting)),
    ...row(-184, 0, barrel, basket, fiddler),
    [lanternPole, 280, -80],
    ...row(176, 0, turned(farmer), table, turned(pig)),
  ]),
  plot("hen run", [
    [appleTrees[0], -168, -136],
    [henHouse, 16, -88],
    [turned(hen), 24, -80, 144],
    [dovecote, 176, -104],
    [lanternPole, -128, -32],
    ...row(48, 0, henPecking, hen, sack, turned(girl), turned(foxSitting)),
  ]),
  plot("apple picking", [
    [appleTrees[0], -216, -120],
    [pearTree, 232, -144],
    ...home(ciderHouse, 16, -152, squirrel, turned(owl)),
    [lanternPole, -72, -8],
    ...row(-216, 0, basket, boy, turned(hedgehog)),
    ...row(144, 0, handcart, donkey, crate),
    [beehive, 288, -72],
  ]),
  plot("rickyard", [
    ...home(barn, 120, -112, crow, turned(blackCat), owl),
    [haystack, -232, -104],
    [scarecrow, -312, -16],
    ...row(-120, 0, shepherd, dog, sheep),
    [lanternPole, -152, -8],
    ...row(256, 0, turned(sheepGrazing), wheelbarrow),
  ]),
];

export const fillers = [
  plot("hives", row(0, 0, beehive, daisies, turned(farmer), beehive, turned(badger))),
  plot("scarecrow and crows", row(0, 0, crow, scarecrow, pumpkin, turned(hare))),
  plot("milking", row(0, 0, churn, milkmaid, cow, turned(cat))),
  plot("windfalls", row(0, 0, basket, pig, wheelbarrow, turned(hen))),
];
