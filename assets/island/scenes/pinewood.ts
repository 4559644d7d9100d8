import { DARK } from "../kit/pen";
import type { Character } from "../life/types";
import { woodFloor } from "../materials";
import { row, turned } from "../plots/arrange";
import { crow, dogSitting, foxSitting, hedgehog, squirrel } from "../props/animals/animals";
import { ridgeTent } from "../props/buildings/pinewood";
import { stump, toadstools } from "../props/nature/plants";
import { CAST } from "../props/people/cast";
import { person } from "../props/people/person";
import { WALK } from "../props/people/poses";
import { witch, woodcutter } from "../props/people/townsfolk";
import { placard } from "../props/story/parts";
import {
  acornBank,
  fatherBear,
  motherBear,
  bearCub,
  bearsHouse,
  emptyLine,
  gingerbreadMan,
  grannysCottage,
  joinery,
  logRoller,
  manInBarrel,
  poacher,
  sawnBranch,
  stagInWashing,
  standIn,
} from "../props/story/pinewood";
import { brazier, lanternPole } from "../props/street/lights";
import { basket, cauldron, lantern, logPile, pie, saw, table, toolbox, wheelbarrow } from "../props/things";
import { animation, scenesIn, tagged } from "./stage";

const scene = scenesIn("pinewood", woodFloor);

export const nightShift = scene("a joiner's night shift", { offset: [1120, -704] }, [
  [tagged("joinery", joinery), 0, -16],
  [logPile, -176, -24],
  [saw, -120, 0],
  [turned(person({ ...CAST.smith, pose: "akimbo", holds: undefined })), 144, 0],
  [lanternPole, 200, -32],
]);

export const fitting = scene("a fitting", { offset: [1856, -1632] }, [
  [lanternPole, -176, -40],
  [person({ ...CAST.woodcutter, pose: "kneel", holds: "stick" }), -72, 0],
  [tagged("dummy", standIn), 0, -8],
  [turned(person({ ...CAST.boy, pose: "hold", holds: "book" })), 96, 0],
  [placard("ACTUAL SIZE"), 184, -40],
  [toolbox, -136, 0],
]);

export const homecoming = scene("three bears' homecoming", { offset: [-1216, -736] }, [
  [tagged("house", bearsHouse), 120, -24],
  [fatherBear, -208, -16],
  [motherBear, -120, -8],
  [tagged("cub", bearCub), -48, 0],
  [lanternPole, -344, -40],
]);

export const cardNight = scene("a visit to grandmother", { offset: [0, -1792] }, [
  [tagged("cottage", grannysCottage), 56, -16],
  [person({ ...CAST.girl, hat: "hood", pose: "hold", face: "cross", holds: "basket" }), -96, 0],
  [woodcutter, -168, -16],
  [toadstools, 200, 0],
  [lantern, -128, 0],
]);

export const bankRun = scene("a run on the bank", { offset: [-1728, -1760] }, [
  [tagged("bank", acornBank), 112, -16],
  ...row(-96, 0, hedgehog, squirrel, squirrel, squirrel, squirrel),
  [lanternPole, -136, -48],
]);

export const breakout = scene("a biscuit's escape", { offset: [-2496, -672] }, [
  [brazier, -208, -56],
  [turned(witch), 200, -48],
  [table, -120, -72],
  [pie, -120, -64, 40],
  [cauldron, 128, -80],
  [placard("FRESH BAKED"), 8, -96],
  [turned(foxSitting), 256, 0],
]);

export const logRoll = scene("a log's last word", { offset: [2496, -640] }, [
  [logPile, -200, -48],
  [logPile, -184, -40, 40],
  [placard("MIND THE LOGS"), 0, -136],
  [turned(person({ ...CAST.woodcutter, pose: "cheer", face: "happy", holds: undefined })), 200, -24],
  [lantern, 240, 0],
]);

export const washDay = scene("a camper's wash day", { offset: [-1792, 2176] }, [
  [ridgeTent, -288, -64],
  [manInBarrel, -120, -56],
  [emptyLine, 48, -120],
  [basket, 184, 0],
  [lantern, -160, 0],
]);

export const stakeOut = scene("a gamekeeper's vigil", { offset: [1792, 2208] }, [
  [placard("NO POACHING"), -40, -72],
  [turned(person({ ...CAST.shepherd, pose: "look", holds: "telescope" })), -160, -48],
  [dogSitting, -96, -8],
  [stump, 176, -64],
  [lantern, -216, 0],
]);

export const lopping = scene("a mistake with a saw", { offset: [0, 2272] }, [
  [tagged("tree", sawnBranch), 0, -24],
  [crow, -64, -16, 232],
  [wheelbarrow, 184, -32],
  [lanternPole, -208, -32],
]);

export const scenes = [
  ...[nightShift, fitting, homecoming, cardNight, bankRun],
  ...[breakout, logRoll, washDay, stakeOut, lopping],
];

const doctor = WALK.map((pose) =>
  person({ kind: "doctor", hat: "top", wears: "glasses", cut: "coat", bottom: DARK, pose, carries: "suitcase" }),
);

export const characters: readonly Character[] = [
  {
    name: "gingerbread man",
    animation: animation("gingerbread man", gingerbreadMan(17), gingerbreadMan(7)),
    near: breakout,
    route: [{ at: [-150, -6] }, { at: [150, -6] }],
    seconds: 9,
  },
  {
    name: "log roller",
    animation: animation("log roller", logRoller("run", 0), logRoller("run2", 2)),
    near: logRoll,
    route: [{ at: [-110, -6] }, { at: [130, -6] }],
    seconds: 10,
  },
  {
    name: "stag in washing",
    animation: animation("stag in washing", stagInWashing("walk1"), stagInWashing("walk2")),
    near: washDay,
    route: [{ at: [-10, -4] }, { at: [150, -4] }],
    seconds: 11,
    habit: "wary",
  },
  {
    name: "poacher",
    animation: animation("poacher", poacher),
    near: stakeOut,
    route: [{ at: [88, -12] }],
    seconds: 10,
    habit: "shows by lantern",
  },
  {
    name: "doctor",
    animation: animation("doctor pacing", ...doctor),
    near: lopping,
    route: [{ at: [-10, -4] }, { at: [130, -4] }],
    seconds: 11,
  },
];
