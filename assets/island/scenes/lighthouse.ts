import type { Character } from "../life/types";
import { grass } from "../materials";
import { row, turned } from "../plots/arrange";
import { dogSitting, goat, gull, puffin, sealSwimming } from "../props/animals/animals";
import { CAST } from "../props/people/cast";
import { person } from "../props/people/person";
import { accordionist, dancer, fiddler, sailor } from "../props/people/townsfolk";
import { peaGreenBoat } from "../props/story/harbour";
import {
  banner,
  cakeByAir,
  hesterOffDuty,
  hollowCake,
  landingMark,
  paperLantern,
  partySeal,
  rocketStore,
} from "../props/story/lighthouse";
import { placard } from "../props/story/parts";
import { flagLine, lanternPole, stringLights } from "../props/street/lights";
import { barrel, bucket, chair, ladder, rope, table, tankard, wine } from "../props/things";
import { bellBuoy } from "../props/vehicles/boats";
import { sendOff } from "./send-off";
import { animation, scenesIn, tagged } from "./stage";

const scene = scenesIn("lighthouse", grass);

export const party = scene("the whole island", { offset: [-1472, 128] }, sendOff);

export const unveiling = scene("a banner, the right way up", { offset: [832, -480] }, [
  [tagged("banner", banner), 0, -24],
  [person({ ...CAST.granny, pose: "cheer", face: "happy", holds: undefined }), -176, 0],
  [turned(person({ ...CAST.vicar, pose: "point", holds: undefined })), 184, 0],
  ...row(0, 0, paperLantern, paperLantern, paperLantern, paperLantern),
]);

export const pudding = scene("a cake with a door", { offset: [448, 480] }, [
  [tagged("cake", hollowCake), 0, -16],
  [person({ ...CAST.baker, pose: "akimbo", face: "cross", holds: undefined }), -168, 0],
  [turned(dogSitting), 152, 0],
]);

export const landing = scene("a place to come down", { offset: [224, -1760] }, [
  [tagged("flowers", landingMark), 0, 0],
  [placard("RESERVED"), 0, -152],
  [person({ ...CAST.gardener, pose: "raise", face: "beaming", holds: "flag" }), -176, -32],
  [ladder, 168, -56],
  [turned(sailor), 224, -24],
  [rope, 168, 0],
]);

export const dance = scene("a dance on the cliff", { offset: [-2880, 96] }, [
  [stringLights, 0, -96],
  [fiddler, -232, -48],
  [person({ ...CAST.guard, pose: "play", holds: "trumpet" }), -296, -16],
  [turned(accordionist), 232, -48],
  [turned(dancer), 288, 0],
]);

export const armoury = scene("a store of rockets", { offset: [1504, -2304] }, [
  [tagged("store", rocketStore), 0, -16],
  [person({ ...CAST.sweep, pose: "point", holds: undefined }), -144, 0],
  [bucket, 136, 0],
  [bucket, 168, -8],
  [turned(puffin), 208, 0],
]);

export const spareSeat = scene("a table for an old hand", { offset: [-2240, -1024] }, [
  [placard("ALL WATCHKEEPERS"), 0, -120],
  [barrel, -168, -24],
  [table, -96, -16],
  [wine, -104, -8, 40],
  [tankard, -80, -8, 40],
  [turned(chair), 112, -16],
  [paperLantern, 168, 0],
]);

export const flotilla = scene("guests from the sea", { offset: [2688, 480], on: "water" }, [
  [peaGreenBoat, -176, -24],
  [bellBuoy, 184, -24],
  [turned(sealSwimming), 264, 0],
]);

export const airLift = scene("a slice sent up", { offset: [-2496, 2496] }, [
  [flagLine, 0, -136],
  [tagged("sender", person({ ...CAST.girl, pose: "cheer", face: "beaming", hat: "cone", holds: undefined })), 0, 0],
  [table, -128, -24],
  [paperLantern, -128, -16, 40],
  [turned(goat), 136, -8],
  [gull, -192, 0],
  [lanternPole, -264, -40],
]);

export const scenes = [party, unveiling, pudding, landing, dance, armoury, spareSeat, flotilla, airLift];

const reveller = { ...CAST.constable, face: "happy" } as const;

export const characters: readonly Character[] = [
  {
    name: "dancing constable",
    animation: animation(
      "dancing constable",
      person({ ...reveller, pose: "dance" }),
      person({ ...reveller, pose: "cheer" }),
    ),
    near: dance,
    route: [{ at: [-120, -24] }, { at: [120, -24] }],
    seconds: 11,
  },
  {
    name: "Hester off duty",
    animation: animation("Hester off duty", hesterOffDuty),
    near: spareSeat,
    route: [{ at: [32, -8] }],
    seconds: 10,
    habit: "shows in lighthouse beam",
  },
  {
    name: "party seal",
    animation: animation("party seal", partySeal),
    near: flotilla,
    route: [{ at: [24, -16] }],
    seconds: 10,
    habit: "shows in lighthouse beam",
  },
  {
    name: "cake by air",
    animation: animation("cake by air", cakeByAir),
    near: airLift,
    route: [{ at: [-80, -132] }, { at: [0, -148] }, { at: [80, -132] }, { at: [0, -124] }],
    seconds: 14,
  },
];
