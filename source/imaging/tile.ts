import type { Rect } from "../math/rect";
import type { Budget } from "./budget";
import { grainPiece } from "./grain-format";
import type { Level } from "./picture";
import { drawExposed, newTileImage, type Plate, type PlateSlot, WHOLE_TILE } from "./plate";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";

const gfx = playdate.graphics;

/** The threshold of a print that holds nothing yet. */
export const BLANK = 0;

/** Why a tile is wanted, most pressing first. */
export const enum Need {
  /** The middle of the screen, at this zoom or the one that is coming. */
  Centre,
  /** A coarser tile, to stand in under a fast pan. */
  Backup,
  Visible,
  Ahead,
  OtherZoom,
}

/** A part of a tile, and the threshold at which it was sketched. */
export interface Glimpse extends Rect {
  threshold: number;
}

/** Numbers the set of prints that fills the screen. The number moves on when one of them changes. */
export const showing = { edition: 1 };

let serials = 0;

/** A tile's 1-bit picture at one threshold, which saves drawing its planes again on each frame of a pan. */
export class Print {
  threshold = BLANK;
  image: PlaydateImage = newTileImage();
  /** While it is otherwise blank, it may hold the coarser zoom enlarged, or be right in one part. */
  roughThreshold = BLANK;
  glimpse: Glimpse | undefined;
  /** Differs each time that any print changes. */
  serial = 0;
  /** The last `showing.edition` that it was in. */
  shownIn = 0;

  forget(): void {
    this.serial = ++serials;
    if (this.shownIn === showing.edition) showing.edition++;
    this.threshold = BLANK;
    this.roughThreshold = BLANK;
    if (this.glimpse !== undefined) this.glimpse.threshold = BLANK;
  }
}

let tenancies = 0;

/** A place in the tile cache. More than sixteen fields would double its size in Lua. */
export class Tile {
  level!: Level;
  column = 0;
  row = 0;
  /** Differs each time that a place is given to a tile, and is 0 until then. */
  tenancy = 0;
  /** The last wish list that it was on, and why; and the last that held it. */
  usedAt = 0;
  heldAt = 0;
  need = Need.Visible;
  hasPlate = false;
  isInBeam = false;
  plate: Plate = [];
  /** Holds the plate of a baked tile. */
  slot: PlateSlot | undefined;
  readonly print: Print = new Print();
  /** The picture as a beam lights it, made when one first comes near. */
  litPrint: Print | undefined;
  /** In its bucket of the cache. */
  next: Tile | false = false;

  /** Its part of the grain sheet: x, y and the flip, in ten bits each. */
  private grain = 0;

  assign(level: Level, column: number, row: number): void {
    this.level = level;
    this.column = column;
    this.row = row;
    this.tenancy = ++tenancies;
    this.hasPlate = false;
    this.isInBeam = false;
    this.heldAt = 0;
    this.forgetPrints();
    const [x, y, flip] = grainPiece(column, row, level.zoom);
    this.grain = x | (y << 10) | (flip << 20);
  }

  forgetPrints(): void {
    this.print.forget();
    this.litPrint?.forget();
  }

  /** Starts or goes on with its plate. False if the budget runs out first. */
  loadPlate(budget: Budget): boolean {
    if (this.hasPlate) return true;
    this.hasPlate = this.level.source.load(this, budget);
    if (this.hasPlate && this.print.roughThreshold !== BLANK) this.print.forget();
    return this.hasPlate;
  }

  /** Whether its print can be drawn, rough or not. */
  isPrinted(threshold: number): boolean {
    const print = this.print;
    return print.threshold === threshold || print.roughThreshold === threshold;
  }

  isShowable(threshold: number, mayBeRough: boolean): boolean {
    const print = this.print;
    return this.hasPlate || print.threshold === threshold || (mayBeRough && print.roughThreshold === threshold);
  }

  /** Draws straight from the planes, with grain from the sheet if there is one. */
  expose(threshold: number, grain: PlaydateImage | undefined, x: number, y: number): void {
    drawExposed(this.plate, WHOLE_TILE, threshold, x, y);
    if (grain !== undefined && this.level.hasGrain) this.drawGrain(grain, x, y);
  }

  drawGrain(grain: PlaydateImage, x: number, y: number): void {
    const width = Math.min(TILE_WIDTH, this.level.width - this.column * TILE_WIDTH);
    const height = Math.min(TILE_HEIGHT, this.level.height - this.row * TILE_HEIGHT);
    gfx.setImageDrawMode(gfx.kDrawModeXOR);
    grain.draw(x, y, (this.grain >> 20) as PlaydateFlip, this.grain & 0x3ff, (this.grain >> 10) & 0x3ff, width, height);
    gfx.setImageDrawMode(gfx.kDrawModeCopy);
  }

  develop(print: Print, threshold: number, grain: PlaydateImage | undefined): void {
    gfx.pushContext(print.image);
    this.expose(threshold, grain, 0, 0);
    gfx.popContext();
    print.forget();
    print.threshold = threshold;
  }
}
