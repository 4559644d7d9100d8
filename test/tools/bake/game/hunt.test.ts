import { describe, expect, it } from "vitest";
import { STARTING_EXPOSURE } from "../../../../assets/island/kit/tone";
import type { Sighting } from "../../../../assets/story/types";
import { exposureFor } from "../../../../source/imaging/plate-format";
import { exposureRange } from "../../../../tools/bake/game/exposure-range";
import { huntFiles } from "../../../../tools/bake/game/hunt-writer";
import { islandHunt } from "../../../../tools/bake/game/island-hunt";
import { isletCast, isletGameLayout, isletStory } from "../../../fixtures/islet-game";

describe("the exposures at which a target reads", () => {
  it("centre on its light, whatever the usual exposure", () => {
    const { darkest, exposure, brightest } = exposureRange([36, 44], 50);
    expect(Math.abs(exposure - exposureFor(40))).toBeLessThanOrEqual(1);
    expect(brightest - darkest).toBeGreaterThanOrEqual(10);
    expect(brightest).toBeLessThan(exposureFor(40) + 12);
  });

  it("prefer the usual exposure where that is good", () => {
    expect(exposureRange([18, 26], exposureFor(22) + 3).exposure).toBe(exposureFor(22) + 3);
  });

  it("make something of one tone a middle grey", () => {
    expect(Math.abs(exposureRange([10], 5).exposure - exposureFor(10))).toBeLessThanOrEqual(1);
  });
});

describe("baking a story", () => {
  const [first] = isletStory.chapters;
  const bakeWith = (change: Partial<Sighting>) => () => {
    const chapters = [{ ...first, sightings: [first.sightings[0], { ...first.sightings[1], ...change }] }];
    huntFiles("island", islandHunt(isletGameLayout, { ...isletStory, chapters }, isletCast));
  };
  const [scene] = isletCast.scenes;

  it("finds each subject's place, size and light", () => {
    const [porter, lodger, smuggler] = islandHunt(isletGameLayout, isletStory, isletCast).chapters[0].targets;
    expect(porter).toMatchObject({ x: 2720, y: 1620, size: 88, exposure: STARTING_EXPOSURE });
    expect(lodger).toMatchObject({ x: 2490, y: 1490, size: 56 });
    expect(lodger.brightest).toBeLessThan(STARTING_EXPOSURE);
    expect(smuggler.darkest).toBeGreaterThan(STARTING_EXPOSURE);
  });

  it.each<[string, Partial<Sighting>, RegExp]>([
    ["text that overflows", { clue: "Far too long. ".repeat(30) }, /clue text of "lodger" is too long/],
    ["a tag that is not there", { subject: { method: "still", scene, tag: "cat" } }, /"lodger".*tag "cat"/],
    ["a spot that is not there", { subject: { method: "still", scene, tag: "inn", spot: "attic" } }, /window, door/],
    ["an unknown creature", { subject: { method: "moving", creature: "yeti" } }, /no character is named "yeti"/],
    ["a trail that leads nowhere", { after: "ghost" }, /must be listed before it/],
    ["an id used twice", { id: "porter" }, /shares its id/],
  ])("refuses %s", (_, change, message) => {
    expect(bakeWith(change)).toThrow(message);
  });
});
