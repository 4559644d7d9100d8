/** The build step that bakes the island. */
import { buildIsland } from "../../../assets/island";
import { BUNDLE_FILE, BUNDLE_VERSION, type BundleManifest, ISLAND_FOLDER } from "../../../source/world/bundle-format";
import { type BundleFiles, jsonBytes } from "../../pack/formats";
import { ANIMATIONS } from "./animations";
import { type BakedWorld, bakeWorld, type Progress } from "./bake";
import { Layout } from "./layout";

const PERCENT = 100;

const BUNDLE: BundleManifest = {
  version: BUNDLE_VERSION,
  title: "Nightglass",
  kind: "island",
  worlds: [{ folder: ISLAND_FOLDER, title: "The island" }],
};

export function bakeIsland(layout: Layout, progress?: Progress): Promise<BakedWorld> {
  return bakeWorld(layout, ANIMATIONS, progress);
}

export async function bake(progress: (done: number, total: number) => void): Promise<BundleFiles> {
  const { files } = await bakeIsland(new Layout(buildIsland()), (share) =>
    progress(Math.round(share * PERCENT), PERCENT),
  );
  const inFolder = [...files].map(([path, bytes]) => [`${ISLAND_FOLDER}/${path}`, bytes] as const);
  return new Map([[BUNDLE_FILE, jsonBytes(BUNDLE)], ...inFolder]);
}
