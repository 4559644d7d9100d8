import type { Character } from "../life/types";
import { trodden } from "../materials";
import { turned } from "../plots/arrange";
import { donkey } from "../props/animals/animals";
import { haystack } from "../props/nature/farmland";
import { daisies } from "../props/nature/plants";
import { CAST } from "../props/people/cast";
import { type Person, person } from "../props/people/person";
import { clown, fortuneTeller, ringmaster, tripper } from "../props/people/townsfolk";
import {
  balloonedBoy,
  bandstand,
  emptyPodium,
  faintLion,
  ghostTrain,
  greatCrystal,
  highWire,
  magicStage,
  muffledTuba,
  nearMiss,
  rhubarbVan,
  runawayGalloper,
  strongGranny,
  vanishedElephant,
  WIRE_HEIGHT,
} from "../props/story/fairground";
import { placard } from "../props/story/parts";
import { flagLine } from "../props/street/lights";
import { balloons, bucket, cannon, carrot, drum, stool, trophy } from "../props/things";
import { admiralWalking } from "./admiral";
import { scenesIn, tagged } from "./stage";

const scene = scenesIn("fairground", trodden);

const BANDSMAN: Person = { kind: "bandsman", hat: "uniform", trim: "sash", face: "calm", pose: "tiptoe" };
const onlooker = person({ ...CAST.shopper, pose: "look", face: "surprised", carries: undefined });

export const rhubarb = scene("a careful loading", { offset: [1152, -512] }, [
  [tagged("van", rhubarbVan), 0, -8],
  [donkey, 200, -8],
  [person({ hair: "tufty", wears: "glasses", cut: "coat", face: "surprised", pose: "tiptoe", holds: "box" }), -176, 0],
  [bucket, -224, -16],
  [bucket, -256, 0],
]);

export const flit = scene("a moonlight flit", { offset: [-1120, -512] }, [
  [bandstand, -144, -48],
  [drum, -240, 0],
  [person({ ...BANDSMAN, holds: "trumpet" }), 176, -16],
  [person({ ...BANDSMAN, holds: "drum" }), 248, -24],
]);

export const wireAct = scene("a new high-wire act", { offset: [320, -1920] }, [
  [highWire, 0, -16],
  [tagged("lion", faintLion), 0, -8],
  [ringmaster, -104, 0],
  [turned(onlooker), 104, 0],
]);

export const trial = scene("a trial of strength", { offset: [-448, 1216] }, [
  [placard("ALL COMERS"), -176, -32],
  [tagged("granny", strongGranny), -16, 0],
  [turned(person({ ...CAST.ringmaster, pose: "hold", face: "sad", holds: trophy })), 152, 0],
  [turned(onlooker), 216, -16],
]);

export const reading = scene("a look at the future", { offset: [-2304, -704] }, [
  [tagged("ball", greatCrystal), 0, -8],
  [fortuneTeller, -104, 0],
  [turned(onlooker), 104, 0],
  [stool, 152, -8],
]);

export const stageFright = scene("a fright on the ghost train", { offset: [2336, -704] }, [
  [tagged("ride", ghostTrain), 0, -16],
  [turned(person({ ...CAST.girl, pose: "cheer", face: "cross", holds: undefined })), 136, 0],
  [person({ ...CAST.waiter, pose: "stoop", holds: "mug" }), -152, 0],
]);

export const conjuring = scene("a conjuring trick", { offset: [1280, 1376] }, [
  [tagged("stage", magicStage), 0, -16],
  [tripper, -152, 0],
  [turned(person({ ...CAST.dancer, pose: "point", face: "surprised" })), 152, 0],
]);

export const vanishing = scene("a vanishing act", { offset: [-1664, 1120] }, [
  [flagLine, 0, -56],
  [placard("ELEPHANT"), -208, -32],
  [emptyPodium, 0, -16],
  [person({ ...CAST.ringmaster, pose: "look", face: "sad" }), 152, -32],
  [bucket, 104, 0],
]);

export const bolt = scene("a horse hunt", { offset: [3520, -704] }, [
  [placard("LOST HORSE"), -8, -72],
  [person({ ...CAST.clown, pose: "look", face: "sad", holds: carrot }), -184, -56],
  [haystack, 184, -56],
  [daisies, 88, -16],
  [daisies, -40, 0],
]);

export const cannonball = scene("a near miss", { offset: [1792, -1760] }, [
  [clown, -264, -8],
  [cannon, -192, 0],
  [tagged("hoarding", nearMiss), 32, -16],
  [turned(person({ ...CAST.ringmaster, pose: "pull", face: "cross" })), 184, 0],
]);

export const liftOff = scene("one balloon too many", { offset: [-1760, -1760] }, [
  [balloons, 184, -32, 152],
  [balloons, -216, 0],
  [placard("BALLOONS"), -152, -24],
  [person({ ...CAST.clown, pose: "look", face: "surprised" }), -64, 0],
  [turned(person({ ...CAST.shopper, pose: "cheer", face: "cross", carries: undefined })), 40, -8],
  [turned(person({ ...CAST.constable, pose: "raise", holds: "net" })), 128, 0],
]);

export const scenes = [
  rhubarb,
  flit,
  wireAct,
  trial,
  reading,
  stageFright,
  conjuring,
  vanishing,
  bolt,
  cannonball,
  liftOff,
];

export const characters: readonly Character[] = [
  {
    name: "tuba player",
    animation: muffledTuba,
    near: flit,
    route: [{ at: [0, -2] }, { at: [110, -2] }, { at: [-120, -2] }],
    seconds: 14,
  },
  {
    name: "Admiral on the wire",
    animation: admiralWalking,
    near: wireAct,
    route: [{ at: [-120, -WIRE_HEIGHT - 16] }, { at: [120, -WIRE_HEIGHT - 16] }],
    seconds: 14,
  },
  {
    name: "vanished elephant",
    animation: vanishedElephant,
    near: vanishing,
    route: [{ at: [8, -48] }],
    seconds: 10,
    habit: "shows by lantern",
  },
  {
    name: "runaway galloper",
    animation: runawayGalloper,
    near: bolt,
    route: [{ at: [-110, -4] }, { at: [120, -4] }],
    seconds: 10,
    habit: "wary",
  },
  {
    name: "boy aloft",
    animation: balloonedBoy,
    near: liftOff,
    route: [{ at: [-40, -110] }, { at: [10, -140] }, { at: [120, -120] }, { at: [10, -104] }],
    seconds: 14,
  },
];
