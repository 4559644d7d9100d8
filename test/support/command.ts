import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import { join } from "node:path";
import { PROJECT_ROOT } from "../../tools/pack/project";

export const COMMAND = join(PROJECT_ROOT, "tools/cli/nightglass.js");

/** Runs the `nightglass` command to its end, as a user would. */
export function nightglass(parameters: string[], options: SpawnSyncOptions = {}) {
  return spawnSync(process.execPath, [COMMAND, ...parameters], { ...options, encoding: "utf8" });
}
