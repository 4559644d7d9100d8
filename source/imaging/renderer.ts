import type { View } from "../camera/view";
import { clockUs } from "./budget";
import { Damage, SCREEN_WEIGHT } from "./damage";
import { Darkroom } from "./darkroom";
import { Loader } from "./loader";
import { Painter } from "./painter";
import type { Chore, Picture } from "./picture";
import { thresholdFor } from "./plate-format";

const MANY_STAND_INS = 4;

/**
 * Shows a picture on the screen. Each frame: `draw`; if that gives true, draw whatever goes over the picture and `touch`
 * each box of it; last of all, `work`. It expects, and leaves, the Copy mode with no clip.
 */
export class Renderer {
  /** Whether the screen holds the finished picture: no stand-in, and nothing waiting to be loaded for it. */
  isSharp = false;

  private readonly damage = new Damage();
  private readonly darkroom = new Darkroom();
  private readonly loader: Loader;
  private readonly painter: Painter;
  private exposure = -1;
  private lacksLitPrint = false;
  /** When this frame's picture was finished, if it has one; and how long what went over the last one took. */
  private paintedAt: number | false = false;
  private overlaysUs = 0;

  constructor(private readonly picture: Picture) {
    this.loader = new Loader(picture.levels, this.darkroom, this.damage);
    this.painter = new Painter(picture, this.darkroom);
  }

  /** Whether a fast scroll is showing the coarser zoom, enlarged, to keep its frame rate. */
  isHasty(): boolean {
    return this.loader.haste.isOn;
  }

  /** Whether much of the screen is stand-ins. */
  isBlurred(): boolean {
    return !this.loader.hasTiles && this.painter.standIns >= MANY_STAND_INS;
  }

  /** Whether drawing this view may take most of a frame, for enlarging what stands in for missing tiles. */
  mayLag(view: View): boolean {
    const { painter } = this;
    if (view.zoom !== painter.level.zoom) return true;
    if (!this.isBlurred()) return false;
    const hasMoved = view.originX !== painter.originX || view.originY !== painter.originY;
    return hasMoved || view.exposure !== this.exposure || this.damage.isTotal;
  }

  addChore(chore: Chore): void {
    this.loader.chores.push(chore);
  }

  setGrain(isOn: boolean): void {
    this.darkroom.setGrain(isOn);
    for (const level of this.picture.levels) {
      if (level.cache === this.picture.levels[level.zoom - 1]?.cache) continue;
      for (const tile of level.cache.tiles) tile.forgetPrints();
    }
    this.loader.outdatePrints();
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
    const { damage, darkroom, loader, painter } = this;
    const level = this.picture.levels[view.zoom];
    const zoomed = level !== painter.level;
    if (view.exposure !== this.exposure) {
      this.exposure = view.exposure;
      darkroom.setThreshold(thresholdFor(view.exposure));
      loader.outdatePrints();
      this.invalidate();
    }
    if (zoomed || view.originX !== painter.originX || view.originY !== painter.originY) {
      painter.level = level;
      painter.originX = view.originX;
      painter.originY = view.originY;
      this.invalidate();
    }
    if (painter.threshold !== darkroom.threshold && loader.finisher.isPrinted) this.invalidate();
    if (overlaysChanged) damage.isDue = true;
    // A zoom always shows at once, so its frame is not one that loading can have to itself.
    if (zoomed) loader.budget.isStarved = false;
    if (!damage.isDue || loader.budget.isStarved) return false;

    painter.begin(loader.hasTiles && darkroom.isSteady && !zoomed);
    // Stand-ins cost by their area, so while there are some, small boxes stay the cheaper for longer.
    if (damage.isTotal || damage.weight > (loader.hasTiles || !darkroom.isSteady ? SCREEN_WEIGHT : 2 * SCREEN_WEIGHT)) {
      painter.paintScreen(loader.finisher.isPrinted, this.overlaysUs);
    } else {
      for (const index of $range(1, damage.count)) painter.paintBox(damage.boxes[index - 1]);
    }
    damage.clear();
    this.lacksLitPrint = false;
    this.paintedAt = clockUs();
    return true;
  }

  /** Draws the picture as a beam lights it, where `stencil` is white inside the given box of the screen. */
  brighten(stencil: PlaydateImage, left: number, top: number, right: number, bottom: number): void {
    this.darkroom.noteBeam();
    if (!this.painter.paintLit(stencil, left, top, right, bottom)) {
      this.lacksLitPrint = true;
      this.loader.finisher.isLit = false;
    }
    this.touch(left, top, right - left, bottom - top);
  }

  /** Loads in what is left of the frame. */
  work(view: View): void {
    const { loader } = this;
    if (this.exposure < 0) this.darkroom.setThreshold(thresholdFor(view.exposure));
    const hadAll = loader.work(view);
    if (this.paintedAt !== false) this.overlaysUs = loader.budget.drawingUs - this.paintedAt;
    this.paintedAt = false;
    this.isSharp =
      hadAll && !this.damage.isDue && !this.lacksLitPrint && this.painter.threshold === this.darkroom.threshold;
  }
}
