/** The nightly hunt: a round for each district, of bystanders in its scenes whom the story does not ask for. */
import { overlaps } from "../../../assets/island/kit/box";
import { STARTING_EXPOSURE } from "../../../assets/island/kit/tone";
import type { District, Scene } from "../../../assets/island/kit/types";
import { LEAST_TARGET_PIXELS, MAX_CHAPTER_TARGETS, TEXT_BOXES } from "../../../source/game/hunt/hunt-format";
import { NIGHTLY_TARGETS } from "../../../source/game/hunt/notebook";
import type { Layout } from "../island/layout";
import { membersOf, type PlacedMember } from "../island/survey";
import { keyOf, linesOf, type WrittenChapter, type WrittenTarget } from "./hunt-writer";
import { solveSpot, spotOfMember } from "./island-targets";
import { displayable } from "./text";

const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];
/** In world pixels. */
const DISTANCES: readonly (readonly [number, string])[] = [
  [2000, "just"],
  [5000, "a short way"],
  [Infinity, "well to the"],
];
const CAPTIONS = [
  "Up late again, and quite unaware of the balloon. Noted in the log.",
  "Present and correct. The island is as it should be tonight.",
  "Exactly where you left them. It is good to have some things to rely on.",
];

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** People and animals that are the only one of their kind in the scene, with nothing standing in front of them. */
function bystanders(layout: Layout, scene: Scene): PlacedMember[] {
  const members = layout.placed.filter(({ group }) => group === scene.group).flatMap(membersOf);
  return members.filter((candidate) => {
    const { prop, tag, y } = candidate.member;
    const spot = spotOfMember(candidate);
    const middle = { left: spot.x - 8, top: spot.y - 8, width: 16, height: 16 };
    const others = members.filter((other) => other !== candidate);
    return (
      tag === undefined &&
      (prop.category === "person" || prop.category === "animal") &&
      spot.size >= LEAST_TARGET_PIXELS &&
      others.every(({ member }) => member.prop.kind !== prop.kind) &&
      others.every(({ member, box }) => member.prop.flat === true || member.y < y || !overlaps(box, middle))
    );
  });
}

function targetOf(layout: Layout, { landmark }: District, bystander: PlacedMember, index: number): WrittenTarget {
  const { kind } = bystander.member.prop;
  const scene = bystander.placed.group.name;
  const id = `nightly ${scene} ${kind}`;
  const solution = solveSpot(layout, spotOfMember(bystander));
  const [dx, dy] = [solution.x - landmark.x, solution.y - landmark.y];
  const direction = COMPASS[(Math.round((4 * Math.atan2(dy, dx)) / Math.PI) + 8) % 8];
  const far = DISTANCES.find(([reach]) => Math.hypot(dx, dy) < reach)?.[1];
  const where = `${far} ${direction} of ${landmarkPhrase(landmark.name)}`;
  const side = bystander.member.x < 0 ? "left" : "right";
  return {
    key: keyOf(id),
    wanted: displayable(`Look in on the ${kind}`, TEXT_BOXES.wanted.width),
    name: displayable(`The ${kind}, all well`, TEXT_BOXES.name.width),
    clue: linesOf(`${capitalised(where)} is what the log calls “${scene}”. Photograph the ${kind} there.`, "clue", id),
    hint: linesOf(`The ${kind} is in plain sight, towards the ${side} of the scene.`, "hint", id),
    caption: linesOf(CAPTIONS[index % CAPTIONS.length], "caption", id),
    method: "still",
    ...solution,
  };
}

/** As it reads in the middle of a sentence: "the windmill". */
export function landmarkPhrase(name: string): string {
  return `the ${name.replace(/^the /i, "")}`;
}

export function nightlyRounds(layout: Layout, scenes: readonly Scene[]): WrittenChapter[] {
  const rounds = layout.island.districts.map((district): WrittenChapter => {
    const byScene = scenes.filter((scene) => scene.district === district.id).map((scene) => bystanders(layout, scene));
    // The first of every scene comes before the second of any, so that a round is spread out.
    const spread = byScene.flatMap((members) => members.map((member, rank) => ({ member, rank })));
    const targets = spread
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MAX_CHAPTER_TARGETS)
      .map(({ member }, index) => targetOf(layout, district, member, index))
      .filter(({ exposure }) => exposure === STARTING_EXPOSURE);
    return { title: `Tonight: ${district.name}`, quota: NIGHTLY_TARGETS, pages: [], targets };
  });
  return rounds.filter(({ targets }) => targets.length >= NIGHTLY_TARGETS);
}
