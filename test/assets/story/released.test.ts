import { describe, expect, it } from "vitest";
import { story } from "../../../assets/story";
import { gameInfo } from "../../../tools/pack/bundle";
import released from "../../fixtures/release-0.1.0/sightings.json";

describe("what the saves of release 0.1.0 refer to", () => {
  // A save counts the chapters that are open, and the album shows only their photographs.
  it("is still in the story: every sighting, by its id, in the chapter of the same number", () => {
    const idsIn = (chapter: number) => story.chapters.at(chapter)?.sightings.map(({ id }) => id) ?? [];
    expect(released.flat()).toHaveLength(129);
    expect(released.flatMap((ids, chapter) => ids.filter((id) => !idsIn(chapter).includes(id)))).toEqual([]);
  });

  it("is still in the same data folder, which the bundle's ID names", () => {
    expect(gameInfo().bundleID).toBe("dev.nightglass.game");
  });
});
