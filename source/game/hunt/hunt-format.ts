/**
 * A hunt, for the baker and the game alike. A world that has one holds:
 *
 *     hunt/index.json    a `HuntIndex`
 *     hunt/c<n>.json     each `Chapter`, from 0
 *     hunt/n<n>.json     each round of the nightly hunt, as a `Chapter`
 *     hunt/words.bin     a u32 file offset for each record, and one for the end; then the records, in JSON
 *     hunt/map           an image of the whole world
 *
 * Text is stored already broken into lines, because measuring it costs the device as much as drawing it.
 */

export const HUNT_VERSION = 1;
export const HUNT_INDEX_FILE = "hunt/index.json";
export const WORDS_FILE = "hunt/words.bin";
export const MAP_PATH = "hunt/map";
/** The most that the map may measure. */
export const MAP_WIDTH = 320;
export const MAP_HEIGHT = 192;
/** A chapter's file is read within one frame. */
export const MAX_CHAPTER_TARGETS = 12;
/** On the screen, a target is too small to photograph below this. */
export const LEAST_TARGET_PIXELS = 24;

export interface TextBox {
  readonly width: number;
  readonly lines: number;
}

/** The room that the screens keep for each kind of text, in the prose font. */
export const TEXT_BOXES = {
  title: { width: 188, lines: 1 },
  wanted: { width: 254, lines: 1 },
  name: { width: 300, lines: 1 },
  clue: { width: 376, lines: 4 },
  caption: { width: 368, lines: 3 },
  hint: { width: 340, lines: 4 },
  story: { width: 344, lines: 7 },
} satisfies Record<string, TextBox>;

/**
 * How a target is photographed: standing `still`; as a `moving` creature; as a creature in a `beam`; by a `trail`
 * camera; or as a `pair`, in one frame with the creature that the player is following.
 */
export type Method = "still" | "moving" | "beam" | "trail" | "pair";

/** Read only when a screen shows them. */
export interface Words {
  readonly clue: readonly string[];
  readonly hint: readonly string[];
  readonly caption: readonly string[];
}

export type Pages = readonly (readonly string[])[];

export interface Target {
  /** Stands for it in saves and names its photograph, so it never changes. */
  readonly key: string;
  /** What to look for, in a few words. */
  readonly wanted: string;
  /** What a find earns. */
  readonly name: string;
  /** The record of its `Words`. */
  readonly words: number;
  readonly method: Method;
  /** Its centre and longer side in world pixels. For a creature, a place that it keeps coming back to. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** It reads from the `darkest` exposure to the `brightest`, and best at `exposure`. */
  readonly darkest: number;
  readonly exposure: number;
  readonly brightest: number;
  /** The named creature, for every method but `still`. */
  readonly creature?: string;
  /** The key of the target that must be found before this one is in the notebook. */
  readonly after?: string;
  /** The ending waits for this one, whatever the quota. */
  readonly required?: boolean;
}

/** The ending is a last chapter with no targets. */
export interface Chapter {
  readonly title: string;
  /** The record of its `Pages`, if it has a story. */
  readonly story?: number;
  /** The finds in this chapter that open the next. */
  readonly quota: number;
  readonly targets: readonly Target[];
}

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

/** Its place is that of its landmark. */
export interface District extends Place {
  readonly name: string;
  /** The name in short lines of the label font's capitals. */
  readonly label: readonly string[];
  /** On the map the label's usual place is above the landmark, because below it would cover another. */
  readonly isLabelAbove: boolean;
  readonly landmark: string;
  /** Picks the ambience. */
  readonly id: string;
}

/** Which district each part of the world lies in. */
export interface DistrictGrid {
  /** The side of a cell in world pixels. */
  readonly cell: number;
  readonly columns: number;
  /** A character for each cell, row by row: `FIRST_DISTRICT_CODE` plus the district's index, or one less for none. */
  readonly cells: string;
}

export const FIRST_DISTRICT_CODE = 97;

export interface HuntIndex {
  readonly version: number;
  readonly chapters: number;
  readonly targets: number;
  readonly nightlyRounds: number;
  /** Where a new game opens; the whole world without it. */
  readonly start?: Place;
  readonly districts: readonly District[];
  readonly grid?: DistrictGrid;
}

export function chapterFile(chapter: number): string {
  return `hunt/c${chapter}.json`;
}

export function nightlyFile(round: number): string {
  return `hunt/n${round}.json`;
}
