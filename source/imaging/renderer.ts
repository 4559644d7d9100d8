import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../camera/screen";
import type { View } from "../camera/view";
import type { Rect } from "../math/rect";
import { Damage, SCREEN_WEIGHT } from "./damage";
import { Darkroom } from "./darkroom";
import { Footprint } from "./footprint";
import { Loader } from "./loader";
import type { Chore, Level, Picture } from "./picture";
import { thresholdFor, TILE_HEIGHT } from "./plate-format";
import { StandIn } from "./stand-in";
import { BLANK } from "./tile";

const gfx = playdate.graphics;
const SCREEN: Rect = { left: 0, top: 0, right: SCREEN_WIDTH, bottom: SCREEN_HEIGHT };

/**
 * Shows a picture on the screen. Each frame: `draw`; if that gives true, draw whatever goes over the picture and `touch`
 * each box of it; last of all, `work`. It expects, and leaves, the Copy mode with no clip.
 */
export class Renderer {
  /** Whether the screen holds the finished picture: no stand-in, and nothing waiting to be loaded for it. */
  isSharp = false;

  private readonly damage = new Damage();
  private readonly darkroom = new Darkroom();
  private readonly footprint = new Footprint();
  private readonly loader: Loader;
  private readonly standIn: StandIn;
  private level: Level;
  private originX = 0;
  private originY = 0;
  private exposure = -1;
  private lacksLitPrint = false;

  constructor(private readonly picture: Picture) {
    this.level = picture.levels[0];
    this.loader = new Loader(picture.levels, this.darkroom, this.damage);
    this.standIn = new StandIn(picture, this.darkroom);
  }

  addChore(chore: Chore): void {
    this.loader.chores.push(chore);
  }

  setGrain(isOn: boolean): void {
    this.darkroom.setGrain(isOn);
    for (const level of this.picture.levels) {
      for (const tile of level.source.cache.tiles) tile.forgetPrints();
    }
    this.loader.isPrinted = false;
    this.invalidate();
  }

  /** Marks a box that was drawn over, to be restored by the next `draw` that draws. */
  touch(x: number, y: number, width: number, height: number): void {
    this.damage.add(x, y, width, height);
  }

  /** Makes the next `draw` cover the whole screen. */
  invalidate(): void {
    this.damage.addAll();
    this.isSharp = false;
  }

  /** Redraws what has changed. False when nothing has, and the screen is as it was. */
  draw(view: View, overlaysChanged: boolean): boolean {
    const { damage, loader } = this;
    const level = this.picture.levels[view.zoom];
    const zoomed = level !== this.level;
    if (view.exposure !== this.exposure) {
      this.exposure = view.exposure;
      this.darkroom.setThreshold(thresholdFor(view.exposure));
      loader.isPrinted = false;
      this.invalidate();
    }
    if (zoomed || view.originX !== this.originX || view.originY !== this.originY) {
      this.level = level;
      this.originX = view.originX;
      this.originY = view.originY;
      this.invalidate();
    }
    if (overlaysChanged) damage.isDue = true;
    // A zoom always shows at once, so its frame is not one that loading can have to itself.
    if (zoomed) loader.budget.isStarved = false;
    if (!damage.isDue || loader.budget.isStarved) return false;

    // Stand-ins cost by their area, so while there are some, small boxes stay the cheaper for longer.
    if (damage.isTotal || damage.weight > (loader.hasTiles ? SCREEN_WEIGHT : 2 * SCREEN_WEIGHT)) {
      this.paint(SCREEN);
    } else {
      for (const index of $range(1, damage.count)) {
        const box = damage.boxes[index - 1];
        gfx.setClipRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
        this.paint(box);
      }
    }
    gfx.clearClipRect();
    damage.clear();
    this.lacksLitPrint = false;
    return true;
  }

  /** Draws the picture as a beam lights it, where `stencil` is white inside the given box of the screen. */
  brighten(view: View, stencil: PlaydateImage, left: number, top: number, right: number, bottom: number): void {
    const { footprint, level, darkroom } = this;
    const { originX, originY } = view;
    darkroom.noteBeam();
    footprint.cover(level, originX + left, originY + top, originX + right, originY + bottom);
    gfx.setClipRect(left, top, right - left, bottom - top);
    gfx.setStencilImage(stencil, false);
    for (const row of $range(footprint.cells.top, footprint.cells.bottom - 1)) {
      for (const index of $range(1, footprint.count)) {
        const print = level.tiles[row * level.columns + footprint.columns[index - 1]]?.litPrint;
        if (print?.threshold !== darkroom.litThreshold) this.lacksLitPrint = true;
        if (print !== undefined && print.threshold !== BLANK) {
          print.image.draw(footprint.lefts[index - 1] - originX, row * TILE_HEIGHT - originY);
        }
      }
    }
    gfx.clearStencil();
    gfx.clearClipRect();
    if (this.lacksLitPrint) this.loader.isLit = false;
    this.touch(left, top, right - left, bottom - top);
  }

  /** Loads in what is left of the frame. */
  work(view: View): void {
    const { loader } = this;
    if (this.exposure < 0) this.darkroom.setThreshold(thresholdFor(view.exposure));
    const hadAll = loader.work(view);
    this.isSharp = hadAll && !this.damage.isDue && !this.lacksLitPrint;
  }

  private paint(box: Rect): void {
    const { footprint, level, originX, originY } = this;
    const { cells, columns, lefts } = footprint;
    const { threshold, grain } = this.darkroom;
    const tiles = level.tiles;
    if (
      originY < 0 ||
      originY + SCREEN_HEIGHT > level.height ||
      (!level.wraps && level.width < originX + SCREEN_WIDTH)
    ) {
      gfx.setColor(gfx.kColorBlack);
      gfx.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
    }
    footprint.cover(level, originX + box.left, originY + box.top, originX + box.right, originY + box.bottom);
    // From left to right, so that the first tile past a panorama's seam covers the padding of the last one before it.
    for (const row of $range(cells.top, cells.bottom - 1)) {
      const y = row * TILE_HEIGHT - originY;
      const start = row * level.columns;
      for (const index of $range(1, footprint.count)) {
        const x = lefts[index - 1] - originX;
        const tile = tiles[start + columns[index - 1]];
        if (tile === undefined || !tile.isWhole) this.standIn.draw(level, columns[index - 1], row, x, y, box);
        else if (tile.print.threshold === threshold) tile.print.image.draw(x, y);
        else tile.expose(threshold, grain, x, y);
      }
    }
  }
}
