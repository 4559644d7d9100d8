import { aligned, bottomOf, type Box, intersection, rightOf } from "../../../../assets/island/kit/box";
import { cached } from "../../../../assets/island/kit/memo";
import { ditherAt, TILE_HEIGHT, TILE_WIDTH } from "../../../../source/imaging/plate-format";
import * as format from "../../../../source/world/scene-format";
import { tilePath, type WorldManifest } from "../../../../source/world/world-format";
import { manifestOf } from "../../../../tools/bake/island/bake";
import { BakedScene } from "../../../../tools/bake/island/baked-scene";
import type { Layout } from "../../../../tools/bake/island/layout";
import { drawPicture, filledPicture, type Picture } from "../../../../tools/bake/island/picture";
import { CLEAR, TILE_PIXELS } from "../../../../tools/bake/plates/plate";
import { polygonSpans } from "../../../../tools/host/polygon";
import { storedValues } from "../plates/stored-values";

const DITHER = new Uint8Array(TILE_PIXELS).map((_, at) => ditherAt(at % TILE_WIDTH, Math.floor(at / TILE_WIDTH)));

export function tileBox(column: number, row: number): Box {
  return { left: column * TILE_WIDTH, top: row * TILE_HEIGHT, width: TILE_WIDTH, height: TILE_HEIGHT };
}

/** What a plate stores for a picture of one tile. */
export function dithered({ codes }: Picture) {
  return Buffer.from(codes.map((code, at) => (code === CLEAR ? code : code + DITHER[at])));
}

/** Draws a world from its files alone, following the formats' descriptions. */
export class StoredWorld extends BakedScene {
  private readonly plates = new Map<string, ReturnType<typeof storedValues>>();
  private readonly world: WorldManifest;

  constructor(layout: Layout, files: ReadonlyMap<string, Uint8Array>) {
    super(layout, files);
    this.world = manifestOf(layout);
  }

  /** The codes of `box`, with the dither taken off again. */
  view(box: Box, zoom: number): Picture {
    const picture = filledPicture(box, CLEAR);
    const tiles = aligned(box, TILE_WIDTH, TILE_HEIGHT);
    for (let row = tiles.top / TILE_HEIGHT; row < bottomOf(tiles) / TILE_HEIGHT; row++) {
      for (let column = tiles.left / TILE_WIDTH; column < rightOf(tiles) / TILE_WIDTH; column++) {
        const values =
          zoom < this.world.bakedZooms
            ? this.plate(tilePath(this.world, zoom, column, row)).values
            : this.composeTile(this.world.zooms - 1 - zoom, column, row);
        const codes = new Uint8Array(TILE_PIXELS);
        for (let at = 0; at < TILE_PIXELS; at++) codes[at] = values[at] - DITHER[at];
        drawPicture(picture, { ...tileBox(column, row), codes });
      }
    }
    return picture;
  }

  composeTile(steps: number, column: number, row: number) {
    const tile = Buffer.alloc(TILE_PIXELS, CLEAR);
    const origin = [(column % format.CELL_COLUMNS) * TILE_WIDTH, (row % format.CELL_ROWS) * TILE_HEIGHT];
    for (const step of this.stepsOfTile(steps, column, row)) {
      if (step.what < format.SHAPE) {
        const [x, y] = step.coordinates.map(
          (value, axis) => value * format.PIECE_GRID - format.PIECE_MARGIN - origin[axis],
        );
        this.drawPiece(tile, step.what, x, y);
        continue;
      }
      const sheet = this.sheetOf(step, steps, column, row);
      const patch = sheet < 0 ? undefined : this.plate(format.sheetPath(sheet)).values;
      const { code } = this.manifest.materials[step.what & 0xff];
      const outline =
        step.what >= format.FILL
          ? [0, 0, TILE_WIDTH, 0, TILE_WIDTH, TILE_HEIGHT, 0, TILE_HEIGHT]
          : step.coordinates.map((value, at) => value - format.SHAPE_MARGIN - origin[at % 2]);
      polygonSpans(outline, 0, TILE_HEIGHT, (y, left, right) => {
        const end = y * TILE_WIDTH + Math.min(TILE_WIDTH, right);
        for (let at = y * TILE_WIDTH + Math.max(0, left); at < end; at++) tile[at] = patch?.[at] ?? code + DITHER[at];
      });
    }
    return tile;
  }

  drawPiece(tile: Uint8Array, index: number, left: number, top: number) {
    const piece = this.piece(index);
    const { values, mask } = this.plate(format.sheetPath(piece.sheet));
    const shown = intersection({ ...piece, left, top }, tileBox(0, 0));
    for (let y = shown.top; y < bottomOf(shown); y++) {
      const from = (piece.top + y - top) * TILE_WIDTH + piece.left - left;
      const to = y * TILE_WIDTH;
      for (let x = shown.left, end = rightOf(shown); x < end; x++)
        if (mask?.[from + x] !== 0) tile[to + x] = values[from + x];
    }
  }

  private plate(path: string) {
    return cached(this.plates, path, () => storedValues(this.file(`${path}.pdt`)));
  }
}
