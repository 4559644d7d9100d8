/** The build step for the fonts and pictures that every bundle's screens use. */
import { crank, reticle } from "../../../assets/launcher/pictures";
import { CRANK_PATH, FONT_PATHS, RETICLE_PATH } from "../../../source/game/ui/asset-paths";
import { type BundleFiles, encodeFont, encodeImage, encodeTable } from "../../pack/formats";
import { bitmapOf } from "./artwork";
import { displayFont, labelFont, proseFont } from "./fonts";

export function bake(): BundleFiles {
  return new Map([
    [`${FONT_PATHS.prose}.pft`, encodeFont(proseFont())],
    [`${FONT_PATHS.display}.pft`, encodeFont(displayFont())],
    [`${FONT_PATHS.label}.pft`, encodeFont(labelFont())],
    [`${RETICLE_PATH}.pdi`, encodeImage(bitmapOf(reticle))],
    [`${CRANK_PATH}.pdt`, encodeTable(crank.map((frame) => bitmapOf(frame)))],
  ]);
}
