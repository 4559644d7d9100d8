import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";

/** Reads a file that the user named. `role` is what it is for, such as "script". */
export function readUserFile(path: string, role: string, mostBytes: number): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`the ${role} ${path} does not exist`);
  if (stats.isDirectory()) throw new Error(`the ${role} ${path} is a folder, not a file`);
  if (stats.size > mostBytes) throw new Error(`the ${role} ${path} is over the limit of ${mostBytes / 1e6} MB`);
  return readFileSync(path);
}

/** Makes sure that a file can be written, before the work that fills it. */
export function prepareOutput(path: string): void {
  if (existsSync(path) && statSync(path).isDirectory()) throw new Error(`${path} is a folder: give a file name`);
  mkdirSync(dirname(path), { recursive: true });
}
