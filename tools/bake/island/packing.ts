/** Packs slices on sheets, tightly, so that each view needs few sheets. */
import { bottomOf, type Box, boxBetween, holds, isEmpty, overlaps, rightOf } from "../../../assets/island/kit/box";
import { cached } from "../../../assets/island/kit/memo";
import { TILE_BOX } from "./paint";
import type { Part, Slice } from "./slices";

/** Slices that are on the screen together. */
export type View = ReadonlySet<Slice>;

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

function roomFor(sheet: Sheet, { picture: { width, height } }: Slice): Box | undefined {
  return sheet.free.find((box) => box.width >= width && box.height >= height);
}

function place(sheet: Sheet, slice: Slice, { left, top }: Box): void {
  sheet.parts.push({ slice, x: left, y: top });
  sheet.free = sheet.free
    .flatMap((free) => boxesRound(free, { ...slice.picture, left, top }))
    .filter((box, index, all) => !all.some((other, at) => holds(other, box) && (at < index || !holds(box, other))))
    .sort((a, b) => a.left - b.left || a.top - b.top);
}

/** A slice that waits for a sheet. Views count by their size, because the crowded ones are the slow ones. */
interface Candidate {
  readonly slice: Slice;
  readonly views: Candidate[][];
  /** Of all its views. */
  weight: number;
  /** Of those of its views that already need the sheet being filled. */
  shared: number;
}

/** The most seen first. */
function candidatesOf(views: readonly View[]): Candidate[] {
  const candidates = new Map<Slice, Candidate>();
  for (const view of views) {
    const members = [...view].map((slice) =>
      cached(candidates, slice, () => ({ slice, views: [], weight: 0, shared: 0 })),
    );
    for (const member of members) {
      member.views.push(members);
      member.weight += members.length;
    }
  }
  return [...candidates.values()].sort((a, b) => b.weight - a.weight);
}

/** Favours what is seen with the sheet, and seldom without it. Failing that, a gap goes to what is large and rare. */
function meritOf({ slice, shared, weight }: Candidate): number {
  return (areaOf(slice) * (shared * shared + 1)) / weight;
}

function fillSheet(waiting: Set<Candidate>, first: Candidate): Sheet {
  const sheet: Sheet = { parts: [], free: [TILE_BOX] };
  const served = new Set<Candidate[]>();
  let fitting = [...waiting];
  for (const candidate of fitting) candidate.shared = 0;
  for (let next = first; ; next = fitting.reduce((best, other) => (meritOf(other) > meritOf(best) ? other : best))) {
    place(sheet, next.slice, roomFor(sheet, next.slice) ?? TILE_BOX);
    waiting.delete(next);
    fitting = fitting.filter((other) => other !== next && roomFor(sheet, other.slice) !== undefined);
    if (fitting.length === 0) return sheet;
    for (const view of next.views) {
      if (served.has(view)) continue;
      served.add(view);
      for (const member of view) member.shared += view.length;
    }
  }
}

/** Packs every slice that some view holds. */
export function pack(views: readonly View[]): Sheet[] {
  const waiting = new Set(candidatesOf(views));
  const sheets: Sheet[] = [];
  for (const first of waiting) sheets.push(fillSheet(waiting, first));
  return sheets;
}
