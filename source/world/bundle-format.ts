/** What a bundle holds, for the baker and the game alike. Every bundle runs the same code and differs in its data. */

export const BUNDLE_VERSION = 1;
export const BUNDLE_FILE = "bundle.json";
export const ISLAND_FOLDER = "island";

export interface BundledWorld {
  /** Its folder in the bundle: see `world-format.ts`. */
  readonly folder: string;
  readonly title: string;
  /** A user's picture: its file's name, and its upright size before any scaling. Targets are given in those pixels. */
  readonly source?: { readonly file: string; readonly width: number; readonly height: number };
}

export interface BundleManifest {
  readonly version: number;
  readonly title: string;
  /** The island, or a gallery of a user's pictures. */
  readonly kind: "island" | "gallery";
  readonly worlds: readonly BundledWorld[];
}
