import { trodden } from "../materials";
import {
  bat,
  blackCat,
  cat,
  catAsleep,
  catSitting,
  crow,
  dog,
  dogSitting,
  duck,
  goose,
  gull,
  moth,
  owl,
  pony,
  ponyGrazing,
  rat,
  seal,
} from "../props/animals/animals";
import { bigTop, booths, carousel, fortuneTent, ghostTent, helterSkelter } from "../props/buildings/fairground";
import { bigWheel } from "../props/landmarks/big-wheel";
import { pumpkin } from "../props/nature/plants";
import {
  accordionist,
  boy,
  clown,
  dancer,
  fiddler,
  fortuneTeller,
  gentleman,
  girl,
  grandad,
  granny,
  juggler,
  lady,
  ringmaster,
  sailor,
  tripper,
} from "../props/people/townsfolk";
import { posterColumn, washingLine } from "../props/street/furniture";
import { doubleLamp, flagLine, lampPost, lanternPole, stringLights } from "../props/street/lights";
import { barrel, basket, bucket, campfire, crate, sack, table } from "../props/things";
import { cageWagon, caravan } from "../props/vehicles/wagons";
import { plotsOn, row, turned } from "./arrange";

const plot = plotsOn(trodden);

export const landmark = plot("the big wheel", [
  [bigWheel, 0, -104],
  [booths[1], -472, -64],
  [fortuneTent, 488, -72],
  [doubleLamp, -232, -16],
  [doubleLamp, 232, -16],
  ...row(0, 0, boy, girl, granny, turned(ringmaster), turned(dogSitting)),
  [clown, -344, 0],
  [turned(juggler), 344, 0],
]);

export const plots = [
  plot("big top", [
    [bigTop, 0, -104],
    [crow, -136, -96, 216],
    [turned(catSitting), 152, -96, 208],
    [bat, 96, -96, 368],
    [owl, -56, -96, 312],
    [lampPost, -120, -32],
    [lampPost, 120, -32],
    [ringmaster, 0, -32],
    ...row(-256, 0, barrel, clown, turned(dog)),
    ...row(256, 0, turned(pony), turned(girl)),
  ]),
  plot("carousel", [
    [carousel, 0, -88],
    [crow, -112, -80, 264],
    [turned(catSitting), 120, -80, 256],
    [moth, 64, -80, 352],
    [lampPost, 280, -64],
    ...row(-168, 0, accordionist, girl, turned(dogSitting)),
    ...row(144, 0, turned(boy), turned(grandad), basket),
  ]),
  plot("helter-skelter", [
    [helterSkelter, -136, -80],
    [crow, -80, -72, 456],
    [catSitting, -224, -72, 288],
    [bat, -16, -72, 360],
    [moth, -232, -72, 504],
    [booths[1], 144, -88],
    [gull, 144, -80, 232],
    ...row(-152, 0, sack, boy, girl),
    [lampPost, 8, -16],
    ...row(152, 0, turned(juggler), dog, barrel),
  ]),
  plot("sideshows", [
    [booths[0], -128, -88],
    [booths[1], 128, -88],
    [duck, -128, -80, 232],
    [turned(catSitting), 128, -80, 232],
    [doubleLamp, 0, -32],
    ...row(-168, 0, bucket, girl, turned(goose)),
    ...row(160, 0, turned(sailor), turned(lady), crate),
  ]),
  plot("fortunes and ghosts", [
    [fortuneTent, -168, -88],
    [ghostTent, 152, -96],
    [owl, -72, -80, 144],
    [bat, 208, -88, 256],
    [crow, 80, -88, 168],
    ...row(-176, 0, blackCat, fortuneTeller, table),
    [lanternPole, -40, -32],
    ...row(168, 0, turned(boy), sack, pumpkin),
  ]),
  plot("showmen's camp", [
    [caravan, -176, -96],
    [catAsleep, -216, -88, 224],
    [washingLine, 152, -128],
    [crow, 280, -120, 136],
    [ponyGrazing, 184, -64],
    ...row(-104, 0, bucket, fiddler, campfire, turned(dancer), turned(dogSitting)),
    [basket, 264, 0],
  ]),
  plot("menagerie", [
    [cageWagon, -160, -88],
    [turned(crow), -160, -80, 256],
    [caravan, 176, -104],
    [owl, 144, -96, 224],
    ...row(-168, 0, barrel, ringmaster, turned(boy)),
    [lampPost, 8, -24],
    ...row(176, 0, seal, turned(clown), bucket),
  ]),
  plot("dancing floor", [
    [stringLights, -48, -112],
    [booths[0], 240, -104],
    [turned(gull), 240, -96, 232],
    [dancer, -96, -72],
    [turned(sailor), -24, -72],
    ...row(-168, 0, barrel, accordionist),
    ...row(128, 0, turned(girl), table, turned(dog), crate),
  ]),
];

export const loneStalls = [
  plot("hook a duck", [
    [booths[0], 0, -16],
    [girl, -96, 0],
    [turned(goose), 88, 0],
  ]),
  plot("sweet booth", [
    [booths[1], 0, -16],
    [boy, -96, 0],
    [turned(dogSitting), 88, 0],
  ]),
  plot("hoopla", [
    [booths[2], 0, -16],
    [barrel, -96, 0],
    [turned(sailor), 96, 0],
  ]),
  plot("palmist's tent", [
    [fortuneTent, 0, -16],
    [blackCat, -88, 0],
    [turned(lady), 96, 0],
  ]),
];

export const fillers = [
  plot("juggler's crowd", row(0, 0, boy, juggler, turned(girl), turned(dogSitting))),
  plot("pony rides", row(0, 0, bucket, pony, turned(clown), barrel)),
  plot("under the lights", [[stringLights, 0, -40], ...row(0, 0, fiddler, dancer, turned(gentleman), turned(cat))]),
  plot("under the flags", [[flagLine, 0, -40], [crow, 160, -32, 192], ...row(0, 0, granny, table, turned(boy), goose)]),
  plot("fair posters", row(0, 0, posterColumn, turned(tripper), crate, turned(rat))),
];
