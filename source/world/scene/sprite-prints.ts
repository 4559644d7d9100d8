import type { Budget } from "../../imaging/budget";
import { drawExposed, newTileImage, WHOLE_TILE } from "../../imaging/plate";
import { PLANES } from "../../imaging/plate-format";
import { leastRecentlyUsed } from "../../math/lists";
import type { Sheets } from "./sheets";

const gfx = playdate.graphics;

const CAPACITY = 24;
/** A print that has not been drawn for this long may be replaced. */
const IDLE_FRAMES = 50;
const PRINT_US = 4500;
/** How many draws straight from the planes it takes before a print is worth making. */
const WORTH_DRAWS = 8;
const THRESHOLDS = 1 << PLANES;
const NONE = -1;

interface SheetPrint {
  key: number;
  usedAt: number;
  readonly image: PlaydateImage;
  readonly mask: PlaydateImage;
}

/** 1-bit prints of sprite sheets, which draw a piece in one call where its planes take up to six. */
export class SpritePrints {
  private readonly prints: SheetPrint[] = [];
  private readonly byKey: Record<number, SheetPrint | undefined> = {};
  private frame = 0;
  private wanted = NONE;
  private misses = 0;

  constructor(private readonly sheets: Sheets) {}

  find(sheet: number, threshold: number): PlaydateImage | undefined {
    const key = sheet * THRESHOLDS + threshold;
    const print = this.byKey[key];
    if (print !== undefined) {
      print.usedAt = this.frame;
      return print.image;
    }
    this.wanted = key;
    this.misses++;
    return undefined;
  }

  /** A turning exposure would outdate a print at once. */
  postpone(): void {
    this.misses = 0;
  }

  /** Call once a frame. Makes at most one print. */
  work(budget: Budget): void {
    this.frame++;
    if (this.misses < WORTH_DRAWS || this.wanted === NONE) return;
    const key = this.wanted;
    const sheet = this.sheets.find(key >> PLANES);
    const print = this.vacancy();
    if (sheet === undefined || print === undefined || !budget.takeDrawing(PRINT_US)) return;
    this.wanted = NONE;
    if (print.key !== NONE) {
      this.byKey[print.key] = undefined;
      print.image.removeMask();
    }
    gfx.pushContext(print.image);
    drawExposed(sheet.plate, WHOLE_TILE, key & (THRESHOLDS - 1), 0, 0);
    gfx.popContext();
    // The sheet's own mask may be shared and later reloaded, so the print has its own.
    gfx.pushContext(print.mask);
    sheet.plate[PLANES].draw(0, 0);
    gfx.popContext();
    print.image.setMaskImage(print.mask);
    print.key = key;
    print.usedAt = this.frame;
    this.byKey[key] = print;
  }

  /** The stalest print, unless all are in use: then replacing one would only make another miss. */
  private vacancy(): SheetPrint | undefined {
    const { prints } = this;
    const oldest = prints.length === 0 ? undefined : leastRecentlyUsed(prints);
    if (oldest !== undefined && oldest.usedAt < this.frame - IDLE_FRAMES) return oldest;
    if (prints.length === CAPACITY) return undefined;
    const print = { key: NONE, usedAt: -IDLE_FRAMES, image: newTileImage(), mask: newTileImage() };
    prints.push(print);
    return print;
  }
}
