// Plain JavaScript with no dependency, because it runs in a fresh clone.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "../pack/project.js";

/**
 * @param {boolean} needsTools
 * @returns {boolean}
 */
function isInstalled(needsTools) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(PROJECT_ROOT, "package.json"), "utf8"));
  const { dependencies, devDependencies } = /** @type {Record<string, object>} */ (manifest);
  // npm writes .package-lock.json last, so an interrupted install lacks it.
  const needed = [".package-lock.json", ...Object.keys({ ...dependencies, ...(needsTools ? devDependencies : {}) })];
  return needed.every((name) => existsSync(join(PROJECT_ROOT, "node_modules", name)));
}

/**
 * In a checkout, installs the dependencies if any is missing. An installed package has no lock file, and is left alone.
 * @param {boolean} needsTools Whether the development tools are needed too.
 * @returns {void}
 */
export function installMissing(needsTools) {
  if (!existsSync(join(PROJECT_ROOT, "package-lock.json")) || isInstalled(needsTools)) return;
  // `npm ci` empties node_modules first, and one that is a link belongs to another checkout.
  if (lstatSync(join(PROJECT_ROOT, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) return;
  // On Windows `npm` is a batch file, which only a shell can start, so Node runs npm's own script.
  const npm = process.env.npm_execpath;
  if (npm === undefined) throw new Error(`the dependencies are missing: run \`npm ci\` in ${PROJECT_ROOT}`);
  console.error("Installing the dependencies...");
  const parameters = [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  const { status } = spawnSync(process.execPath, parameters, { cwd: PROJECT_ROOT, stdio: "inherit" });
  if (status !== 0) throw new Error("`npm ci` could not install the dependencies");
}
