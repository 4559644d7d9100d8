import { type Budget, FileTimer } from "../imaging/budget";
import type { Level, TileSource } from "../imaging/picture";
import { PlateSlot } from "../imaging/plate";
import type { Tile } from "../imaging/tile";
import type { TileCache } from "../imaging/tile-cache";
import { tilePath, type WorldManifest } from "./world-format";

/** Until one has been timed: a tile of fine detail, which hardly deflates. */
const FIRST_TILE_US = 17000;

/** The zooms that are stored whole, a file to a tile. */
export class BakedTiles implements TileSource {
  private readonly timer = new FileTimer(FIRST_TILE_US);

  constructor(
    private readonly folder: string,
    private readonly manifest: WorldManifest,
    readonly cache: TileCache,
  ) {}

  load(level: Level, column: number, row: number, budget: Budget): Tile | undefined {
    if (!budget.takeFile(this.timer)) return undefined;
    this.timer.start();
    const tile = this.cache.claim(level, column, row);
    tile.slot ??= new PlateSlot();
    tile.slot.load(`${this.folder}/${tilePath(this.manifest, level.zoom, column, row)}`);
    tile.plate = tile.slot.images;
    this.timer.stop();
    return tile;
  }
}
