import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../camera/screen";
import type { View } from "../camera/view";
import { idiv, imod } from "../math/int32";
import { emptyRect, type Rect, setRect } from "../math/rect";
import { Heading } from "./heading";
import type { Level } from "./picture";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";

/** A pan looks to the screen as it will be this much further on. A fast pan doubles it. */
const REACH = 96;
/** At rest it looks all round. */
export const REST_MARGIN = 64;

/** Where the screen is and where it is going, in pixels of its zoom. */
export class Outlook {
  readonly heading: Heading = new Heading();
  readonly screen: Rect = emptyRect();
  readonly around: Rect = emptyRect();
  isResting = true;
  isFast = false;

  private keyX = -1;
  private keyY = -1;
  private keyMotion: number | undefined;

  /** Call once a frame. True when either area has reached other tiles, or the motion has changed. */
  observe(view: View, level: Level): boolean {
    const { heading } = this;
    heading.observe(view);
    const { x: wayX, y: wayY } = heading;
    const isResting = wayX === 0 && wayY === 0;
    const isFast = heading.isFast && !isResting;
    const reach = isFast ? 2 * REACH : REACH;
    const margin = isResting ? REST_MARGIN : 0;
    const { originX: x, originY: y } = view;
    const left = x + wayX * reach - margin;
    const top = y + wayY * reach - margin;
    const right = left + SCREEN_WIDTH + 2 * margin;
    const bottom = top + SCREEN_HEIGHT + 2 * margin;
    setRect(this.screen, x, y, x + SCREEN_WIDTH, y + SCREEN_HEIGHT);
    setRect(this.around, left, top, right, bottom);

    // Both leading edges move the way that the view does, so their sum changes whenever one of them does.
    const leadX = wayX > 0 ? SCREEN_WIDTH - 1 : 0;
    const leadY = wayY > 0 ? SCREEN_HEIGHT - 1 : 0;
    const isAtSeam = level.wraps && (left < 0 || right > level.width);
    const keyX = isAtSeam
      ? imod(x, level.width) + 0x10000
      : idiv(x + leadX, TILE_WIDTH) + idiv(left + leadX, TILE_WIDTH);
    const keyY = idiv(y + leadY, TILE_HEIGHT) + idiv(top + leadY, TILE_HEIGHT);
    const keyMotion = ((view.zoomLean * 3 + wayX) * 3 + wayY) * 2 + (isFast ? 1 : 0);
    if (keyX === this.keyX && keyY === this.keyY && keyMotion === this.keyMotion && !heading.hasJumped) return false;
    this.keyX = keyX;
    this.keyY = keyY;
    this.keyMotion = keyMotion;
    this.isResting = isResting;
    this.isFast = isFast;
    return true;
  }

  /** Whether a tile will be on the screen within this many frames, at the present speed. */
  reaches(column: number, row: number, frames: number): boolean {
    const { left, top, right, bottom } = this.screen;
    const reach = this.heading.speed * frames;
    const x = column * TILE_WIDTH;
    const y = row * TILE_HEIGHT;
    return x < right + reach && x + TILE_WIDTH > left - reach && y < bottom + reach && y + TILE_HEIGHT > top - reach;
  }
}
