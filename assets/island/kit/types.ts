/** The scene description. Every length is in pixels of the deepest zoom, about 50 to a metre. */
import type { Brush } from "./brush";
import type { Point } from "./shapes";
import type { Tone } from "./tone";

export type Category = "building" | "vehicle" | "person" | "animal" | "thing" | "plant" | "stone" | "ground";

/** One picture, stored once however often it is placed. */
export interface Prop {
  /** What it is, such as "cottage". Variations share a kind. */
  readonly kind: string;
  /** Tells the variations of one kind apart. */
  readonly variation?: string;
  readonly category: Category;
  /** It is painted centred on x = 0, from y = -height to 0. A shadow or reflection may pass that by a third. */
  readonly width: number;
  readonly height: number;
  /** It lies on the ground or water, under everything that stands: a rug, a pier, a pair of rails. */
  readonly flat?: boolean;
  /** The ground that it blocks to walkers and to light: centred on x = 0, from y = -depth to 0. */
  readonly solid?: { readonly width: number; readonly depth: number };
  /** It lights the ground round x = `x`, y = 0, and the small props of its group that stand there. */
  readonly lamp?: { readonly size: "small" | "medium" | "large"; readonly x?: number };
  /** Named places in the picture, each the box of something that a sighting can ask for. */
  readonly spots?: Readonly<Record<string, Spot>>;
  paint(this: void, brush: Brush): void;
}

export interface Spot {
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** A prop in a group, on a grid of `MEMBER_GRID`. Members lower on the screen stand in front. */
export interface Member {
  readonly prop: Prop;
  readonly x: number;
  readonly y: number;
  /** Mirrored, which stores the picture a second time. */
  readonly flip?: boolean;
  /** Drawn this far above where it stands: a cat on a roof, a cup on a table. */
  readonly raised?: number;
  /** Names this member for a sighting. */
  readonly tag?: string;
}

/** Props that are placed together: a house with its yard, a grove, a wedding, or one prop alone. */
export interface Group {
  readonly name: string;
  /** What it stands on, which its lamps light. */
  readonly ground?: Material;
  readonly members: readonly Member[];
}

/** A group on the island, on a grid of `PLACEMENT_GRID`. Where two overlap, the lower one stands wholly in front. */
export interface Placement {
  readonly group: Group;
  readonly x: number;
  readonly y: number;
}

/** These grids keep every picture's dither in step with the ground's at each zoom. */
export const MEMBER_GRID = 8;
export const PLACEMENT_GRID = 32;

/** A kind of ground or water. */
export interface Material {
  readonly name: string;
  readonly element: "land" | "shore" | "water";
  readonly tone: Tone;
  /**
   * Paints sparse marks over the tone, from 0,0 to `TILE_WIDTH`,`TILE_HEIGHT`, for each of `GROUND_VARIANTS` patches.
   * Any patch may lie next to any other, so a mark that crosses an edge must be in all of them. Flat without this.
   */
  paint?(brush: Brush, variant: number): void;
  /** Its marks show at this many of the deepest zooms, 4 by default. Farther out it is flat, and loads no sheet. */
  readonly markedZooms?: number;
}

/** A simple polygon of one material. */
export interface Region {
  readonly material: Material;
  readonly outline: readonly Point[];
}

export type DistrictId =
  | "harbour"
  | "market"
  | "village"
  | "orchard"
  | "railway"
  | "fairground"
  | "gardens"
  | "sands"
  | "marsh"
  | "pinewood"
  | "ruins"
  | "lighthouse";

export interface District {
  readonly id: DistrictId;
  readonly name: string;
  readonly outline: readonly Point[];
  /** Its built-up parts. */
  readonly settlements: readonly (readonly Point[])[];
  readonly landmark: Placement & { readonly name: string };
}

/** The middle of a way that is kept clear of props. */
export interface Way {
  readonly kind: "road" | "street" | "path" | "rail" | "river" | "sea lane";
  readonly width: number;
  readonly points: readonly Point[];
}

/** A little story, placed once, as near as there is room to `offset` from its district's landmark. */
export interface Scene {
  readonly group: Group;
  readonly district: DistrictId;
  readonly offset: Point;
  /** The element that it needs; land when absent. */
  readonly on?: Material["element"];
}

export interface Island {
  readonly width: number;
  readonly height: number;
  /** What lies under all the regions. */
  readonly sea: Material;
  /** Later ones cover earlier ones. */
  readonly regions: readonly Region[];
  readonly placements: readonly Placement[];
  readonly districts: readonly District[];
  readonly ways: readonly Way[];
}

/** Something that moves: its frames face right, and the baker mirrors them. */
export interface Animation {
  readonly name: string;
  readonly frames: readonly Prop[];
}
