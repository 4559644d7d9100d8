import { describe, expect, it } from "vitest";
import { type Box, grown } from "../../../assets/island/kit/box";
import { BLACK, codeOf, STARTING_EXPOSURE, WHITE } from "../../../assets/island/kit/tone";
import type { Sighting } from "../../../assets/story/types";
import { locateFixture } from "../../../tools/bake/game/island-targets";
import { composeView } from "../../../tools/bake/island/compose";
import type { Layout } from "../../../tools/bake/island/layout";
import { paintProp } from "../../../tools/bake/island/paint";
import { drawPicture, exposed, type Picture, underLight } from "../../../tools/bake/island/picture";
import { placeCharacter } from "../../../tools/bake/life/characters";
import { characterOf, faults, layout, sightings, solved } from "./sightings";

const LEAST_PIXELS = 24;
const LEAST_STEPS = 8;
/** A subject must change this share of the square that it is said to fill. */
const LEAST_SHARE = 0.05;
/** A hidden subject's middle is this much pure white or black. The rest may be glazing bars, or two eyes. */
const HIDDEN_SHARE = 0.85;
/** A tell is this many pixels or more, within this distance of the subject. */
const TELL_PIXELS = 200;
const TELL_REACH = 60;

function hidingOf({ subject }: Sighting) {
  return subject.method === "still" ? subject.exposure : undefined;
}

const hidden = sightings.filter(hidingOf);

function squareOf(sighting: Sighting, share = 1): Box {
  const { x, y, size } = solved(sighting);
  const side = Math.round(size * share);
  return { left: x - (side >> 1), top: y - (side >> 1), width: side, height: side };
}

function view(box: Box, of: Layout = layout): Picture {
  return composeView(of, box, layout.zooms - 1);
}

/** The view with every prop that bears the subject's tag taken out of its scene. */
function viewWithoutFixture({ district, subject }: Sighting, box: Box): Picture {
  if (!("tag" in subject)) throw new Error("A creature is not a fixture");
  const [{ member, placed: scene }] = locateFixture(layout, district, subject);
  const group = { ...scene.group, members: scene.group.members.filter(({ tag }) => tag !== member.tag) };
  const placed = layout.placedNear(box).map((each) => (each === scene ? { ...scene, group } : each));
  // Inheriting from the layout shares its outlines of the ground, which are slow to make.
  return view(box, Object.assign(Object.create(layout) as Layout, { placed }));
}

/** The view with the subject's creature at its first stop. */
function viewWithCreature(sighting: Sighting, box: Box): Picture {
  const picture = view(box);
  const character = characterOf(sighting);
  if (character === undefined) throw new Error(`"${sighting.id}" has no creature`);
  const [stop] = placeCharacter(layout.island, character);
  drawPicture(picture, underLight(paintProp(character.animation.frames[0]), 0), ...stop);
  return picture;
}

/** How many pixels of the screen differ between two pictures, and the longer side of the box round them. */
function difference(a: Picture, b: Picture, exposure: number) {
  const [first, second] = [exposed(a, exposure), exposed(b, exposure)];
  const changed = [...first.keys()].filter((index) => first[index] !== second[index]);
  const span = (places: number[]) => (places.length === 0 ? 0 : Math.max(...places) - Math.min(...places) + 1);
  const columns = new Set(changed.map((index) => index % a.width));
  const rows = new Set(changed.map((index) => Math.floor(index / a.width)));
  return { pixels: changed.length, length: Math.max(span([...columns]), span([...rows])) };
}

function showsIn(a: Picture, b: Picture, exposure: number) {
  const { pixels, length } = difference(a, b, exposure);
  return pixels >= LEAST_SHARE * a.codes.length && length >= LEAST_PIXELS;
}

function isClipped(sighting: Sighting, code: number) {
  return hidingOf(sighting) === "darker" ? code >= codeOf(WHITE) : code <= codeOf(BLACK);
}

/** The picture with nothing in its glare or gloom: all of that takes its commonest light. */
function emptied(sighting: Sighting, picture: Picture): Picture {
  const counts = new Array<number>(256).fill(0);
  for (const code of picture.codes) if (isClipped(sighting, code)) counts[code]++;
  const backdrop = counts.indexOf(Math.max(...counts));
  return { ...picture, codes: picture.codes.map((code) => (isClipped(sighting, code) ? backdrop : code)) };
}

describe("every subject", () => {
  it("changes the frame at its solution, over 24 px or more", () => {
    const unseen = faults(sightings, (sighting) => {
      const box = squareOf(sighting);
      const other = "tag" in sighting.subject ? viewWithoutFixture(sighting, box) : viewWithCreature(sighting, box);
      return !showsIn(view(box), other, solved(sighting).exposure) && "the frame is much the same without it";
    });
    expect(unseen).toEqual([]);
  });
});

describe("a subject that needs the exposure changed", () => {
  it("is lost in white or black at the starting exposure", () => {
    const showing = faults(hidden, (sighting) => {
      const pixels = exposed(view(squareOf(sighting, 0.7)), STARTING_EXPOSURE);
      const blank = hidingOf(sighting) === "darker" ? 255 : 0;
      const share = pixels.filter((pixel) => pixel === blank).length / pixels.length;
      return share < HIDDEN_SHARE && `only ${Math.round(100 * share)}% of its middle is blank`;
    });
    expect(showing).toEqual([]);
  });

  it("does not count at the starting exposure", () => {
    const easy = faults(hidden, (sighting) => {
      const { darkest, brightest } = solved(sighting);
      return darkest <= STARTING_EXPOSURE && STARTING_EXPOSURE <= brightest && `counts from ${darkest} to ${brightest}`;
    });
    expect(easy).toEqual([]);
  });

  it("leaves a tell at the starting exposure", () => {
    const untold = faults(hidden, (sighting) => {
      const box = grown(squareOf(sighting), TELL_REACH);
      const { pixels } = difference(view(box), viewWithoutFixture(sighting, box), STARTING_EXPOSURE);
      return pixels < TELL_PIXELS && `only ${pixels} pixels give it away`;
    });
    expect(untold).toEqual([]);
  });

  it("stands out from its backdrop at 8 or more of the steps that count", () => {
    const fleeting = faults(hidden, (sighting) => {
      const { darkest, brightest } = solved(sighting);
      const picture = view(squareOf(sighting));
      const backdrop = emptied(sighting, picture);
      const steps = Array.from({ length: brightest - darkest + 1 }, (_, step) => darkest + step);
      const reading = steps.filter((exposure) => showsIn(picture, backdrop, exposure)).length;
      return reading < LEAST_STEPS && `reads at ${reading} steps`;
    });
    expect(fleeting).toEqual([]);
  });
});
