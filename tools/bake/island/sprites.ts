/** Numbers and stores the frames of what moves. */
import type { Animation } from "../../../assets/island/kit/types";
import { ByteWriter } from "../../pack/formats/bytes";
import { type Drawable, propArt } from "./art";
import { indexedFile } from "./offsets";
import type { View } from "./packing";
import type { SliceStore } from "./slices";
import { COMPOSED_STEPS } from "./zooms";

/** An animation's sprites: from `first`, each frame facing right, and then each facing left. */
export interface SpriteRange {
  readonly first: number;
  readonly frames: number;
}

function isAnimation(value: object): value is Animation {
  return "frames" in value && "name" in value;
}

/** Every animation that a module exports, alone or in a list or record, in order of name. */
export function animationsIn(exports: object): Animation[] {
  const find = (value: unknown): Animation[] => {
    if (typeof value !== "object" || value === null) return [];
    return isAnimation(value) ? [value] : Object.values(value).flatMap(find);
  };
  return [...new Set(Object.values(exports).flatMap(find))].sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function spriteRanges(animations: readonly Animation[]): Map<string, SpriteRange> {
  const ranges = new Map<string, SpriteRange>();
  let first = 0;
  for (const { name, frames } of animations) {
    if (ranges.has(name)) throw new Error(`Two animations are named "${name}". Rename one.`);
    ranges.set(name, { first, frames: frames.length });
    first += 2 * frames.length;
  }
  return ranges;
}

function spriteArt({ name, frames }: Animation, flip: boolean): Drawable[] {
  return frames.map((frame) => ({ name, account: "sprite", at: (steps) => propArt(frame, flip).at(steps) }));
}

/** sprites.bin, and the slices that are wanted together: those of one animation, facing one way, at one zoom. */
export function bakeSprites(animations: readonly Animation[], store: SliceStore): { file: Uint8Array; views: View[] } {
  const cycles = animations.flatMap((animation) => [spriteArt(animation, false), spriteArt(animation, true)]);
  const records = cycles.flat().flatMap((art) =>
    COMPOSED_STEPS.map((steps) => {
      const writer = new ByteWriter();
      for (const { slice, x, y } of store.partsOf(art, steps)) writer.integers(2, slice.piece, x, y);
      return writer.finish();
    }),
  );
  const views = COMPOSED_STEPS.flatMap((steps) =>
    cycles.map((cycle) => new Set(cycle.flatMap((art) => store.partsOf(art, steps)).map(({ slice }) => slice))),
  );
  return { file: indexedFile(records), views };
}
