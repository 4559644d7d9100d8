import { imod } from "../math/int32";
import type { Rect } from "../math/rect";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";

const gfx = playdate.graphics;
const UNFLIPPED = gfx.kImageUnflipped;

/** A grid of tiles in one image, which repeats: the tile after its last column or row goes in its first. */
export class Ring {
  readonly image: PlaydateImage;

  private readonly width: number;
  private readonly height: number;

  constructor(
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.width = columns * TILE_WIDTH;
    this.height = rows * TILE_HEIGHT;
    this.image = gfx.image.new(this.width, this.height, gfx.kColorBlack);
  }

  /** Counts from 0, row by row. */
  slotOf(column: number, row: number): number {
    return imod(row, this.rows) * this.columns + imod(column, this.columns);
  }

  cornerOf(column: number, row: number): LuaMultiReturn<[x: number, y: number]> {
    return $multi(imod(column, this.columns) * TILE_WIDTH, imod(row, this.rows) * TILE_HEIGHT);
  }

  /** Fills a box of a screen whose top left is at `originX`, `originY` of the tiles, in four draws at most. */
  draw(originX: number, originY: number, { left, top, right, bottom }: Readonly<Rect>): void {
    const { image } = this;
    const x = imod(originX + left, this.width);
    const y = imod(originY + top, this.height);
    const width = Math.min(right - left, this.width - x);
    const height = Math.min(bottom - top, this.height - y);
    const restWidth = right - left - width;
    const restHeight = bottom - top - height;
    image.draw(left, top, UNFLIPPED, x, y, width, height);
    if (restWidth > 0) image.draw(left + width, top, UNFLIPPED, 0, y, restWidth, height);
    if (restHeight === 0) return;
    image.draw(left, top + height, UNFLIPPED, x, 0, width, restHeight);
    if (restWidth > 0) image.draw(left + width, top + height, UNFLIPPED, 0, 0, restWidth, restHeight);
  }
}
