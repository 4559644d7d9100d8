import { Game } from "./game/game";
import { launchNumbers } from "./game/launch-arguments";
import type { SavedView } from "./game/save/save-data";
import { connectSystem } from "./game/system";
import { startViewer } from "./game/viewer";
import { BUNDLE_FILE, BUNDLE_VERSION, type BundleManifest } from "./world/bundle-format";
import { readJson } from "./world/files";

const FRAMES_PER_SECOND = 50;

const bundle = readJson(BUNDLE_FILE) as BundleManifest;
if (bundle.version !== BUNDLE_VERSION) {
  throw `this bundle is in format ${bundle.version} and the game reads format ${BUNDLE_VERSION}: bake it again`;
}
playdate.display.setRefreshRate(FRAMES_PER_SECOND);
// Play allocates nothing, so the collector can live on spare time.
playdate.setMinimumGCTime(0);
playdate.setGCScaling(0, 0.5);

const view = launchNumbers("view", 4);
if (view === undefined) connectSystem(new Game(bundle));
else startViewer(bundle, view as SavedView);
