import { Controls } from "../camera/controls";
import type { Input } from "../camera/input";
import type { View } from "../camera/view";
import { clockUs } from "../imaging/budget";
import type { Renderer } from "../imaging/renderer";
import { Life } from "../world/life/life";
import { LIFE_MANIFEST_FILE } from "../world/life/life-format";
import { World, type WorldFiles } from "../world/world";
import type { SavedView, Settings } from "./save/save-data";

const LATEST_LIFE_US = 18000;
const LATEST_HELD_LIFE_US = 9000;

/** One open world, with whatever lives in it and the player's view of it. */
export class Watch {
  readonly folder: string;
  readonly world: World;
  readonly view: View;
  readonly renderer: Renderer;
  readonly life: Life | undefined;
  readonly controls = new Controls();
  isFollowing = false;

  private hasGrain = true;
  private hasLifeMoved = false;
  private isLifeLate = false;
  /** After a jump, life is still where the view was: its creatures, and the area that it would search for walls. */
  private isLifeAway = true;
  private unlivedMs = 0;

  constructor(files: WorldFiles, wantsLife: boolean = true) {
    const folder = files.folder;
    this.folder = folder;
    this.world = new World(files);
    this.view = this.world.newView();
    this.renderer = this.world.renderer;
    const hasLife =
      wantsLife && this.world.sprites !== undefined && playdate.file.exists(`${folder}/${LIFE_MANIFEST_FILE}`);
    this.life = hasLife ? new Life(this.world) : undefined;
  }

  apply(settings: Readonly<Settings>): void {
    this.controls.panSpeed = settings.panSpeed;
    this.controls.crankSwapped = settings.crankSwapped;
    if (this.life !== undefined) this.life.showsDebugOverlay = settings.debugOverlay;
    if (settings.grain !== this.hasGrain) this.renderer.setGrain(settings.grain);
    this.hasGrain = settings.grain;
  }

  savedView(): SavedView {
    const { centreX, centreY, zoom, exposure } = this.view;
    return [centreX, centreY, zoom, exposure];
  }

  goTo([x, y, zoom, exposure]: Readonly<SavedView>): void {
    this.letGo();
    this.view.jumpTo(x, y, zoom);
    this.view.setExposure(exposure);
    this.isLifeAway = true;
  }

  letGo(): void {
    this.life?.release();
    this.isFollowing = false;
    this.controls.scrolls = true;
  }

  /** One frame of scrolling, zooming, exposing and following. */
  update(input: Readonly<Input>): void {
    const { controls, view, life } = this;
    controls.update(input, view);
    if (life === undefined) return;
    if (controls.aLongPressed && life.follow(view)) {
      controls.cancelPresses();
      controls.scrolls = false;
      this.isFollowing = true;
    } else if (this.isFollowing && controls.dpadX !== 0) {
      this.letGo();
    }
    this.wait(input.elapsedMs);
    if (this.isFollowing) this.live(controls.dpadY);
  }

  /** Lets time pass. Life catches up with it when the world is next drawn. */
  wait(elapsedMs: number): void {
    this.unlivedMs += elapsedMs;
  }

  /** False when nothing has changed, and the screen is as it was. */
  draw(overlaysChanged: boolean): boolean {
    const { renderer, view } = this;
    // Life waits through frames that enlarging another zoom's picture may fill.
    const isHeld = !this.isFollowing && renderer.mayLag(view);
    if (!this.isFollowing && !isHeld) this.live(0);
    if (!renderer.draw(view, overlaysChanged || this.hasLifeMoved)) return false;
    if (this.life === undefined) return true;
    // Otherwise, where the picture has taken the whole frame, it comes a frame late; but never twice running.
    if (isHeld) this.isLifeLate = this.isLifeAway || clockUs() > LATEST_HELD_LIFE_US;
    else this.isLifeLate = !this.isLifeLate && clockUs() > LATEST_LIFE_US;
    this.hasLifeMoved = this.isLifeLate;
    if (!this.isLifeLate) this.life.draw(view);
    return true;
  }

  /** Brings life up to a view that it has lagged behind, with time stopped. True once the screen shows all of it. */
  settleLife(): boolean {
    const { life, renderer } = this;
    if (life === undefined) return true;
    if (life.settle(this.view)) renderer.invalidate();
    return renderer.isSharp && life.isSettled();
  }

  /** `look` shifts a following view up (-1) or down (1). */
  private live(look: number): void {
    if (this.life?.update(this.view, this.unlivedMs, look, this.renderer.isHasty()) === true) this.hasLifeMoved = true;
    this.unlivedMs = 0;
    this.isLifeAway = false;
  }
}
