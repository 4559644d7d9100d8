/** Reads back the files of `scene-format.ts`, to count what a view costs to load. */
import { aligned, bottomOf, type Box, intersection, rightOf } from "../../../assets/island/kit/box";
import { TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import {
  CELL_COLUMNS,
  CELL_ROWS,
  cellsFile,
  FILL,
  groundVariant,
  materialOf,
  PIECE_BYTES,
  PIECES_FILE,
  SCENE_FILE,
  type SceneManifest,
  SHAPE,
} from "../../../source/world/scene-format";
import { ByteReader } from "../../pack/formats/bytes";
import { decodeJson } from "../../pack/formats";
import { cellIndex, cellsOf } from "./cells";
import type { Layout } from "./layout";
import { recordOf } from "./offsets";
import { COARSEST_STEPS } from "./zooms";

/** One step of a cell, as it is stored. */
export interface Step {
  readonly tiles: number;
  readonly what: number;
  readonly coordinates: readonly number[];
}

export interface StoredPiece extends Box {
  readonly sheet: number;
}

export class BakedScene {
  readonly manifest: SceneManifest;

  constructor(
    private readonly layout: Layout,
    private readonly files: ReadonlyMap<string, Uint8Array>,
  ) {
    this.manifest = decodeJson(this.file(SCENE_FILE)) as SceneManifest;
  }

  file(path: string): Uint8Array {
    const bytes = this.files.get(path);
    if (bytes === undefined) throw new Error(`The baked world has no file ${path}.`);
    return bytes;
  }

  piece(index: number): StoredPiece {
    const reader = new ByteReader(this.file(PIECES_FILE).subarray(index * PIECE_BYTES));
    const sheet = reader.unsigned(2);
    const [left, top, lastColumn, lastRow] = reader.bytes(4);
    return { sheet, left, top, width: lastColumn + 1, height: lastRow + 1 };
  }

  stepsOfTile(steps: number, column: number, row: number): Step[] {
    const index = cellIndex(cellsOf(this.layout, steps), column * TILE_WIDTH, row * TILE_HEIGHT);
    const reader = new ByteReader(recordOf(this.file(cellsFile(this.layout.zooms - 1 - steps)), index));
    const list: Step[] = [];
    while (!reader.done) {
      const [tiles, what] = [reader.unsigned(1), reader.unsigned(2)];
      const [count, size] = what >= FILL ? [0, 1] : what >= SHAPE ? [reader.unsigned(1), 2] : [1, 1];
      list.push({ tiles, what, coordinates: Array.from({ length: 2 * count }, () => reader.unsigned(size as 1 | 2)) });
    }
    const bit = 1 << ((row % CELL_ROWS) * CELL_COLUMNS + (column % CELL_COLUMNS));
    return list.filter(({ tiles }) => (tiles & bit) !== 0);
  }

  /** The sheet that a step draws from, or -1 for flat ground. */
  sheetOf({ what }: Step, steps: number, column: number, row: number): number {
    if (what < SHAPE) return this.piece(what).sheet;
    const depth = COARSEST_STEPS - steps;
    const first = this.manifest.materials[materialOf(what)].patches[depth];
    return first < 0 ? first : first + groundVariant(column, row, depth);
  }

  /** What it takes to compose every tile that `box` touches, starting with nothing loaded. */
  coldCost(box: Box, steps: number): { sheets: number; draws: number } {
    const tiles = intersection(aligned(box, TILE_WIDTH, TILE_HEIGHT), cellsOf(this.layout, steps));
    const sheets: number[] = [];
    for (let row = tiles.top / TILE_HEIGHT; row < bottomOf(tiles) / TILE_HEIGHT; row++) {
      for (let column = tiles.left / TILE_WIDTH; column < rightOf(tiles) / TILE_WIDTH; column++) {
        sheets.push(...this.stepsOfTile(steps, column, row).map((step) => this.sheetOf(step, steps, column, row)));
      }
    }
    return { sheets: new Set(sheets.filter((sheet) => sheet >= 0)).size, draws: sheets.length };
  }
}
