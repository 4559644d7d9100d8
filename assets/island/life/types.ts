/** What a story can add to the island's life. Lengths are in pixels of the deepest zoom. */
import type { Point } from "../kit/shapes";
import type { Animation, DistrictId, Material, Scene } from "../kit/types";

/** Nobody should wait longer than this for a character to come round again. */
export const LONGEST_ROUND_SECONDS = 20;

/** Where a character's foot pauses or turns, from the origin of what it is `near`. */
export interface Stop {
  readonly at: Point;
  /** Seconds spent standing here. */
  readonly rest?: number;
}

export type Habit =
  /** It bolts when a beam reaches it, and creeps back. */
  | "shy"
  /** It comes out only while the player looks elsewhere, so that only a trail camera can photograph it. */
  | "wary"
  /** It carries a lantern, which points the way that it walks. */
  | "watchman"
  /** It shows only in the lighthouse's beam, so it must be in clear sight of the lighthouse and within its range. */
  | "shows in lighthouse beam"
  /** It shows only by lantern. The baker adds a watchman who walks up and shines one on its first stop. */
  | "shows by lantern";

/**
 * A creature that a sighting can ask for by name. It is drawn on top of the picture and goes exactly where it is told,
 * so keep its route in front of upright props, or on top of them.
 */
export interface Character {
  /** Unique on the island. */
  readonly name: string;
  /** One of the island's animations, or its own. A thing that never moves needs a single frame. */
  readonly animation: Animation;
  /** A placed scene, or a district for its landmark. */
  readonly near: Scene | DistrictId;
  /** It visits these in turn and goes from the last to the first: one stop stands still, and two go to and fro. */
  readonly route: readonly Stop[];
  /** The whole round with its rests, up to `LONGEST_ROUND_SECONDS`. A stroll is about 45 px a second. */
  readonly seconds: number;
  readonly habit?: Habit;
}

/** A kind of creature, and how it behaves. */
export interface Species {
  /** What the player is told that it is, such as "fox". */
  readonly label: string;
  readonly moving: Animation;
  /** Without this it holds the first frame of `moving`. */
  readonly resting?: Animation;
  /** Pixels a second. */
  readonly pace: number;
  /** The least and the most seconds that it pauses at each end of its route. */
  readonly rests: readonly [number, number];
  readonly standsOn: (material: Material) => boolean;
  readonly habit?: "shy" | "watchman";
}

/** The sorts of place that the baker fills with life. */
export type Haunt =
  /** Roads, streets and paths in settlements. */
  | "street"
  /** Any other open ground in settlements. */
  | "yard"
  /** Roads and paths between settlements. */
  | "lane"
  /** Land and water everywhere else. */
  | "wilds"
  /** Rivers and sea lanes. */
  | "waterway";

export interface Resident {
  readonly species: Species;
  /** How often it is picked in each haunt, against the others that can stand on the spot. */
  readonly haunts: Readonly<Partial<Record<Haunt, number>>>;
  /** Everywhere, when absent. */
  readonly districts?: readonly DistrictId[];
}

/** Everything that lives on an island. */
export interface Fauna {
  readonly residents: readonly Resident[];
  /** From the engine back. Each stretch of rails gets one. */
  readonly train: readonly Species[];
  /** Who brings a lantern to the characters that need one. */
  readonly watchman: Species;
  readonly characters: readonly Character[];
}
