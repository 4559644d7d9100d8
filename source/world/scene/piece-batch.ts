import type { Budget } from "../../imaging/budget";
import type { Plate } from "../../imaging/plate";
import { PLANES, TILE_HEIGHT, TILE_WIDTH } from "../../imaging/plate-format";
import type { Sheets } from "./sheets";

const gfx = playdate.graphics;
const UNFLIPPED = gfx.kImageUnflipped;

/** What a masked piece is expected to take over all six planes: for the calls, for each row and for 1,024 pixels. */
const PIECE_US = 600;
const ROW_US = 20;
const KILOPIXEL_US = 112;
/** Changing target six times, which a batch does once for all of its pieces. */
const BATCH_US = 300;
/** Small enough to fit the end of a frame. */
const MAX_US = 4800;
const MAX_PIECES = 8;

interface Placed {
  plate: Plate;
  x: number;
  y: number;
  sourceX: number;
  sourceY: number;
  width: number;
  height: number;
}

/** A few pieces that are drawn into a tile together, plane by plane. */
export class PieceBatch {
  count = 0;
  expectedUs = 0;

  private readonly placed: Placed[] = [];

  constructor(private readonly sheets: Sheets) {
    for (const _ of $range(1, MAX_PIECES)) {
      this.placed.push({ plate: [], x: 0, y: 0, sourceX: 0, sourceY: 0, width: 0, height: 0 });
    }
  }

  clear(): void {
    this.count = 0;
    this.expectedUs = BATCH_US;
  }

  /** Adds a piece with its top left at `x`, `y` of the tile. False if the batch is full or its sheet must wait. */
  add(piece: number, x: number, y: number, budget: Budget): boolean {
    if (this.count === MAX_PIECES) return false;
    const [id, sourceX, sourceY, width, height] = this.sheets.locate(piece);
    const columns = (x + width > TILE_WIDTH ? TILE_WIDTH : x + width) - (x < 0 ? 0 : x);
    const rows = (y + height > TILE_HEIGHT ? TILE_HEIGHT : y + height) - (y < 0 ? 0 : y);
    const expectedUs = this.expectedUs + PIECE_US + rows * ROW_US + ((rows * columns * KILOPIXEL_US) >> 10);
    if (this.count > 0 && expectedUs > MAX_US) return false;
    const sheet = this.sheets.fetch(id, budget);
    if (sheet === undefined) return false;
    const placed = this.placed[this.count];
    placed.plate = sheet.plate;
    placed.x = x;
    placed.y = y;
    placed.sourceX = sourceX;
    placed.sourceY = sourceY;
    placed.width = width;
    placed.height = height;
    this.count++;
    this.expectedUs = expectedUs;
    return true;
  }

  draw(target: Plate): void {
    const { placed, count } = this;
    for (const plane of $range(1, PLANES)) {
      gfx.pushContext(target[plane - 1]);
      for (const index of $range(1, count)) {
        const piece = placed[index - 1];
        piece.plate[plane - 1].draw(
          piece.x,
          piece.y,
          UNFLIPPED,
          piece.sourceX,
          piece.sourceY,
          piece.width,
          piece.height,
        );
      }
      gfx.popContext();
    }
  }
}
