/** TypeScript to Playdate bytecode, cached. The compiler itself is slow to load, so only a miss loads it. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { cached, hashOf } from "./cache";
import type * as Compiler from "./compiler/compile";
import { fingerprintData, fingerprintModule } from "./fingerprint";
import type { BundleFiles, LineMap } from "./formats";
import { bundleForNode, importBundle } from "./node-bundle";
import { PROJECT_ROOT } from "./project";

export const GAME_ENTRY = "source/main.ts";

const COMPILER = join(PROJECT_ROOT, "tools/pack/compiler/compile.ts");
const SETTINGS = ["source/tsconfig.json", "source/playdate-types"];
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?["'](\.[^"']*)["']/g;

export interface Program {
  /** One chunk, which returns the entry's exports. */
  readonly lua: string;
  readonly lineMap: LineMap;
  /** The chunk and its line map, as a bundle holds them. */
  readonly files: BundleFiles;
}

/** Text to compile in place of what is on disk, by path from the project's root. */
export type Overlay = Readonly<Record<string, string>>;

/** The entry and all that it imports, types included, since types decide what Lua is written. */
function readSources(entry: string, overlay: Overlay): Map<string, string> {
  const replaced = new Map(Object.entries(overlay).map(([path, text]) => [resolve(PROJECT_ROOT, path), text]));
  const sources = new Map<string, string>();
  const visit = (path: string): void => {
    if (sources.has(path) || !(replaced.has(path) || existsSync(path))) return;
    const text = (replaced.get(path) ?? readFileSync(path, "utf8")).replaceAll("\r\n", "\n");
    sources.set(path, text);
    for (const [, name] of text.matchAll(RELATIVE_IMPORT)) {
      visit(resolve(dirname(path), `${name}.ts`));
      visit(resolve(dirname(path), name, "index.ts"));
    }
  };
  visit(entry);
  if (sources.size === 0) throw new Error(`there is no ${entry} to compile`);
  return sources;
}

/** Compiles any entry file, given absolutely or from the project's root. A type error or a refusal throws. */
export async function compileProgram(entry: string = GAME_ENTRY, overlay: Overlay = {}): Promise<Program> {
  const path = resolve(PROJECT_ROOT, entry);
  const sources = readSources(path, overlay);
  const key = hashOf([
    await fingerprintModule(COMPILER),
    ...SETTINGS.map((setting) => fingerprintData(join(PROJECT_ROOT, setting))),
    ...[...sources].flatMap(([source, text]) => [relative(PROJECT_ROOT, source), text]),
  ]);
  return cached(`lua ${relative(PROJECT_ROOT, path)}`, key, async () => {
    const compiler = (await importBundle(await bundleForNode(COMPILER))) as typeof Compiler;
    return compiler.compile(path, sources);
  });
}
