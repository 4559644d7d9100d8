import { describe, expect, it } from "vitest";
import { scenes } from "../../../assets/island/scenes";
import { story } from "../../../assets/story";
import type { Sighting } from "../../../assets/story/types";
import { type Chapter, HUNT_VERSION, type Target, TEXT_BOXES } from "../../../source/game/hunt/hunt-format";
import { Notebook } from "../../../source/game/hunt/notebook";
import { newSaveData } from "../../../source/game/save/save-data";
import { Random } from "../../../source/math/random";
import { textProblem } from "../../../tools/bake/game/text";

const sightings = story.chapters.flatMap((chapter) => chapter.sightings);
const passages = [...story.chapters, story.ending];
const TEXTS = ["wanted", "clue", "hint", "name", "caption"] as const;

function repeats(texts: readonly string[]) {
  return texts.filter((text, index) => texts.indexOf(text) !== index);
}

function needsExposure({ subject }: Sighting) {
  return subject.method === "still" ? subject.exposure : undefined;
}

describe("the story's size", () => {
  it("is 120 sightings or more in 12 chapters, one to a district, with an ending", () => {
    expect(story.chapters).toHaveLength(12);
    expect(new Set(story.chapters.map((chapter) => chapter.sightings[0].district)).size).toBe(12);
    expect(sightings.length).toBeGreaterThanOrEqual(120);
    expect(story.ending.pages.length).toBeGreaterThan(0);
  });

  it("has 60 scenes or more", () => {
    expect(new Set(scenes).size).toBeGreaterThanOrEqual(60);
  });

  it("has 40 sightings or more that need the exposure changed", () => {
    expect(sightings.filter(needsExposure).length).toBeGreaterThanOrEqual(40);
  });

  it.each([
    [15, "moving"],
    [8, "beam"],
    [8, "trail"],
    [4, "pair"],
  ])("has %i sightings or more by the method %s", (least, method) => {
    expect(sightings.filter(({ subject }) => subject.method === method).length).toBeGreaterThanOrEqual(least);
  });

  it("asks for a darker and a brighter view in every chapter", () => {
    for (const { title, sightings } of story.chapters) {
      expect(sightings.map(needsExposure), title).toEqual(expect.arrayContaining(["darker", "brighter"]));
    }
  });

  it("follows Admiral's trail through every chapter", () => {
    const steps = story.chapters.map(({ sightings }) => sightings.find(({ id }) => id.startsWith("admiral-")));
    expect(steps.map((step) => step?.after)).toEqual([undefined, ...steps.slice(0, -1).map((step) => step?.id)]);
  });
});

describe("the story's words", () => {
  it.each(["id", ...TEXTS] as const)("give each sighting its own %s", (field) => {
    expect(repeats(sightings.map((sighting) => sighting[field]))).toEqual([]);
  });

  it("give each scene, chapter and page its own words", () => {
    const names = scenes.map(({ group }) => group.name);
    expect(repeats([...names, ...passages.flatMap(({ title, pages }) => [title, ...pages])])).toEqual([]);
  });

  it("repeat no sentence of six words or more between clues and captions", () => {
    const sentences = sightings.flatMap(({ clue, caption }) => `${clue} ${caption}`.split(/(?<=[.?!]) /));
    expect(repeats(sentences.filter((sentence) => sentence.split(" ").length >= 6))).toEqual([]);
  });

  it("fit the screen", () => {
    const problems = [
      ...sightings.flatMap((sighting) => TEXTS.map((kind) => textProblem(sighting[kind], TEXT_BOXES[kind]))),
      ...passages.map(({ title }) => textProblem(title, TEXT_BOXES.title)),
      ...passages.flatMap(({ pages }) => pages.map((page) => textProblem(page, TEXT_BOXES.story))),
    ];
    expect(problems.filter((problem) => problem !== undefined)).toEqual([]);
  });
});

describe("the game's notebook, given the story", () => {
  const LEAST_OPEN = 3;
  const LAST_FEW = 5;
  const UNPLACED = { words: 0, x: 0, y: 0, size: 0, darkest: 0, exposure: 0, brightest: 0 };
  const chapters: Chapter[] = [...story.chapters, { ...story.ending, quota: 0, sightings: [] }].map((chapter) => ({
    title: chapter.title,
    quota: chapter.quota,
    story: 0,
    targets: chapter.sightings.map(({ id, wanted, name, subject, after, required }) => {
      return { ...UNPLACED, key: id, wanted, name, method: subject.method, after, required };
    }),
  }));

  /** Plays to the ending. Gives the most sightings that were left while fewer than three were open. */
  function leftWhenShort(choose: (open: Target[]) => Target) {
    const index = { version: HUNT_VERSION, chapters: chapters.length, targets: 0, nightlyRounds: 0, districts: [] };
    const chapter = (number: number) => chapters[number];
    const notebook = new Notebook({ index, chapter, nightlyRound: chapter }, newSaveData());
    let most = 0;
    for (let left = sightings.length; ; left--) {
      while (notebook.canOpenChapter()) notebook.openChapter();
      if (notebook.hasAllChapters()) return most;
      const open = notebook.targets.filter((target) => notebook.isOpen(target));
      expect(open.length, "something to find before the ending").toBeGreaterThan(0);
      if (open.length < LEAST_OPEN) most = Math.max(most, left);
      notebook.record(choose(open), 1);
    }
  }

  it("keeps three sightings open until the last few, in 200 random orders", () => {
    const random = new Random(1);
    const rounds = Array.from({ length: 200 }, () => leftWhenShort((open) => open[random.below(open.length)]));
    expect(Math.max(...rounds)).toBeLessThanOrEqual(LAST_FEW);
  });

  it("keeps three open until the last few, whichever one sighting the player puts off", () => {
    const short = sightings.flatMap(({ id }) => {
      const left = leftWhenShort((open) => open.find(({ key }) => key !== id) ?? open[0]);
      return left > LAST_FEW ? [`${id}: ${left} left`] : [];
    });
    expect(short).toEqual([]);
  });
});
