import { cull } from "../camera/camera";
import { imod } from "../math/int32";
import { reserved } from "../math/lists";
import { emptyRect, type Rect } from "../math/rect";
import type { Level } from "./picture";
import { TILE_WIDTH } from "./plate-format";

const USUAL_COLUMNS = 8;

/** The tiles under a rectangle of one zoom. In a panorama the columns run on past the seam, and may repeat. */
export class Footprint {
  /** How many of `columns` and `lefts` are in use, from left to right. */
  count = 0;
  readonly columns: number[] = reserved(USUAL_COLUMNS);
  /** Where each column starts, measured as the rectangle is. */
  readonly lefts: number[] = reserved(USUAL_COLUMNS);
  /** Its rows run from `top` to `bottom`. */
  readonly cells: Rect = emptyRect();

  private readonly area: Rect = emptyRect();

  cover(level: Level, left: number, top: number, right: number, bottom: number): void {
    const { area, cells, columns, lefts } = this;
    let seam = level.wraps ? left - imod(left, level.width) : 0;
    let count = 0;
    area.top = top;
    area.bottom = bottom;
    do {
      area.left = left - seam;
      area.right = right - seam;
      cull(level, area, cells);
      for (const column of $range(cells.left, cells.right - 1)) {
        columns[count] = column;
        lefts[count] = seam + column * TILE_WIDTH;
        count++;
      }
      seam += level.width;
    } while (level.wraps && seam < right);
    this.count = count;
  }
}
