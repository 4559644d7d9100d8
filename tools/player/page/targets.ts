import { stringify } from "csv-stringify/browser/esm/sync";
import { View } from "../../../source/camera/view";
import { MAX_EXPOSURE } from "../../../source/imaging/plate-format";
import { BUNDLE_FILE, type BundleManifest } from "../../../source/world/bundle-format";
import { MANIFEST_FILE, type WorldManifest } from "../../../source/world/world-format";
import { type BundleFiles, decodeJson } from "../../pack/formats";

/** One of the pictures in a user's bundle. */
export interface Picture {
  readonly file: string;
  /** Pixels of the original picture to one of the bundle's, which may have been scaled. */
  readonly sourceScale: number;
  /** A copy of the game's view, to turn places on the screen into places in the picture. */
  readonly view: View;
}

/** A square in pixels of the original picture, by its centre and its side. */
export interface Target {
  readonly picture: string;
  x: number;
  y: number;
  size: number;
  name: string;
  clue: string;
}

/** None, unless it is a bundle of a user's pictures. */
export function picturesIn(bundle: BundleFiles): Picture[] {
  const readJson = (path: string): unknown => decodeJson(bundle.get(path));
  const manifest = bundle.has(BUNDLE_FILE) ? (readJson(BUNDLE_FILE) as BundleManifest) : undefined;
  if (manifest?.kind !== "gallery") return [];
  return manifest.worlds.map(({ folder, title, source }) => {
    const world = readJson(`${folder}/${MANIFEST_FILE}`) as WorldManifest;
    const sourceScale = (source?.width ?? world.width) / world.width;
    return { file: source?.file ?? title, sourceScale, view: new View(world, MAX_EXPOSURE) };
  });
}

/** What `bake --targets` reads. The picture is named only where there are several. */
export function targetsCsv(targets: readonly Target[], namesPictures: boolean): string {
  const columns: (keyof Target)[] = ["name", "x", "y", "size", "clue", ...(namesPictures ? ["picture" as const] : [])];
  // The byte order mark makes spreadsheets read it as UTF-8.
  return stringify([...targets], { columns, header: true, bom: true });
}
