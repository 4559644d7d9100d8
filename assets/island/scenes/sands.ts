import type { Character } from "../life/types";
import { sand } from "../materials";
import { turned } from "../plots/arrange";
import { dogSitting, donkey, gull, gullFlying, sealSwimming } from "../props/animals/animals";
import { shell } from "../props/nature/stones";
import { CAST } from "../props/people/cast";
import { person } from "../props/people/person";
import { boy, girl, tripper } from "../props/people/townsfolk";
import { placard } from "../props/story/parts";
import {
  admiralsRide,
  bathingSerpent,
  childrensDen,
  coldKiosk,
  finnedDuck,
  floatingNotice,
  jollyRoger,
  longFather,
  pirateGhost,
  refuge,
  shutBooth,
  teapotCrab,
  treasureMark,
  trialLantern,
  wadingCourtier,
  wetKing,
  wrongHole,
} from "../props/story/sands";
import { flagLine } from "../props/street/lights";
import { bucket, cake, chair, parasol, spade, suitcase, table } from "../props/things";
import { rowedBoat } from "../props/vehicles/boats";
import { scenesIn, tagged } from "./stage";

const scene = scenesIn("sands", sand);

const sentry = person({ ...CAST.boy, hat: "tricorn", pose: "hold", face: "cross", holds: "spade" });
const digger = person({ ...CAST.girl, pose: "stoop", face: "happy", holds: "spade" });

export const workshop = scene("a children's den", { offset: [0, -2240], on: "shore" }, [
  [tagged("den", childrensDen), 0, -16],
  [sentry, -176, 0],
  [turned(person({ ...CAST.boy, pose: "carry", holds: "box" })), 184, 0],
  [turned(dogSitting), 240, -8],
]);

export const unveiling = scene("a trial lighting", { offset: [1312, -2400], on: "shore" }, [
  [tagged("lantern", trialLantern), 0, -8],
  [person({ ...CAST.girl, pose: "hold", holds: "palette" }), -128, 0],
  [turned(person({ ...CAST.boy, pose: "cheer" })), 104, 0],
  [turned(girl), 160, -16],
]);

export const donkeyRides = scene("a donkey ride", { offset: [-2400, -1856], on: "shore" }, [
  [flagLine, 0, -72],
  [placard("RIDES"), -216, -56],
  [person({ ...CAST.boy, pose: "akimbo", face: "cross" }), -200, 0],
  [girl, -256, -8],
  [turned(person({ ...CAST.farmer, pose: "bow", holds: undefined })), 200, -24],
  [turned(donkey), 288, -40],
]);

export const holiday = scene("a winter visitor", { offset: [2592, -3296], on: "shore" }, [
  [tagged("kiosk", coldKiosk), 0, -16],
  [suitcase, 120, 0],
  [person({ ...CAST.waiter, hat: "woolly", trim: "scarf", face: "sad" }), -136, 0],
  [turned(tripper), 176, -16],
]);

export const interval = scene("a long interval", { offset: [-1216, -3168], on: "shore" }, [
  [tagged("booth", shutBooth), 0, -16],
  [turned(person({ ...CAST.baker, hat: "boater", face: "cross", pose: "point", holds: undefined })), 136, -8],
  [person({ ...CAST.girl, pose: "sitOnGround", holds: undefined }), -160, 0],
  [person({ ...CAST.boy, pose: "sitOnGround" }), -216, -16],
]);

export const burial = scene("a father buried in sand", { offset: [3328, -2400], on: "shore" }, [
  [digger, -72, -48],
  [turned(boy), 88, -48],
  [tagged("father", longFather), 0, 0],
  [gull, 24, 0, 24],
  [bucket, 232, -16],
]);

export const decree = scene("a royal command", { offset: [-896, -1152], on: "water" }, [
  [wadingCourtier, -80, -16],
  [tagged("king", wetKing), 0, 0],
  [turned(sealSwimming), 136, -8],
]);

export const scare = scene("a shark scare", { offset: [-1408, -64], on: "water" }, [
  [tagged("post", refuge), 0, -24],
  [turned(sealSwimming), 184, 0],
  [gullFlying, -152, 0, 128],
]);

export const lesson = scene("a swimming lesson", { offset: [192, 1024], on: "water" }, [
  [floatingNotice, -216, -24],
  [rowedBoat, 248, -32],
  [sealSwimming, -272, 0],
]);

export const dig = scene("a treasure hunt", { offset: [-3712, -1600], on: "shore" }, [
  [wrongHole, -152, -8],
  [wrongHole, -72, -80],
  [wrongHole, 168, -88],
  [wrongHole, 168, -8],
  [jollyRoger, -128, -112],
  [spade, -200, -48],
  [treasureMark, 8, 0],
]);

export const teaParty = scene("tea on the sands", { offset: [128, -3232], on: "shore" }, [
  [parasol, 0, -88],
  [table, 0, -64],
  [cake, 0, -56, 40],
  [chair, -72, -64],
  [person({ ...CAST.granny, pose: "sit", face: "cross", holds: "mug" }), -72, -56],
  [turned(person({ ...CAST.waiter, pose: "stoop", face: "surprised", holds: undefined })), 80, -56],
  [placard("TEAS"), 168, -56],
  [shell, -144, 0],
]);

export const scenes = [
  workshop,
  unveiling,
  donkeyRides,
  holiday,
  interval,
  burial,
  decree,
  scare,
  lesson,
  dig,
  teaParty,
];

export const characters: readonly Character[] = [
  {
    name: "Admiral on a donkey",
    animation: admiralsRide,
    near: donkeyRides,
    route: [{ at: [-110, -4] }, { at: [100, -4] }],
    seconds: 13,
  },
  {
    name: "duck with a fin",
    animation: finnedDuck,
    near: scare,
    route: [{ at: [-110, -22] }, { at: [110, -22] }],
    seconds: 12,
  },
  {
    name: "bathing serpent",
    animation: bathingSerpent,
    near: lesson,
    route: [{ at: [-70, -4] }, { at: [60, -4] }],
    seconds: 10,
  },
  {
    name: "pirate's ghost",
    animation: pirateGhost,
    near: dig,
    route: [{ at: [72, -16] }],
    seconds: 10,
    habit: "shows by lantern",
  },
  {
    name: "crab in a teapot",
    animation: teapotCrab,
    near: teaParty,
    route: [{ at: [-100, -4] }, { at: [120, -4] }],
    seconds: 14,
    habit: "wary",
  },
];
