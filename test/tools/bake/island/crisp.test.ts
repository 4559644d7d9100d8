import { describe, expect, it } from "vitest";
import { indexIn } from "../../../../assets/island/kit/box";
import { codeOf } from "../../../../assets/island/kit/tone";
import { inked, zoomedOut } from "../../../../tools/bake/island/crisp";
import { filledPicture, type Picture } from "../../../../tools/bake/island/picture";
import { CLEAR } from "../../../../tools/bake/plates/plate";

const BOX = { left: 0, top: 0, width: 16, height: 16 };
const [ZOOM_3, ZOOM_1] = [5, 7];

/** Ground with a mark of 2 by 2 pixels in its middle. */
function marked(ground: number, mark: number) {
  const picture = filledPicture(BOX, codeOf(ground));
  for (const y of [8, 9]) picture.codes.fill(codeOf(mark), indexIn(BOX, 8, y), indexIn(BOX, 10, y));
  return picture;
}

const toneAt = (picture: Picture, x: number, y: number) => picture.codes[indexIn(picture, x, y)] - codeOf(0);

describe("zooming out", () => {
  it("flattens ground that is nearly flat", () => {
    expect(toneAt(zoomedOut(marked(8, 10), ZOOM_3), 4, 4)).toBe(8);
  });

  it("dims a speck and brightens a light, and leaves the ground beside them", () => {
    const [speck, light] = [7, 12].map((tone) => zoomedOut(marked(0, tone), ZOOM_1));
    expect(toneAt(speck, 4, 4)).toBeLessThan(7);
    expect(toneAt(light, 4, 4)).toBeGreaterThan(12);
    expect([toneAt(speck, 3, 4), toneAt(light, 3, 4)]).toEqual([0, 0]);
  });

  it("dims a figure in the open, and not a kerb of the same tone", () => {
    const kerb = filledPicture(BOX, codeOf(0));
    kerb.codes.fill(codeOf(12), indexIn(BOX, 0, 8), indexIn(BOX, 0, 10));
    expect(toneAt(zoomedOut(marked(0, 12), ZOOM_3), 4, 4)).toBeLessThan(12);
    expect(toneAt(zoomedOut(kerb, ZOOM_3), 4, 4)).toBeGreaterThanOrEqual(12);
  });

  it.each([-10, 28])("keeps tone %i, which only another exposure shows", (tone) => {
    expect(toneAt(zoomedOut(marked(8, tone), ZOOM_3), 4, 4)).toBe(tone);
  });
});

describe("inking", () => {
  it("darkens a washed-out line, and not the wall round it", () => {
    const picture = inked(marked(16, 12));
    expect(toneAt(picture, 8, 8)).toBeLessThan(12);
    expect(toneAt(picture, 7, 8)).toBe(16);
  });

  it("leaves clear pixels clear", () => {
    const picture = marked(16, 12);
    picture.codes[indexIn(BOX, 4, 4)] = CLEAR;
    expect(inked(picture).codes[indexIn(BOX, 4, 4)]).toBe(CLEAR);
  });
});
