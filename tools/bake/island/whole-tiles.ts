/** Spends spare files on the tiles of the first composed zoom that would take longest to compose. */
import { TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import { CELL_COLUMNS } from "../../../source/world/scene-format";
import { CELL_TILES } from "./cell-ground";
import { type Cell, NO_FILL, viewsOf } from "./cells";
import { composeView } from "./compose";
import type { Layout } from "./layout";
import { TILE_BOX } from "./paint";
import { pack, type Sheet } from "./packing";
import type { SliceStore } from "./slices";
import { COARSEST_STEPS } from "./zooms";

/** Modelled milliseconds, at nominal costs. */
const PIECE_MS = 1;
const GROUND_LAYER_MS = 4;
const SHEET_MS = 17;

interface CostedTile {
  readonly cell: Cell;
  readonly tile: number;
  readonly ms: number;
}

/** Each tile counts its cell's mean too: a screen saves a sheet only when none of its tiles needs it. */
function costedTiles(cells: readonly Cell[], sheets: readonly Sheet[]): CostedTile[] {
  const sheetOf = new Map(sheets.flatMap((sheet) => sheet.parts.map(({ slice }) => [slice, sheet] as const)));
  return cells.flatMap((cell) => {
    const costs = Array.from({ length: CELL_TILES }, (_, tile) => {
      const shows = ({ tiles }: { tiles: number }): boolean => (tiles & (1 << tile)) !== 0;
      const pieces = cell.pieces.filter(shows);
      const layers = 1 + new Set(cell.shapes.filter(shows).map(({ material }) => material)).size;
      const loads = new Set(pieces.map(({ slice }) => sheetOf.get(slice))).size;
      return pieces.length * PIECE_MS + layers * GROUND_LAYER_MS + loads * SHEET_MS;
    });
    const mean = costs.reduce((sum, ms) => sum + ms) / CELL_TILES;
    return costs.flatMap((ms, tile) => (ms > 2 * SHEET_MS ? [{ cell, tile, ms: ms + mean }] : []));
  });
}

function storeWhole(layout: Layout, store: SliceStore, { cell, tile }: CostedTile): void {
  const [x, y] = [(tile % CELL_COLUMNS) * TILE_WIDTH, Math.floor(tile / CELL_COLUMNS) * TILE_HEIGHT];
  const box = { ...TILE_BOX, left: cell.box.left + x, top: cell.box.top + y };
  const { codes } = composeView(layout, box, layout.zooms - 1 - COARSEST_STEPS);
  cell.fills[tile] = NO_FILL;
  for (const step of [...cell.shapes, ...cell.pieces]) step.tiles &= ~(1 << tile);
  cell.pieces.push({
    slice: store.intern({ ...TILE_BOX, codes }, "whole tile", COARSEST_STEPS),
    x,
    y,
    tiles: 1 << tile,
  });
}

/** Makes the dearest tiles one opaque piece each, until the cells need about `sheetAllowance` sheets. */
export function storeDearestTiles(
  layout: Layout,
  store: SliceStore,
  cells: readonly Cell[],
  sheetAllowance: number,
): void {
  const sheets = pack(viewsOf(cells));
  const dearest = costedTiles(cells, sheets).sort((a, b) => b.ms - a.ms);
  for (const tile of dearest.slice(0, Math.max(0, sheetAllowance - sheets.length))) storeWhole(layout, store, tile);
}
