import type { Budget } from "../../imaging/budget";
import type { Level, TileSource } from "../../imaging/picture";
import { newTileImage } from "../../imaging/plate";
import { PLANES, TILE_HEIGHT, TILE_WIDTH } from "../../imaging/plate-format";
import type { Tile } from "../../imaging/tile";
import { TileCache } from "../../imaging/tile-cache";
import { imod } from "../../math/int32";
import { CELL_COLUMNS, CELL_ROWS, FILL, type SceneManifest, SHAPE } from "../scene-format";
import type { WorldManifest } from "../world-format";
import { type Cell, Cells } from "./cells";
import { Ground } from "./ground";
import { PieceBatch } from "./piece-batch";
import type { Sheets } from "./sheets";

/** The most that picking a tile's steps from a crowded cell takes, with new images for its planes. */
const BEGIN_US = 2200;

/** And looking through them for sheets. */
const SCAN_US = 1000;
/** Tracing a polygon, and each of its corners. */
const SHAPE_US = 400;
const CORNER_US = 28;
const MAX_TRACING_US = 4000;

function bitOf(column: number, row: number): number {
  return 1 << (imod(row, CELL_ROWS) * CELL_COLUMNS + imod(column, CELL_COLUMNS));
}

function materialOf(subject: number): number {
  return subject - (subject >= FILL ? FILL : SHAPE);
}

/** Builds the tiles of the near zooms from ground and pieces, one tile at a time and over as many frames as it takes. */
export class Composer implements TileSource {
  readonly cache: TileCache = new TileCache();

  private readonly cells: Cells;
  private readonly ground: Ground;
  private readonly batch: PieceBatch;
  private tile: Tile | undefined;
  private cell!: Cell;
  /** The tile's top left in its cell. */
  private x = 0;
  private y = 0;
  /** The cell's steps that show in the tile, and how many of them are done. */
  private readonly steps: number[] = [];
  private stepCount = 0;
  private done = 0;

  constructor(
    folder: string,
    manifest: WorldManifest,
    scene: SceneManifest,
    private readonly sheets: Sheets,
  ) {
    this.cells = new Cells(folder, manifest);
    this.ground = new Ground(scene, sheets, manifest.bakedZooms);
    this.batch = new PieceBatch(sheets);
  }

  gather(level: Level, column: number, row: number, budget: Budget): boolean {
    const { sheets } = this;
    const cell = this.cells.fetch(level, column, row, budget);
    if (cell === undefined || !budget.hasRoom(SCAN_US)) return false;
    const { tileMasks, subjects } = cell;
    const bit = bitOf(column, row);
    for (const step of $range(1, cell.count)) {
      if ((tileMasks[step - 1] & bit) !== 0) {
        const subject = subjects[step - 1];
        const sheet =
          subject < SHAPE ? sheets.sheetOf(subject) : this.ground.sheetOf(materialOf(subject), level.zoom, column, row);
        if (sheet >= 0 && !sheets.load(sheet, budget)) return false;
      }
    }
    return true;
  }

  load(level: Level, column: number, row: number, budget: Budget): Tile | undefined {
    let tile = this.tile;
    if (tile?.level !== level || tile.column !== column || tile.row !== row) {
      const cell = this.cells.fetch(level, column, row, budget);
      if (cell === undefined || !budget.takeDrawing(BEGIN_US)) return undefined;
      tile = this.cache.claim(level, column, row);
      this.begin(tile, cell);
    }
    while (this.done < this.stepCount) {
      const subject = this.cell.subjects[this.steps[this.done]];
      const advanced = subject < SHAPE ? this.drawPieces(tile, budget) : this.layGround(subject, tile, budget);
      if (!advanced) return undefined;
    }
    this.tile = undefined;
    return tile;
  }

  private begin(tile: Tile, cell: Cell): void {
    while (tile.plate.length < PLANES) tile.plate.push(newTileImage());
    const across = imod(tile.column, CELL_COLUMNS);
    const down = imod(tile.row, CELL_ROWS);
    const bit = bitOf(tile.column, tile.row);
    const { steps } = this;
    const { tileMasks } = cell;
    let count = 0;
    for (const step of $range(1, cell.count)) {
      if ((tileMasks[step - 1] & bit) !== 0) {
        steps[count] = step - 1;
        count++;
      }
    }
    this.tile = tile;
    this.cell = cell;
    this.x = across * TILE_WIDTH;
    this.y = down * TILE_HEIGHT;
    this.stepCount = count;
    this.done = 0;
  }

  /** Lays a fill, or the next few shapes of one material. */
  private layGround(subject: number, tile: Tile, budget: Budget): boolean {
    const { ground, cell, steps } = this;
    let end = this.done;
    let tracingUs = 0;
    do {
      tracingUs += SHAPE_US + cell.seconds[steps[end]] * CORNER_US;
      end++;
    } while (end < this.stepCount && cell.subjects[steps[end]] === subject && tracingUs < MAX_TRACING_US);
    if (!ground.prepare(materialOf(subject), tile, tracingUs, budget)) return false;
    if (subject >= FILL) {
      ground.fill(tile.plate);
    } else {
      ground.beginShapes();
      for (const index of $range(this.done, end - 1)) ground.trace(cell, steps[index], this.x, this.y);
      ground.endShapes(tile.plate);
    }
    this.done = end;
    return true;
  }

  /** Draws the next few pieces. */
  private drawPieces(tile: Tile, budget: Budget): boolean {
    const { batch, cell, steps } = this;
    batch.clear();
    for (const index of $range(this.done, this.stepCount - 1)) {
      const step = steps[index];
      if (!batch.add(cell.subjects[step], cell.firsts[step] - this.x, cell.seconds[step] - this.y, budget)) break;
    }
    if (batch.count === 0 || !budget.takeDrawing(batch.expectedUs)) return false;
    batch.draw(tile.plate);
    this.done += batch.count;
    return true;
  }
}
