import { grass } from "../materials";
import {
  cat,
  catAsleep,
  catSitting,
  dog,
  dogAsleep,
  dogSitting,
  goat,
  gull,
  gullFlying,
  hen,
  moth,
  puffin,
  seal,
} from "../props/animals/animals";
import { foghorn, keepersCottages, lifeboatHouse, signalMast } from "../props/buildings/lighthouse";
import { netRack } from "../props/buildings/marsh";
import { lighthouse } from "../props/landmarks/lighthouse";
import { boulders } from "../props/nature/stones";
import { boy, captain, girl, granny, keeper, sailor } from "../props/people/townsfolk";
import { benches, coinTelescope, signposts, washingLine } from "../props/street/furniture";
import { lampPost, lanternPole } from "../props/street/lights";
import { anchor, barrel, basket, bucket, crate, handcart, lobsterPot, rope } from "../props/things";
import { home, plotsOn, row, turned } from "./arrange";

const plot = plotsOn(grass);

export const landmark = plot("the lighthouse", [
  [lighthouse, 0, -96],
  [catSitting, 256, -88, 240],
  [gull, -320, -88, 152],
  [gullFlying, 200, -88, 720],
  [turned(gullFlying), -208, -88, 936],
  [moth, 136, -88, 1256],
  [moth, -128, -88, 1208],
  [lampPost, 128, -16],
  ...row(-232, 0, boulders[2], puffin, barrel, keeper, turned(dogSitting)),
  ...row(296, 0, coinTelescope, turned(goat), rope),
]);

export const plots = [
  plot("keeper's cottage", [
    ...home(keepersCottages[0], -112, -88, gull, turned(catAsleep)),
    [washingLine, 272, -112],
    [gull, 400, -104, 136],
    [basket, 248, -64],
    ...row(-208, 0, barrel, keeper, turned(dog)),
    [lanternPole, 104, -24],
    ...row(224, 0, hen, turned(girl), turned(goat)),
  ]),
  plot("under-keeper's cottage", [
    ...home(keepersCottages[1], -96, -88, catSitting, turned(gull), puffin),
    [signalMast, 184, -96],
    [gull, 136, -88, 304],
    ...row(-136, 0, lobsterPot, granny, turned(cat)),
    [lanternPole, 32, -16],
    ...row(184, 0, benches[2], bucket),
  ]),
  plot("foghorn", [
    ...home(foghorn, -40, -88, gull),
    [puffin, 80, -80, 152],
    [barrel, -208, -80],
    [boulders[1], 176, -80],
    [turned(puffin), 176, -72, 80],
    ...row(-104, 0, crate, keeper, dogAsleep),
    [lanternPole, 96, -80],
    [coinTelescope, 200, 0],
  ]),
  plot("lifeboat house", [
    ...home(lifeboatHouse, -88, -88, gull, turned(catSitting), puffin),
    [netRack, 208, -104],
    [turned(gull), 240, -96, 128],
    ...row(-152, 0, anchor, captain, turned(sailor)),
    [lampPost, 88, -32],
    ...row(200, 0, rope, turned(seal), barrel),
  ]),
];

export const fillers = [
  plot("puffin watch", row(0, 0, boy, coinTelescope, boulders[2], turned(puffin))),
  plot("lamp oil", row(0, 0, barrel, keeper, handcart, turned(gull))),
  plot("goat and sign", row(0, 0, signposts[1], turned(goat), lanternPole, bucket)),
];
