import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder, with a space in its path, that is removed when the current test ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "nightglass test ")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
