/** Puts bundles on disk, without ever leaving half of one or removing anything else. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { listFiles } from "./fingerprint";
import { type BundleFiles, LINE_MAP_FILE, PDXINFO_FILE } from "./formats";
import { isRunning } from "./processes";
import { writeAtomically } from "./project";

const ALREADY_DEFLATED = /\.(pdi|pdt|pft|pdz)$/;
/** Deflating a smaller file saves too little to be worth the time. */
const WORTH_DEFLATING_BYTES = 250_000;
/** Zip stores local time, so this is the same bytes in every time zone. */
const ZIP_DATE = new Date(2000, 0, 1);

/** Throws unless `folder` is absent, empty, or written by Nightglass. Call it early to refuse before a long bake. */
export function checkReplaceable(folder: string): void {
  if (!existsSync(folder)) return;
  if (statSync(folder).isDirectory()) {
    const names = readdirSync(folder);
    if (names.length === 0 || (names.includes(PDXINFO_FILE) && names.includes(LINE_MAP_FILE))) return;
  }
  throw new Error(`${folder} exists and is not a Nightglass bundle: move it, or choose another name`);
}

/** Removes what killed runs left beside `folder`, first putting back an output that was caught between two renames. */
function recover(folder: string, prefix: string): void {
  for (const name of readdirSync(dirname(folder))) {
    const owner = name.startsWith(prefix) ? /^\d+$/.exec(name.slice(prefix.length)) : null;
    if (owner === null || isRunning(Number(owner[0]))) continue;
    const work = join(dirname(folder), name);
    if (!existsSync(folder) && existsSync(join(work, "earlier"))) renameSync(join(work, "earlier"), folder);
    rmSync(work, { recursive: true, force: true });
  }
}

/** Has `fill` make a new folder of the same name elsewhere, and swaps it in only once it is whole. */
export function replaceFolder(path: string, fill: (fresh: string) => void): void {
  const folder = resolve(path);
  const prefix = `.${basename(folder)}.nightglass-`;
  mkdirSync(dirname(folder), { recursive: true });
  recover(folder, prefix);
  checkReplaceable(folder);

  const work = join(dirname(folder), `${prefix}${process.pid}`);
  const fresh = join(work, "fresh", basename(folder));
  const earlier = join(work, "earlier");
  rmSync(work, { recursive: true, force: true });
  try {
    mkdirSync(dirname(fresh), { recursive: true });
    fill(fresh);
    if (existsSync(folder)) renameSync(folder, earlier);
    renameSync(fresh, folder);
  } finally {
    if (!existsSync(folder) && existsSync(earlier)) renameSync(earlier, folder);
    rmSync(work, { recursive: true, force: true });
  }
}

/** The folders that hold `files`, each after its parent. */
function foldersOf(files: BundleFiles): string[] {
  const folders = new Set<string>();
  for (const path of files.keys()) {
    if (/(^|\/)\.{0,2}(\/|$)|[\\:]/.test(path)) throw new Error(`"${path}" is not a plain path inside a bundle`);
    for (let folder = posix.dirname(path); folder !== "."; folder = posix.dirname(folder)) folders.add(folder);
  }
  return [...folders].sort();
}

export function bytesIn(files: BundleFiles): number {
  return [...files.values()].reduce((sum, file) => sum + file.length, 0);
}

export function readFolder(folder: string): BundleFiles {
  return new Map(listFiles(folder).map((path) => [path, readFileSync(join(folder, path))]));
}

export function writeBundle(folder: string, files: BundleFiles): void {
  replaceFolder(folder, (fresh) => {
    for (const inner of ["", ...foldersOf(files)]) mkdirSync(join(fresh, inner));
    for (const [path, bytes] of files) writeFileSync(join(fresh, path), bytes);
  });
}

/** Writes `FOLDER.zip`, which holds the folder itself, as the sideloading page expects. Returns its path. */
export function writeZip(folder: string, files: BundleFiles): string {
  const name = basename(resolve(folder));
  const entries: Zippable = { [name]: [{}, { level: 0 }] };
  for (const inner of foldersOf(files)) entries[`${name}/${inner}`] = [{}, { level: 0 }];
  for (const [path, bytes] of files)
    entries[`${name}/${path}`] = [
      bytes,
      { level: ALREADY_DEFLATED.test(path) || bytes.length < WORTH_DEFLATING_BYTES ? 0 : 1 },
    ];
  const path = `${resolve(folder)}.zip`;
  writeAtomically(path, zipSync(entries, { mtime: ZIP_DATE }));
  return path;
}
