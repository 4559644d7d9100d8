import { ballast } from "../materials";
import {
  blackCat,
  cat,
  catAsleep,
  catSitting,
  crow,
  dog,
  dogAsleep,
  dogSitting,
  goat,
  gull,
  owl,
  rat,
} from "../props/animals/animals";
import { engineShed, railwayArms, signal, signalBox, terraces, waterTower } from "../props/buildings/railway";
import { station } from "../props/landmarks/station";
import {
  accordionist,
  boy,
  girl,
  granny,
  guard,
  lady,
  porter,
  postie,
  smith,
  sweep,
  traveller,
} from "../props/people/townsfolk";
import { benches, pillarBox, washingLine } from "../props/street/furniture";
import { brazier, doubleLamp, lampPost } from "../props/street/lights";
import {
  barrel,
  basket,
  bicycle,
  bucket,
  churn,
  crate,
  handcart,
  sack,
  suitcase,
  table,
  wheelbarrow,
} from "../props/things";
import { carriage, coalTruck, goodsVan, locomotive, rails } from "../props/vehicles/trains";
import { home, plotsOn, row, type Stand, turned } from "./arrange";

const plot = plotsOn(ballast);

function siding(y: number, lengths: number): Stand[] {
  return Array.from({ length: lengths }, (_, index): Stand => [
    rails,
    (index - (lengths - 1) / 2) * rails.width,
    y + 8,
  ]);
}

export const landmark = plot("the station", [
  [station, 0, -104],
  [crow, -152, -96, 640],
  [turned(catSitting), 168, -96, 632],
  [gull, -352, -96, 432],
  [turned(owl), 552, -96, 432],
  [doubleLamp, -232, -24],
  [doubleLamp, 232, -24],
  [pillarBox, 584, -48],
  ...row(-448, 0, bicycle, lady, suitcase, turned(boy)),
  ...row(0, 0, guard, turned(dogSitting), turned(porter), handcart),
  [benches[2], 416, -8],
]);

export const plots = [
  plot("terrace with washing", [
    ...home(terraces[0], -104, -80, catSitting, turned(crow), gull, turned(blackCat)),
    [washingLine, 280, -112],
    [basket, 248, -64],
    [turned(granny), 336, -48],
    ...row(-200, 0, churn, boy, turned(girl), dog),
    [lampPost, 144, -80],
    [bicycle, 168, 0],
  ]),
  plot("terrace with a sweep", [
    ...home(terraces[1], 0, -80, sweep, turned(catAsleep), crow, turned(gull)),
    [lampPost, -264, -48],
    [barrel, 272, -72],
    [catSitting, 272, -64, 56],
    ...row(-112, 0, postie, pillarBox, turned(dogSitting)),
    ...row(160, 0, handcart, sack, turned(rat)),
  ]),
  plot("terrace with a coal heap", [
    ...home(terraces[0], 88, -88, owl, turned(gull), catSitting, turned(crow)),
    [waterTower, -272, -104],
    [crow, -272, -96, 352],
    ...row(-216, 0, wheelbarrow, turned(porter), bucket),
    [lampPost, -160, -32],
    [benches[1], 120, 0],
    [turned(cat), 256, -8],
  ]),
  plot("signal box", [
    ...home(signalBox, -88, -88, catAsleep, turned(crow), owl),
    [signal, 128, -96],
    [crow, 176, -88, 200],
    [barrel, -256, -80],
    ...row(-136, 0, bicycle, dogAsleep, bucket),
    [brazier, 72, -8],
    ...row(184, 0, turned(guard), crate),
  ]),
  plot("engine shed", [
    ...home(engineShed, -152, -144, crow, turned(catSitting), gull),
    [waterTower, 224, -136],
    [owl, 224, -128, 352],
    ...siding(-56, 3),
    [locomotive, 120, -56],
    ...row(-224, 0, barrel, smith, bucket),
    [brazier, -88, 0],
    [turned(dog), 296, 0],
  ]),
  plot("goods siding", [
    ...siding(-72, 3),
    [goodsVan, -200, -72],
    [catAsleep, -216, -64, 200],
    [coalTruck, 88, -72],
    [crow, 88, -64, 152],
    [signal, 296, -128],
    ...row(-208, 0, crate, porter, sack, churn),
    [lampPost, 232, -56],
    ...row(184, 0, turned(goat), barrel, turned(rat)),
  ]),
  plot("sleeping car", [
    ...home(signalBox, 240, -152, crow, turned(catSitting), gull),
    ...siding(-72, 3),
    [carriage, -144, -72],
    [blackCat, -200, -64, 208],
    [turned(owl), -64, -64, 208],
    ...row(-200, 0, suitcase, traveller, turned(lady), dogSitting),
    [lampPost, 72, -8],
    ...row(232, 0, turned(guard), handcart),
  ]),
  plot("the Whistle", [
    ...home(railwayArms, -64, -96, catSitting, turned(crow), gull, turned(owl)),
    [lampPost, 152, -64],
    [barrel, 232, -96],
    [rat, 232, -88, 56],
    ...row(-128, 0, bicycle, guard, turned(porter)),
    ...row(168, 0, table, turned(accordionist), dogAsleep),
  ]),
];

export const fillers = [
  plot("left luggage", row(0, 0, suitcase, porter, crate, turned(dogSitting))),
  plot("milk train", row(0, 0, churn, cat, churn, handcart)),
  plot("platelayer's fire", row(0, 0, smith, brazier, turned(blackCat), barrel)),
  plot("lone coal truck", [
    ...siding(-40, 1),
    [coalTruck, 0, -40],
    [crow, 16, -32, 152],
    ...row(0, 0, bucket, boy, sack),
  ]),
  plot("waiting for the train", row(0, 0, traveller, suitcase, lampPost, benches[0])),
];
