import type { Budget } from "../../imaging/budget";
import type { Level } from "../../imaging/picture";
import { idiv } from "../../math/int32";
import { ceilDiv } from "../../math/scalar";
import { openFile, readRecord } from "../files";
import { CELL_COLUMNS, CELL_ROWS, cellsFile, FILL, PIECE_GRID, PIECE_MARGIN, SHAPE } from "../scene-format";
import type { WorldManifest } from "../world-format";

/** A screen and its surroundings touch up to nine cells. */
const CAPACITY = 12;
/** The most that reading and parsing a crowded cell takes. */
const READ_US = 9500;

/** One cell's steps, back to front, as parallel arrays of which `count` are in use. */
export class Cell {
  zoom = -1;
  index = -1;
  usedAt = 0;
  bytes = "";
  count = 0;
  readonly tileMasks: number[] = [];
  /** A piece, or `FILL` or `SHAPE` plus a material. */
  readonly subjects: number[] = [];
  /** For a piece, its top left from the cell's. For a shape, where its corners start in `bytes` and how many they are. */
  readonly firsts: number[] = [];
  readonly seconds: number[] = [];

  parse(bytes: string): void {
    const { tileMasks, subjects, firsts, seconds } = this;
    const length = bytes.length;
    let position = 1;
    let count = 0;
    while (position <= length) {
      const [tileMask, low, high, first, second] = string.byte(bytes, position, position + 4);
      const subject = low + high * 256;
      count++;
      tileMasks[count - 1] = tileMask;
      subjects[count - 1] = subject;
      if (subject < SHAPE) {
        firsts[count - 1] = first * PIECE_GRID - PIECE_MARGIN;
        seconds[count - 1] = second * PIECE_GRID - PIECE_MARGIN;
        position += 5;
      } else if (subject < FILL) {
        firsts[count - 1] = position + 4;
        seconds[count - 1] = first;
        position += 4 + first * 4;
      } else {
        firsts[count - 1] = 0;
        seconds[count - 1] = 0;
        position += 3;
      }
    }
    this.bytes = bytes;
    this.count = count;
  }
}

/** Reads cells on demand from files that stay open, and keeps the latest. */
export class Cells {
  private readonly files: Record<number, PlaydateFile> = {};
  private readonly cells: Cell[] = [];
  private uses = 0;

  constructor(folder: string, manifest: WorldManifest) {
    for (const zoom of $range(manifest.bakedZooms, manifest.zooms - 1)) {
      this.files[zoom] = openFile(`${folder}/${cellsFile(zoom)}`);
    }
    for (const _ of $range(1, CAPACITY)) this.cells.push(new Cell());
  }

  /** The cell that holds a tile, read if it must be and the budget allows. */
  fetch(level: Level, column: number, row: number, budget: Budget): Cell | undefined {
    const index = idiv(row, CELL_ROWS) * ceilDiv(level.columns, CELL_COLUMNS) + idiv(column, CELL_COLUMNS);
    let chosen = this.cells[0];
    for (const cell of this.cells) {
      if (cell.index === index && cell.zoom === level.zoom) {
        chosen = cell;
        break;
      }
      if (cell.usedAt < chosen.usedAt) chosen = cell;
    }
    if (chosen.index !== index || chosen.zoom !== level.zoom) {
      if (!budget.takeDrawing(READ_US)) return undefined;
      chosen.parse(readRecord(this.files[level.zoom], index));
      chosen.index = index;
      chosen.zoom = level.zoom;
    }
    this.uses++;
    chosen.usedAt = this.uses;
    return chosen;
  }
}
