import type { Budget } from "../../imaging/budget";
import type { Pattern } from "../../imaging/patterns";
import { newTileImage, type Plate } from "../../imaging/plate";
import { TILE_HEIGHT, TILE_WIDTH } from "../../imaging/plate-format";
import type { Tile } from "../../imaging/tile";
import { reserved } from "../../math/lists";
import { emptyRect, type Rect, setRect } from "../../math/rect";
import { clamp } from "../../math/scalar";
import { groundVariant, type SceneManifest, SHAPE_MARGIN } from "../scene-format";
import type { Cell } from "./cells";
import type { Medium } from "./medium";

const gfx = playdate.graphics;

/** A shape's count of corners is one byte. */
const MAX_CORNERS = 255;
/** The most that laying one material over one plane takes. */
const LAYER_US = 740;

/** Lays ground into a tile's planes: a material all over, or through a stencil of its polygons. */
export class Ground {
  private readonly stencil = newTileImage();
  private readonly corners: number[] = reserved(2 * MAX_CORNERS);
  /** What the polygons traced so far cover of the tile. */
  private readonly box: Rect = emptyRect();
  /** The material that is ready to lay is one or the other. */
  private patch: Plate | undefined;
  private patterns: readonly Pattern[] | undefined;

  constructor(
    private readonly scene: SceneManifest,
    private readonly firstZoom: number,
  ) {}

  /** The sheet that holds a material's patch for a tile, or -1 where it is flat. */
  sheetOf(material: number, zoom: number, column: number, row: number): number {
    const depth = zoom - this.firstZoom;
    const first = this.scene.materials[material].patches[depth];
    return first < 0 ? first : first + groundVariant(column, row, depth);
  }

  /** Gets a material ready to lay in a tile, after `tracingUs` spent on its shapes. False if the budget has run out. */
  prepare(material: number, tile: Tile, medium: Medium, tracingUs: number, budget: Budget): boolean {
    const sheet = this.sheetOf(material, tile.level.zoom, tile.column, tile.row);
    this.patch = sheet < 0 ? undefined : medium.sheet(sheet, budget);
    this.patterns = sheet < 0 ? medium.flat(this.scene.materials[material].code, budget) : undefined;
    setRect(this.box, TILE_WIDTH, TILE_HEIGHT, 0, 0);
    return (this.patch ?? this.patterns) !== undefined && budget.takeDrawing(LAYER_US * medium.planes + tracingUs);
  }

  fill(plate: Plate): void {
    setRect(this.box, 0, 0, TILE_WIDTH, TILE_HEIGHT);
    this.lay(plate, false);
  }

  beginShapes(): void {
    gfx.pushContext(this.stencil);
    gfx.clear(gfx.kColorBlack);
    gfx.setColor(gfx.kColorWhite);
  }

  /** Adds a cell's step to the stencil, for the tile whose top left is `x`, `y` in that cell. */
  trace(cell: Cell, step: number, x: number, y: number): void {
    const { corners, box } = this;
    const bytes = cell.bytes;
    const offsetX = x + SHAPE_MARGIN;
    const offsetY = y + SHAPE_MARGIN;
    const count = cell.seconds[step] * 2;
    let { left, top, right, bottom } = box;
    let position = cell.firsts[step];
    for (const index of $range(2, count, 2)) {
      const [cellX, cellY, next] = string.unpack("<I2I2", bytes, position);
      const cornerX = cellX - offsetX;
      const cornerY = cellY - offsetY;
      position = next;
      corners[index - 2] = cornerX;
      corners[index - 1] = cornerY;
      if (cornerX < left) left = cornerX;
      if (cornerX > right) right = cornerX;
      if (cornerY < top) top = cornerY;
      if (cornerY > bottom) bottom = cornerY;
    }
    setRect(box, left, top, right, bottom);
    gfx.fillPolygon(...table.unpack(corners, 1, count));
  }

  endShapes(plate: Plate): void {
    gfx.popContext();
    this.lay(plate, true);
  }

  private lay(plate: Plate, isStencilled: boolean): void {
    const { box, patch, patterns } = this;
    const x = clamp(box.left, 0, TILE_WIDTH);
    const y = clamp(box.top, 0, TILE_HEIGHT);
    const width = clamp(box.right + 1, 0, TILE_WIDTH) - x;
    const height = clamp(box.bottom + 1, 0, TILE_HEIGHT) - y;
    if (width <= 0 || height <= 0) return;
    for (const plane of $range(1, plate.length)) {
      gfx.pushContext(plate[plane - 1]);
      if (isStencilled) gfx.setStencilImage(this.stencil, false);
      if (patterns === undefined) {
        (patch as Plate)[plane - 1].draw(x, y, gfx.kImageUnflipped, x, y, width, height);
      } else {
        gfx.setPattern(patterns[plane - 1], 0, 0);
        gfx.fillRect(x, y, width, height);
      }
      if (isStencilled) gfx.clearStencil();
      gfx.popContext();
    }
  }
}
