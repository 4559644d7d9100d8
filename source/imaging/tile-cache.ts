import { leastRecentlyUsed, vacancies } from "../math/lists";
import type { Level } from "./picture";
import { Tile } from "./tile";
import { TILE_CAPACITY } from "./tile-capacity";

/** A power of two. */
const BUCKETS = 128;

/** The tiles round one screen never share a bucket. */
function bucketOf(level: Level, column: number, row: number): number {
  return (level.zoom * 45 + row * 8 + column) & (BUCKETS - 1);
}

/** A fixed pool of tiles, which gives up the one that has gone longest unwanted. */
export class TileCache {
  readonly tiles: Tile[] = [];

  /** A table keyed by place would allocate, and stall a frame, each time that Lua rehashed it. */
  private readonly buckets = vacancies<Tile>(BUCKETS);

  constructor() {
    for (const _ of $range(1, TILE_CAPACITY)) this.tiles.push(new Tile());
  }

  find(level: Level, column: number, row: number): Tile | undefined {
    let tile = this.buckets[bucketOf(level, column, row)];
    while (tile !== false) {
      if (tile.column === column && tile.row === row && tile.level === level) return tile;
      tile = tile.next;
    }
    return undefined;
  }

  /** Gives a place to a tile that has none. */
  claim(level: Level, column: number, row: number): Tile {
    const tile = leastRecentlyUsed(this.tiles);
    if (tile.tenancy !== 0) this.unlink(tile);
    tile.assign(level, column, row);
    const bucket = bucketOf(level, column, row);
    tile.next = this.buckets[bucket];
    this.buckets[bucket] = tile;
    return tile;
  }

  private unlink(tile: Tile): void {
    const bucket = bucketOf(tile.level, tile.column, tile.row);
    let other = this.buckets[bucket];
    if (other === tile) this.buckets[bucket] = tile.next;
    while (other !== false && other.next !== tile) other = other.next;
    if (other !== false) other.next = tile.next;
  }
}
