/** Finds the scale at which a gallery fits a size. Only baking tells how well a picture deflates, so this tries a few. */
import { commonFiles } from "../../pack/bundle";
import { bytesIn } from "../../pack/write-bundle";
import { bakeGallery, type Gallery, type GalleryRequest, MAX_TILES, pixelsOf, tilesOf } from "./gallery";
import { scaledSize } from "./rows";

/** What a photograph takes over all its zooms, for the first try. */
const BYTES_PER_PIXEL = 0.4;
/** Each try aims a little under the limit, and one that comes this near it will do. */
const AIM = 0.95;
const NEAR_ENOUGH = 0.85;
const MAX_TRIES = 8;
/** A zip's two headers for each file, which hold its path twice. */
const ZIP_BYTES_PER_FILE = 200;
const SCALE_STEP = 0.97;

function sizeOf(files: Gallery["files"]): number {
  return bytesIn(files) + files.size * ZIP_BYTES_PER_FILE;
}

export async function bakeToFit(request: GalleryRequest, maxBytes: number): Promise<Gallery> {
  const { sources } = request;
  const fixed = sizeOf(await commonFiles());
  const tooSmall = new Error(
    `these pictures cannot fit in ${maxBytes / 1e6} MB, as the program alone takes ${(fixed / 1e6).toFixed(2)}: raise --max-size`,
  );
  if (maxBytes <= fixed) throw tooSmall;
  let largest = 1;
  while (tilesOf(sources.map((source) => scaledSize(source, largest))) > MAX_TILES) largest *= SCALE_STEP;

  let scale = Math.min(largest, Math.sqrt((maxBytes - fixed) / (pixelsOf(sources) * BYTES_PER_PIXEL)));
  let best: Gallery | undefined;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const gallery = await bakeGallery(request, scale);
    const share = (sizeOf(gallery.files) - fixed) / (maxBytes - fixed);
    if (share <= 1 && pixelsOf(gallery.sizes) >= pixelsOf(best?.sizes ?? [])) best = gallery;
    if (share <= 1 && (share >= NEAR_ENOUGH || scale === largest)) break;
    scale = Math.min(largest, scale * Math.sqrt(AIM / share));
  }
  if (best === undefined) throw tooSmall;
  return best;
}
