import { PAPER } from "../kit/pen";
import type { Character } from "../life/types";
import { marsh } from "../materials";
import { row, turned } from "../plots/arrange";
import { duck, duckSwimming, frog, goose, heron, moth, otter, otterWithFish, swan } from "../props/animals/animals";
import { boardwalk } from "../props/buildings/marsh";
import { bulrushes, lilies, reeds } from "../props/nature/plants";
import { deadTree } from "../props/nature/trees";
import { CAST } from "../props/people/cast";
import { person } from "../props/people/person";
import { astronomer, captain, girl, granny, mothHunter, watchman } from "../props/people/townsfolk";
import {
  admiralOnSwan,
  bittern,
  bootPrints,
  coveredPunt,
  culvert,
  duckInBoots,
  heronChick,
  holt,
  safetyNet,
  stiltPostie,
  travellingBed,
  watchingHeron,
  wisp,
} from "../props/story/marsh";
import { placard } from "../props/story/parts";
import { pillarBox } from "../props/street/furniture";
import { lanternPole } from "../props/street/lights";
import { basket, lantern, sack } from "../props/things";
import { animation, scenesIn, tagged } from "./stage";

const scene = scenesIn("marsh", marsh);
const bearer = person({ ...CAST.fisher, pose: "carry", holds: undefined });

export const procession = scene("a procession with a bed", { offset: [1728, -512] }, [
  [boardwalk, -160, 0],
  [boardwalk, 160, 0],
  [goose, -288, -24],
  [girl, -224, -24],
  [bearer, -128, -24],
  [tagged("bed", travellingBed), -16, -32],
  [bearer, 80, -24],
  [granny, 160, -24],
  [watchman, 248, -24],
  [lanternPole, -344, -40],
]);

export const ferry = scene("a punt with a secret", { offset: [1440, -1440], on: "water" }, [
  [tagged("punt", coveredPunt), 0, -8],
  [duckSwimming, -200, 0],
]);

export const regatta = scene("a review of the swans", { offset: [2912, 1344], on: "water" }, [
  [swan, -136, -144],
  [swan, -48, -144],
  [turned(swan), 48, -144],
  [turned(swan), 136, -144],
  [lilies[0], -232, 0],
  [lilies[1], 232, 0],
]);

export const courtship = scene("a princess's search", { offset: [-1376, -832] }, [
  [tagged("culvert", culvert), 136, -16],
  [person({ ...CAST.lady, hair: "long", hat: "crown", pose: "stoop", face: "singing", holds: "net" }), -88, -8],
  [turned(frog), -16, 0],
  [frog, -168, 0],
  [frog, -200, -16],
  [frog, -232, 0],
  [lanternPole, -184, -48],
]);

export const reedBed = scene("a quiet reed bed", { offset: [0, -1760] }, [
  [placard("QUIET PLEASE"), -168, -40],
  [bulrushes, -48, -88],
  [reeds[0], 32, -104],
  [bulrushes, 112, -88],
  [lanternPole, -288, -48],
  [turned(frog), 152, 0],
]);

export const birdWatch = scene("a bird watch", { offset: [-1600, -2016] }, [
  [tagged("heron", watchingHeron), -168, 0],
  [astronomer, -40, -8],
  [captain, 48, -24],
  [person({ ...CAST.vicar, pose: "look", holds: "telescope" }), 136, 0],
  [lantern, 200, -8],
  [basket, 0, 0],
]);

export const wrongTurning = scene("a wrong turning", { offset: [-3008, -800] }, [
  [tagged("wisp", wisp), 104, -8, 40],
  [reeds[1], 104, 0],
  [moth, 8, 0, 144],
  ...row(-120, 0, person({ ...CAST.traveller, pose: "walk1" }), mothHunter),
]);

export const nursery = scene("an otters' bedtime", { offset: [96, 2144] }, [
  [tagged("holt", holt), 0, -16],
  [otter, -160, 0],
  [turned(otterWithFish), 152, 0],
  [bulrushes, 216, -32],
  [lanternPole, -248, -32],
]);

export const beastHunt = scene("a hunt for the Beast", { offset: [-1856, 1920] }, [
  [placard("BEWARE THE BEAST"), -16, -80],
  [bootPrints, 32, 0],
  [person({ ...CAST.constable, pose: "stoop", face: "surprised", holds: "lantern" }), -176, -32],
  [person({ ...CAST.farmer, pose: "tiptoe", face: "surprised" }), -256, -48],
  [turned(person({ ...CAST.angler, bottom: PAPER, cut: "shorts", face: "cross", holds: undefined })), 208, -64],
]);

export const flyingLesson = scene("a flying lesson", { offset: [1440, 1568] }, [
  [tagged("blanket", safetyNet), 0, 0],
  [deadTree, 264, -24],
  [heron, -160, -8],
  [turned(heron), 168, -8],
  [placard("FLYING SCHOOL"), -280, -32],
  [lantern, 112, -16],
]);

export const lastPost = scene("the last collection", { offset: [1504, -2464] }, [
  [pillarBox, -168, -48],
  [lanternPole, -248, -56],
  [sack, -120, -48],
  [sack, 160, -56],
  [turned(duck), 216, 0],
]);

export const scenes = [
  ...[procession, ferry, regatta, courtship, reedBed, birdWatch],
  ...[wrongTurning, nursery, beastHunt, flyingLesson, lastPost],
];

export const characters: readonly Character[] = [
  {
    name: "Admiral afloat",
    animation: animation("Admiral on a swan", admiralOnSwan("swim"), admiralOnSwan("swim2")),
    near: regatta,
    route: [{ at: [-130, -16] }, { at: [130, -16] }],
    seconds: 16,
  },
  {
    name: "bittern",
    animation: animation("bittern", bittern(true), bittern(false)),
    near: reedBed,
    route: [{ at: [32, -24] }],
    seconds: 10,
    habit: "shows by lantern",
  },
  {
    name: "duck in boots",
    animation: animation("duck in boots", duckInBoots(0.22), duckInBoots(0)),
    near: beastHunt,
    route: [{ at: [-60, -4] }, { at: [140, -4] }],
    seconds: 12,
    habit: "wary",
  },
  {
    name: "heron chick",
    animation: animation("heron chick", heronChick(0.7), heronChick(-0.5)),
    near: flyingLesson,
    route: [{ at: [-110, -130] }, { at: [0, -146] }, { at: [110, -130] }, { at: [0, -126] }],
    seconds: 13,
  },
  {
    name: "postie on stilts",
    animation: animation("postie on stilts", stiltPostie(22), stiltPostie(4)),
    near: lastPost,
    route: [{ at: [-90, -8], rest: 1 }, { at: [150, -8] }],
    seconds: 12,
  },
];
