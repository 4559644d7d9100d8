/**
 * The files of the island's life, for the baker and the game alike. In the world's folder:
 *
 *     life.json   a `LifeManifest`
 *     life.bin    little-endian 32-bit words: the tree of all walls (`sight/tree-format.ts`), then what the manifest lists
 *
 * A layer has the offset of each cell, row by row, and one for the end. A cell is the records of the layer's creatures
 * whose routes touch it, so a creature may be in several. A record is:
 *
 *     `HEADER_WORDS`         its id;  kind | habit << 8 | layer << 12 | stops << 16;  period | phase << 16
 *     `STOP_WORDS` a stop    x;  y;  rest | travel << 16;  light | gaze << 8 | heading << 20
 *     `REFUGE_WORDS`         only when it is shy: x, y, x, y of two places that it can bolt to
 *
 * At each stop a creature rests, facing its gaze, and then travels straight to the next one, along its heading. After the
 * last comes the first. Times are ticks, angles are those of `sight/angle.ts`, and light is codes above moonlight.
 */

export const LIFE_VERSION = 1;
export const LIFE_MANIFEST_FILE = "life.json";
export const LIFE_WORDS_FILE = "life.bin";

export const TICKS_PER_SECOND = 50;
export const HEADER_WORDS = 3;
export const STOP_WORDS = 4;
export const REFUGE_WORDS = 4;
/** With `MAX_LEG`, this keeps a distance times a time within 32 bits. */
export const MAX_PERIOD = 32767;
export const MAX_LEG = 65535;

/** A creature tells the cameras round it where it is once in this many ticks. */
export const REPORT_TICKS = 32;
/** No kind's `reach` is more than this. */
export const MAX_REACH = 512;

export const enum Habit {
  Plain,
  /** It bolts when a beam reaches it. */
  Shy,
  /** It is out only while the main view is away. */
  Wary,
  /** It carries a lantern. */
  Watchman,
  /** It shows only in a beam. */
  Glimmering,
}

/** Sprites from `first`: each frame facing right, and then each facing left. */
export interface Gait {
  readonly first: number;
  readonly frames: number;
  readonly frameTicks: number;
}

export interface Kind {
  /** What the player is told that it is, such as "fox". */
  readonly label: string;
  readonly width: number;
  readonly height: number;
  /** How far from its last reported place any part of it can be. */
  readonly reach: number;
  readonly moving: Gait;
  readonly resting: Gait;
}

/** Creatures that show from the same zoom on. */
export interface Layer {
  readonly fromZoom: number;
  readonly cellSize: number;
  readonly columns: number;
  readonly rows: number;
  /** Where its cells' offsets start. */
  readonly index: number;
}

/** A creature with a name. Its id is its place in the manifest's list. */
export interface NamedRecord {
  readonly name: string;
  readonly offset: number;
  readonly length: number;
}

export interface Lighthouse {
  /** Its lamp. */
  readonly x: number;
  readonly y: number;
  /**
   * Where a tree starts of only the walls that the lamp can see. Its beams sweep a whole village, which would take
   * several frames to look through.
   */
  readonly tree: number;
}

export interface LifeManifest {
  readonly version: number;
  readonly kinds: readonly Kind[];
  readonly layers: readonly Layer[];
  readonly named: readonly NamedRecord[];
  readonly lighthouse?: Lighthouse;
}
