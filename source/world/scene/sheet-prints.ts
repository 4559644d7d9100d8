import type { Budget } from "../../imaging/budget";
import { drawExposed, newTileImage, type Plate, WHOLE_TILE } from "../../imaging/plate";
import { PLANES } from "../../imaging/plate-format";
import { leastRecentlyUsed } from "../../math/lists";
import type { Sheet } from "./sheets";

const gfx = playdate.graphics;

/** Each takes 4 KB with its mask. A crowded screen draws from about 50. */
const CAPACITY = 96;
/** The most that one takes: six planes with their masks attached, and its own mask. */
const PRINT_US = 4500;

/** A sheet's 1-bit picture at one threshold, which draws a piece in one call where its planes take up to six. */
export class SheetPrint {
  sheet: Sheet | undefined;
  threshold = 0;
  usedAt = 0;
  /** The same sheet at another threshold. */
  next: SheetPrint | undefined;
  readonly image: PlaydateImage = newTileImage();
  /** The image, as a plate of one plane. */
  readonly plate: Plate = [this.image];
}

/** The prints of the sheets in memory, least recently used first out. */
export class SheetPrints {
  private readonly prints: SheetPrint[] = [];
  private uses = 0;

  find(sheet: Sheet, threshold: number): SheetPrint | undefined {
    let print = sheet.print;
    while (print !== undefined && print.threshold !== threshold) print = print.next;
    if (print !== undefined) print.usedAt = ++this.uses;
    return print;
  }

  /** The print, made if it must be and the budget allows. */
  fetch(sheet: Sheet, threshold: number, budget: Budget): SheetPrint | undefined {
    const found = this.find(sheet, threshold);
    if (found !== undefined || !budget.takeDrawing(PRINT_US)) return found;
    const print = this.vacate();
    gfx.pushContext(print.image);
    drawExposed(sheet.plate, WHOLE_TILE, threshold, 0, 0);
    gfx.popContext();
    if (sheet.isMasked) print.image.setMaskImage(sheet.plate[PLANES]);
    print.sheet = sheet;
    print.threshold = threshold;
    print.usedAt = ++this.uses;
    print.next = sheet.print;
    sheet.print = print;
    return print;
  }

  /** Call before a sheet is refilled, since its prints may share its mask. */
  dropAllOf(sheet: Sheet): void {
    while (sheet.print !== undefined) this.drop(sheet.print, sheet);
  }

  private drop(print: SheetPrint, sheet: Sheet): void {
    if (sheet.print === print) sheet.print = print.next;
    for (let other = sheet.print; other !== undefined; other = other.next) {
      if (other.next === print) other.next = print.next;
    }
    print.image.removeMask();
    print.sheet = undefined;
    print.usedAt = 0;
  }

  private vacate(): SheetPrint {
    const { prints } = this;
    if (prints.length < CAPACITY) {
      const print = new SheetPrint();
      prints.push(print);
      return print;
    }
    const oldest = leastRecentlyUsed(prints);
    if (oldest.sheet !== undefined) this.drop(oldest, oldest.sheet);
    return oldest;
  }
}
