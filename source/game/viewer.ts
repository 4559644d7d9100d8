import { clamp } from "../math/scalar";
import type { BundleManifest } from "../world/bundle-format";
import { readWorld } from "../world/world";
import { beginFrame, reportView } from "./frame";
import { launchNumbers } from "./launch-arguments";
import { newSaveData, type SavedView } from "./save/save-data";
import { Watch } from "./watch";

/** Shows a world alone, with no interface and no saves: for screenshots and measurements. */
export function startViewer(bundle: BundleManifest, start: SavedView): void {
  const world = clamp(launchNumbers("world", 1)?.[0] ?? 0, 0, bundle.worlds.length - 1);
  const watch = new Watch(readWorld(bundle.worlds[world].folder), launchNumbers("life", 1)?.[0] !== 0);
  const { view, renderer } = watch;
  const settings = newSaveData().settings;
  settings.panSpeed = launchNumbers("speed", 1)?.[0] ?? settings.panSpeed;
  settings.grain = launchNumbers("grain", 1)?.[0] !== 0;
  watch.apply(settings);
  watch.goTo(start);
  playdate.update = (): void => {
    watch.update(beginFrame());
    watch.draw(false);
    reportView(view, world);
    renderer.work(view);
  };
}
