import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUNDLE_FILE, type BundleManifest } from "../../source/world/bundle-format";
import { bakeGallery } from "../bake/picture/gallery";
import { findSources } from "../bake/picture/sources";
import { decodeJson } from "../pack/formats";
import { PROJECT_ROOT } from "../pack/project";
import { type Place, worldIn } from "./places";

/** The 16-megapixel sample that the figures in the docs come from, where the samples lie beside the checkout. */
export const SAMPLE_PHOTOGRAPH = join(PROJECT_ROOT, "../shared/pictures/seeding_by_Clements_Engelhardt.jpg");

/** The middle of a picture, baked as `bake` would, at its deepest zoom. */
export async function photographAt(path: string): Promise<Place> {
  const scratch = mkdtempSync(join(tmpdir(), "nightglass-"));
  const request = {
    title: "Bench",
    bundleId: "dev.nightglass.bench",
    targets: [],
    wraps: false,
    onProgress: (): void => {},
  };
  try {
    const { files: bundle } = await bakeGallery({ ...request, sources: await findSources([path]), scratch }, 1);
    const world = worldIn(bundle, (decodeJson(bundle.get(BUNDLE_FILE)) as BundleManifest).worlds[0].folder);
    return { name: "Photograph", bundle, world, x: world.width >> 1, y: world.height >> 1, zooms: [world.zooms - 1] };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
