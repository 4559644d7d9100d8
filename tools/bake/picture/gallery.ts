/** Gathers the files of a bundle of a user's pictures. */
import { parse } from "node:path";
import { TEXT_BOXES } from "../../../source/game/hunt/hunt-format";
import { TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import { ceilDiv } from "../../../source/math/scalar";
import { BUNDLE_FILE, BUNDLE_VERSION, type BundleManifest } from "../../../source/world/bundle-format";
import { shrunk } from "../../../source/world/world-format";
import { commonFiles, gameInfo, mergeFiles, pdxInfoFile } from "../../pack/bundle";
import { type BundleFiles, jsonBytes, type Size } from "../../pack/formats";
import { CARD, ICON, pictureLauncher } from "../game/picture-launcher";
import { displayable } from "../game/text";
import { zoomsToFit } from "../plates/pyramid";
import { foldersOf } from "./identity";
import { type BakedPicture, bakePicture } from "./picture-world";
import { scaledSize } from "./rows";
import { type Source, withRows } from "./sources";
import type { Target } from "./targets";

/** A zip holds 65,535 entries, and folders take some of them. */
export const MAX_TILES = 61_000;
/** A panorama is drawn once for each time that it repeats on the screen, at its furthest zoom. */
const LEAST_WRAPPING_WIDTH = 50;

export interface GalleryRequest {
  readonly title: string;
  readonly bundleId: string;
  readonly sources: readonly Source[];
  readonly targets: readonly Target[];
  readonly wraps: boolean;
  /** A folder for decoded pictures. */
  readonly scratch: string;
  /** Told the share that is done, from 0 to 1. */
  readonly onProgress: (share: number) => void;
}

export interface Gallery {
  readonly files: BundleFiles;
  readonly sizes: readonly Size[];
}

export function pixelsOf(sizes: readonly Size[]): number {
  return sizes.reduce((sum, { width, height }) => sum + width * height, 0);
}

export function tilesOf(sizes: readonly Size[]): number {
  const zoomed = sizes.flatMap(({ width, height }) =>
    Array.from({ length: zoomsToFit(width, height) }, (_, steps) => [shrunk(width, steps), shrunk(height, steps)]),
  );
  return zoomed.reduce((sum, [width, height]) => sum + ceilDiv(width, TILE_WIDTH) * ceilDiv(height, TILE_HEIGHT), 0);
}

export function checkWrappable({ path, width, height }: Source): void {
  if (shrunk(width, zoomsToFit(width, height) - 1) >= LEAST_WRAPPING_WIDTH) return;
  throw new Error(`${path} is ${width} x ${height}, too narrow for a panorama: leave out --wrap`);
}

function shown(title: string): string {
  return displayable(title, TEXT_BOXES.wanted.width);
}

export async function bakeGallery(request: GalleryRequest, scale: number): Promise<Gallery> {
  const { title, sources, wraps, scratch } = request;
  const folders = foldersOf(sources);
  const total = pixelsOf(sources.map((source) => scaledSize(source, scale)));
  let done = 0;
  const onPixels = (count: number): void => request.onProgress((done += count) / total);
  const pictures: BakedPicture[] = [];
  for (const [index, source] of sources.entries()) {
    const targets = request.targets.filter((target) => target.source === source);
    const picture = { folder: folders[index], scale, wraps, targets, onPixels };
    pictures.push(await withRows(source, scratch, (rows) => bakePicture({ ...picture, rows })));
  }

  const manifest: BundleManifest = {
    version: BUNDLE_VERSION,
    title: shown(title),
    kind: "gallery",
    worlds: sources.map(({ name, width, height }, index) => ({
      folder: folders[index],
      title: shown(parse(name).name),
      source: { file: name, width, height },
    })),
  };
  const description = request.targets.length > 0 ? "A hunt made with Nightglass." : "Pictures baked with Nightglass.";
  const files = mergeFiles(
    await commonFiles(),
    pdxInfoFile({ ...gameInfo(), name: title, author: "Nightglass", description, bundleID: request.bundleId }),
    pictureLauncher(title, pictures[0].covering(CARD), pictures[0].covering(ICON)),
    new Map([[BUNDLE_FILE, jsonBytes(manifest)]]),
    ...pictures.map((picture) => picture.files),
  );
  return { files, sizes: pictures.map(({ width, height }) => ({ width, height })) };
}
