/** The build step that bakes the island's life. */
import { buildIsland } from "../../../assets/island";
import { FAUNA } from "../../../assets/island/life/fauna";
import type { BundleFiles } from "../../pack/formats";
import { ISLAND_FOLDER } from "../../../source/world/bundle-format";
import { Layout } from "../island/layout";
import { bakeLife, lifeFiles, planLife } from "./bake";

export function bake(): BundleFiles {
  const files = lifeFiles(bakeLife(planLife(new Layout(buildIsland()), FAUNA)));
  return new Map([...files].map(([path, bytes]) => [`${ISLAND_FOLDER}/${path}`, bytes]));
}
