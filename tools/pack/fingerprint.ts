import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { hashOf } from "./cache";
import { bundleForNode } from "./node-bundle";
import { PROJECT_ROOT } from "./project";

/** The files under a folder, as sorted relative paths with forward slashes. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/** A hash of a file, or of everything in a folder. */
export function fingerprintData(path: string): string {
  if (statSync(path).isFile()) return hashOf([readFileSync(path)]);
  return hashOf(listFiles(path).flatMap((file) => [file, readFileSync(join(path, file))]));
}

/** A hash of the code that a module uses, and of the workers and data that it names by URL, the project's root aside. */
export async function fingerprintModule(entry: string, seen: Set<string> = new Set()): Promise<string> {
  seen.add(entry);
  const { hash, references } = await bundleForNode(entry);
  const parts = [hash];
  for (const path of references) {
    if (seen.has(path) || !existsSync(path) || (PROJECT_ROOT + sep).startsWith(path + sep)) continue;
    parts.push(path.endsWith(".ts") ? await fingerprintModule(path, seen) : fingerprintData(path));
  }
  return hashOf(parts);
}
