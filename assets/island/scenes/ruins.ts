import type { Character } from "../life/types";
import { heath } from "../materials";
import { turned } from "../plots/arrange";
import { crow, ghost, goat } from "../props/animals/animals";
import { graves } from "../props/buildings/ruins";
import { foxgloves } from "../props/nature/plants";
import { menhir } from "../props/nature/stones";
import { CAST } from "../props/people/cast";
import { person } from "../props/people/person";
import { placard } from "../props/story/parts";
import {
  chantry,
  dogWithLeg,
  emptySocket,
  ghostLaundry,
  headlessKnight,
  hermitage,
  hesterOnWatch,
  lostProperty,
  rightfulQueen,
  shrine,
  swordStone,
  vault,
  walkingStone,
  watchkeepersTomb,
} from "../props/story/ruins";
import { lanternPole } from "../props/street/lights";
import { basket, bucket, campfire, cauldron, lantern, spade, stool, suitcase } from "../props/things";
import { animation, scenesIn, tagged } from "./stage";

const scene = scenesIn("ruins", heath);
const worshipper = person({ ...CAST.monk, pose: "raise", holds: "fish" });

export const vigil = scene("the first watchkeeper's tomb", { offset: [0, -1536] }, [
  [watchkeepersTomb, -72, -24],
  [foxgloves, -160, -16],
  [lantern, -192, 0],
  [turned(crow), 168, 0],
]);

export const retreat = scene("a hermit's night off", { offset: [-2560, -672] }, [
  [tagged("cave", hermitage), 0, -16],
  [turned(goat), 168, 0],
  [bucket, -136, 0],
  [lanternPole, -232, -24],
]);

export const teaForTwo = scene("a table laid for two", { offset: [1216, -544] }, [
  [tagged("chantry", chantry), 0, -24],
  [suitcase, -136, 0],
  [graves[0], 168, -24],
  [foxgloves, 232, -8],
  [lanternPole, -232, -32],
]);

export const miracle = scene("a miracle, of a sort", { offset: [-1216, -544] }, [
  [tagged("shrine", shrine), 0, -24],
  [worshipper, -128, 0],
  [worshipper, -200, -16],
  [turned(worshipper), 128, 0],
  [turned(person({ ...CAST.monk, pose: "cheer" })), 208, -16],
]);

export const mislaid = scene("a knight's search", { offset: [1760, -1792] }, [
  [tagged("hatch", lostProperty), 184, -40],
  [lanternPole, -256, -56],
  [crow, -64, 0],
]);

export const boneOfContention = scene("a bone of contention", { offset: [0, 1696] }, [
  [tagged("vault", vault), -176, -40],
  [graves[1], -16, -104],
  [graves[0], 88, -104],
  [spade, 160, -80],
  [lanternPole, 232, -40],
  [bucket, 216, 0],
]);

export const washNight = scene("the ghosts' wash night", { offset: [-1728, -1792] }, [
  [tagged("line", ghostLaundry), 0, -24],
  [cauldron, -176, -8],
  [ghost, -248, 0, 8],
  [basket, 152, 0],
  [turned(person({ ...CAST.fishwife, pose: "akimbo", holds: undefined })), 208, -8],
]);

export const succession = scene("a sword put to use", { offset: [2624, -576] }, [
  [swordStone, -168, -24],
  [tagged("queen", rightfulQueen), -24, 0],
  [campfire, 24, 0],
  [turned(person({ ...CAST.gentleman, pose: "kneel", face: "surprised", holds: undefined })), 128, -8],
  [turned(person({ ...CAST.smith, pose: "stoop", face: "sad", holds: undefined })), 208, -24],
]);

export const headCount = scene("a count of standing stones", { offset: [1984, 1920] }, [
  [menhir, -128, -72],
  [emptySocket, 0, -72],
  [menhir, 128, -72],
  [placard("THREE SISTERS"), -296, -56],
  [turned(person({ ...CAST.astronomer, pose: "hold", face: "surprised", holds: "book" })), 248, -32],
  [stool, 296, -16],
  [lantern, 208, 0],
]);

export const scenes = [vigil, retreat, teaForTwo, miracle, mislaid, boneOfContention, washNight, succession, headCount];

export const characters: readonly Character[] = [
  {
    name: "Hester on watch",
    animation: animation("Hester on watch", hesterOnWatch),
    near: vigil,
    route: [{ at: [56, -16] }],
    seconds: 10,
    habit: "shows by lantern",
  },
  {
    name: "headless knight",
    animation: animation("headless knight", headlessKnight("walk1"), headlessKnight("walk2")),
    near: mislaid,
    route: [{ at: [-160, -24], rest: 1 }, { at: [50, -24] }],
    seconds: 12,
  },
  {
    name: "dog with a leg",
    animation: animation("dog with a leg", dogWithLeg("leap"), dogWithLeg("gather")),
    near: boneOfContention,
    route: [{ at: [-30, -6] }, { at: [150, -6] }],
    seconds: 7,
  },
  {
    name: "walking stone",
    animation: animation("walking stone", walkingStone(9), walkingStone(0)),
    near: headCount,
    route: [{ at: [0, -4] }, { at: [150, -4] }],
    seconds: 12,
    habit: "wary",
  },
];
