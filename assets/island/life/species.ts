/** The kinds of creature that move about the island. `fauna.ts` says where each lives. */
import type { Animation, Material, Prop } from "../kit/types";
import * as ground from "../materials";
import { beast, type Beast, type BeastPose } from "../props/animals/beast";
import { bird, type Bird } from "../props/animals/bird";
import { DUCK, GOOSE, GULL, HEN, HERON, OWL, PUFFIN, SWAN } from "../props/animals/birds";
import { creature, type CreatureName } from "../props/animals/creatures";
import { BLACK_CAT, CAT, COW, DOG, PONY, SHEEP } from "../props/animals/tame-beasts";
import { BADGER, DEER, FOX, HARE, HEDGEHOG, OTTER, RAT } from "../props/animals/wild-beasts";
import { CAST } from "../props/people/cast";
import { person, type Person } from "../props/people/person";
import { POSES, WALK } from "../props/people/poses";
import { punt, rowedBoat, smack } from "../props/vehicles/boats";
import { carriage, locomotive } from "../props/vehicles/trains";
import type { Species } from "./types";

type Footing = Species["standsOn"];

function on(...materials: readonly Material[]): Footing {
  return (material) => materials.includes(material);
}

const onFoot: Footing = (material) =>
  material.element !== "water" && ![ground.cliff, ground.shade, ground.track].includes(material);
const onWater: Footing = (material) => material.element === "water";
const inTheAir: Footing = () => true;
const onPasture = on(ground.grass, ground.meadow, ground.heath);
const onShore = on(ground.sand, ground.rock, ground.bank);
const onOpenWater = on(ground.sea, ground.shallows, ground.moonlitWater);
const inTheWild = on(
  ...[ground.grass, ground.meadow, ground.heath, ground.woodFloor, ground.marsh, ground.lawn],
  ...[ground.plough, ground.wheat, ground.greens, ground.footpath, ground.road],
);

function cycle(name: string, frames: readonly Prop[]): Animation {
  return { name, frames };
}

function walker(label: string, who: Person, more: Partial<Species> = {}): Species {
  const { farArm }: Person["joints"] = POSES[who.pose === "raise" ? "raise" : "hold"];
  const joints = who.holds === undefined ? who.joints : { farArm, ...who.joints };
  return {
    label,
    moving: cycle(
      `${label} walking`,
      WALK.map((pose) => person({ ...who, pose, joints })),
    ),
    resting: cycle(`${label} standing`, [person({ ...who, pose: "stand", joints })]),
    pace: 50,
    rests: [1, 4],
    standsOn: onFoot,
    ...more,
  };
}

function fourLegged(label: string, body: Beast, atRest: readonly BeastPose[], more: Partial<Species> = {}): Species {
  const walk: BeastPose[] = ["walk1", "walk2", "walk3", "walk4"];
  return {
    label,
    moving: cycle(
      `${label} walking`,
      walk.map((pose) => beast(body, pose)),
    ),
    resting: cycle(
      `${label} resting`,
      atRest.map((pose) => beast(body, pose)),
    ),
    pace: 50,
    rests: [2, 6],
    standsOn: onFoot,
    ...more,
  };
}

function strutter(label: string, body: Bird, more: Partial<Species>): Species {
  return {
    label,
    moving: cycle(`${label} walking`, [bird(body, "walk1"), bird(body, "walk2"), bird(body, "walk3")]),
    resting: cycle(`${label} pecking`, [bird(body, "stand"), bird(body, "peck")]),
    pace: 25,
    rests: [2, 5],
    standsOn: onFoot,
    ...more,
  };
}

/** One that keeps the same cycle going wherever it is. */
function restless(
  label: string,
  frames: readonly Prop[],
  more: Pick<Species, "pace" | "standsOn"> & Partial<Species>,
): Species {
  const moving = cycle(`${label} moving`, frames);
  return { label, moving, resting: moving, rests: [1, 3], ...more };
}

function flier(label: string, frames: readonly Prop[], pace: number): Species {
  return restless(label, frames, { pace, standsOn: inTheAir, rests: [0, 0] });
}

function flaps(body: Bird): Prop[] {
  return [bird(body, "flapUp"), bird(body, "glide"), bird(body, "flapDown")];
}

function strokes(body: Bird): Prop[] {
  return [bird(body, "swim"), bird(body, "swim2")];
}

function phases(name: CreatureName): Prop[] {
  return [creature(name, 0), creature(name, 1)];
}

const SHY_AND_WILD = { habit: "shy", standsOn: inTheWild } as const;
const GRAZING = { pace: 20, rests: [4, 9], standsOn: onPasture } as const;

export const watchman = walker("watchman", CAST.watchman, { habit: "watchman", pace: 40, rests: [2, 3] });
export const sailor = walker("sailor", CAST.sailor);
export const shopper = walker("shopper", CAST.shopper);
export const gentleman = walker("gentleman", CAST.gentleman, { pace: 40 });
export const granny = walker("granny", CAST.granny, { pace: 25 });
export const boy = walker("boy", CAST.boy, { pace: 75 });
export const girl = walker("girl", CAST.girl, { pace: 75 });
export const postie = walker("postie", CAST.postie, { pace: 60 });
export const farmer = walker("farmer", CAST.farmer, { pace: 40 });
export const traveller = walker("traveller", CAST.traveller);
export const clown = walker("clown", CAST.clown);
export const monk = walker("monk", CAST.monk, { pace: 30 });

export const cat = fourLegged("cat", CAT, ["sit"]);
export const blackCat = fourLegged("black cat", BLACK_CAT, ["sit"], { habit: "shy" });
export const dog = fourLegged("dog", DOG, ["sit"], { pace: 75, rests: [1, 3] });
export const rat = fourLegged("rat", RAT, ["stand"], { habit: "shy", pace: 75 });
export const fox = fourLegged("fox", FOX, ["sit"], { ...SHY_AND_WILD, pace: 60 });
export const hare = fourLegged("hare", HARE, ["sit"], { ...SHY_AND_WILD, pace: 75 });
export const deer = fourLegged("deer", DEER, ["graze"], { ...SHY_AND_WILD, pace: 40 });
export const badger = fourLegged("badger", BADGER, ["graze"], { ...SHY_AND_WILD, pace: 30 });
export const hedgehog = fourLegged("hedgehog", HEDGEHOG, ["stand"], { standsOn: inTheWild, pace: 20 });
export const otter = fourLegged("otter", OTTER, ["sit"], { habit: "shy", standsOn: on(ground.marsh, ground.bank) });
export const sheep = fourLegged("sheep", SHEEP, ["graze"], GRAZING);
export const cow = fourLegged("cow", COW, ["graze"], GRAZING);
export const pony = fourLegged("pony", PONY, ["graze"], { ...GRAZING, pace: 35 });

export const hen = strutter("hen", HEN, {});
export const goose = strutter("goose", GOOSE, { pace: 30 });
export const heron = strutter("heron", HERON, { pace: 20, standsOn: on(ground.marsh, ground.bank) });
export const puffin = strutter("puffin", PUFFIN, { standsOn: onShore });
export const crab = restless("crab", phases("crab"), { pace: 30, standsOn: onShore, habit: "shy" });
export const frog = restless("frog", phases("frog"), { pace: 25, standsOn: on(ground.marsh, ground.bank) });
export const squirrel = restless("squirrel", phases("squirrel"), {
  pace: 60,
  standsOn: on(ground.woodFloor, ground.lawn),
});

export const duck = restless("duck", strokes(DUCK), { pace: 25, standsOn: on(ground.river) });
export const swan = restless("swan", strokes(SWAN), { pace: 20, standsOn: on(ground.river) });
export const seal = restless("seal", phases("swimming seal"), { pace: 35, standsOn: onOpenWater, habit: "shy" });
export const dolphin = restless("dolphin", phases("dolphin"), { pace: 90, standsOn: onOpenWater, rests: [0, 0] });

export const gull = flier("gull", flaps(GULL), 100);
export const owl = flier("owl", flaps(OWL), 90);
export const bat = flier("bat", phases("bat"), 100);

export const rower = restless("rowing boat", [rowedBoat], { pace: 50, standsOn: onWater, rests: [3, 8] });
export const punter = restless("punt", [punt], { pace: 50, standsOn: on(ground.river), rests: [3, 8] });
export const sailingBoat = restless("sailing boat", [smack], { pace: 75, standsOn: onOpenWater, rests: [4, 10] });

const ON_RAILS = { label: "train", pace: 200, standsOn: inTheAir, rests: [6, 6] } as const;
export const engine = restless("engine", [locomotive], ON_RAILS);
export const coach = restless("coach", [carriage], ON_RAILS);
