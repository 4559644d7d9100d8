import type { Character } from "../life/types";
import { grass } from "../materials";
import { row, turned } from "../plots/arrange";
import { catSitting, crow, dog, hen, henPecking, pig, rat } from "../props/animals/animals";
import { henHouse } from "../props/buildings/orchard";
import { haystack, stook } from "../props/nature/farmland";
import { pumpkin, toadstools } from "../props/nature/plants";
import { CAST } from "../props/people/cast";
import { person } from "../props/people/person";
import { WALK } from "../props/people/poses";
import { fiddler, miller } from "../props/people/townsfolk";
import {
  badgerWithPie,
  bottlingTent,
  ciderMound,
  emptyPost,
  fleeingBeekeeper,
  foxInDisguise,
  hollowTree,
  leapingCow,
  miceAloft,
  moonPuddle,
  pumpkinCoach,
  royalHive,
  tallLadder,
  walkingScarecrow,
} from "../props/story/orchard";
import { placard } from "../props/story/parts";
import { stringLights } from "../props/street/lights";
import { barrel, basket, beehive, crate, gramophone, lantern, rug, sack, spade, teapot } from "../props/things";
import { admiralWalking } from "./admiral";
import { animation, scenesIn, tagged } from "./stage";

const scene = scenesIn("orchard", grass);

const STRIDES = ["walk1", "walk3"] as const;

export const dig = scene("a dig for cider", { offset: [-1088, -544] }, [
  [tagged("mound", ciderMound), 96, -16],
  [person({ ...CAST.farmer, holds: undefined, pose: "pull" }), -96, -8],
  [person({ ...CAST.miller, holds: undefined, pose: "pull" }), -168, -8],
  [spade, 264, -8],
  [lantern, 304, 0],
]);

export const bottling = scene("a midnight bottling", { offset: [1088, -544] }, [
  [tagged("tent", bottlingTent), 0, -16],
  [barrel, -168, -24],
  [pig, -224, 0],
  [crate, 168, -24],
  [turned(person({ ...CAST.farmer, holds: "mug", pose: "dance", face: "singing" })), 240, 0],
]);

export const siege = scene("a siege of mice", { offset: [0, -1568] }, [
  [tallLadder, 0, -24],
  [tagged("mice", miceAloft), 0, -16, 160],
  [sack, -168, -40],
  [sack, -200, -24],
  [turned(miller), 184, -32],
]);

export const highJump = scene("a cow's high jump", { offset: [96, 1600] }, [
  [haystack, -184, -24],
  [haystack, 184, -24],
  [tagged("puddle", moonPuddle), 0, 0],
  [catSitting, -304, 0],
  [fiddler, -360, -8],
  [turned(dog), 304, 0],
]);

export const rollCall = scene("a roll call of hens", { offset: [-2240, -1888] }, [
  [henHouse, -152, -96],
  [placard("HENS ONLY"), 16, -136],
  ...row(24, -80, hen, henPecking, hen),
  [turned(person({ ...CAST.milkmaid, holds: "book", carries: undefined, pose: "hold", face: "surprised" })), 184, -88],
  [basket, 232, 0],
]);

export const desertion = scene("a scarecrow's desertion", { offset: [2208, 1760] }, [
  [emptyPost, 0, -56],
  [crow, -48, -48, 128],
  [turned(crow), 48, -48, 128],
  [stook, -152, -56],
  [stook, 168, -64],
  [turned(crow), 232, 0],
  [crow, -216, 0],
]);

export const picnic = scene("a midnight picnic", { offset: [-2144, 1472] }, [
  [stringLights, 0, -136],
  [rug, 0, -80],
  [person({ ...CAST.tripper, holds: undefined, pose: "sitOnGround", face: "cross" }), -72, -96],
  [turned(person({ ...CAST.florist, holds: "mug", pose: "sitOnGround", face: "surprised" })), 72, -96],
  [teapot, 0, -96],
  [gramophone, -200, -56],
  [toadstools, 200, 0],
  [basket, 152, -48],
]);

export const scrumping = scene("a hunt for a scrumper", { offset: [96, -2784] }, [
  [tagged("tree", hollowTree), 0, -16],
  [person({ ...CAST.farmer, pose: "look", holds: "lantern", face: "cross" }), 208, 0],
  [dog, 288, 0],
  [basket, -128, 0],
]);

export const swarm = scene("a royal swarm", { offset: [1920, -1760] }, [
  [tagged("hive", royalHive), -96, -48],
  ...row(144, -56, beehive, beehive, beehive),
  [beehive, -240, 0],
]);

export const lateCoach = scene("a coach running late", { offset: [-3168, -416] }, [
  [tagged("coach", pumpkinCoach), 0, -16],
  ...row(200, 0, rat, rat),
  [pumpkin, -144, 0],
  [person({ ...CAST.witch, top: 16, holds: "book", face: "surprised" }), -216, -16],
]);

export const scenes = [dig, bottling, siege, highJump, rollCall, desertion, picnic, scrumping, swarm, lateCoach];

export const characters: readonly Character[] = [
  {
    name: "Admiral on patrol",
    animation: admiralWalking,
    near: siege,
    route: [{ at: [-110, -8] }, { at: [110, -8] }],
    seconds: 12,
  },
  {
    name: "leaping cow",
    animation: animation("leaping cow", leapingCow),
    near: highJump,
    route: [{ at: [-130, -140] }, { at: [0, -164] }, { at: [130, -140] }, { at: [0, -164] }],
    seconds: 12,
  },
  {
    name: "fox in disguise",
    animation: animation("fox in disguise", ...STRIDES.map(foxInDisguise)),
    near: rollCall,
    route: [
      { at: [-40, -4], rest: 2 },
      { at: [120, -4], rest: 2 },
    ],
    seconds: 14,
    habit: "wary",
  },
  {
    name: "walking scarecrow",
    animation: animation("walking scarecrow", ...WALK.map(walkingScarecrow)),
    near: desertion,
    route: [{ at: [-90, -4] }, { at: [110, -4] }],
    seconds: 12,
    habit: "wary",
  },
  {
    name: "badger with a pie",
    animation: animation("badger with a pie", ...STRIDES.map(badgerWithPie)),
    near: picnic,
    route: [{ at: [-90, -4] }, { at: [110, -4] }],
    seconds: 14,
    habit: "wary",
  },
  {
    name: "fleeing beekeeper",
    animation: animation("fleeing beekeeper", fleeingBeekeeper("run"), fleeingBeekeeper("run2")),
    near: swarm,
    route: [{ at: [16, -4] }, { at: [220, -4] }],
    seconds: 7,
  },
];
