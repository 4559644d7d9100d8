import { idiv } from "../math/int32";
import type { Rect } from "../math/rect";
import { clockUs } from "./budget";
import type { Darkroom } from "./darkroom";
import { exposedPattern } from "./patterns";
import type { Level, Picture } from "./picture";
import { CODES_PER_STOP, TILE_HEIGHT, TILE_WIDTH } from "./plate-format";
import { BLANK, type Print } from "./tile";

const gfx = playdate.graphics;

/** A dither enlarged more than eight times says less than a flat tone does. */
const MAX_STEPS_OUT = 4;
/** Enlarging a screenful takes 12 ms, so only the start of a frame has room to bring prints up to date as well. */
const REPRINT_UNTIL_US = 1500;
/** Later than this, a flat tone has to do: creatures and the interface are still to be drawn. */
const SCALE_UNTIL_US = 16000;
const HALF = 0.5;
const HALF_WIDTH = TILE_WIDTH >> 1;
const HALF_HEIGHT = TILE_HEIGHT >> 1;

/** Draws the best thing at hand in the place of a tile that has not arrived. */
export class StandIn {
  /** Counts them. */
  drawn = 0;

  constructor(
    private readonly picture: Picture,
    private readonly darkroom: Darkroom,
  ) {}

  /** The tile's top left is at `x`, `y` on the screen, and only `box` is drawn in. The clip is left on `box`. */
  draw(level: Level, column: number, row: number, x: number, y: number, box: Rect): void {
    this.drawn++;
    const left = Math.max(x, box.left);
    const top = Math.max(y, box.top);
    const right = Math.min(x + Math.min(TILE_WIDTH, level.width - column * TILE_WIDTH), box.right);
    const bottom = Math.min(y + Math.min(TILE_HEIGHT, level.height - row * TILE_HEIGHT), box.bottom);
    gfx.setColor(gfx.kColorBlack);
    if (right - x < TILE_WIDTH || bottom - y < TILE_HEIGHT) gfx.fillRect(x, y, TILE_WIDTH, TILE_HEIGHT);
    if (right <= left || bottom <= top) return;
    gfx.setClipRect(left, top, right - left, bottom - top);
    const print = level.cache.find(level, column, row)?.print;
    this.drawRough(print, level, column, row, x, y);
    gfx.setClipRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
    if (print?.glimpse?.threshold === this.darkroom.threshold) {
      const { left: partX, top: partY, right: endX, bottom: endY } = print.glimpse;
      print.image.draw(x + partX, y + partY, gfx.kImageUnflipped, partX, partY, endX - partX, endY - partY);
    }
  }

  private drawRough(own: Print | undefined, level: Level, column: number, row: number, x: number, y: number): void {
    const stale = own?.threshold === BLANK ? undefined : own;
    const isClose = stale !== undefined && Math.abs(stale.threshold - this.darkroom.threshold) <= CODES_PER_STOP;
    const mayScale = !isClose && clockUs() < SCALE_UNTIL_US;
    if (mayScale && this.drawCoarser(level, column, row, x, y, stale === undefined)) return;
    if (stale !== undefined) {
      stale.image.draw(x, y);
    } else {
      this.drawFlat(level, column, row, x, y);
      if (mayScale) this.drawFiner(level, column, row, x, y);
    }
  }

  private printOf(zoom: number, column: number, row: number, mayBeStale: boolean): PlaydateImage | undefined {
    const level = this.picture.levels[zoom];
    const tile = level.cache.find(level, column, row);
    if (tile === undefined) return undefined;
    const { threshold, grain, isSteady } = this.darkroom;
    const print = tile.print;
    if (print.threshold !== threshold && tile.hasPlate && isSteady && clockUs() < REPRINT_UNTIL_US)
      tile.develop(print, threshold, grain);
    return print.threshold === threshold || (mayBeStale && print.threshold !== BLANK) ? print.image : undefined;
  }

  private drawCoarser(level: Level, column: number, row: number, x: number, y: number, mayBeStale: boolean): boolean {
    for (const steps of $range(1, Math.min(MAX_STEPS_OUT, level.zoom))) {
      const scale = 1 << steps;
      const image = this.printOf(level.zoom - steps, idiv(column, scale), idiv(row, scale), mayBeStale);
      if (image !== undefined) {
        image.drawScaled(x - (column & (scale - 1)) * TILE_WIDTH, y - (row & (scale - 1)) * TILE_HEIGHT, scale);
        return true;
      }
    }
    return false;
  }

  private drawFlat(level: Level, column: number, row: number, x: number, y: number): void {
    const code = this.picture.codeNear(level.zoom, column * TILE_WIDTH + HALF_WIDTH, row * TILE_HEIGHT + HALF_HEIGHT);
    gfx.setPattern(exposedPattern(code, this.darkroom.threshold), 0, 0);
    gfx.fillRect(x, y, TILE_WIDTH, TILE_HEIGHT);
  }

  /** Shrinking turns a dither to hard black and white, so this is the last resort: it keeps shapes in their places. */
  private drawFiner(level: Level, column: number, row: number, x: number, y: number): void {
    if (level.zoom + 1 >= this.picture.levels.length) return;
    for (const down of $range(0, 1)) {
      for (const across of $range(0, 1)) {
        const image = this.printOf(level.zoom + 1, column * 2 + across, row * 2 + down, true);
        image?.drawScaled(x + across * HALF_WIDTH, y + down * HALF_HEIGHT, HALF);
      }
    }
  }
}
