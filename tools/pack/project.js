// Plain JavaScript, because it runs before anything can compile TypeScript.
import { accessSync, constants, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of Nightglass's package.json, in a checkout or wherever it is installed. */
export const PROJECT_ROOT = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

/**
 * Where build results are kept: beside the dependencies, or with the user where the package is read-only.
 * @returns {string}
 */
export function cacheFolder() {
  const chosen = process.env.NIGHTGLASS_CACHE;
  const folders = chosen
    ? [chosen]
    : [join(PROJECT_ROOT, "node_modules", ".cache", "nightglass"), join(homedir(), ".cache", "nightglass")];
  const folder = folders.find(makeWritable);
  if (folder === undefined) {
    throw new Error(`cannot write to ${folders.join(" or ")}: set NIGHTGLASS_CACHE to a folder of your own`);
  }
  return folder;
}

/**
 * @param {string} folder
 * @returns {boolean}
 */
function makeWritable(folder) {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Writes a file so that readers see the earlier one or this one, and never a part.
 * @param {string} path
 * @param {string | Uint8Array} contents
 * @returns {void}
 */
export function writeAtomically(path, contents) {
  const partial = `${path}.${process.pid}-${Math.random().toString(36).slice(2)}.partial`;
  writeFileSync(partial, contents);
  renameSync(partial, path);
}
