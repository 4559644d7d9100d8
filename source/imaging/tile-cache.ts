import { leastRecentlyUsed } from "../math/lists";
import type { Level } from "./picture";
import { Tile } from "./tile";
import { TILE_CAPACITY } from "./tile-capacity";

/** A bounded pool of tiles, which gives up the one that has gone longest unwanted. */
export class TileCache {
  readonly tiles: Tile[] = [];

  /** Gives a tile of `level` a place, with nothing loaded yet: the one that it had, if it was left half done. */
  claim(level: Level, column: number, row: number): Tile {
    const index = row * level.columns + column;
    const tile = level.tiles[index] ?? (this.tiles.length < TILE_CAPACITY ? this.grow() : this.evict());
    tile.assign(level, column, row);
    level.tiles[index] = tile;
    return tile;
  }

  private grow(): Tile {
    const tile = new Tile();
    this.tiles.push(tile);
    return tile;
  }

  private evict(): Tile {
    const oldest = leastRecentlyUsed(this.tiles);
    oldest.level.tiles[oldest.row * oldest.level.columns + oldest.column] = undefined;
    return oldest;
  }
}
