import { type Budget, FileTimer } from "../imaging/budget";
import type { TileSource } from "../imaging/picture";
import { PlateSlot } from "../imaging/plate";
import type { Tile } from "../imaging/tile";
import { tilePath, type WorldManifest } from "./world-format";

/** Until one has been timed: a tile of fine detail, which hardly deflates. */
const FIRST_TILE_US = 17000;

/** The zooms that are stored whole, a file to a tile. */
export class BakedTiles implements TileSource {
  private readonly timer = new FileTimer(FIRST_TILE_US);

  constructor(
    private readonly folder: string,
    private readonly manifest: WorldManifest,
  ) {}

  load(tile: Tile, budget: Budget): boolean {
    if (!budget.takeFile(this.timer)) return false;
    this.timer.start();
    tile.slot ??= new PlateSlot();
    tile.slot.load(tilePath(this.manifest, tile.level.zoom, tile.column, tile.row, `${this.folder}/`));
    tile.plate = tile.slot.images;
    this.timer.stop();
    return true;
  }
}
