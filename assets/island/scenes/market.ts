import type { Character } from "../life/types";
import { cobbles } from "../materials";
import { row, turned } from "../plots/arrange";
import { crow, dogRunning, dogSitting, donkey, hen, henPecking } from "../props/animals/animals";
import { CAST } from "../props/people/cast";
import { person } from "../props/people/person";
import { WALK } from "../props/people/poses";
import { constable, farmer, fiddler, girl, grandad, milkmaid, miller, shopper } from "../props/people/townsfolk";
import {
  bakehouse,
  bareStall,
  blanket,
  cheeseStall,
  chestnutOven,
  chinaShop,
  highWire,
  magpie,
  milkFloat,
  paperBoy,
  rollingCheese,
  statueOffDuty,
} from "../props/story/market";
import { placard } from "../props/story/parts";
import { weddingArch } from "../props/story/village";
import { lampPost } from "../props/street/lights";
import { balloons, basket, handcart, sack, table, wine } from "../props/things";
import { animation, scenesIn, tagged } from "./stage";

const scene = scenesIn("market", cobbles);

export const greatBake = scene("a great bake", { offset: [-1216, -352] }, [
  [tagged("bakehouse", bakehouse), 0, -24],
  [miller, -176, -8],
  [sack, -232, -32],
  [sack, -264, -8],
  [sack, -248, -24, 32],
  [turned(person({ ...CAST.baker, pose: "run", holds: "bucket", face: "surprised" })), 168, -8],
  ...row(304, 0, turned(hen), basket, turned(henPecking)),
]);

export const paperRush = scene("a run on paper", { offset: [1280, -416] }, [
  [bareStall, -136, -56],
  [person({ ...CAST.painter, face: "sad" }), -272, -48],
  [handcart, 232, -56],
  [turned(dogSitting), 304, 0],
]);

export const creamRound = scene("the cream round", { offset: [-896, 1024] }, [
  [tagged("float", milkFloat), 0, -16],
  [donkey, 200, -16],
  [milkmaid, -184, -24],
]);

export const proposal = scene("a proposal going wrong", { offset: [928, 864] }, [
  [weddingArch, 0, -32],
  [balloons, -272, -24],
  [lampPost, 136, -24],
  [tagged("magpie", magpie), 144, -16, 208],
  [person({ ...CAST.groom, pose: "kneel", face: "surprised" }), -40, 0],
  [turned(person({ ...CAST.florist, holds: undefined, pose: "akimbo", face: "cross" })), 40, 0],
  [table, -128, -32],
  [wine, -128, -24, 48],
  [fiddler, -200, -8],
]);

export const cheeseChase = scene("a cheese chase", { offset: [960, -1216] }, [
  [tagged("stall", cheeseStall), -200, -48],
  [person({ ...CAST.miller, pose: "run", holds: "net", face: "cross" }), -56, -56],
  [dogRunning, 24, -64],
  [turned(person({ ...CAST.gentleman, pose: "cheer", face: "surprised" })), 240, -56],
  [basket, 296, 0],
]);

export const carefulCustomer = scene("a careful customer", { offset: [-2944, -576] }, [
  [tagged("shop", chinaShop), 0, -16],
  [person({ ...CAST.lady, holds: undefined, pose: "tiptoe", face: "surprised" }), -184, 0],
  [turned(farmer), 216, 0],
  [turned(constable), 296, -16],
]);

export const sleepwalk = scene("a sleepwalker's rescue", { offset: [64, -2112] }, [
  [highWire, 0, -24],
  [blanket, 0, -8],
  [person({ ...CAST.constable, pose: "pull" }), -88, 0],
  [turned(person({ ...CAST.granny, holds: undefined, pose: "pull" })), 80, 0],
  [placard("HUSH"), 256, -8],
]);

export const offDuty = scene("a statue's night off", { offset: [-928, -1216] }, [
  [tagged("statue", statueOffDuty), 0, -16],
  [turned(person({ ...CAST.waiter, face: "calm" })), 192, 0],
  [crow, -152, 0],
  [turned(crow), 120, 0],
]);

export const chestnuts = scene("a queue for chestnuts", { offset: [3072, -704] }, [
  [tagged("oven", chestnutOven), 0, -16],
  [person({ ...CAST.docker, pose: "hold", holds: "spade" }), -168, -8],
  ...row(192, 0, turned(girl), turned(grandad), turned(shopper)),
]);

export const scenes = [
  greatBake,
  paperRush,
  creamRound,
  proposal,
  cheeseChase,
  carefulCustomer,
  sleepwalk,
  offDuty,
  chestnuts,
];

export const characters: readonly Character[] = [
  {
    name: "paper boy",
    animation: animation("paper boy", ...WALK.map(paperBoy)),
    near: paperRush,
    route: [
      { at: [-24, -8], rest: 1 },
      { at: [200, -8], rest: 1 },
    ],
    seconds: 13,
  },
  {
    name: "runaway cheese",
    animation: animation("runaway cheese", ...[0, 1, 2, 3].map((quarter) => rollingCheese((quarter * Math.PI) / 2))),
    near: cheeseChase,
    route: [{ at: [-64, -4] }, { at: [224, -4] }],
    seconds: 9,
  },
  {
    name: "sleepwalker",
    animation: animation("sleepwalker", ...WALK.map((pose) => person({ ...CAST.sleepwalker, pose }))),
    near: sleepwalk,
    route: [{ at: [-160, -214] }, { at: [160, -214] }],
    seconds: 18,
  },
];
