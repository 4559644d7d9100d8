import { dunes, grass, sand, shallows } from "../materials";
import {
  catAsleep,
  catSitting,
  crab,
  crow,
  dog,
  dogRunning,
  dogSitting,
  donkey,
  gull,
  gullFlying,
  puffin,
  seal,
  sealSwimming,
} from "../props/animals/animals";
import {
  beachHuts,
  boardingHouse,
  bungalow,
  iceCreamKiosk,
  punchAndJudy,
  shellShop,
  wreck,
} from "../props/buildings/sands";
import { pierPavilion } from "../props/landmarks/pier-pavilion";
import { driftwood } from "../props/nature/plants";
import {
  accordionist,
  bather,
  boy,
  girl,
  grandad,
  granny,
  lady,
  smuggler,
  traveller,
  tripper,
} from "../props/people/townsfolk";
import { benches, coinTelescope, washingLine } from "../props/street/furniture";
import { flagLine, lampPost, lanternPole } from "../props/street/lights";
import {
  barrel,
  beachBall,
  bicycle,
  bucket,
  campfire,
  crate,
  deckchair,
  gnome,
  gramophone,
  luggage,
  parasol,
  sandcastle,
  spade,
  suitcase,
} from "../props/things";
import { anglersBoat, rowingBoat } from "../props/vehicles/boats";
import { home, plotsOn, row, turned } from "./arrange";

const plot = plotsOn(sand);
const mooring = plotsOn(shallows);

export const landmark = mooring("the pier pavilion", [
  [pierPavilion, 0, -72],
  [gull, -232, -64, 472],
  [turned(catSitting), 224, -64, 472],
  [gullFlying, 256, -64, 784],
  [turned(gull), 488, -64, 192],
  [anglersBoat, -328, 0],
  [sealSwimming, 96, 0],
  [rowingBoat, 384, 0],
]);

export const plots = [
  plot("three beach huts", [
    ...home(beachHuts[0], -184, -88, gull),
    ...home(beachHuts[1], 0, -96, catSitting),
    ...home(beachHuts[2], 184, -88, turned(gull), puffin),
    ...row(-152, 0, deckchair, bather, turned(crab)),
    [lanternPole, 48, -16],
    ...row(200, 0, sandcastle, turned(girl)),
  ]),
  plot("huts with washing", [
    ...home(beachHuts[3], -216, -88, gull, turned(catSitting)),
    ...home(beachHuts[0], -40, -96, turned(puffin)),
    [washingLine, 200, -104],
    [gull, 72, -96, 136],
    ...row(-176, 0, bucket, boy, dogRunning),
    [campfire, 32, -8],
    ...row(192, 0, turned(tripper), parasol),
  ]),
  plot("ices and puppets", [
    [iceCreamKiosk, -136, -88],
    [gull, -208, -80, 176],
    [punchAndJudy, 144, -88],
    [turned(catSitting), 192, -80, 200],
    [lampPost, 16, -64],
    ...row(-152, 0, donkey, turned(tripper)),
    ...row(136, 0, boy, girl, turned(dogSitting), bucket),
  ]),
  plot("Sea View", [
    ...home(boardingHouse, -88, -88, gull, turned(catAsleep), crow, turned(gull)),
    ...home(beachHuts[1], 208, -104, turned(puffin)),
    ...row(-176, 0, suitcase, traveller, turned(granny)),
    [lampPost, 112, -8],
    ...row(168, 0, deckchair, coinTelescope, turned(crab)),
  ]),
  plot("promenade", [
    [flagLine, -112, -104],
    [gull, -272, -96, 192],
    ...home(beachHuts[2], 168, -96, catSitting, turned(gull)),
    [benches[1], -136, -80],
    [lampPost, 16, -32],
    [parasol, -280, -8],
    ...row(-88, 0, beachBall, turned(dog)),
    ...row(168, 0, sandcastle, turned(crab), bucket),
  ]),
];

const villa = plotsOn(grass);

/** For the streets behind the beach. */
export const villas = [
  villa("boarding house", [
    ...home(boardingHouse, -64, -96, gull, turned(catAsleep), crow, turned(gull)),
    [lampPost, 168, -64],
    [luggage, 248, -88],
    ...row(-136, 0, suitcase, tripper, turned(granny)),
    ...row(160, 0, deckchair, turned(dog), beachBall),
  ]),
  villa("bungalow", [
    ...home(bungalow, -112, -96, catSitting, turned(gull)),
    [washingLine, 216, -112],
    [gull, 344, -104, 136],
    ...row(-144, 0, gnome, grandad, deckchair),
    [lanternPole, 72, -24],
    ...row(224, 0, turned(bather), bucket, turned(crab)),
  ]),
  villa("shell shop", [
    ...home(shellShop, -104, -96, gull, turned(catSitting), puffin),
    [iceCreamKiosk, 184, -88],
    [turned(gull), 248, -80, 176],
    [lampPost, -296, -56],
    ...row(-112, 0, spade, girl, turned(lady), beachBall),
    ...row(184, 0, boy, turned(dogSitting), bicycle),
  ]),
  villa("bungalow and hut", [
    ...home(bungalow, 88, -96, gull, turned(crow)),
    ...home(beachHuts[3], -184, -104, catAsleep, turned(gull)),
    [lampPost, 296, -56],
    ...row(-136, 0, donkey, turned(boy)),
    ...row(120, 0, parasol, turned(tripper), gramophone),
  ]),
];

/** For the open beach. */
export const wrecks = [
  plotsOn(dunes)("wreck", [
    [wreck, 0, -72],
    [gull, -240, -64, 200],
    [turned(crow), 40, -64, 280],
    [puffin, -104, -64, 160],
    [lanternPole, 320, -32],
    ...row(-160, 0, barrel, smuggler, turned(crab)),
    ...row(256, 0, crate, turned(seal)),
  ]),
];

export const fillers = [
  plot("sandcastle", row(0, 0, bucket, girl, sandcastle, turned(crab))),
  plot("deckchairs", row(0, 0, deckchair, parasol, turned(tripper), gull)),
  plot("donkey rides", row(0, 0, boy, donkey, turned(bather), bucket)),
  plot("beach fire", row(0, 0, accordionist, campfire, turned(dogSitting), driftwood)),
  plot("beach ball", row(0, 0, boy, beachBall, dogRunning, turned(gull))),
  plot("music on the sand", row(0, 0, grandad, gramophone, deckchair, turned(crab))),
  plot("a seal at the picnic", row(0, 0, granny, crate, seal, bucket)),
  plot("digging for cockles", row(0, 0, spade, bather, bucket, puffin)),
];
