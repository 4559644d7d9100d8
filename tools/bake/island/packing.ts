/** Packs slices on sheets, tightly, keeping those that are near in the list on the same few sheets. */
import { TILE_PIXELS } from "../plates/plate";
import { bottomOf, type Box, boxBetween, holds, isEmpty, overlaps, rightOf } from "../../../assets/island/kit/box";
import { TILE_BOX } from "./paint";
import type { Part, Slice } from "./slices";

/** Slices are sorted by size within runs of this many sheets' worth. Longer runs pack tighter and scatter more. */
const RUN_SHEETS = 4;
/** How many of the latest sheets a slice may still go on. */
const OPEN_SHEETS = 48;

export interface Sheet {
  readonly parts: Part[];
  /** Every largest empty box; they overlap (Jylanki's MaxRects). */
  free: Box[];
}

export function areaOf({ picture }: Slice): number {
  return picture.width * picture.height;
}

function boxesRound(free: Box, taken: Box): Box[] {
  if (!overlaps(free, taken)) return [free];
  const [right, bottom] = [rightOf(free), bottomOf(free)];
  return [
    boxBetween(free.left, free.top, taken.left, bottom),
    boxBetween(rightOf(taken), free.top, right, bottom),
    boxBetween(free.left, free.top, right, taken.top),
    boxBetween(free.left, bottomOf(taken), right, bottom),
  ].filter((box) => !isEmpty(box));
}

function place(sheet: Sheet, slice: Slice): boolean {
  const { width, height } = slice.picture;
  const room = sheet.free.find((box) => box.width >= width && box.height >= height);
  if (room === undefined) return false;
  sheet.parts.push({ slice, x: room.left, y: room.top });
  sheet.free = sheet.free
    .flatMap((free) => boxesRound(free, { ...room, width, height }))
    .filter((box, index, all) => !all.some((other, at) => holds(other, box) && (at < index || !holds(box, other))))
    .sort((a, b) => a.left - b.left || a.top - b.top);
  return true;
}

function runsOf(slices: readonly Slice[]): Slice[][] {
  const runs: Slice[][] = [];
  let area = Infinity;
  for (const slice of slices) {
    if (area >= RUN_SHEETS * TILE_PIXELS) {
      runs.push([]);
      area = 0;
    }
    runs[runs.length - 1].push(slice);
    area += areaOf(slice);
  }
  return runs;
}

export function pack(slices: readonly Slice[]): Sheet[] {
  const sheets: Sheet[] = [];
  for (const run of runsOf(slices)) {
    for (const slice of run.sort((a, b) => b.picture.height - a.picture.height || areaOf(b) - areaOf(a))) {
      const latestFirst = sheets.slice(-OPEN_SHEETS).reverse();
      if (latestFirst.some((sheet) => place(sheet, slice))) continue;
      sheets.push({ parts: [], free: [TILE_BOX] });
      place(sheets[sheets.length - 1], slice);
    }
  }
  return sheets;
}
