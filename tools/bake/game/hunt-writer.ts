/** Writes the files of source/game/hunt/hunt-format.ts. */
import { createHash } from "node:crypto";
import {
  type Chapter,
  chapterFile,
  HUNT_INDEX_FILE,
  HUNT_VERSION,
  type HuntIndex,
  MAP_PATH,
  MAX_CHAPTER_TARGETS,
  nightlyFile,
  type Pages,
  type Target,
  TEXT_BOXES,
  type Words,
  WORDS_FILE,
} from "../../../source/game/hunt/hunt-format";
import { type Bitmap, type BundleFiles, encodeImage, jsonBytes } from "../../pack/formats";
import { indexedFile } from "../island/offsets";
import { textProblem, wrapped } from "./text";

const KEY_DIGITS = 7;

export type WrittenTarget = Omit<Target, "words"> & Words;

export interface WrittenChapter extends Pick<Chapter, "title" | "quota"> {
  readonly pages: Pages;
  readonly targets: readonly WrittenTarget[];
}

export interface Hunt extends Pick<HuntIndex, "start" | "districts" | "grid"> {
  readonly chapters: readonly WrittenChapter[];
  readonly nightly: readonly WrittenChapter[];
  readonly map: Bitmap;
}

/** Short, to keep saves cheap, and safe in a path whatever `id` holds. */
export function keyOf(id: string): string {
  return createHash("sha256").update(id).digest("hex").slice(0, KEY_DIGITS);
}

/** The lines of `text` in the box for its `kind`. `owner` is named if it does not fit. */
export function linesOf(text: string, kind: keyof typeof TEXT_BOXES, owner: string): string[] {
  const problem = textProblem(text, TEXT_BOXES[kind]);
  if (problem !== undefined) throw new Error(`the ${kind} text of "${owner}" ${problem}`);
  return wrapped(text, TEXT_BOXES[kind].width);
}

function checkTargets(chapters: readonly WrittenChapter[]): void {
  const keys = new Set<string>();
  for (const { title, targets } of chapters) {
    if (targets.length > MAX_CHAPTER_TARGETS) {
      throw new Error(`"${title}" has ${targets.length} sightings: a chapter holds at most ${MAX_CHAPTER_TARGETS}`);
    }
    for (const { key, name } of targets) {
      if (keys.has(key)) throw new Error(`"${name}" shares its id with another sighting: give it one of its own`);
      keys.add(key);
    }
  }
}

/** The files of a hunt in the world's `folder`. */
export function huntFiles(folder: string, { chapters, nightly, map, ...places }: Hunt): BundleFiles {
  checkTargets([...chapters, ...nightly]);
  const index: HuntIndex = {
    version: HUNT_VERSION,
    chapters: chapters.length,
    targets: chapters.reduce((count, chapter) => count + chapter.targets.length, 0),
    nightlyRounds: nightly.length,
    ...places,
  };
  const files: BundleFiles = new Map([[`${folder}/${MAP_PATH}.pdi`, encodeImage(map)]]);
  const records: Uint8Array[] = [];
  const record = (value: Words | Pages): number => records.push(jsonBytes(value)) - 1;
  const stored = ({ pages, targets, ...heading }: WrittenChapter): Chapter => ({
    ...heading,
    story: pages.length > 0 ? record(pages) : undefined,
    targets: targets.map(({ clue, hint, caption, ...target }) => ({
      ...target,
      words: record({ clue, hint, caption }),
    })),
  });
  files.set(`${folder}/${HUNT_INDEX_FILE}`, jsonBytes(index));
  chapters.forEach((chapter, number) => files.set(`${folder}/${chapterFile(number)}`, jsonBytes(stored(chapter))));
  nightly.forEach((round, number) => files.set(`${folder}/${nightlyFile(number)}`, jsonBytes(stored(round))));
  return files.set(`${folder}/${WORDS_FILE}`, indexedFile(records));
}
