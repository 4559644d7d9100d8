/** Finds the pieces of each cell, and the tiles in which each can be seen. */
import type { Group } from "../../../assets/island/kit/types";
import { TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import { CELL_COLUMNS, CELL_HEIGHT, CELL_WIDTH, PIECE_GRID } from "../../../source/world/scene-format";
import type { Box } from "../../../assets/island/kit/box";
import type { Layout } from "./layout";
import { memoized } from "../../../assets/island/kit/memo";
import { Block, type Part, type Slice, type SliceStore } from "./slices";
import { stampsOf, type Tier, TIERS } from "./stamps";

const BLOCK_COLUMNS = CELL_WIDTH / PIECE_GRID;
const BLOCK_ROWS = CELL_HEIGHT / PIECE_GRID;
const TILE_BLOCK_COLUMNS = TILE_WIDTH / PIECE_GRID;
const TILE_BLOCK_ROWS = TILE_HEIGHT / PIECE_GRID;

/** A piece, from its cell's top left. */
export interface VisiblePiece extends Part {
  readonly tiles: number;
}

/** A group's slices, back to front, from its origin. */
export function partsOfGroup(store: SliceStore, group: Group, tier: Tier, steps: number): Part[] {
  return stampsOf(group, tier, steps).flatMap((stamp) =>
    store.partsOf(stamp.art, steps).map(({ slice, x, y }) => {
      return { slice, x: x + (stamp.x >> steps), y: y + (stamp.y >> steps) };
    }),
  );
}

/** For each cell, row by row: the piece, x and y of everything that overlaps it, back to front. */
export function piecesByCell(layout: Layout, store: SliceStore, steps: number, cells: Box): number[][] {
  const [columns, rows] = [cells.width / CELL_WIDTH, cells.height / CELL_HEIGHT];
  const lists = Array.from({ length: columns * rows }, (): number[] => []);
  for (const tier of TIERS) {
    const partsOf = memoized((group: Group) => partsOfGroup(store, group, tier, steps));
    for (const placed of layout.placed) {
      for (const { slice, x, y } of partsOf(placed.group)) {
        const left = x + (placed.x >> steps);
        const top = y + (placed.y >> steps);
        const endColumn = Math.min(columns, (left + slice.picture.width) / CELL_WIDTH);
        const endRow = Math.min(rows, (top + slice.picture.height) / CELL_HEIGHT);
        for (let row = Math.max(0, Math.floor(top / CELL_HEIGHT)); row < endRow; row++) {
          for (let column = Math.max(0, Math.floor(left / CELL_WIDTH)); column < endColumn; column++) {
            lists[row * columns + column].push(slice.piece, left - column * CELL_WIDTH, top - row * CELL_HEIGHT);
          }
        }
      }
    }
  }
  return lists;
}

/** Which blocks of a cell lie behind opaque pieces, as its pieces are taken from front to back. */
export class Cover {
  private readonly hidden = new Uint8Array(BLOCK_COLUMNS * BLOCK_ROWS);

  /** Returns the tiles in which the slice shows. */
  add({ picture, blocks }: Slice, x: number, y: number): number {
    const { hidden } = this;
    const left = x / PIECE_GRID;
    const top = y / PIECE_GRID;
    const width = picture.width / PIECE_GRID;
    const right = Math.min(BLOCK_COLUMNS, left + width) | 0;
    const bottom = Math.min(BLOCK_ROWS, top + picture.height / PIECE_GRID) | 0;
    let tiles = 0;
    for (let row = Math.max(0, top) | 0; row < bottom; row++) {
      const source = ((row - top) * width - left) | 0;
      const firstTile = Math.floor(row / TILE_BLOCK_ROWS) * CELL_COLUMNS;
      for (let column = Math.max(0, left) | 0; column < right; column++) {
        const block = blocks[source + column];
        if (block === Block.clear || hidden[row * BLOCK_COLUMNS + column] === 1) continue;
        tiles |= 1 << (firstTile + column / TILE_BLOCK_COLUMNS);
        if (block === Block.opaque) hidden[row * BLOCK_COLUMNS + column] = 1;
      }
    }
    return tiles;
  }

  hidesTile(tile: number): boolean {
    const left = (tile % CELL_COLUMNS) * TILE_BLOCK_COLUMNS;
    const top = Math.floor(tile / CELL_COLUMNS) * TILE_BLOCK_ROWS;
    for (let row = top; row < top + TILE_BLOCK_ROWS; row++) {
      for (let column = left; column < left + TILE_BLOCK_COLUMNS; column++) {
        if (this.hidden[row * BLOCK_COLUMNS + column] === 0) return false;
      }
    }
    return true;
  }

  reset(): void {
    this.hidden.fill(0);
  }
}

/** Those of a cell's pieces that show, back to front. `cover` is left holding what they hide. */
export function visiblePieces(list: readonly number[], store: SliceStore, cover: Cover): VisiblePiece[] {
  const visible: VisiblePiece[] = [];
  cover.reset();
  for (let at = list.length - 3; at >= 0; at -= 3) {
    const slice = store.slices[list[at]];
    const tiles = cover.add(slice, list[at + 1], list[at + 2]);
    if (tiles !== 0) visible.push({ slice, x: list[at + 1], y: list[at + 2], tiles });
  }
  return visible.reverse();
}
