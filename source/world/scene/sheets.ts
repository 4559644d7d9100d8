import { type Budget, FileTimer } from "../../imaging/budget";
import { type Plate, PlateSlot } from "../../imaging/plate";
import { PLANES } from "../../imaging/plate-format";
import { leastRecentlyUsed, vacancies } from "../../math/lists";
import { readFile } from "../files";
import { PIECE_BYTES, PIECES_FILE, type SceneManifest, sheetPath } from "../scene-format";
import { type SheetPrint, SheetPrints } from "./sheet-prints";

/** An opaque sheet takes 12 KB and a masked one 14. */
const OPAQUE_CAPACITY = 32;
const MASKED_CAPACITY = 128;
/** Each plane keeps a copy of an attached mask, which is 12 KB more, so only the sheets last used have theirs. */
const ATTACHED_CAPACITY = 40;
/** Until one has been timed. */
const FIRST_OPAQUE_US = 16000;
const FIRST_MASKED_US = 17000;
const MASKS_US = 3500;

/** A place for one sheet in memory. */
export class Sheet {
  id = -1;
  usedAt = 0;
  /** Whether its planes would draw whole boxes. Prints need no masks on them, so they are attached only when asked for. */
  lacksMasks: boolean;
  /** The latest of its prints. */
  print: SheetPrint | undefined;
  readonly slot: PlateSlot = new PlateSlot();
  /** A masked sheet's mask follows its planes. */
  readonly plate: Plate = this.slot.images;

  constructor(readonly isMasked: boolean) {
    this.lacksMasks = isMasked;
  }
}

interface Pool {
  readonly sheets: Sheet[];
  readonly capacity: number;
  readonly isMasked: boolean;
  readonly timer: FileTimer;
}

/** The sheets in memory, least recently used first out, and the table of the pieces on them. */
export class Sheets {
  readonly prints: SheetPrints = new SheetPrints();

  /** By number. A table keyed by those in memory would stall a frame each time that Lua rehashed it. */
  private readonly resident: (Sheet | false)[];
  private readonly opaque: Pool = {
    sheets: [],
    capacity: OPAQUE_CAPACITY,
    isMasked: false,
    timer: new FileTimer(FIRST_OPAQUE_US),
  };
  private readonly masked: Pool = {
    sheets: [],
    capacity: MASKED_CAPACITY,
    isMasked: true,
    timer: new FileTimer(FIRST_MASKED_US),
  };
  private readonly attached: Sheet[] = [];
  private readonly pieces: string;
  private uses = 0;

  constructor(
    private readonly folder: string,
    private readonly scene: SceneManifest,
  ) {
    this.pieces = readFile(`${folder}/${PIECES_FILE}`);
    this.resident = vacancies(scene.sheetCount);
  }

  locate(piece: number): LuaMultiReturn<[sheet: number, x: number, y: number, width: number, height: number]> {
    const [sheet, x, y, lastX, lastY] = string.unpack("<I2BBBB", this.pieces, piece * PIECE_BYTES + 1);
    return $multi(sheet, x, y, lastX + 1, lastY + 1);
  }

  sheetOf(piece: number): number {
    const [sheet] = string.unpack("<I2", this.pieces, piece * PIECE_BYTES + 1);
    return sheet;
  }

  /** The sheet, if it is in memory. */
  find(id: number): Sheet | undefined {
    const sheet = this.resident[id];
    if (sheet === false) return undefined;
    // Wrapping would take years of play, and then costs one round of needless loads.
    sheet.usedAt = ++this.uses;
    return sheet;
  }

  /** The sheet, brought into memory if it must be and the budget allows. */
  load(id: number, budget: Budget): Sheet | undefined {
    if (this.resident[id] === false) {
      const pool = id >= this.scene.firstMaskedSheet ? this.masked : this.opaque;
      if (!budget.takeFile(pool.timer)) return undefined;
      pool.timer.start();
      const sheet = this.vacate(pool);
      sheet.slot.load(sheetPath(id, `${this.folder}/`));
      sheet.id = id;
      this.resident[id] = sheet;
      pool.timer.stop();
    }
    return this.find(id);
  }

  /** Makes a sheet's planes ready to draw pieces from. False if the budget does not allow it. */
  attachMasks(sheet: Sheet, budget: Budget): boolean {
    const { attached } = this;
    if (!sheet.lacksMasks) return true;
    if (!budget.takeDrawing(MASKS_US)) return false;
    if (attached.length === ATTACHED_CAPACITY) this.detachMasks(leastRecentlyUsed(attached));
    for (const plane of $range(1, PLANES)) sheet.plate[plane - 1].setMaskImage(sheet.plate[PLANES]);
    sheet.lacksMasks = false;
    attached.push(sheet);
    return true;
  }

  private detachMasks(sheet: Sheet): void {
    const { attached } = this;
    for (const plane of $range(1, PLANES)) sheet.plate[plane - 1].removeMask();
    sheet.lacksMasks = true;
    attached[attached.indexOf(sheet)] = attached[attached.length - 1];
    attached.pop();
  }

  private vacate(pool: Pool): Sheet {
    if (pool.sheets.length < pool.capacity) {
      const sheet = new Sheet(pool.isMasked);
      pool.sheets.push(sheet);
      return sheet;
    }
    const oldest = leastRecentlyUsed(pool.sheets);
    this.resident[oldest.id] = false;
    this.prints.dropAllOf(oldest);
    if (pool.isMasked && !oldest.lacksMasks) this.detachMasks(oldest);
    return oldest;
  }
}
