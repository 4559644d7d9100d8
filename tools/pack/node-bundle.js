// Runs the project's TypeScript under plain Node: an entry file is bundled once, then reused until one of its sources
// changes. Plain JavaScript, because this is what makes TypeScript run.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { cacheFolder, PROJECT_ROOT, writeAtomically } from "./project.js";

/**
 * @typedef {object} NodeBundle
 * @property {string} file The JavaScript module.
 * @property {string} hash Of the code that the entry really uses. It is the same in every copy of the project.
 * @property {string[]} references The files and folders that this code names with `new URL("./file", import.meta.url)`.
 * @property {Record<string, number>} changedAt When each source last changed.
 */

/** Packages that are native, or that find files beside themselves. They are required on first use instead. */
const UNBUNDLED = /^(sharp|esbuild|typescript|typescript-to-lua|@napi-rs\/canvas|playwright-core)$/;
const IMPORT_META = /\bimport\.meta\b/g;
/** Captures the path, or a template's folder, and the file that it is relative to. */
const REFERENCE = /new URL\(\s*(?:"(\.[^"]*)"|`(\.[^`$]*\/)[^`]*`),\s*__metaOf\("([^"]+)"\)\.url/g;

/** Gives each bundled module the location of its own source file, and `require` the project's packages. */
const PRELUDE = `
import { createRequire as __createRequire } from "node:module";
import * as __path from "node:path";
import { pathToFileURL as __toUrl } from "node:url";
const require = __createRequire(${JSON.stringify(join(PROJECT_ROOT, "package.json"))});
function __metaOf(source) {
  const filename = __path.resolve(${JSON.stringify(PROJECT_ROOT)}, source);
  return { filename, dirname: __path.dirname(filename), url: __toUrl(filename).href };
}
`;

/** @type {import("esbuild").Plugin} */
const runFromCache = {
  name: "run-from-cache",
  setup(build) {
    build.onResolve({ filter: UNBUNDLED }, ({ path, namespace }) =>
      namespace === "unbundled" ? { path, external: true } : { path, namespace: "unbundled" },
    );
    build.onLoad({ filter: /./, namespace: "unbundled" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
    build.onLoad({ filter: /\.ts$|[\\/]tools[\\/]\w+[\\/][\w-]+\.js$/ }, ({ path }) => {
      const source = JSON.stringify(relative(PROJECT_ROOT, path).replaceAll(sep, "/"));
      const contents = readFileSync(path, "utf8").replace(IMPORT_META, () => `__metaOf(${source})`);
      return { contents, loader: "default" };
    });
  },
};

/** @type {(path: string) => number} */
const changeTime = (path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;

/**
 * The file that stands for one of esbuild's inputs: for an unbundled package, its package.json.
 * @param {string} input
 * @returns {string}
 */
function fileOf(input) {
  if (!input.startsWith("unbundled:")) return resolve(PROJECT_ROOT, input.replace(/ with \{.*$/, ""));
  const name = input.slice("unbundled:".length);
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const manifests = folders.map((folder) => join(folder, name, "package.json"));
  return manifests.find((manifest) => existsSync(manifest)) ?? join(PROJECT_ROOT, "package.json");
}

/**
 * @param {string} entry
 * @param {string} file
 * @returns {Promise<NodeBundle>}
 */
async function writeNodeBundle(entry, file) {
  const startedAt = Date.now();
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: PROJECT_ROOT,
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "esm",
    target: "node20",
    tsconfigRaw: {},
    logLevel: "silent",
    plugins: [runFromCache],
  });
  const code = outputFiles[0].text;
  const inputs = Object.keys(metafile.inputs);
  const hash = createHash("sha256").update(code);
  for (const input of inputs.filter((name) => name.startsWith("unbundled:"))) hash.update(readFileSync(fileOf(input)));

  /** @type {NodeBundle} */
  const bundle = { file, hash: hash.digest("hex"), references: [], changedAt: {} };
  for (const [, path, folder, source] of code.matchAll(REFERENCE)) {
    bundle.references.push(resolve(PROJECT_ROOT, source, "..", path ?? folder));
  }
  for (const source of [fileURLToPath(import.meta.url), ...inputs.map(fileOf)]) {
    // A file that was saved during the build may have been read too early, so it is recorded as changed.
    bundle.changedAt[source] = Math.min(changeTime(source), startedAt);
  }
  writeAtomically(file, `//${JSON.stringify(bundle)}\n${PRELUDE}${code}`);
  return bundle;
}

/**
 * @param {string} entry The absolute path of a TypeScript file.
 * @returns {Promise<NodeBundle>}
 */
export async function bundleForNode(entry) {
  const id = createHash("sha256").update(entry).digest("hex").slice(0, 16);
  const file = join(cacheFolder(), `${basename(entry, ".ts")}-${id}.mjs`);
  if (existsSync(file)) {
    const contents = readFileSync(file);
    /** @type {unknown} */
    const firstLine = JSON.parse(contents.toString("utf8", "//".length, contents.indexOf("\n")));
    const bundle = { .../** @type {NodeBundle} */ (firstLine), file };
    if (Object.entries(bundle.changedAt).every(([source, time]) => changeTime(source) === time)) return bundle;
  }
  return writeNodeBundle(entry, file);
}

/**
 * @param {NodeBundle} bundle
 * @returns {Promise<unknown>} The entry's exports.
 */
export function importBundle(bundle) {
  return import(`${pathToFileURL(bundle.file).href}?${bundle.hash}`);
}
