import { grass } from "../materials";
import {
  bat,
  blackCat,
  cat,
  catAsleep,
  catSitting,
  crow,
  dog,
  dogAsleep,
  dogRunning,
  dogSitting,
  duck,
  fox,
  goat,
  goose,
  hedgehog,
  hen,
  henPecking,
  owl,
  pig,
  pony,
  sheepGrazing,
  sheepLying,
  squirrel,
} from "../props/animals/animals";
import { henHouse } from "../props/buildings/orchard";
import { graves } from "../props/buildings/ruins";
import { cornerCottage, lychGate, postOffice, roseCottage, smithy, timberCottage } from "../props/buildings/village";
import { church } from "../props/landmarks/church";
import { bushes, daisies, foxgloves, lavender, pumpkin, sunflowers } from "../props/nature/plants";
import { appleTrees, cherryTree, oaks, pearTree } from "../props/nature/trees";
import { boy, farmer, girl, grandad, granny, milkmaid, postie, smith, vicar } from "../props/people/townsfolk";
import {
  benches,
  kennel,
  picketFence,
  pillarBox,
  signposts,
  villagePump,
  washingLine,
  well,
} from "../props/street/furniture";
import { brazier, lampPost, lanternPole } from "../props/street/lights";
import {
  barrel,
  basket,
  beehive,
  bicycle,
  birdbath,
  bucket,
  choppingBlock,
  churn,
  flowerPot,
  gnome,
  logPile,
  sack,
  scarecrow,
  wateringCan,
  wheelbarrow,
} from "../props/things";
import { home, plotsOn, row, turned } from "./arrange";

const plot = plotsOn(grass);

export const landmark = plot("the church", [
  [church, 0, -152],
  [crow, 8, -144, 480],
  [turned(catSitting), 240, -144, 480],
  [bat, -152, -144, 800],
  [owl, -408, -144, 488],
  [lychGate, -312, 0],
  [picketFence, -136, 0],
  [lanternPole, -472, -24],
  [graves[0], 8, -72],
  [graves[1], 120, -56],
  [graves[2], 232, -80],
  [graves[0], 392, -64],
  [turned(crow), 392, -56, 72],
  [sheepGrazing, 56, 0],
  [vicar, -160, -72],
  [hedgehog, 208, 0],
  [sheepLying, 320, -8],
  [daisies, 440, 0],
]);

export const plots = [
  plot("rose cottage", [
    ...home(roseCottage, -64, -104, catAsleep, turned(crow)),
    [appleTrees[0], 256, -144],
    [picketFence, -200, -8],
    [picketFence, 72, -8],
    [catSitting, -232, 0, 48],
    [granny, -72, -32],
    [wateringCan, 32, -64],
    [foxgloves, -280, -72],
    [beehive, 216, -56],
    [lanternPole, 280, -8],
    [hedgehog, 208, 0],
  ]),
  plot("washday cottage", [
    ...home(timberCottage, -128, -96, owl, turned(catSitting)),
    [washingLine, 256, -120],
    [basket, 208, -72],
    [turned(milkmaid), 304, -56],
    ...row(-224, 0, hen, henPecking, turned(goose), bucket),
    [lanternPole, 80, -24],
    ...row(200, 0, girl, turned(dog), sunflowers),
  ]),
  plot("cottage with a well", [
    ...home(cornerCottage, -104, -96, crow, turned(blackCat)),
    [well, 216, -72],
    [turned(owl), 216, -64, 200],
    ...row(-216, 0, wheelbarrow, pumpkin, turned(grandad)),
    [lanternPole, 88, -8],
    ...row(192, 0, boy, bucket, turned(duck)),
  ]),
  plot("smithy", [
    ...home(smithy, -72, -96, catAsleep, turned(crow)),
    [oaks[0], 208, -160],
    [barrel, -288, -88],
    [hen, -288, -80, 56],
    ...row(-176, 0, bucket, smith, brazier),
    ...row(128, 0, turned(pony), turned(farmer), dogSitting),
    [logPile, 176, -88],
  ]),
  plot("post office", [
    ...home(postOffice, -72, -80, crow, turned(catSitting), owl, turned(squirrel)),
    [pillarBox, 136, -56],
    [signposts[0], 240, -72],
    [bushes[1], -280, -72],
    ...row(-152, 0, bicycle, postie, turned(dogRunning)),
    [lampPost, 168, -80],
    [benches[0], 200, 0],
  ]),
  plot("cottage with hens", [
    ...home(roseCottage, 120, -104, owl, turned(squirrel)),
    [henHouse, -208, -104],
    [hen, -224, -96, 144],
    [fox, -320, -56],
    ...row(-168, 0, henPecking, turned(hen), sack, turned(farmer)),
    [lanternPole, -128, -56],
    [kennel, 184, -8],
    [flowerPot, 280, -16],
  ]),
  plot("village pump", [
    ...home(timberCottage, 104, -112, catSitting, turned(crow)),
    [cherryTree, -232, -144],
    [benches[1], -232, -72],
    [lampPost, -112, -32],
    ...row(-256, 0, duck, goose),
    ...row(128, 0, villagePump, turned(girl), churn, turned(goat)),
  ]),
  plot("cottage with a pig", [
    ...home(cornerCottage, 88, -104, catAsleep, turned(owl)),
    [pearTree, -224, -128],
    [scarecrow, -232, -56],
    [pumpkin, -296, -16],
    [crow, -176, -8],
    [lanternPole, -168, -56],
    ...row(152, 0, pig, turned(boy), basket, picketFence),
  ]),
];

export const fillers = [
  plot("geese on the green", row(0, 0, girl, goose, duck, daisies, bucket)),
  plot("bench on the green", row(0, 0, benches[1], turned(dogAsleep), lanternPole)),
  plot("garden gate", [
    [picketFence, 0, -40],
    [catSitting, 32, -32, 56],
    ...row(0, 0, sunflowers, wheelbarrow, turned(hen)),
  ]),
  plot("milk round", row(0, 0, churn, milkmaid, turned(cat), turned(goat))),
  plot("cottage hives", row(0, 0, beehive, lavender, hedgehog, turned(granny))),
  plot("gnome and bird bath", [
    [birdbath, 0, -16],
    [crow, 0, -8, 56],
    [gnome, -56, 0],
    [turned(cat), 64, 0],
    [foxgloves, -104, -24],
  ]),
  plot("chopping wood", row(0, 0, logPile, grandad, choppingBlock, turned(dogAsleep))),
  plot("boy and duck", row(0, 0, boy, wateringCan, duck)),
  plot("the vicar calls", row(0, 0, vicar, flowerPot, catSitting)),
];
