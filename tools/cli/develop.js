// What the npm scripts run: installs the dependencies if any is missing, then acts as the `nightglass` command.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "../pack/project.js";
import { exitWithMessage } from "./failure.js";

/** @returns {boolean} */
function isInstalled() {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(PROJECT_ROOT, "package.json"), "utf8"));
  const { dependencies, devDependencies } = /** @type {Record<string, object>} */ (manifest);
  // npm writes .package-lock.json last, so an interrupted install lacks it.
  const needed = [".package-lock.json", ...Object.keys({ ...dependencies, ...devDependencies })];
  return needed.every((name) => existsSync(join(PROJECT_ROOT, "node_modules", name)));
}

/** @returns {void} */
function install() {
  // On Windows `npm` is a batch file, which only a shell can start, so Node runs npm's own script.
  const npm = process.env.npm_execpath;
  if (npm === undefined) exitWithMessage("the dependencies are missing: run `npm ci`");
  console.error("Installing the dependencies...");
  const parameters = [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  const { status } = spawnSync(process.execPath, parameters, { cwd: PROJECT_ROOT, stdio: "inherit" });
  if (status !== 0) exitWithMessage("`npm ci` could not install the dependencies");
}

if (!isInstalled()) install();
await import("./nightglass.js");
