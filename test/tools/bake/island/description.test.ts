import { describe, expect, it } from "vitest";
import { rect } from "../../../../assets/island/kit/shapes";
import { codeOf, STARTING_EXPOSURE } from "../../../../assets/island/kit/tone";
import type { Group, Member } from "../../../../assets/island/kit/types";
import { composeView } from "../../../../tools/bake/island/compose";
import { Layout } from "../../../../tools/bake/island/layout";
import { preview } from "../../../../tools/bake/island/preview";
import { lamplightLookup, materialLookup, membersOf, spotOn } from "../../../../tools/bake/island/survey";
import {
  beach,
  house,
  islet,
  isletAnimations,
  isletLayout,
  lamp,
  rug,
  turf,
  walker,
  yard,
} from "../../../fixtures/islet";

/** Each list of members is a group on a beach, the later ones a little lower. */
function onBeach(...groups: Member[][]) {
  const placements = groups.map((members, index) => {
    return { group: { name: "test", ground: beach, members } satisfies Group, x: 1024, y: 1024 + 32 * index };
  });
  const layout = new Layout({ ...islet, sea: beach, regions: [], placements });
  const toneAt = (x: number, y: number, zoom = 4) => {
    const box = { left: (1024 + x) >> (4 - zoom), top: (1024 + y) >> (4 - zoom), width: 1, height: 1 };
    return composeView(layout, box, zoom).codes[0] - codeOf(0);
  };
  return { layout, toneAt };
}

describe("a lamp", () => {
  const { layout, toneAt } = onBeach([
    { prop: lamp, x: 0, y: 0 },
    { prop: walker, x: 32, y: 0 },
    { prop: walker, x: 400, y: 0 },
  ]);

  it("lights the ground less and less towards the rim of its pool, as its lookup says", () => {
    const distances = [-8, -60, -100, -112, -124, -144];
    const lifts = distances.map((x) => toneAt(x, 4) - beach.tone);
    expect(lifts).toEqual([9, 7, 3, 2, 0, 0]);
    expect(distances.map((x) => lamplightLookup(layout)(1024 + x, 1028))).toEqual(lifts);
  });

  it("raises a small prop in its pool, but not what glows", () => {
    expect([toneAt(32, -50), toneAt(400, -50)]).toEqual([14, 8]);
    expect([toneAt(32, -34), toneAt(400, -34)]).toEqual([20, 20]);
  });

  it("still shines when it is smaller than a pixel", () => {
    expect(Math.max(toneAt(0, -130, 0), toneAt(-1, -130, 0))).toBeGreaterThan(20);
  });
});

describe("drawing order", () => {
  it.each([1, 2, 3, 4])("puts a later group's flat prop under an earlier group's upright one at zoom %i", (zoom) => {
    const { toneAt } = onBeach([{ prop: house, x: 0, y: 0 }], [{ prop: rug, x: 0, y: 32 }]);
    expect([toneAt(16, -20, zoom), toneAt(16, 30, zoom)]).toEqual([12, 14]);
  });
});

describe("the survey", () => {
  it("finds the material at a point", () => {
    const materialAt = materialLookup(isletLayout);
    const names = [materialAt(10, 10), materialAt(1500, 1500), materialAt(1500, 1900)].map(({ name }) => name);
    expect(names).toEqual(["water", "turf", "paving"]);
  });

  it("finds a spot where it is drawn, on a mirrored and raised member", () => {
    const { layout, toneAt } = onBeach([{ prop: house, x: 13, y: 0, flip: true, raised: 50 }]);
    const { x, y } = spotOn(membersOf(layout.placed[0])[0], house.spots!.window);
    expect([x - 1024, y - 1024, toneAt(x - 1024, y - 1024)]).toEqual([16 - 90, -48 - 110, 29]);
  });
});

describe("the preview", () => {
  const options = { steps: 0, exposures: [STARTING_EXPOSURE] };

  it("shows what a module exports, also inside lists and records", () => {
    const { panels } = preview({ house, more: { list: [yard, turf] }, isletAnimations, count: 3 }, options);
    expect(panels.map(({ label }) => label)).toEqual(["house", "yard", "turf", "walker 0", "walker 1"]);
  });

  it("warns of paint that is cut off", () => {
    const wide: typeof walker = { ...walker, paint: (brush) => brush.fill(rect(-300, -9, 600, 9), 8) };
    expect(preview({ wide }, options).notes[0]).toMatch(/"walker" is cut off/);
    expect(preview({ walker }, options).notes).toHaveLength(1);
  });
});
