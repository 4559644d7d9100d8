import type { Character } from "../life/types";
import { grass } from "../materials";
import { row, turned } from "../plots/arrange";
import { donkey, duckSwimming, frog, swan } from "../props/animals/animals";
import { daisies, lilies, roseBush, sunflowers } from "../props/nature/plants";
import { CAST } from "../props/people/cast";
import { type Person, person } from "../props/people/person";
import { fiddler, girl, groom, smith, vicar } from "../props/people/townsfolk";
import { placard } from "../props/story/parts";
import {
  castShoes,
  doghouse,
  dogInArmchair,
  dogWithBat,
  forge,
  frogUnderSail,
  gnomeBed,
  goatWithBouquet,
  longCloth,
  marrowNobbler,
  prizeMarrow,
  runawayGnomes,
  scoreBox,
  villageHall,
  weddingArch,
  wicket,
  woolTrail,
} from "../props/story/village";
import { lanternPole } from "../props/street/lights";
import { basket, bicycle, boot, wateringCan } from "../props/things";
import { admiralSitting } from "./admiral";
import { animation, scenesIn, tagged } from "./stage";

const scene = scenesIn("village", grass);

const SEAMSTRESS: Person = { ...CAST.granny, holds: undefined, pose: "raise" };
const CRICKETER: Person = { kind: "cricketer", hat: "cap", pattern: "knit", bottom: 16 };

export const choirPractice = scene("a whispered choir practice", { offset: [1312, -608] }, [
  [tagged("hall", villageHall), 0, -16],
  [placard("SHH"), -200, -8],
  [person({ ...CAST.shopper, pose: "tiptoe", carries: undefined, holds: "book" }), -272, 0],
  [bicycle, 208, 0],
]);

export const sewingBee = scene("a sewing bee", { offset: [-1344, -544] }, [
  [person(SEAMSTRESS), -104, -56, 32],
  [turned(person({ ...SEAMSTRESS, hat: "bonnet", pose: "hold" })), 40, -56, 32],
  [turned(person(SEAMSTRESS)), 152, -56, 32],
  [tagged("cloth", longCloth), 0, -32],
  [lanternPole, -264, -24],
  [basket, 232, -24],
  [woolTrail, 336, 0],
  [daisies, 520, -8],
]);

export const escape = scene("a gnomes' escape", { offset: [64, -1888] }, [
  [gnomeBed, 0, -56],
  [sunflowers, -160, -72],
  [placard("GNOME SWEET GNOME"), 0, -112],
  [wateringCan, -152, -8],
  [daisies, 184, -56],
]);

export const vigil = scene("a marrow's vigil", { offset: [-1312, -1632] }, [
  [prizeMarrow, 0, -24],
  [person({ ...CAST.grandad, holds: undefined, pose: "sleep" }), 0, -16, 104],
  [wateringCan, -160, 0],
  [daisies, 272, -8],
  [placard("KEEP OFF"), -216, -32],
]);

export const wedding = scene("a moonlight wedding", { offset: [-576, 992] }, [
  [weddingArch, 0, -48],
  [vicar, 0, -40],
  [groom, -48, 0],
  [turned(person({ ...CAST.bride, holds: undefined, pose: "cheer" })), 56, 0],
  [fiddler, -144, -16],
  [roseBush, -216, -40],
  [tagged("goat", goatWithBouquet), 184, -8],
  [turned(person({ ...CAST.florist, holds: undefined, pose: "akimbo", face: "cross" })), 296, -16],
  [turned(girl), 360, 0],
]);

export const regatta = scene("a pond regatta", { offset: [1216, 1056], on: "water" }, [
  [placard("FINISH"), 208, -72],
  [lilies[0], -200, -72],
  [frog, -200, -64, 16],
  [duckSwimming, -96, -72],
  [turned(swan), 96, -88],
  [lilies[1], 232, 0],
]);

export const cricket = scene("a midnight cricket match", { offset: [1408, -1632] }, [
  [tagged("box", scoreBox), -264, -64],
  [wicket, -128, -56],
  [person({ ...CRICKETER, pose: "akimbo", face: "cross", beard: "moustache" }), -80, -56],
  [person({ ...CAST.painter, hat: "boater", holds: undefined, pose: "wave" }), 56, -88],
  [turned(person({ ...CRICKETER, pose: "run" })), 152, -56],
  [wicket, 216, -56],
  [lanternPole, 272, -8],
]);

export const fitting = scene("a shoe fitting", { offset: [3200, -896] }, [
  [tagged("forge", forge), 0, -16],
  [castShoes, 152, 0],
  [turned(smith), 224, -16],
  ...row(-192, 0, donkey, boot),
]);

export const disgrace = scene("a husband in disgrace", { offset: [-3072, -608] }, [
  [tagged("doghouse", doghouse), 0, -16],
  [dogInArmchair, 176, -16],
  [turned(person({ ...CAST.fishwife, holds: "cake" })), 264, 0],
  [roseBush, -144, -24],
]);

export const scenes = [choirPractice, sewingBee, escape, vigil, wedding, regatta, cricket, fitting, disgrace];

export const characters: readonly Character[] = [
  {
    name: "Admiral in the wool",
    animation: animation("Admiral sitting", admiralSitting),
    near: sewingBee,
    route: [{ at: [440, -4] }],
    seconds: 10,
    habit: "shows by lantern",
  },
  {
    name: "runaway gnomes",
    animation: animation("runaway gnomes", runawayGnomes(0), runawayGnomes(1)),
    near: escape,
    route: [{ at: [96, -4] }],
    seconds: 10,
    habit: "shows by lantern",
  },
  {
    name: "marrow nobbler",
    animation: animation("marrow nobbler", marrowNobbler),
    near: vigil,
    route: [{ at: [184, -8] }],
    seconds: 10,
    habit: "shows by lantern",
  },
  {
    name: "frog under sail",
    animation: animation("frog under sail", frogUnderSail),
    near: regatta,
    route: [
      { at: [-160, -8], rest: 1 },
      { at: [140, -8], rest: 1 },
    ],
    seconds: 18,
  },
  {
    name: "dog with a bat",
    animation: animation("dog with a bat", dogWithBat("leap"), dogWithBat("gather")),
    near: cricket,
    route: [{ at: [-130, -4] }, { at: [190, -4] }],
    seconds: 9,
  },
];
