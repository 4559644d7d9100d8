/** The cells file of a composed zoom: see `scene-format.ts`. */
import {
  CELL_HEIGHT,
  CELL_WIDTH,
  FILL,
  PIECE_GRID,
  PIECE_MARGIN,
  SHAPE,
  SHAPE_MARGIN,
} from "../../../source/world/scene-format";
import { aligned, type Box, scaled } from "../../../assets/island/kit/box";
import { ALL_TILES, CELL_TILES, type CellGround, visitCells } from "./cell-ground";
import { Cover, piecesByCell, type VisiblePiece, visiblePieces } from "./cell-pieces";
import type { Layout } from "./layout";
import { indexedFile } from "./offsets";
import type { View } from "./packing";
import type { SliceStore } from "./slices";

const MOST_VERTICES = 255;

export interface Cell extends CellGround {
  readonly box: Box;
  readonly pieces: VisiblePiece[];
}

/** The whole cells that cover the world. */
export function cellsOf({ island: { width, height } }: Layout, steps: number): Box {
  return aligned(scaled({ left: 0, top: 0, width, height }, 1 / (1 << steps)), CELL_WIDTH, CELL_HEIGHT);
}

export function cellIndex(cells: Box, x: number, y: number): number {
  return Math.floor(y / CELL_HEIGHT) * (cells.width / CELL_WIDTH) + Math.floor(x / CELL_WIDTH);
}

function encodeCell({ box: cell, fills, shapes, pieces }: Cell): Uint8Array {
  const bytes: number[] = [];
  const word = (value: number): number => bytes.push(value & 0xff, value >> 8);
  for (const material of new Set(fills)) {
    bytes.push(fills.reduce((tiles, fill, tile) => (fill === material ? tiles | (1 << tile) : tiles), 0));
    word(FILL + material);
  }
  for (const { material, outline, tiles } of shapes) {
    bytes.push(tiles);
    word(SHAPE + material);
    bytes.push(outline.length / 2);
    outline.forEach((value, at) => word(value - (at % 2 === 0 ? cell.left : cell.top) + SHAPE_MARGIN));
  }
  for (const { slice, x, y, tiles } of pieces) {
    bytes.push(tiles);
    word(slice.piece);
    bytes.push((x + PIECE_MARGIN) / PIECE_GRID, (y + PIECE_MARGIN) / PIECE_GRID);
  }
  return Uint8Array.from(bytes);
}

function visibleGround({ fills, shapes }: CellGround, cover: Cover): CellGround {
  let open = ALL_TILES;
  for (let tile = 0; tile < CELL_TILES && shapes.length > 0; tile++) if (cover.hidesTile(tile)) open &= ~(1 << tile);
  const visible = shapes.map((shape) => ({ ...shape, tiles: shape.tiles & open })).filter(({ tiles }) => tiles !== 0);
  return { fills, shapes: visible };
}

/** Row by row. */
export function planCells(layout: Layout, store: SliceStore, steps: number): Cell[] {
  const cells = cellsOf(layout, steps);
  const lists = piecesByCell(layout, store, steps, cells);
  const planned = new Array<Cell>(lists.length);
  const cover = new Cover();
  visitCells(layout, { steps, cells }, (cell, wholeGround) => {
    const index = cellIndex(cells, cell.left, cell.top);
    const pieces = visiblePieces(lists[index], store, cover);
    const ground = visibleGround(wholeGround, cover);
    const intricate = ground.shapes.find(({ outline }) => outline.length > 2 * MOST_VERTICES);
    if (intricate !== undefined) {
      throw new RangeError(
        `A region of ${layout.materials[intricate.material].name} has ${intricate.outline.length / 2} corners in the cell ` +
          `at ${cell.left << steps},${cell.top << steps}, and the most is ${MOST_VERTICES}. Smooth it, or split it in two.`,
      );
    }
    planned[index] = { ...ground, box: cell, pieces };
  });
  return planned;
}

export function encodeCells(cells: readonly Cell[]): Uint8Array {
  return indexedFile(cells.map(encodeCell));
}

/** A cell is about a screen. */
export function viewsOf(cells: readonly Cell[]): View[] {
  return cells.map(({ pieces }) => new Set(pieces.map(({ slice }) => slice)));
}
