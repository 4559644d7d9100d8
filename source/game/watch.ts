import { Controls } from "../camera/controls";
import type { View } from "../camera/view";
import type { Renderer } from "../imaging/renderer";
import { World } from "../world/world";
import type { SavedView, Settings } from "./save/save-data";

/** One open world, with the player's view of it. */
export class Watch {
  readonly world: World;
  readonly view: View;
  readonly renderer: Renderer;
  readonly controls = new Controls();

  private hasGrain = true;

  constructor(readonly folder: string) {
    this.world = new World(folder);
    this.view = this.world.newView();
    this.renderer = this.world.renderer;
  }

  apply(settings: Readonly<Settings>): void {
    this.controls.panSpeed = settings.panSpeed;
    this.controls.crankSwapped = settings.crankSwapped;
    if (settings.grain !== this.hasGrain) this.renderer.setGrain(settings.grain);
    this.hasGrain = settings.grain;
  }

  savedView(): SavedView {
    const { centreX, centreY, zoom, exposure } = this.view;
    return [centreX, centreY, zoom, exposure];
  }

  goTo([x, y, zoom, exposure]: Readonly<SavedView>): void {
    this.view.jumpTo(x, y, zoom);
    this.view.setExposure(exposure);
  }

  /** False when nothing has changed, and the screen is as it was. */
  draw(overlaysChanged: boolean): boolean {
    return this.renderer.draw(this.view, overlaysChanged);
  }
}
