import { grainPiece } from "./grain-format";
import type { Level } from "./picture";
import { drawExposed, newTileImage, type Plate, type PlateSlot, WHOLE_TILE } from "./plate";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";

const gfx = playdate.graphics;

/** The threshold of a print that holds nothing yet. */
export const BLANK = 0;

/** Why a tile is wanted, most pressing first. */
export const enum Need {
  /** Wanted before the screen is whole: a coarser tile under a fast pan, or the centre of the zoom that is coming. */
  Backup,
  Visible,
  Ahead,
  OtherZoom,
}

/** A tile's 1-bit picture at one threshold, which saves drawing its planes again on each frame of a pan. */
export class Print {
  threshold = BLANK;
  readonly image: PlaydateImage = newTileImage();
}

/** A place in the tile cache. */
export class Tile {
  level!: Level;
  column = 0;
  row = 0;
  /** The last wish list that it was on, and why. */
  usedAt = 0;
  need = Need.Visible;
  isWhole = false;
  plate: Plate = [];
  /** Holds the plate of a baked tile. */
  slot: PlateSlot | undefined;
  readonly print: Print = new Print();
  /** The picture as a beam lights it, made when one first comes near. */
  litPrint: Print | undefined;

  private grainX = 0;
  private grainY = 0;
  private grainFlip: PlaydateFlip = 0;
  private grainWidth = 0;
  private grainHeight = 0;

  assign(level: Level, column: number, row: number): void {
    this.level = level;
    this.column = column;
    this.row = row;
    this.isWhole = false;
    this.usedAt = 0;
    this.forgetPrints();
    const [x, y, flip] = grainPiece(column, row, level.zoom);
    this.grainX = x;
    this.grainY = y;
    this.grainFlip = flip;
    this.grainWidth = Math.min(TILE_WIDTH, level.width - column * TILE_WIDTH);
    this.grainHeight = Math.min(TILE_HEIGHT, level.height - row * TILE_HEIGHT);
  }

  forgetPrints(): void {
    this.print.threshold = BLANK;
    if (this.litPrint !== undefined) this.litPrint.threshold = BLANK;
  }

  /** Draws straight from the planes, with grain from the sheet if there is one. */
  expose(threshold: number, grain: PlaydateImage | undefined, x: number, y: number): void {
    drawExposed(this.plate, WHOLE_TILE, threshold, x, y);
    if (grain === undefined || !this.level.hasGrain) return;
    gfx.setImageDrawMode(gfx.kDrawModeXOR);
    grain.draw(x, y, this.grainFlip, this.grainX, this.grainY, this.grainWidth, this.grainHeight);
    gfx.setImageDrawMode(gfx.kDrawModeCopy);
  }

  develop(print: Print, threshold: number, grain: PlaydateImage | undefined): void {
    gfx.pushContext(print.image);
    this.expose(threshold, grain, 0, 0);
    gfx.popContext();
    print.threshold = threshold;
  }
}
