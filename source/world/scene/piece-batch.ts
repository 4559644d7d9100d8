import type { Budget } from "../../imaging/budget";
import type { Plate } from "../../imaging/plate";
import { TILE_HEIGHT, TILE_WIDTH } from "../../imaging/plate-format";
import type { Medium } from "./medium";
import type { Sheets } from "./sheets";

const gfx = playdate.graphics;
const UNFLIPPED = gfx.kImageUnflipped;

/** What a masked piece is expected to take in each plane: for the call, for each row and for 1,024 pixels. */
const PIECE_US = 100;
const ROW_US = 4;
const KILOPIXEL_US = 18;
/** Changing target, which a batch does once a plane for all of its pieces. */
const BATCH_US = 50;
/** Small enough to fit the end of a frame. */
const MAX_US = 3800;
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

  constructor(
    private readonly sheets: Sheets,
    private readonly medium: Medium,
  ) {
    for (const _ of $range(1, MAX_PIECES)) {
      this.placed.push({ plate: [], x: 0, y: 0, sourceX: 0, sourceY: 0, width: 0, height: 0 });
    }
  }

  clear(): void {
    this.count = 0;
    this.expectedUs = BATCH_US * this.medium.planes;
  }

  /** Adds a piece with its top left at `x`, `y` of the tile. False if the batch is full or its sheet must wait. */
  add(piece: number, x: number, y: number, budget: Budget): boolean {
    if (this.count === MAX_PIECES) return false;
    const [id, sourceX, sourceY, width, height] = this.sheets.locate(piece);
    const columns = (x + width > TILE_WIDTH ? TILE_WIDTH : x + width) - (x < 0 ? 0 : x);
    const rows = (y + height > TILE_HEIGHT ? TILE_HEIGHT : y + height) - (y < 0 ? 0 : y);
    const planeUs = PIECE_US + rows * ROW_US + ((rows * columns * KILOPIXEL_US) >> 10);
    const expectedUs = this.expectedUs + planeUs * this.medium.planes;
    if (this.count > 0 && expectedUs > MAX_US) return false;
    const plate = this.medium.sheet(id, budget);
    if (plate === undefined) return false;
    const placed = this.placed[this.count];
    placed.plate = plate;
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
    for (const plane of $range(1, target.length)) {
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
