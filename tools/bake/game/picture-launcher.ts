/** The launcher's pictures for a bundle of a user's own. */
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import { LAUNCHER_FOLDER } from "../../../source/game/ui/asset-paths";
import { type Bitmap, type BundleFiles, encodeImage } from "../../pack/formats";
import { proseFont } from "./fonts";
import { Sheet } from "./sheet";
import { displayable, textWidth } from "./text";

export const CARD = { width: 350, height: 155 };
export const ICON = { width: 32, height: 32 };

const PLATE = { height: 26, padding: 12, rise: 8 };

export function launcherFiles(card: Bitmap, icon: Bitmap, launchImage: Bitmap): BundleFiles {
  return new Map(
    Object.entries({ card, icon, launchImage }).map(([name, bitmap]) => [
      `${LAUNCHER_FOLDER}/${name}.pdi`,
      encodeImage(bitmap),
    ]),
  );
}

function framed(picture: Bitmap, { width, height }: typeof CARD): Sheet {
  const inside = new Sheet(width - 4, height - 4, "black").centre(picture).finish();
  return new Sheet(width, height, "black").fill(1, 1, width - 2, height - 2, "white").centre(inside);
}

/** `picture` should cover `CARD`, and `thumbnail` `ICON`; each is centred and cropped. */
export function pictureLauncher(title: string, picture: Bitmap, thumbnail: Bitmap = picture): BundleFiles {
  const line = displayable(title, CARD.width - 4 * PLATE.padding);
  const width = textWidth(line) + 2 * PLATE.padding;
  const [left, top] = [(CARD.width - width) >> 1, CARD.height - PLATE.height - PLATE.rise];
  const card = framed(picture, CARD)
    .fill(left - 2, top - 2, width + 4, PLATE.height + 4, "black")
    .fill(left, top, width, PLATE.height, "white")
    .write(line, CARD.width >> 1, top + 3, { font: proseFont(), ink: "black" })
    .finish();
  const launchImage = new Sheet(SCREEN_WIDTH, SCREEN_HEIGHT, "black").centre(card).finish();
  return launcherFiles(card, framed(thumbnail, ICON).finish(), launchImage);
}
