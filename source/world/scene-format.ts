/**
 * The files from which the near zooms are composed, for the baker and the game alike. In the world's folder:
 *
 *     sheets/a/b/c     numbered plates of one tile's size: ground patches, and sheets packed with pieces of props.
 *                      A masked sheet has a seventh image, white where its pieces are opaque.
 *     scene.json       a `SceneManifest`
 *     pieces.bin       `PIECE_BYTES` for each piece: u16 sheet, u8 x, u8 y, u8 width - 1, u8 height - 1
 *     cells<zoom>.bin  a u32 file offset for each cell, row by row, and one for the end; then the cells
 *     sprites.bin      a u32 file offset for each composed zoom of each sprite, and one for the end; then for each of
 *                      those its pieces: u16 piece, i16 x, i16 y from the sprite's foot
 *
 * A cell is `CELL_COLUMNS` by `CELL_ROWS` tiles. It lists what to draw, back to front. Every step starts with a byte whose
 * bit `row * CELL_COLUMNS + column` is set for each tile that it shows in, and then a u16:
 *
 *     FILL + material    covers the tile with the material. Each tile has exactly one, before its other steps.
 *     SHAPE + material   u8 count, then that many u16 x, u16 y: a polygon of the material, from the cell's top left plus
 *                        `SHAPE_MARGIN`. Shapes come before pieces.
 *     a piece            u8 x, u8 y: its top left from the cell's top left plus `PIECE_MARGIN`, in units of `PIECE_GRID`.
 *
 * Integers are little-endian, and lengths are in pixels of the zoom.
 */
import { TILE_HEIGHT, TILE_WIDTH } from "../imaging/plate-format";
import { hashCell } from "../math/hash";
import { idiv } from "../math/int32";
import { numberedPath } from "./world-format";

export const SCENE_FILE = "scene.json";
export const PIECES_FILE = "pieces.bin";
export const SPRITES_FILE = "sprites.bin";
export const PIECE_BYTES = 6;

export const CELL_COLUMNS = 2;
export const CELL_ROWS = 4;
export const CELL_WIDTH = CELL_COLUMNS * TILE_WIDTH;
export const CELL_HEIGHT = CELL_ROWS * TILE_HEIGHT;

export const SHAPE = 0xfe00;
export const FILL = 0xff00;
export const SHAPE_MARGIN = 8;
export const PIECE_MARGIN = TILE_WIDTH;
export const PIECE_GRID = 4;

/** The patches that each material has at each composed zoom. */
export const GROUND_VARIANTS = 4;

export interface SceneManifest {
  readonly sheetCount: number;
  /** Sheets from this number on are masked. */
  readonly firstMaskedSheet: number;
  readonly materials: readonly SceneMaterial[];
}

export interface SceneMaterial {
  readonly code: number;
  /**
   * For each composed zoom, the first of its `GROUND_VARIANTS` sheets; or -1 where it is a flat `code`, which is filled
   * with a pattern and needs no file.
   */
  readonly patches: readonly number[];
}

/** Of a step that is a fill or a shape. */
export function materialOf(subject: number): number {
  return subject - (subject >= FILL ? FILL : SHAPE);
}

export function sheetPath(sheet: number, root: string = ""): string {
  return numberedPath(`${root}sheets`, sheet);
}

export function cellsFile(zoom: number): string {
  return `cells${zoom}.bin`;
}

/** A patch is, shrunk, four patches of the next zoom: this is the one in `quadrant` (0 to 3, row by row). */
export function quadrantVariant(variant: number, quadrant: number, depth: number): number {
  return hashCell(variant, quadrant, depth) & (GROUND_VARIANTS - 1);
}

/** The patch that a tile takes, `depth` zooms in from the first composed one. */
export function groundVariant(column: number, row: number, depth: number): number {
  if (depth === 0) return hashCell(column, row, 0) & (GROUND_VARIANTS - 1);
  const parent = groundVariant(idiv(column, 2), idiv(row, 2), depth - 1);
  return quadrantVariant(parent, (row & 1) * 2 + (column & 1), depth);
}
