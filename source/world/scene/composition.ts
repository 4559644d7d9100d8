import type { Budget } from "../../imaging/budget";
import type { Plate } from "../../imaging/plate";
import type { Tile } from "../../imaging/tile";
import type { Rect } from "../../math/rect";
import { FILL, materialOf, SHAPE } from "../scene-format";
import type { Cell, Cells } from "./cells";
import type { Ground } from "./ground";
import type { Medium } from "./medium";
import { PieceBatch } from "./piece-batch";
import type { Sheets } from "./sheets";
import { Steps } from "./steps";

/** The most that picking a tile's steps from a crowded cell takes. */
const BEGIN_US = 1500;
/** Tracing a polygon, and each of its corners. Most of a corner's is for Lua's stack, which may have to grow to pass it. */
const SHAPE_US = 400;
const CORNER_US = 48;
const MAX_TRACING_US = 3000;
const NONE = -1;

/** Draws one tile at a time in one medium, over as many frames as it takes. */
export class Composition {
  private readonly steps: Steps;
  private readonly batch: PieceBatch;
  /** The tile under way, as its `tenancy`, and how many of its steps are done. */
  private tenancy = NONE;
  private done = 0;

  constructor(
    private readonly medium: Medium,
    private readonly cells: Cells,
    private readonly ground: Ground,
    sheets: Sheets,
  ) {
    this.steps = new Steps(sheets);
    this.batch = new PieceBatch(sheets, medium);
  }

  abandon(): void {
    this.tenancy = NONE;
  }

  /** Starts or goes on with a tile, or with as much as makes a `part` of it right. True once `target` holds it. */
  draw(tile: Tile, target: Plate, part: Readonly<Rect> | undefined, budget: Budget): boolean {
    const { steps } = this;
    const cell = this.cells.fetch(tile.level, tile.column, tile.row, budget);
    if (cell === undefined) return false;
    if (tile.tenancy !== this.tenancy) {
      if (!budget.takeDrawing(BEGIN_US)) return false;
      steps.select(cell, tile.column, tile.row, part);
      this.tenancy = tile.tenancy;
      this.done = 0;
    }
    while (this.done < steps.count) {
      const isPiece = cell.subjects[steps.places[this.done]] < SHAPE;
      const count = isPiece ? this.drawPieces(cell, target, budget) : this.layGround(cell, tile, target, budget);
      if (count === 0) return false;
      this.done += count;
    }
    this.abandon();
    return true;
  }

  /** Lays a fill, or the next few shapes of one material. Gives the number of steps done. */
  private layGround(cell: Cell, tile: Tile, target: Plate, budget: Budget): number {
    const { ground, steps, done } = this;
    const { places } = steps;
    const subject = cell.subjects[places[done]];
    let end = done;
    let tracingUs = 0;
    do {
      tracingUs += SHAPE_US + cell.seconds[places[end]] * CORNER_US;
      end++;
    } while (end < steps.count && cell.subjects[places[end]] === subject && tracingUs < MAX_TRACING_US);
    if (!ground.prepare(materialOf(subject), tile, this.medium, tracingUs, budget)) return 0;
    if (subject >= FILL) {
      ground.fill(target);
    } else {
      ground.beginShapes();
      for (const index of $range(done, end - 1)) ground.trace(cell, places[index], steps.x, steps.y);
      ground.endShapes(target);
    }
    return end - done;
  }

  /** Draws the next few pieces, and gives their number. */
  private drawPieces(cell: Cell, target: Plate, budget: Budget): number {
    const { batch } = this;
    const { places, count, x, y } = this.steps;
    batch.clear();
    for (const index of $range(this.done, count - 1)) {
      const place = places[index];
      if (!batch.add(cell.subjects[place], cell.firsts[place] - x, cell.seconds[place] - y, budget)) break;
    }
    if (batch.count === 0 || !budget.takeDrawing(batch.expectedUs)) return 0;
    batch.draw(target);
    return batch.count;
  }
}
