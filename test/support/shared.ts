import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe } from "vitest";

const folder = resolve(process.env.NIGHTGLASS_SHARED ?? join(import.meta.dirname, "../../../shared"));

/** A path among the outside samples, which are not ours to commit. */
export function sharedPath(...parts: string[]) {
  return join(folder, ...parts);
}

/** A suite that needs the outside samples. Where they are absent, it says so and its body never runs. */
export function describeShared(title: string, body: () => void) {
  if (existsSync(folder)) describe(title, body);
  else describe.skip(`${title} (skipped: there are no samples in ${folder})`, (test) => test("needs the samples"));
}
