import { TILE_HEIGHT, TILE_WIDTH } from "../../imaging/plate-format";
import { imod } from "../../math/int32";
import { reserved } from "../../math/lists";
import type { Rect } from "../../math/rect";
import { CELL_COLUMNS, CELL_ROWS, SHAPE } from "../scene-format";
import type { Cell } from "./cells";
import type { Sheets } from "./sheets";

/** More than the most crowded tile has. */
const USUAL_STEPS = 64;

/** Those of a cell's steps that show in one of its tiles. */
export class Steps {
  /** Their places in the cell, back to front, up to `count`. */
  readonly places: number[] = reserved(USUAL_STEPS);
  count = 0;
  /** The tile's top left in its cell. */
  x = 0;
  y = 0;

  constructor(private readonly sheets: Sheets) {}

  /** Given a `part` of the tile, it leaves out the pieces that miss it. */
  select(cell: Cell, column: number, row: number, part: Readonly<Rect> | undefined): void {
    const across = imod(column, CELL_COLUMNS);
    const down = imod(row, CELL_ROWS);
    const bit = 1 << (down * CELL_COLUMNS + across);
    const { places } = this;
    const { tileMasks } = cell;
    this.x = across * TILE_WIDTH;
    this.y = down * TILE_HEIGHT;
    let count = 0;
    for (const step of $range(1, cell.count)) {
      if ((tileMasks[step - 1] & bit) !== 0 && (part === undefined || this.meets(cell, step - 1, part))) {
        places[count] = step - 1;
        count++;
      }
    }
    this.count = count;
  }

  private meets(cell: Cell, place: number, part: Readonly<Rect>): boolean {
    const subject = cell.subjects[place];
    if (subject >= SHAPE) return true;
    const [, , , width, height] = this.sheets.locate(subject);
    const x = cell.firsts[place] - this.x;
    const y = cell.seconds[place] - this.y;
    return x < part.right && x + width > part.left && y < part.bottom && y + height > part.top;
  }
}
