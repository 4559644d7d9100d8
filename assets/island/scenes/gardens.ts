import { icon } from "../kit/icon";
import type { Character } from "../life/types";
import { ballast, grass } from "../materials";
import { turned } from "../plots/arrange";
import { beast } from "../props/animals/beast";
import { hedgehog, snail } from "../props/animals/animals";
import { HARE } from "../props/animals/wild-beasts";
import { bulrushes, toadstools } from "../props/nature/plants";
import { CAST } from "../props/people/cast";
import { person } from "../props/people/person";
import { gentleman, waiter } from "../props/people/townsfolk";
import {
  admiralAngling,
  castaway,
  croquetHoop,
  cutBed,
  giantMoth,
  goldfishPond,
  grotto,
  hothouse,
  iceHouse,
  lastMoonflower,
  loversTemple,
  mothSheet,
  sitter,
  skatingTortoise,
  strayArrow,
  topiaryLady,
  umpiringFlamingo,
} from "../props/story/gardens";
import { placard } from "../props/story/parts";
import { villagePump } from "../props/street/furniture";
import { flagLine } from "../props/street/lights";
import { basket, boot, campfire, deckchair, ladder, parasol, wheelbarrow } from "../props/things";
import { scenesIn, tagged } from "./stage";

const scene = scenesIn("gardens", grass);

const shears = icon("scissors", 30);

export const harvest = scene("a bed of stalks", { offset: [0, -1312] }, [
  [placard("MOONFLOWERS"), -16, -112],
  [cutBed, -176, -112],
  [cutBed, 176, -112],
  [cutBed, -192, -56],
  [cutBed, -112, 0],
  [cutBed, 192, -56],
  [tagged("flower", lastMoonflower), 0, -8],
  [turned(person({ ...CAST.gardener, pose: "tiptoe", face: "sad", holds: shears })), 80, 0],
  [basket, 144, 0],
]);

export const coldStore = scene("a delivery to the ice house", { offset: [1760, -1152] }, [
  [tagged("ice house", iceHouse), 0, -16],
  [person({ ...CAST.gardener, pose: "push", holds: undefined }), -232, 0],
  [wheelbarrow, -168, 0],
  [turned(person({ ...CAST.florist, pose: "look", holds: undefined })), 152, 0],
]);

export const poaching = scene("a count of the goldfish", { offset: [480, 1472] }, [
  [placard("NO FISHING"), 0, -80],
  [bulrushes, -184, -40],
  [goldfishPond, 0, -8],
  [turned(person({ ...CAST.waiter, pose: "stoop", face: "sad", holds: "book" })), 136, 0],
]);

export const feeding = scene("feeding time", { offset: [-1280, -256] }, [
  [tagged("hothouse", hothouse), 0, -16],
  [boot, 136, 0],
  [person({ ...CAST.postie, pose: "pull", face: "surprised" }), -152, 0],
]);

export const courtship = scene("a misplaced affection", { offset: [-2400, 1632] }, [
  [tagged("temple", loversTemple), 0, -16],
  [person({ ...CAST.vicar, pose: "kneel", face: "happy", holds: "flowers" }), 136, 0],
  [villagePump, 216, -8],
  [strayArrow, -128, 0],
  [strayArrow, -168, -40],
  [strayArrow, -200, 0],
]);

export const fairyWatch = scene("a watch for fairies", { offset: [-3040, -1376] }, [
  [tagged("grotto", grotto), 0, -16],
  [turned(person({ ...CAST.girl, pose: "kneel", holds: "cake" })), 160, 0],
  [toadstools, -152, 0],
  [toadstools, 216, -24],
]);

export const siege = scene("a long afternoon in the maze", { offset: [-1472, -3008], ground: ballast }, [
  [tagged("castaway", castaway), 0, -8],
  [campfire, -184, 0],
  [placard("WAY OUT"), 168, -24],
]);

export const rematch = scene("a return match", { offset: [2240, 1632] }, [
  [flagLine, 0, -72],
  [placard("FINISH"), 216, -48],
  [deckchair, -200, -48],
  [beast(HARE, "asleep"), -192, -40, 24],
  [snail, -248, 0],
  [turned(hedgehog), 256, -8],
]);

export const mothHunt = scene("a moth hunt", { offset: [3680, -1152] }, [
  [mothSheet, -136, -24],
  [person({ ...CAST.mothHunter, face: "surprised", holds: undefined }), 40, 0],
  [basket, -48, -8],
  [turned(person({ ...CAST.boy, pose: "point" })), 152, -8],
]);

export const likeness = scene("a sitting for a hedge", { offset: [3072, -2240] }, [
  [ladder, -72, -16],
  [person({ ...CAST.gardener, pose: "hold", face: "happy", holds: shears }), -120, 0],
  [tagged("hedge", topiaryLady), 0, -8],
  [turned(sitter), 144, 0],
  [turned(waiter), 208, -16],
]);

export const croquet = scene("a game of croquet", { offset: [-640, 1632] }, [
  [parasol, -192, -56],
  [gentleman, -152, -16],
  [tagged("flamingo", umpiringFlamingo), -48, 0],
  [croquetHoop, 80, -8],
  [person({ ...CAST.vicar, pose: "bow", holds: undefined }), 144, -8],
  [hedgehog, -208, 0],
]);

export const scenes = [
  harvest,
  coldStore,
  poaching,
  feeding,
  courtship,
  fairyWatch,
  siege,
  rematch,
  mothHunt,
  likeness,
  croquet,
];

export const characters: readonly Character[] = [
  {
    name: "Admiral at the pond",
    animation: admiralAngling,
    near: poaching,
    route: [{ at: [-108, -12] }],
    seconds: 10,
    habit: "shows by lantern",
  },
  {
    name: "skating tortoise",
    animation: skatingTortoise,
    near: rematch,
    route: [{ at: [-140, -4] }, { at: [170, -4] }],
    seconds: 9,
  },
  {
    name: "giant moth",
    animation: giantMoth,
    near: mothHunt,
    route: [{ at: [0, -90] }, { at: [70, -84] }, { at: [150, -90] }, { at: [70, -120] }],
    seconds: 12,
  },
];
