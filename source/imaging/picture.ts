/** What the renderer needs of a world, whether its zooms are baked or composed. */
import type { Grid } from "../camera/camera";
import type { Rect } from "../math/rect";
import type { Budget } from "./budget";
import type { Print, Tile } from "./tile";
import type { TileCache } from "./tile-cache";

/** Fills in tiles' plates. */
export interface TileSource {
  readonly sketcher?: Sketcher;
  /** Starts or goes on with a tile, for as long as the budget allows. True once its plate is whole. */
  load(tile: Tile, budget: Budget): boolean;
}

/**
 * Makes a print with no plate, which is several times quicker where tiles are composed. Given a `part` of the tile, only
 * that need come out right. Each method does what the budget allows, and is true once it is done.
 */
export interface Sketcher {
  /** Loads the files that a tile lacks. */
  gather(level: Level, column: number, row: number, part: Readonly<Rect> | undefined, budget: Budget): boolean;
  /** Leaves the print's image alone until it is done, and then replaces it. */
  sketch(tile: Tile, print: Print, threshold: number, part: Readonly<Rect> | undefined, budget: Budget): boolean;
}

/** One zoom, cut into tiles. Lengths are in its own pixels. */
export interface Level extends Grid {
  readonly zoom: number;
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  readonly hasGrain: boolean;
  readonly source: TileSource;
  readonly cache: TileCache;
}

/** Other loading that shares the frame's spare time. */
export interface Chore {
  readonly isDone: boolean;
  /** `isSteady` is false while the exposure turns. True when the screen should be drawn again. */
  work(budget: Budget, isSteady: boolean): boolean;
}

export interface Picture {
  readonly levels: readonly Level[];
  /** Roughly the code at a pixel of a zoom. */
  codeNear(zoom: number, x: number, y: number): number;
}
