/** The build step for the island's notebook. */
import { buildIsland } from "../../../assets/island";
import { CHARACTERS } from "../../../assets/island/life/characters";
import { scenes } from "../../../assets/island/scenes";
import { story } from "../../../assets/story";
import { ISLAND_FOLDER } from "../../../source/world/bundle-format";
import type { BundleFiles } from "../../pack/formats";
import { Layout } from "../island/layout";
import { huntFiles } from "./hunt-writer";
import { islandHunt } from "./island-hunt";

export function bake(): BundleFiles {
  return huntFiles(ISLAND_FOLDER, islandHunt(new Layout(buildIsland()), story, { scenes, characters: CHARACTERS }));
}
