/** Grain: sparse dots that show the view scrolling where the exposure has clipped it to black or white. */
import { hashCell } from "../math/hash";
import { imod } from "../math/int32";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";

/** The one sheet of white dots that every bundle carries. */
export const GRAIN_PATH = "images/grain";
export const GRAIN_WIDTH = 800;
export const GRAIN_HEIGHT = 480;

const GRAINY_ZOOMS = 2;

export function hasGrain(zoom: number, zooms: number): boolean {
  return zoom > 0 && zoom >= zooms - GRAINY_ZOOMS;
}

/**
 * The corner of the sheet's part that a tile takes, and its flip (unflipped, X, Y, XY). The flips alone would repeat
 * along one diagonal, so a hash picks the part.
 */
export function grainPiece(
  column: number,
  row: number,
  zoom: number,
): LuaMultiReturn<[x: number, y: number, flip: PlaydateFlip]> {
  const hash = hashCell(column, row, zoom);
  const x = imod(hash & 0xffff, GRAIN_WIDTH - TILE_WIDTH + 1);
  const y = imod(hash >> 16, GRAIN_HEIGHT - TILE_HEIGHT + 1);
  return $multi(x, y, imod(column + row + 3 + zoom, 4) as PlaydateFlip);
}
