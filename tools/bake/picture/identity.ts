/** The names under which a Playdate files a bundle's saves, and the saves file each picture. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BUNDLE_FILE, type BundleManifest } from "../../../source/world/bundle-format";
import { decodePdxInfo, PDXINFO_FILE } from "../../pack/formats";
import type { Source } from "./sources";

const ID_PREFIX = "dev.nightglass.pictures-";
const MAX_SLUG = 24;

function digest(...parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 10);
}

/** A picture keeps its folder, and so its place and its finds, when others are added or removed. */
export function foldersOf(sources: readonly Source[]): string[] {
  return sources.map(({ name, width, height }, index) => {
    const namesakes = sources.slice(0, index).filter((other) => other.name === name).length;
    return `pictures/${digest(name, width, height, namesakes)}`;
  });
}

/** The ID of the bundle at `out`, if it holds any of these pictures. */
function earlierId(out: string, folders: readonly string[]): string | undefined {
  if (!existsSync(join(out, BUNDLE_FILE))) return undefined;
  const { worlds } = JSON.parse(readFileSync(join(out, BUNDLE_FILE), "utf8")) as BundleManifest;
  if (!worlds.some(({ folder }) => folders.includes(folder))) return undefined;
  return decodePdxInfo(readFileSync(join(out, PDXINFO_FILE))).bundleID;
}

/** A new edition of a bundle keeps its ID, and so its saves. Any other bundle gets its own, even under the same title. */
export function bundleIdFor(out: string, title: string, sources: readonly Source[]): string {
  const folders = foldersOf(sources);
  const slug = title
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "")
    .slice(0, MAX_SLUG);
  return (
    earlierId(out, folders) ??
    `${ID_PREFIX}${slug}${digest(
      title,
      folders,
      sources.map(({ bytes }) => bytes),
    )}`
  );
}
