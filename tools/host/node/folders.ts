import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CODE_FILE } from "../program";
import { DataFolder } from "../storage/data-folder";
import type { BundleReader } from "../storage/disk";

/** Far more than any save holds: past these, the folder is surely something else. */
const MOST_DATA_ENTRIES = 5000;
const MOST_DATA_BYTES = 200_000_000;

/** Paths with forward slashes; a folder's ends in one. Links are not followed. */
function* walk(root: string, folder: string = ""): Generator<string> {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    if (entry.isFile()) yield folder + entry.name;
    else if (entry.isDirectory()) {
      yield `${folder}${entry.name}/`;
      yield* walk(root, `${folder}${entry.name}/`);
    }
  }
}

/** Lists a .pdx folder now, and reads each file when it is asked for. */
export function bundleInFolder(folder: string): BundleReader {
  if (!existsSync(folder)) throw new Error(`There is no bundle at ${folder}. Build one with "npm run build".`);
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Give the .pdx folder, unzipped.`);
  if (!existsSync(join(folder, CODE_FILE))) throw new Error(`${folder} is not a bundle: it has no ${CODE_FILE}.`);
  const paths = new Set([...walk(folder)].filter((path) => !path.endsWith("/")));
  return { keys: () => paths, get: (path) => (paths.has(path) ? readFileSync(join(folder, path)) : undefined) };
}

/** A folder that is not there yet reads as empty. */
export function readDataFolder(folder: string): DataFolder {
  if (!existsSync(folder)) return new DataFolder();
  if (!statSync(folder).isDirectory()) throw new Error(`The save folder ${folder} is a file. Give a folder.`);
  const paths: string[] = [];
  let bytes = 0;
  for (const path of walk(folder)) {
    bytes += statSync(join(folder, path)).size;
    if (paths.push(path) > MOST_DATA_ENTRIES || bytes > MOST_DATA_BYTES) {
      const limits = `${MOST_DATA_ENTRIES} files or ${MOST_DATA_BYTES / 1e6} MB`;
      throw new Error(`${folder} holds over ${limits}, too much for a save folder. Give the game one of its own.`);
    }
  }
  return new DataFolder(
    paths.map((path) => [path, path.endsWith("/") ? new Uint8Array() : readFileSync(join(folder, path))]),
  );
}

/** Repeats the game's changes on disk, and touches nothing else. */
export function writeDataFolder(folder: string, data: DataFolder): void {
  // In reverse order, a deleted folder comes after what it held.
  for (const path of data.takeChanges().sort().reverse()) {
    const target = join(folder, path);
    const bytes = data.entries.get(path);
    const isFolder = path.endsWith("/");
    if (bytes) {
      mkdirSync(isFolder ? target : dirname(target), { recursive: true });
      if (!isFolder) writeFileSync(target, bytes);
    } else if (existsSync(target)) (isFolder ? rmdirSync : rmSync)(target);
  }
}
