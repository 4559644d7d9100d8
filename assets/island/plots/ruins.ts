import { heath } from "../materials";
import {
  bat,
  blackCat,
  catAsleep,
  catSitting,
  crow,
  dogSitting,
  fox,
  goat,
  hare,
  hedgehog,
  mole,
  owl,
  sheepGrazing,
  sheepLying,
} from "../props/animals/animals";
import { ridgeTent } from "../props/buildings/pinewood";
import { brokenArch, brokenTower, cloister, crypt, graves, trilithon } from "../props/buildings/ruins";
import { abbey } from "../props/landmarks/abbey";
import { heather } from "../props/nature/plants";
import { boulders, menhir } from "../props/nature/stones";
import { deadTree, hawthorn } from "../props/nature/trees";
import { astronomer, gentleman, monk, painter, shepherd, vicar, witch } from "../props/people/townsfolk";
import { brazier, lanternPole } from "../props/street/lights";
import { basket, beehive, bucket, campfire, crate, wheelbarrow } from "../props/things";
import { home, plotsOn, row, turned } from "./arrange";

const plot = plotsOn(heath);

export const landmark = plot("the ruined abbey", [
  [abbey, 0, -112],
  [owl, 136, -104, 504],
  [bat, 216, -104, 880],
  [turned(bat), -120, -104, 1016],
  [catSitting, -120, -104, 288],
  [turned(goat), 432, -104, 408],
  [brazier, -128, -40],
  [brazier, 128, -40],
  [monk, -16, -16],
  ...row(-384, 0, graves[1], sheepGrazing, graves[2], heather),
  ...row(376, 0, graves[0], turned(painter), boulders[2], turned(fox)),
]);

export const plots = [
  plot("broken arch", [
    [brokenArch, -64, -80],
    [crow, -40, -72, 328],
    [turned(owl), 56, -72, 224],
    [hawthorn, 184, -112],
    [lanternPole, 176, -56],
    ...row(-120, 0, graves[2], painter, sheepLying),
    ...row(208, 0, basket, turned(hare)),
  ]),
  plot("cloister", [
    [cloister, 0, -80],
    [catAsleep, -104, -72, 240],
    [turned(crow), 72, -72, 240],
    [brazier, 16, -8],
    ...row(-152, 0, beehive, monk, goat),
    ...row(168, 0, turned(monk), bucket, graves[1]),
  ]),
  plot("broken tower", [
    [brokenTower, -96, -80],
    [owl, -112, -72, 408],
    [bat, 40, -72, 360],
    [turned(crow), -16, -72, 304],
    [ridgeTent, 160, -80],
    ...row(0, 0, crate, astronomer, campfire, turned(dogSitting), boulders[2]),
  ]),
  plot("graveyard", [
    [deadTree, -200, -120],
    [crow, -224, -112, 176],
    ...home(crypt, 0, -96, owl, turned(blackCat)),
    [graves[1], 184, -96],
    [bat, 232, -80, 112],
    ...row(-136, 0, graves[0], hedgehog, graves[2]),
    [lanternPole, 216, -56],
    ...row(184, 0, turned(vicar), wheelbarrow),
  ]),
  plot("stone circle", [
    [trilithon, 0, -152],
    [crow, -40, -144, 248],
    [turned(owl), 64, -144, 248],
    [menhir, -224, -96],
    [menhir, 224, -96],
    ...row(0, -40, witch, campfire, turned(hare)),
    [boulders[1], -200, 0],
    [sheepLying, 168, 0],
    [basket, -96, 0],
  ]),
];

export const fillers = [
  plot("three graves", row(0, 0, graves[0], crow, graves[1], turned(monk), graves[2])),
  plot("shepherd on the heath", row(0, 0, shepherd, dogSitting, brazier, turned(sheepLying))),
  plot("a dig", row(0, 0, wheelbarrow, gentleman, graves[2], turned(mole), bucket)),
];
