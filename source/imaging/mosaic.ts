import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../camera/screen";
import { idiv } from "../math/int32";
import { vacancies } from "../math/lists";
import type { Level } from "./picture";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";
import { Ring } from "./ring";
import { BLANK, showing } from "./tile";
import { MOSAIC_COLUMNS, MOSAIC_ROWS } from "./tile-capacity";

const gfx = playdate.graphics;

/** Each takes half a millisecond. This many is a column, which is what a pan brings in at once. */
const COPIES_A_FRAME = MOSAIC_ROWS;

/** The screen's prints, copied side by side, so that drawing them takes two or three calls and not twelve. */
export class Mosaic {
  readonly ring: Ring = new Ring(MOSAIC_COLUMNS, MOSAIC_ROWS);

  /** The `serial` of the print in each slot. */
  private readonly serials = vacancies<number>(MOSAIC_COLUMNS * MOSAIC_ROWS);
  /** What it last covered: the origins from which it fills the screen, until one of its prints changes. */
  private level: Level | false = false;
  private threshold = BLANK;
  private edition = 0;
  private leastX = 0;
  private leastY = 0;
  private mostX = 0;
  private mostY = 0;

  /** Copies in the prints that it lacks. False if some are not yet made, or the screen passes the picture's edge. */
  covers(level: Level, threshold: number, x: number, y: number): boolean {
    const isSame = showing.edition === this.edition && level === this.level && threshold === this.threshold;
    if (isSame && x >= this.leastX && x <= this.mostX && y >= this.leastY && y <= this.mostY) return true;
    this.level = false;
    if (x < 0 || y < 0 || x + SCREEN_WIDTH > level.width || y + SCREEN_HEIGHT > level.height) return false;
    const { ring, serials } = this;
    const firstColumn = idiv(x, TILE_WIDTH);
    const firstRow = idiv(y, TILE_HEIGHT);
    const lastColumn = idiv(x + SCREEN_WIDTH - 1, TILE_WIDTH);
    const lastRow = idiv(y + SCREEN_HEIGHT - 1, TILE_HEIGHT);
    let copies = 0;
    this.edition = ++showing.edition;
    for (const row of $range(firstRow, lastRow)) {
      for (const column of $range(firstColumn, lastColumn)) {
        const tile = level.cache.find(level, column, row);
        if (tile?.isPrinted(threshold) !== true) return false;
        const print = tile.print;
        print.shownIn = this.edition;
        const slot = ring.slotOf(column, row);
        if (serials[slot] === print.serial) continue;
        if (++copies > COPIES_A_FRAME) return false;
        const [cornerX, cornerY] = ring.cornerOf(column, row);
        gfx.pushContext(ring.image);
        print.image.draw(cornerX, cornerY);
        gfx.popContext();
        serials[slot] = print.serial;
      }
    }
    this.level = level;
    this.threshold = threshold;
    this.leastX = firstColumn * TILE_WIDTH;
    this.leastY = firstRow * TILE_HEIGHT;
    this.mostX = Math.min((lastColumn + 1) * TILE_WIDTH, level.width) - SCREEN_WIDTH;
    this.mostY = Math.min((lastRow + 1) * TILE_HEIGHT, level.height) - SCREEN_HEIGHT;
    return true;
  }
}
