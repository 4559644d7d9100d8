import { marsh, river } from "../materials";
import {
  bat,
  blackCat,
  catAsleep,
  catSitting,
  crow,
  duck,
  duckSwimming,
  frog,
  goose,
  gull,
  heron,
  heronFishing,
  owl,
  snail,
} from "../props/animals/animals";
import { boardwalk, netRack, stiltHuts } from "../props/buildings/marsh";
import { heronTower } from "../props/landmarks/heron-tower";
import { bulrushes, glowCaps, lilies, reeds } from "../props/nature/plants";
import { deadTree } from "../props/nature/trees";
import { angler, fisher, girl, mothHunter, witch } from "../props/people/townsfolk";
import { footbridge } from "../props/street/furniture";
import { lanternPole } from "../props/street/lights";
import { barrel, basket, bucket, campfire, lobsterPot } from "../props/things";
import { punt } from "../props/vehicles/boats";
import { home, plotsOn, row, turned } from "./arrange";

const plot = plotsOn(marsh);
const mooring = plotsOn(river);

export const landmark = plot("the heron tower", [
  [heronTower, 0, -104],
  [owl, 152, -96, 824],
  [bat, -216, -96, 920],
  [catSitting, -184, -96, 688],
  [turned(crow), 160, -96, 344],
  [boardwalk, 296, -16],
  [lanternPole, 392, -32],
  [turned(mothHunter), 264, -32],
  [punt, -120, 0],
  [bulrushes, -328, -56],
  [reeds[0], -392, -24],
  [heronFishing, -288, 0],
  [frog, 80, 0],
]);

export const plots = [
  plot("reed cutter's hut", [
    ...home(stiltHuts[0], -88, -96, catAsleep, turned(crow), owl),
    [netRack, 200, -112],
    [gull, 232, -104, 128],
    [bulrushes, -272, -72],
    [boardwalk, 0, 0],
    [fisher, -88, -16],
    [basket, -16, -16],
    [lanternPole, 88, -24],
    [turned(heron), 248, -8],
    [duck, -232, 0],
  ]),
  plot("eel catcher's hut", [
    ...home(stiltHuts[1], 96, -96, gull, turned(blackCat), crow),
    [reeds[0], -120, -136],
    [punt, -192, -72],
    [reeds[1], 272, -64],
    [boardwalk, 80, 0],
    [lobsterPot, -24, -16],
    [lanternPole, -80, -32],
    [angler, 200, -16],
    [bucket, 136, -16],
    [goose, -168, 0],
    [turned(frog), -272, 0],
  ]),
  plot("bird hide", [
    ...home(stiltHuts[2], -40, -88, heron, turned(owl), crow),
    [bulrushes, -216, -88],
    [reeds[0], 144, -104],
    [lanternPole, 160, -32],
    ...row(-56, 0, goose, duck, turned(mothHunter), basket, turned(frog)),
  ]),
  plot("neighbours on stilts", [
    ...home(stiltHuts[1], -192, -104, catSitting, turned(crow), gull),
    ...home(stiltHuts[0], 184, -88, owl, turned(heron), catSitting),
    [footbridge, 0, -8],
    [girl, 0, 0, 80],
    [lanternPole, -40, -80],
    [barrel, -304, -8],
    ...row(256, 0, turned(goose), bucket, bulrushes),
  ]),
  plot("witch's hut", [
    [deadTree, -192, -120],
    [owl, -216, -112, 176],
    ...home(stiltHuts[0], 64, -96, crow, turned(blackCat), bat),
    ...row(-24, 0, glowCaps, witch, campfire, turned(frog), basket, turned(snail)),
  ]),
];

export const fillers = [
  plot("eel traps", row(0, 0, lobsterPot, reeds[0], turned(duck), basket)),
  plot("lantern on the boards", [
    [boardwalk, 0, 0],
    [lanternPole, -104, -24],
    [angler, 64, -16],
    [bucket, 0, -16],
    [frog, -48, -8],
  ]),
  plot("goose girl", row(0, 0, girl, goose, duck, bulrushes, turned(frog))),
];

export const afloat = [
  mooring("punt and ducks", [
    [punt, -48, -16],
    [duckSwimming, 120, 0],
    [lilies[1], -160, 0],
  ]),
];
