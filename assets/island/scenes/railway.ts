import { farmer } from "../life/species";
import type { Character } from "../life/types";
import { ballast } from "../materials";
import { type Stand, turned } from "../plots/arrange";
import { dogAsleep, mole, snail } from "../props/animals/animals";
import { signal } from "../props/buildings/railway";
import { CAST } from "../props/people/cast";
import { person } from "../props/people/person";
import { constable, gentleman, granny, guard, lady, porter, traveller, vicar } from "../props/people/townsfolk";
import { placard } from "../props/story/parts";
import {
  commutingPigeon,
  ladenPorter,
  latePassenger,
  leafOnTheLine,
  lostProperty,
  molehillTunnel,
  nunsOnTrolley,
  specialCarriage,
  tallVan,
  trussedVillain,
  waitingRoom,
} from "../props/story/railway";
import { posterColumn } from "../props/street/furniture";
import { flagLine } from "../props/street/lights";
import { basket, bucket, chair, ladder, luggage, rope, suitcase, table, trophy } from "../props/things";
import { rails } from "../props/vehicles/trains";
import { scenesIn, tagged } from "./stage";

const scene = scenesIn("railway", ballast);

/** Two lengths of rail, end to end. */
const SPUR: readonly Stand[] = [
  [rails, -128, -8],
  [rails, 128, -8],
];

export const special = scene("an unlisted train", { offset: [1120, -640] }, [
  ...SPUR,
  [tagged("carriage", specialCarriage), 0, -16],
  [guard, -208, 0],
  [turned(person({ ...CAST.porter, pose: "bow", holds: undefined, carries: undefined })), 200, 0],
]);

export const baggage = scene("a great deal of luggage", { offset: [1760, 64] }, [
  [placard("FOR PEARL"), -344, -48],
  [luggage, -152, -32],
  [luggage, -208, -16],
  [luggage, -184, -8, 56],
  [luggage, -264, -24],
  [suitcase, -216, 0],
  [turned(person({ ...CAST.guard, pose: "point", holds: undefined, face: "cross" })), 232, -16],
]);

export const firstClass = scene("a draughty wait", { offset: [-1280, 64] }, [
  [tagged("room", waitingRoom), -96, -16],
  [turned(person({ ...CAST.gentleman, face: "cross", pose: "akimbo", holds: undefined })), 48, 0],
  [turned(lady), 112, -16],
  [turned(vicar), 176, 0],
  [luggage, 232, -16],
]);

export const unclaimed = scene("an unclaimed item", { offset: [-3200, 64] }, [
  [tagged("office", lostProperty), 0, -16],
  [turned(person({ ...CAST.porter, pose: "stoop", holds: "fish", carries: undefined })), 176, 0],
  [bucket, 224, -8],
  [suitcase, -144, 0],
]);

export const inquiry = scene("a railway inquiry", { offset: [0, 1152] }, [
  ...SPUR,
  [placard("LINE CLOSED"), -184, -48],
  [constable, -128, 0],
  [person({ ...CAST.guard, pose: "stoop", holds: "telescope" }), -64, -16],
  [tagged("leaf", leafOnTheLine), 16, -16],
  [turned(person({ ...CAST.gentleman, pose: "kneel", holds: "book", face: "sad" })), 88, -8],
  [turned(person({ ...CAST.painter, face: "calm" })), 152, -24],
  [turned(porter), 216, 0],
]);

export const melodrama = scene("a melodrama", { offset: [-1280, 1216] }, [
  ...SPUR,
  [signal, 216, -56],
  [tagged("villain", trussedVillain), 0, -16],
  [person({ ...CAST.bride, hat: undefined, pose: "akimbo", holds: undefined }), -128, 0],
  [rope, -184, 0],
  [turned(snail), 144, -16],
]);

export const pilgrimage = scene("a pilgrimage by rail", { offset: [2400, 1152] }, [
  ...SPUR,
  [placard("SLOW"), -280, -56],
  [turned(person({ ...CAST.guard, face: "surprised", pose: "cheer" })), 240, -56],
]);

export const freight = scene("an awkward delivery", { offset: [-1152, -640] }, [
  [rails, 0, -32],
  [tagged("van", tallVan), 0, -40],
  [ladder, 120, -32],
  [person({ ...CAST.ringmaster, pose: "look" }), -168, -24],
  [bucket, 160, 0],
]);

export const underground = scene("a rival railway", { offset: [3264, -1120] }, [
  [tagged("tunnel", molehillTunnel), 0, -24],
  [mole, -152, -8],
  [mole, -200, -16],
  [mole, -248, 0],
  [turned(person({ ...CAST.guard, pose: "stoop", holds: undefined, face: "surprised" })), 168, -8],
]);

export const longWait = scene("a long wait", { offset: [3456, 64] }, [
  [placard("DELAYED"), -112, -40],
  [posterColumn, 184, -32],
  [chair, -8, -16],
  [suitcase, 56, -8],
  [dogAsleep, 104, 0],
]);

export const pigeonRace = scene("a pigeon race", { offset: [-2880, -1024] }, [
  [placard("PIGEON RACE"), 0, -64],
  [flagLine, 0, -80],
  [table, 136, -56],
  [trophy, 136, -48, 40],
  [person({ ...CAST.grandad, hat: "cap", pose: "look", holds: "telescope" }), -128, -48],
  [granny, -200, -56],
  [basket, -168, 0],
  [turned(gentleman), 232, -40],
  [turned(traveller), 288, -56],
]);

export const scenes = [
  special,
  baggage,
  firstClass,
  unclaimed,
  inquiry,
  melodrama,
  pilgrimage,
  freight,
  underground,
  longWait,
  pigeonRace,
];

export const characters: readonly Character[] = [
  {
    name: "laden porter",
    animation: ladenPorter,
    near: baggage,
    route: [{ at: [-70, -4] }, { at: [140, -4] }],
    seconds: 12,
  },
  {
    name: "nuns on a trolley",
    animation: nunsOnTrolley,
    near: pilgrimage,
    route: [{ at: [-170, -14] }, { at: [150, -14] }],
    seconds: 10,
  },
  {
    name: "giraffe's keeper",
    animation: farmer.moving,
    near: freight,
    route: [{ at: [-90, -36] }, { at: [90, -36] }],
    seconds: 10,
  },
  {
    name: "late passenger",
    animation: latePassenger,
    near: longWait,
    route: [{ at: [-4, -14] }],
    seconds: 10,
    habit: "shows by lantern",
  },
  {
    name: "pigeon with a suitcase",
    animation: commutingPigeon,
    near: pigeonRace,
    route: [{ at: [-110, -4] }, { at: [130, -4] }],
    seconds: 14,
    habit: "wary",
  },
];
