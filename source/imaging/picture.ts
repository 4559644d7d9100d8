/** What the renderer needs of a world, whether its zooms are baked or composed. */
import type { Grid } from "../camera/camera";
import type { Budget } from "./budget";
import type { Tile } from "./tile";
import type { TileCache } from "./tile-cache";

/** Fills in tiles' plates. */
export interface TileSource {
  readonly cache: TileCache;
  /** For tiles made from several files: loads those that one lacks, while the budget allows. True when it has all. */
  gather?(level: Level, column: number, row: number, budget: Budget): boolean;
  /** Starts or goes on with a tile, for as long as the budget allows, and gives it once its plate is whole. */
  load(level: Level, column: number, row: number, budget: Budget): Tile | undefined;
}

/** One zoom, cut into tiles. Lengths are in its own pixels. */
export interface Level extends Grid {
  readonly zoom: number;
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  readonly hasGrain: boolean;
  readonly source: TileSource;
  /** The tiles in memory, by `row * columns + column`. */
  readonly tiles: Record<number, Tile | undefined>;
}

/** Other loading that shares the frame's spare time. */
export interface Chore {
  readonly isDone: boolean;
  /** True when the screen should be drawn again. */
  work(budget: Budget): boolean;
}

export interface Picture {
  readonly levels: readonly Level[];
  /** Roughly the code at a pixel of a zoom. */
  codeNear(zoom: number, x: number, y: number): number;
}
