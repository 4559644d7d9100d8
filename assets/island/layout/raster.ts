import { bottomOf, type Box, rightOf } from "../kit/box";
import type { Point } from "../kit/shapes";
import { PLACEMENT_GRID } from "../kit/types";
import { WHOLE_CHART } from "./chart";

const CELL = PLACEMENT_GRID;
const COLUMNS = WHOLE_CHART.width / CELL;
const ROWS = WHOLE_CHART.height / CELL;

/** A byte for each cell of the placement grid. */
export class Raster {
  private readonly cells = new Uint8Array(COLUMNS * ROWS);

  valueAt(x: number, y: number): number {
    return this.cells[Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL)];
  }

  /** Sets every cell that `box` touches. */
  fillBox(box: Box, value: number): void {
    for (let row = Math.floor(box.top / CELL); row * CELL < bottomOf(box); row++) {
      this.fillRow(row, Math.floor(box.left / CELL), Math.ceil(rightOf(box) / CELL), value);
    }
  }

  /** Sets every cell whose centre is inside `outline`. */
  fillOutline(outline: readonly Point[], value: number): void {
    const crossings: number[][] = [];
    outline.forEach(([fromX, fromY], index) => {
      const [toX, toY] = outline[(index + 1) % outline.length];
      const end = Math.round(Math.max(fromY, toY) / CELL);
      for (let row = Math.round(Math.min(fromY, toY) / CELL); row < end; row++) {
        (crossings[row] ??= []).push(fromX + (((row + 0.5) * CELL - fromY) / (toY - fromY)) * (toX - fromX));
      }
    });
    crossings.forEach((xs, row) => {
      xs.sort((a, b) => a - b);
      for (let index = 0; index < xs.length; index += 2) {
        this.fillRow(row, Math.round(xs[index] / CELL), Math.round(xs[index + 1] / CELL), value);
      }
    });
  }

  /** Whether `box`, moved by `x` and `y`, lies on the chart and touches only cells whose value is `allowed`. */
  holdsOnly(box: Box, x: number, y: number, allowed: readonly boolean[]): boolean {
    const left = Math.floor((box.left + x) / CELL);
    const right = Math.ceil((rightOf(box) + x) / CELL);
    const top = Math.floor((box.top + y) / CELL);
    const bottom = Math.ceil((bottomOf(box) + y) / CELL);
    if (left < 0 || top < 0 || right > COLUMNS || bottom > ROWS) return false;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) if (!allowed[this.cells[row * COLUMNS + column]]) return false;
    }
    return true;
  }

  private fillRow(row: number, from: number, to: number, value: number): void {
    if (row < 0 || row >= ROWS) return;
    this.cells.fill(value, row * COLUMNS + Math.max(0, from), row * COLUMNS + Math.max(0, Math.min(COLUMNS, to)));
  }
}
