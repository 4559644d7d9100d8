/** Where each sighting's subject is on the island, how large, and in what light. */
import { snap } from "../../../assets/island/kit/box";
import { BLACK, codeOf, STARTING_EXPOSURE, WHITE } from "../../../assets/island/kit/tone";
import type { District, DistrictId, Spot } from "../../../assets/island/kit/types";
import type { Character } from "../../../assets/island/life/types";
import type { Fixture, Sighting } from "../../../assets/story/types";
import { LEAST_TARGET_PIXELS } from "../../../source/game/hunt/hunt-format";
import { composeView } from "../island/compose";
import type { Layout } from "../island/layout";
import { paintProp } from "../island/paint";
import { underLight } from "../island/picture";
import { membersOf, type PlacedMember, spotOn } from "../island/survey";
import { placeCharacter } from "../life/characters";
import { CLEAR } from "../plates/plate";
import { type ExposureRange, exposureRange } from "./exposure-range";
import { keyOf, linesOf, type WrittenTarget } from "./hunt-writer";

/** A hidden subject counts only this many steps or more from the starting exposure. */
const LEAST_CHANGE = 3;

export type Solution = Spot & ExposureRange;

export function districtOf({ island }: Layout, id: DistrictId): District {
  const district = island.districts.find((each) => each.id === id);
  if (district === undefined) throw new Error(`the island has no district "${id}"`);
  return district;
}

export function spotOfMember({ box }: PlacedMember): Spot {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2, size: Math.max(box.width, box.height) };
}

/** The member that a fixture names, and its spot on the island. */
export function locateFixture(layout: Layout, district: DistrictId, fixture: Fixture): [PlacedMember, Spot] {
  const group = fixture.scene?.group ?? districtOf(layout, district).landmark.group;
  const placed = layout.placed.find((each) => each.group === group);
  if (placed === undefined) throw new Error(`"${group.name}" is not on the island: add it to assets/island/scenes`);
  const found = membersOf(placed).find(({ member }) => member.tag === fixture.tag);
  if (found === undefined) throw new Error(`"${group.name}" has no member with the tag "${fixture.tag}"`);
  if (fixture.spot === undefined) return [found, spotOfMember(found)];
  const { kind, spots = {} } = found.member.prop;
  if (!Object.hasOwn(spots, fixture.spot)) {
    throw new Error(`the ${kind} has no spot "${fixture.spot}". Its spots: ${Object.keys(spots).join(", ") || "none"}`);
  }
  return [found, spotOn(found, spots[fixture.spot])];
}

/** Something that stays still. For a hidden one, only the light that the starting exposure clips is judged. */
export function solveSpot(layout: Layout, spot: Spot, hidden?: "darker" | "brighter"): Solution {
  const [x, y, size] = [spot.x, spot.y, spot.size].map((length) => snap(length, 1));
  const box = { left: x - (size >> 1), top: y - (size >> 1), width: size, height: size };
  const { codes } = composeView(layout, box, layout.zooms - 1);
  const [black, white] = [codeOf(BLACK), codeOf(WHITE)];
  const clipped = codes.filter((code) => (hidden === "darker" ? code > white : code <= black));
  if (hidden !== undefined && clipped.length === 0) {
    throw new Error(`nothing at ${x},${y} needs a ${hidden} view: paint it in glare or gloom, and keep it in front`);
  }
  const range = exposureRange(hidden === undefined ? codes : clipped, STARTING_EXPOSURE);
  const brightest = hidden === "darker" ? Math.min(range.brightest, STARTING_EXPOSURE - LEAST_CHANGE) : range.brightest;
  const darkest = hidden === "brighter" ? Math.max(range.darkest, STARTING_EXPOSURE + LEAST_CHANGE) : range.darkest;
  return { x, y, size, darkest, brightest, exposure: Math.min(brightest, Math.max(darkest, range.exposure)) };
}

/** A creature, at its first stop. */
function solveCreature(layout: Layout, character: Character): Solution {
  const [[x, footY]] = placeCharacter(layout.island, character);
  const [frame] = character.animation.frames;
  const codes = underLight(paintProp(frame), 0).codes.filter((code) => code !== CLEAR);
  const range = exposureRange(codes, STARTING_EXPOSURE);
  const size = Math.round(Math.max(frame.width, frame.height));
  return { x, y: Math.round(footY - frame.height / 2), size, ...range };
}

function solve(layout: Layout, { subject, district }: Sighting, characters: readonly Character[]): Solution {
  if (subject.method === "still")
    return solveSpot(layout, locateFixture(layout, district, subject)[1], subject.exposure);
  const character = characters.find(({ name }) => name === subject.creature);
  if (character === undefined)
    throw new Error(`no character is named "${subject.creature}": add it to assets/island/life`);
  if (subject.method === "pair") return solveSpot(layout, locateFixture(layout, district, subject)[1]);
  return solveCreature(layout, character);
}

export function targetOf(layout: Layout, sighting: Sighting, characters: readonly Character[]): WrittenTarget {
  const { id, subject, after, required } = sighting;
  let solution: Solution;
  try {
    solution = solve(layout, sighting, characters);
  } catch (cause) {
    throw new Error(`the sighting "${id}" cannot be placed: ${(cause as Error).message}`, { cause });
  }
  if (solution.size < LEAST_TARGET_PIXELS) {
    throw new Error(`the subject of "${id}" is ${solution.size} px long: make it at least ${LEAST_TARGET_PIXELS}`);
  }
  return {
    key: keyOf(id),
    wanted: linesOf(sighting.wanted, "wanted", id)[0],
    name: linesOf(sighting.name, "name", id)[0],
    clue: linesOf(sighting.clue, "clue", id),
    hint: linesOf(sighting.hint, "hint", id),
    caption: linesOf(sighting.caption, "caption", id),
    method: subject.method,
    creature: subject.method === "still" ? undefined : subject.creature,
    after: after === undefined ? undefined : keyOf(after),
    required,
    ...solution,
  };
}
