/** The build step for the island's title and launcher pictures. */
import { balloon, card, frieze, icon, title } from "../../../assets/launcher/pictures";
import { BALLOON_PATH, BALLOON_X, BALLOON_Y, FRIEZE_PATH, TITLE_PATH } from "../../../source/game/ui/asset-paths";
import { type BundleFiles, encodeImage } from "../../pack/formats";
import { bitmapOf } from "./artwork";
import { launcherFiles } from "./picture-launcher";
import { Sheet } from "./sheet";

export function bake(): BundleFiles {
  const night = bitmapOf(title);
  const craft = bitmapOf(balloon);
  const launchImage = new Sheet(night.width, night.height, "black").centre(night).draw(craft, BALLOON_X, BALLOON_Y);
  return new Map([
    ...launcherFiles(bitmapOf(card), bitmapOf(icon), launchImage.finish()),
    [`${TITLE_PATH}.pdi`, encodeImage(night)],
    [`${BALLOON_PATH}.pdi`, encodeImage(craft)],
    [`${FRIEZE_PATH}.pdi`, encodeImage(bitmapOf(frieze))],
  ]);
}
