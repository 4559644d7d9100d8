import type { Character } from "../life/types";
import { quay } from "../materials";
import { row, turned } from "../plots/arrange";
import { cat, catSitting, crab, duckSwimming, fish, gull, gullFlying, swan, whiteCat } from "../props/animals/animals";
import { signalMast } from "../props/buildings/lighthouse";
import { CAST } from "../props/people/cast";
import { person } from "../props/people/person";
import { accordionist, docker, fishwife, granny, smuggler } from "../props/people/townsfolk";
import {
  candleShed,
  divingRaft,
  guiltyConstable,
  gullInHat,
  herringBoxes,
  houseboat,
  hullHut,
  mermaidInBarrow,
  peaGreenBoat,
  whale,
} from "../props/story/harbour";
import { flagLine, stringLights } from "../props/street/lights";
import { barrel, basket, bucket, cannon, crate, flowerPot, handcart, net } from "../props/things";
import { admiralSitting } from "./admiral";
import { animation, scenesIn, tagged } from "./stage";

const scene = scenesIn("harbour", quay);

export const serenade = scene("a serenade afloat", { offset: [-256, 448], on: "water" }, [
  [tagged("boat", peaGreenBoat), 0, 0],
]);

export const bathNight = scene("bath night on a houseboat", { offset: [288, 480], on: "water" }, [
  [tagged("houseboat", houseboat), 0, -8],
  [turned(person({ ...CAST.bather, face: "cross", carries: "brush" })), 136, 0, 48],
  [flowerPot, -144, 0, 40],
  [duckSwimming, -216, 0],
]);

export const inspection = scene("a herring inspection", { offset: [288, -1536] }, [
  [flagLine, 0, -72],
  [herringBoxes, 0, -32],
  [tagged("Admiral", admiralSitting), 0, -24, 104],
  ...row(-176, 0, cat, whiteCat, catSitting),
  [turned(catSitting), 120, 0],
  [turned(fishwife), 200, -16],
]);

export const landing = scene("a secret landing", { offset: [-1920, -1536] }, [
  [tagged("shed", candleShed), 192, -40],
  [smuggler, 48, -16],
  [tagged("constable", guiltyConstable), -48, -8],
  [docker, -136, -16],
  [crate, -216, -56],
  [crate, -216, -48, 40],
  [handcart, -296, -16],
  [crate, -208, 0],
]);

export const mutiny = scene("a mutiny on the quay", { offset: [1888, -1536] }, [
  [signalMast, -232, -40],
  [cannon, 224, -8],
  [barrel, -8, -24],
  [
    person({ ...CAST.captain, hat: undefined, hair: "bald", face: "cross", pose: "cheer", holds: undefined }),
    -8,
    -16,
    48,
  ],
  [person({ ...CAST.sailor, pose: "run", holds: "net" }), -120, 0],
  [turned(person({ ...CAST.sailor, pose: "look" })), 88, 0],
  [turned(gull), 152, -40],
]);

export const bigCatch = scene("a very large catch", { offset: [192, 1408], on: "water" }, [
  [tagged("whale", whale), 0, -8],
  [gullFlying, -88, 0, 152],
  [turned(fish), 216, 0],
]);

export const shoreLeave = scene("a mermaid's night out", { offset: [-1216, -2496] }, [
  [stringLights, 72, -64],
  [person({ ...CAST.sailor, pose: "push", face: "happy" }), -128, 0],
  [tagged("mermaid", mermaidInBarrow), -32, 0],
  [crab, -200, 0],
  [bucket, -176, -48],
  [turned(accordionist), 112, -16],
  [turned(person({ ...CAST.sailor, pose: "dance" })), 192, 0],
]);

export const knitting = scene("a knitting lesson", { offset: [1536, -2496] }, [
  [tagged("hut", hullHut), 0, -24],
  [granny, -208, -16],
  [basket, -152, 0],
  [net, 192, -32],
  [gull, 24, -16, 152],
]);

export const dive = scene("a diver's tea break", { offset: [2368, 384], on: "water" }, [
  [tagged("raft", divingRaft), 0, -8],
  [turned(swan), 160, -48],
]);

export const scenes = [serenade, bathNight, inspection, landing, mutiny, bigCatch, shoreLeave, knitting, dive];

export const characters: readonly Character[] = [
  {
    name: "gull in a hat",
    animation: animation("gull in a hat", gullInHat("flapUp"), gullInHat("glide"), gullInHat("flapDown")),
    near: mutiny,
    route: [{ at: [-130, -170] }, { at: [0, -210] }, { at: [150, -170] }, { at: [0, -160] }],
    seconds: 14,
  },
];
