import { cull, type Grid } from "../../camera/camera";
import { emptyRect, type Rect, setRect } from "../../math/rect";
import type { Creature } from "./creature";
import { type Layer, MAX_REACH } from "./life-format";
import type { Population } from "./population";

/** Cells are read when they come within `MAX_REACH` of the screen, and dropped only this much further out. */
const HYSTERESIS = 384;

interface HeldCell {
  layer: number;
  column: number;
  row: number;
  readonly creatures: Creature[];
}

export function gridOf({ cellSize, columns, rows }: Layer): Grid {
  return { cellWidth: cellSize, cellHeight: cellSize, columns, rows };
}

/** Keeps the creatures of the cells round the main view awake. */
export class Surroundings {
  /** Whether every cell that it wants has been read. */
  isComplete = true;
  /** Whether every other cell has been dropped. */
  isTidy = true;

  private readonly grids: Grid[];
  /** For each layer, the cells that are held, by `row * columns + column`. */
  private readonly isHeld: Record<number, true | undefined>[];
  /** Those up to `heldCount` are held, and the rest are spare. */
  private readonly cells: HeldCell[] = [];
  private heldCount = 0;
  private readonly area = emptyRect();
  private readonly range = emptyRect();

  constructor(private readonly population: Population) {
    this.grids = population.manifest.layers.map((layer) => gridOf(layer));
    this.isHeld = this.grids.map(() => ({}));
  }

  /** Call when the view has moved. */
  follow(): void {
    this.isComplete = false;
    this.isTidy = false;
  }

  /** Drops the cells left behind, and those of layers that `zoom` does not show, until the effort reaches `limit`. */
  tidy(screen: Readonly<Rect>, zoom: number, limit: number): void {
    const { cells, population } = this;
    const margin = MAX_REACH + HYSTERESIS;
    for (const index of $range(this.heldCount - 1, 0, -1)) {
      const cell = cells[index];
      const { fromZoom, cellSize, columns } = population.manifest.layers[cell.layer];
      const left = cell.column * cellSize;
      const top = cell.row * cellSize;
      const isAcross = left < screen.right + margin && left + cellSize > screen.left - margin;
      if (zoom >= fromZoom && isAcross && top < screen.bottom + margin && top + cellSize > screen.top - margin)
        continue;
      if (population.effort >= limit) return;
      population.releaseAll(cell.creatures);
      this.isHeld[cell.layer][cell.row * columns + cell.column] = undefined;
      this.heldCount--;
      cells[index] = cells[this.heldCount];
      cells[this.heldCount] = cell;
    }
    this.isTidy = true;
  }

  /** Reads missing cells, those on the screen first, until the population's effort reaches `limit`. */
  gather(screen: Readonly<Rect>, zoom: number, time: number, limit: number): void {
    const { left, top, right, bottom } = screen;
    setRect(this.area, left - MAX_REACH, top - MAX_REACH, right + MAX_REACH, bottom + MAX_REACH);
    this.isComplete = this.gatherIn(screen, zoom, time, limit) && this.gatherIn(this.area, zoom, time, limit);
  }

  private gatherIn(area: Readonly<Rect>, zoom: number, time: number, limit: number): boolean {
    const { population, range } = this;
    const layers = population.manifest.layers;
    for (const index of $range(0, layers.length - 1)) {
      const layer = layers[index];
      if (zoom < layer.fromZoom) continue;
      const isHeld = this.isHeld[index];
      cull(this.grids[index], area, range);
      for (const row of $range(range.top, range.bottom - 1)) {
        for (const column of $range(range.left, range.right - 1)) {
          const number = row * layer.columns + column;
          if (isHeld[number] === true) continue;
          if (population.effort >= limit) return false;
          isHeld[number] = true;
          population.holdCell(layer, number, time, this.claim(index, column, row).creatures);
        }
      }
    }
    return true;
  }

  private claim(layer: number, column: number, row: number): HeldCell {
    if (this.heldCount === this.cells.length) this.cells.push({ layer, column, row, creatures: [] });
    const cell = this.cells[this.heldCount];
    this.heldCount++;
    cell.layer = layer;
    cell.column = column;
    cell.row = row;
    return cell;
  }
}
