/**
 * The files of one world, for the baker and the game alike. A world is a folder in the bundle:
 *
 *     world.json         a `WorldManifest`
 *     tones.bin          the mean code of each cell of the tone grid, a byte each, row by row
 *     z<zoom>/a/b/c      the plate of each tile of a baked zoom; past the picture's edge it stores 0
 *
 * A world with more zooms than baked ones also has the files of `scene-format.ts`.
 */
import { TILE_WIDTH } from "../imaging/plate-format";
import { idiv, imod } from "../math/int32";
import { ceilDiv } from "../math/scalar";

export const WORLD_VERSION = 1;
export const MANIFEST_FILE = "world.json";
export const TONES_FILE = "tones.bin";

/** Opening a file scans its folder entry by entry, so folders stay small. */
const ENTRIES_PER_FOLDER = 24;

export interface WorldManifest {
  readonly version: number;
  /** In pixels of the deepest zoom. */
  readonly width: number;
  readonly height: number;
  /** Zoom 0 fits the screen, and each further one doubles. */
  readonly zooms: number;
  /** How many of them, from zoom 0, are stored as tiles. The rest are composed. */
  readonly bakedZooms: number;
  /** Whether the right edge joins the left. */
  readonly wraps: boolean;
  /** The exposure at which the picture opens. */
  readonly exposure: number;
  /** The side of a cell of the tone grid, in pixels of the deepest zoom. The grid has at most 4,096 cells. */
  readonly toneCell: number;
}

/** A width or height of the deepest zoom, as it is `steps` zooms further out. */
export function shrunk(length: number, steps: number): number {
  return ceilDiv(length, 1 << steps);
}

/** Where the `index`th of many files goes below `folder`, without its extension. */
export function numberedPath(folder: string, index: number): string {
  const leaf = idiv(index, ENTRIES_PER_FOLDER);
  const branch = idiv(leaf, ENTRIES_PER_FOLDER);
  return `${folder}/${branch}/${imod(leaf, ENTRIES_PER_FOLDER)}/${imod(index, ENTRIES_PER_FOLDER)}`;
}

/** The plate of a baked tile, without its extension. `root` is the world's folder and a slash, or nothing. */
export function tilePath(world: WorldManifest, zoom: number, column: number, row: number, root: string = ""): string {
  const columns = ceilDiv(shrunk(world.width, world.zooms - 1 - zoom), TILE_WIDTH);
  return numberedPath(`${root}z${zoom}`, row * columns + column);
}
