import { Controls } from "../camera/controls";
import type { Input } from "../camera/input";
import type { View } from "../camera/view";
import { clockUs } from "../imaging/budget";
import type { Renderer } from "../imaging/renderer";
import { Life } from "../world/life/life";
import { LIFE_MANIFEST_FILE } from "../world/life/life-format";
import { World, type WorldFiles } from "../world/world";
import type { SavedView, Settings } from "./save/save-data";

const LATEST_LIFE_US = 24000;
/** At a new zoom there are also sprites to read, and a new wish list to make. */
const LATEST_LIFE_AFTER_ZOOM_US = 15000;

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
  private drawnZoom = 0;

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
    this.live(input.elapsedMs, controls.dpadY);
  }

  /** Lets time pass. `look` shifts a following view up (-1) or down (1). */
  live(elapsedMs: number, look: number = 0): void {
    if (this.life?.update(this.view, elapsedMs, look) === true) this.hasLifeMoved = true;
    this.isLifeAway = false;
  }

  /** False when nothing has changed, and the screen is as it was. */
  draw(overlaysChanged: boolean): boolean {
    if (this.isLifeAway) this.live(0);
    if (!this.renderer.draw(this.view, overlaysChanged || this.hasLifeMoved)) return false;
    // Where the picture has taken most of the frame, as at a new zoom, life comes a frame late; but never twice running.
    const latestUs = this.view.zoom === this.drawnZoom ? LATEST_LIFE_US : LATEST_LIFE_AFTER_ZOOM_US;
    this.isLifeLate = !this.isLifeLate && this.life !== undefined && clockUs() > latestUs;
    this.hasLifeMoved = this.isLifeLate;
    this.drawnZoom = this.view.zoom;
    if (!this.isLifeLate) this.life?.draw(this.view);
    return true;
  }
}
