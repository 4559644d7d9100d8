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
  TEXT_BOXES,
} from "../../../source/game/hunt/hunt-format";
import { type Bitmap, type BundleFiles, encodeImage } from "../../pack/formats";
import { textProblem, wrapped } from "./text";

const KEY_DIGITS = 7;

export interface Hunt extends Pick<HuntIndex, "start" | "districts" | "grid"> {
  readonly chapters: readonly Chapter[];
  readonly nightly: readonly Chapter[];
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

function checkTargets(chapters: readonly Chapter[]): void {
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
  const add = (path: string, value: object): void => {
    files.set(`${folder}/${path}`, new TextEncoder().encode(JSON.stringify(value)));
  };
  add(HUNT_INDEX_FILE, index);
  chapters.forEach((chapter, number) => add(chapterFile(number), chapter));
  nightly.forEach((round, number) => add(nightlyFile(number), round));
  return files;
}
