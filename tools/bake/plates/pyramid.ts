/** Writes the baked zooms of a world of any size, holding only one row of tiles of each. */
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import { TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import { ceilDiv } from "../../../source/math/scalar";
import { MANIFEST_FILE, shrunk, tilePath, TONES_FILE, type WorldManifest } from "../../../source/world/world-format";
import { jsonBytes } from "../../pack/formats";
import { codesOfLight, type CodeTable } from "./light";
import { CLEAR, TILE_PIXELS, type WriteFile } from "./plate";
import { PlateWriter } from "./plate-writer";
import { ToneGrid } from "./tones";

/** How many zooms a picture needs for the first to fit the screen. */
export function zoomsToFit(width: number, height: number): number {
  let steps = 0;
  while (shrunk(width, steps) > SCREEN_WIDTH || shrunk(height, steps) > SCREEN_HEIGHT) steps++;
  return steps + 1;
}

export interface PyramidOptions {
  /** From 1 (fastest) to 9 (smallest). */
  readonly zlibLevel: number;
  /** How light becomes codes, where that is not the scale of `light.ts`. */
  readonly table?: CodeTable;
  /** Sees each row of light of each zoom, which lasts only for the call. */
  readonly onRow?: (zoom: number, y: number, light: Float32Array) => void;
}

/** One zoom, which takes rows of light and hands each pair on, shrunk, to the zoom above. */
class Level {
  readonly width: number;
  readonly height: number;
  rows = 0;
  private readonly above?: Level;
  /** The current row of tiles, one tile after another. */
  private readonly tiles: Uint8Array;
  private readonly codes: Uint8Array;
  private readonly halved: Float32Array;

  constructor(
    private readonly world: WorldManifest,
    private readonly zoom: number,
    private readonly plates: PlateWriter,
    private readonly options: PyramidOptions,
  ) {
    this.width = shrunk(world.width, world.zooms - 1 - zoom);
    this.height = shrunk(world.height, world.zooms - 1 - zoom);
    this.tiles = new Uint8Array(ceilDiv(this.width, TILE_WIDTH) * TILE_PIXELS).fill(CLEAR);
    this.codes = new Uint8Array(this.width);
    this.halved = new Float32Array(shrunk(this.width, 1));
    if (zoom > 0) this.above = new Level(world, zoom - 1, plates, options);
  }

  /** Returns the row's codes, which last until the next call. */
  addRow(light: Float32Array): Uint8Array {
    const y = this.rows++;
    const isLast = this.rows === this.height;
    this.options.onRow?.(this.zoom, y, light);
    codesOfLight(light, this.codes, this.options.table);
    for (let x = 0; x < this.width; x += TILE_WIDTH) {
      this.tiles.set(this.codes.subarray(x, x + TILE_WIDTH), x * TILE_HEIGHT + (y % TILE_HEIGHT) * TILE_WIDTH);
    }
    if (isLast || this.rows % TILE_HEIGHT === 0) this.writeTiles(Math.floor(y / TILE_HEIGHT));
    if (this.above !== undefined) {
      const isFirstOfPair = y % 2 === 0;
      this.addToHalved(light, isFirstOfPair && isLast ? 0.5 : 0.25);
      if (isLast || !isFirstOfPair) {
        this.above.addRow(this.halved);
        this.halved.fill(0);
      }
    }
    return this.codes;
  }

  private addToHalved(light: Float32Array, share: number): void {
    const { halved } = this;
    const pairs = light.length >> 1;
    for (let x = 0; x < pairs; x++) halved[x] += (light[2 * x] + light[2 * x + 1]) * share;
    if (pairs < halved.length) halved[pairs] += light[2 * pairs] * 2 * share;
  }

  private writeTiles(row: number): void {
    for (let column = 0; column * TILE_WIDTH < this.width; column++) {
      const tile = this.tiles.subarray(column * TILE_PIXELS, (column + 1) * TILE_PIXELS);
      this.plates.add(tilePath(this.world, this.zoom, column, row), tile);
    }
    this.tiles.fill(CLEAR);
  }
}

/** Give it the deepest baked zoom from top to bottom, then call `finish`. */
export class Pyramid {
  private readonly plates: PlateWriter;
  private readonly deepest: Level;
  private readonly tones: ToneGrid;

  constructor(
    private readonly world: WorldManifest,
    private readonly write: WriteFile,
    options: PyramidOptions,
  ) {
    this.plates = new PlateWriter(write, options.zlibLevel);
    this.deepest = new Level(world, world.bakedZooms - 1, this.plates, options);
    this.tones = new ToneGrid(world);
  }

  /** Takes any number of whole rows of linear light. They are not kept. */
  async addRows(light: Float32Array): Promise<void> {
    const { deepest } = this;
    const { width } = deepest;
    if (light.length % width !== 0) throw new RangeError(`${light.length} pixels are not whole rows of ${width}`);
    for (let start = 0; start < light.length; start += width) {
      const y = deepest.rows;
      this.tones.addRow(y, deepest.addRow(light.subarray(start, start + width)));
    }
    await this.plates.keepUp();
  }

  async finish(): Promise<void> {
    const { rows, height } = this.deepest;
    if (rows !== height) throw new RangeError(`the picture has ${height} rows, but ${rows} were given`);
    await this.plates.finish();
    this.write(TONES_FILE, this.tones.bytes());
    this.write(MANIFEST_FILE, jsonBytes(this.world));
  }
}
