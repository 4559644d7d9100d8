import { quay, sea } from "../materials";
import {
  blackCat,
  cat,
  catAsleep,
  catSitting,
  crab,
  crow,
  dog,
  dogAsleep,
  dogSitting,
  fish,
  gull,
  gullFlying,
  owl,
  rat,
  sealSwimming,
  whiteCat,
} from "../props/animals/animals";
import {
  boatShed,
  bondedStore,
  chandlery,
  chipShop,
  crane,
  fishersCottage,
  inn,
  netLoft,
  pilotsHouse,
  smokehouse,
  warehouse,
} from "../props/buildings/harbour";
import { stalls } from "../props/buildings/market";
import { netRack } from "../props/buildings/marsh";
import { tallShip } from "../props/landmarks/tall-ship";
import {
  accordionist,
  angler,
  boy,
  captain,
  constable,
  dancer,
  docker,
  fisher,
  fishwife,
  girl,
  grandad,
  granny,
  lady,
  sailor,
  shopper,
  smuggler,
  traveller,
} from "../props/people/townsfolk";
import { benches, bollard, jetty, pillarBox, washingLine } from "../props/street/furniture";
import { brazier, doubleLamp, lampPost, lanternPole } from "../props/street/lights";
import {
  anchor,
  barrel,
  basket,
  bicycle,
  bucket,
  cannon,
  chest,
  crate,
  flowerPot,
  handcart,
  lantern,
  lifebuoy,
  lobsterPot,
  pram,
  rope,
  sack,
  suitcase,
  toolbox,
} from "../props/things";
import { anglersBoat, bellBuoy, fishingBoat, rowedBoat, rowingBoat, smack } from "../props/vehicles/boats";
import { home, plotsOn, row, turned } from "./arrange";

const plot = plotsOn(quay);
const mooring = plotsOn(sea);

export const landmark = mooring("the tall ship", [
  [tallShip, 0, -96],
  [gull, -96, -88, 848],
  [turned(gull), 384, -88, 528],
  [catSitting, -256, -88, 208],
  [gullFlying, 496, -88, 760],
  [rowedBoat, -296, 0],
  [sealSwimming, 320, 0],
]);

export const plots = [
  plot("the Mermaid", [
    ...home(inn, 0, -88, gull, turned(catSitting), crow, turned(gull)),
    [barrel, -312, -80],
    [catAsleep, -312, -72, 56],
    [lampPost, 328, -48],
    [crate, 344, -112],
    ...row(-176, 0, accordionist, dancer, turned(dogSitting)),
    [benches[2], 104, -8],
    [bucket, 224, -8],
    [turned(sailor), 288, 0],
  ]),
  plot("tea warehouse", [
    ...home(warehouse, -112, -88, catSitting, turned(gull), gull, turned(crow)),
    [crane, 200, -64],
    [gull, 200, -56, 344],
    [crate, 344, -56],
    ...row(-216, 0, sack, barrel, rat, docker),
    [handcart, 40, 0],
    [lampPost, -360, -64],
    ...row(272, 0, rope, turned(captain)),
  ]),
  plot("rum store", [
    ...home(bondedStore, -128, -80, gull, crow, catSitting, turned(gull)),
    ...home(netLoft, 160, -112, turned(blackCat), gull),
    [barrel, 40, -64],
    [barrel, 288, -80],
    [rat, 288, -72, 56],
    ...row(-168, 0, barrel, smuggler, dog),
    [lampPost, 56, -8],
    ...row(192, 0, turned(constable), lobsterPot, crate),
  ]),
  plot("net lofts", [
    ...home(netLoft, -232, -104, catSitting, turned(gull), gull),
    ...home(netLoft, 8, -80, gull, turned(crow), turned(catSitting)),
    [netRack, 248, -96],
    [gull, 208, -88, 128],
    ...row(-232, 0, lobsterPot, fisher, turned(cat)),
    [brazier, 16, 0],
    ...row(208, 0, turned(fishwife), bucket, anchor),
  ]),
  plot("chandlery", [
    ...home(chandlery, -104, -80, gull, turned(catSitting)),
    [anchor, -312, -64],
    [lampPost, 120, -56],
    [barrel, 184, -112],
    [gull, 184, -104, 56],
    [crate, 256, -96],
    [catAsleep, 256, -88, 48],
    ...row(-176, 0, rope, captain, turned(boy)),
    [bicycle, 24, 0],
    ...row(216, 0, dogSitting, bollard),
  ]),
  plot("smokehouse", [
    ...home(smokehouse, -160, -88, gull, turned(blackCat)),
    ...home(netLoft, 152, -120, catSitting, turned(gull), crow),
    [barrel, 16, -88],
    [basket, 288, -80],
    ...row(-160, 0, cat, blackCat, whiteCat, turned(fishwife)),
    [lanternPole, -16, -56],
    ...row(216, 0, crate, turned(gull), bucket),
  ]),
  plot("fisher's cottage", [
    ...home(fishersCottage, -136, -88, catAsleep, turned(gull)),
    [washingLine, 208, -128],
    [crow, 80, -120, 136],
    [basket, 168, -80],
    [turned(granny), 256, -64],
    ...row(-216, 0, lobsterPot, girl, turned(crab)),
    [lampPost, 48, -32],
    ...row(160, 0, dogAsleep, rope, bucket),
  ]),
  plot("fish quay", [
    ...home(fishersCottage, 152, -152, gull, turned(catSitting)),
    [stalls[0], -176, -96],
    [gull, -208, -88, 200],
    [barrel, -328, -96],
    [doubleLamp, -16, -40],
    [handcart, 272, -56],
    ...row(-216, 0, shopper, turned(cat), basket),
    ...row(136, 0, turned(fisher), crate, gull),
  ]),
  plot("harbour office", [
    ...home(bondedStore, 168, -104, turned(catSitting), gull, owl, turned(gull)),
    ...home(chandlery, -184, -72, crow, turned(gull)),
    [pillarBox, 0, -48],
    ...row(-216, 0, suitcase, traveller, turned(dog)),
    [lampPost, 344, -56],
    ...row(232, 0, turned(docker), sack, barrel),
  ]),
  plot("chip shop", [
    ...home(chipShop, -120, -96, gull, turned(catSitting), crow, turned(gull)),
    [boatShed, 200, -104],
    [gull, 160, -96, 224],
    [lampPost, -304, -56],
    ...row(-128, 0, sailor, lady, turned(dogSitting), gull),
    ...row(200, 0, turned(boy), lobsterPot, lifebuoy),
  ]),
  plot("pilot's house", [
    ...home(pilotsHouse, -96, -96, catSitting, gull, crow, turned(gull)),
    [catAsleep, -160, -88, 88],
    [lampPost, 104, -64],
    [cannon, 208, -88],
    [turned(gull), 216, -80, 48],
    ...row(-120, 0, flowerPot, granny, pram),
    ...row(152, 0, turned(captain), chest, turned(dog)),
  ]),
  plot("boat shed", [
    [boatShed, -96, -88],
    [catAsleep, -152, -80, 224],
    [turned(gull), -64, -80, 224],
    [netRack, 208, -104],
    [crow, 240, -96, 128],
    ...row(-120, 0, toolbox, fisher, turned(crab), rope),
    [brazier, 96, -16],
    ...row(224, 0, turned(grandad), barrel),
  ]),
  plot("pilot and chips", [
    ...home(pilotsHouse, 152, -104, turned(gull), crow, catSitting, turned(gull)),
    ...home(chipShop, -152, -88, blackCat, turned(gull), gull),
    [lampPost, 336, -48],
    ...row(-144, 0, bicycle, turned(docker), cat),
    ...row(152, 0, handcart, turned(fishwife), crate),
  ]),
];

export const fillers = [
  plot("pots and a crab", row(0, 0, lobsterPot, crab, turned(fisher), bollard)),
  plot("cargo", row(0, 0, crate, docker, sack, barrel)),
  plot("nets drying", [[netRack, 0, -40], [gull, 56, -32, 128], ...row(0, 0, fishwife, basket, turned(blackCat))]),
  plot("night watch on the quay", row(0, 0, sailor, brazier, turned(dogSitting), barrel)),
  plot("old anchor", row(0, 0, anchor, boy, turned(gull), rope)),
  plot("angler on the quay", row(0, 0, catSitting, bucket, angler, bollard)),
  plot("saluting gun", row(0, 0, captain, cannon, turned(gull))),
  plot("stacked cargo", [
    [crate, -24, -24],
    [crate, 24, -24],
    [crate, 0, -16, 48],
    [catAsleep, 0, -8, 96],
    [sack, -64, 0],
    [turned(rat), 56, 0],
  ]),
  plot("sea chest", row(0, 0, chest, turned(smuggler), lantern)),
];

export const afloat = [
  mooring("fishing boat and tender", [
    [fishingBoat, -72, -56],
    [gull, -168, -48, 176],
    [rowingBoat, 168, 0],
  ]),
  mooring("smack and seal", [
    [smack, -40, -32],
    [turned(gullFlying), 136, -24, 320],
    [turned(sealSwimming), 168, 0],
  ]),
  mooring("night angler", [
    [anglersBoat, -56, 0],
    [fish, 112, -8],
  ]),
  mooring("rowing home", [
    [rowedBoat, 0, 0],
    [gullFlying, -104, 0, 96],
  ]),
  mooring("moored dinghies", [
    [rowingBoat, -72, -72],
    [gull, -32, -64, 48],
    [rowingBoat, 64, 0],
  ]),
  mooring("bell buoy", [
    [bellBuoy, 0, -16],
    [gullFlying, 88, 0, 96],
  ]),
];

/** For the water's edge: its front stands in the water. */
export const landings = [
  mooring("landing stage", [
    [jetty, -64, -40],
    [angler, 48, -32, 72],
    [bucket, -24, -32, 80],
    [catSitting, -96, -32, 80],
    [rowingBoat, 176, 0],
  ]),
];
