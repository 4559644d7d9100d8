/** A hunt in a user's picture. */
import { MAX_CHAPTER_TARGETS, TEXT_BOXES } from "../../../source/game/hunt/hunt-format";
import type { WorldManifest } from "../../../source/world/world-format";
import type { Bitmap, BundleFiles } from "../../pack/formats";
import { exposureRange } from "./exposure-range";
import { huntFiles, keyOf, linesOf, type WrittenChapter, type WrittenTarget } from "./hunt-writer";
import { displayable, textProblem, tidied } from "./text";

/** Every target is open from the start, so all are in memory and in each save. */
export const MAX_PICTURE_TARGETS = 240;

const THIRDS = [
  ["top left", "top", "top right"],
  ["left", "middle", "right"],
  ["bottom left", "bottom", "bottom right"],
];

export interface PictureTarget {
  readonly name: string;
  /** May be empty. */
  readonly clue: string;
  /** Its centre and longer side, in whole pixels of the deepest zoom. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** The codes, without dither, of its pixels or of an even sample of them; at least one. */
  readonly codes: Iterable<number>;
}

/** Why the game cannot show a target's words, such as `the clue has "猫" (U+732B), which...`; nothing when it can. */
export function targetTextProblem({ name, clue }: Pick<PictureTarget, "name" | "clue">): string | undefined {
  const ofName = textProblem(name, TEXT_BOXES.clue);
  if (ofName !== undefined) return `the name ${ofName}`;
  const ofClue = textProblem(clue, TEXT_BOXES.clue);
  return ofClue === undefined ? undefined : `the clue ${ofClue}`;
}

function targetOf(target: PictureTarget, id: string, world: WorldManifest): WrittenTarget {
  const { name, x, y, size } = target;
  const third = (position: number, length: number): number => Math.min(2, Math.floor((3 * position) / length));
  const where = THIRDS[third(y, world.height)][third(x, world.width)];
  return {
    key: keyOf(id),
    wanted: displayable(name, TEXT_BOXES.wanted.width),
    name: displayable(name, TEXT_BOXES.name.width),
    clue: linesOf(tidied(target.clue) === "" ? name : target.clue, "clue", name),
    hint: linesOf(`Look towards the ${where} of the picture.`, "hint", name),
    caption: linesOf(`Found towards the ${where} of the picture.`, "caption", name),
    method: "still",
    x,
    y,
    size,
    ...exposureRange(target.codes, world.exposure),
  };
}

export interface PictureHunt {
  /** The world's folder in the bundle. */
  readonly folder: string;
  readonly world: WorldManifest;
  readonly targets: readonly PictureTarget[];
  /** The whole picture, scaled to fit `MAP_WIDTH` by `MAP_HEIGHT` and at least 1 px each way. */
  readonly map: Bitmap;
}

/** A target is known by its name, so finds survive a new bake with the rows moved or more of them. */
export function pictureHuntFiles({ folder, world, targets, map }: PictureHunt): BundleFiles {
  const baked = targets.map((target, index) => {
    const namesakes = targets.slice(0, index).filter(({ name }) => name === target.name).length;
    return targetOf(target, `${folder}/${namesakes}/${target.name}`, world);
  });
  const chapters: WrittenChapter[] = [];
  for (let first = 0; first < baked.length; first += MAX_CHAPTER_TARGETS) {
    const page = baked.slice(first, first + MAX_CHAPTER_TARGETS);
    const title = page.length === baked.length ? "To find" : `To find: ${first + 1} to ${first + page.length}`;
    chapters.push({ title, pages: [], quota: 0, targets: page });
  }
  return huntFiles(folder, { chapters, nightly: [], districts: [], map });
}
