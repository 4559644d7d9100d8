import { readFileSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { type CompilerOptions, parseConfigFileWithSystem, Transpiler } from "typescript-to-lua";
import type { LineMap } from "../formats";
import { PROJECT_ROOT } from "../project";
import { guard } from "./guard";
import { mapLines } from "./map-lines";

const STABLE_SORT = new URL("./stable-sort.lua", import.meta.url);
const MOST_ERRORS_SHOWN = 20;

/** Parsing the standard library takes longer than compiling a small program, so one process does it once. */
const libraries = new Map<string, ts.SourceFile | undefined>();

function describe({ file, start, messageText }: ts.Diagnostic): string {
  const message = ts.flattenDiagnosticMessageText(messageText, "\n  ");
  if (file === undefined) return message;
  const { line, character } = file.getLineAndCharacterOfPosition(start ?? 0);
  return `${relative(PROJECT_ROOT, file.fileName).replaceAll(sep, "/")}:${line + 1}:${character + 1}: ${message}`;
}

/** Warnings count too: typescript-to-lua warns of things that behave differently in Lua. */
function failOn(diagnostics: readonly ts.Diagnostic[]): void {
  if (diagnostics.length === 0) return;
  const lines = [...new Set(diagnostics.map(describe))];
  const more = lines.length > MOST_ERRORS_SHOWN ? [`and ${lines.length - MOST_ERRORS_SHOWN} more`] : [];
  throw new Error(
    ["the TypeScript does not compile to Lua:", ...lines.slice(0, MOST_ERRORS_SHOWN), ...more].join("\n"),
  );
}

function createProgram(entry: string, sources: ReadonlyMap<string, string>): ts.Program {
  const config = parseConfigFileWithSystem(join(PROJECT_ROOT, "source", "tsconfig.json"));
  failOn(config.errors);
  // Nothing is written to outDir: it only makes the source map name whole paths.
  const options: CompilerOptions = {
    ...config.options,
    luaBundleEntry: entry,
    sourceMap: true,
    outDir: join(PROJECT_ROOT, "dist"),
  };
  const disk = ts.createCompilerHost(options);
  const host: ts.CompilerHost = {
    ...disk,
    fileExists: (path) => sources.has(resolve(path)) || disk.fileExists(path),
    directoryExists: undefined,
    getSourceFile: (path, version) => {
      const text = sources.get(resolve(path));
      if (text !== undefined) return ts.createSourceFile(path, text, version);
      if (!basename(path).startsWith("lib.")) return disk.getSourceFile(path, version);
      if (!libraries.has(path)) libraries.set(path, disk.getSourceFile(path, version));
      return libraries.get(path);
    },
  };
  // Every source is a root, since TypeScript emits no imported file that lies under node_modules, as ours may.
  return ts.createProgram([...sources.keys()], options, host);
}

/** Type-checks `sources`, by absolute path, and joins them into one chunk of Lua that runs `entry`. */
export function transpile(entry: string, sources: ReadonlyMap<string, string>): { lua: string; lineMap: LineMap } {
  const program = createProgram(entry, sources);
  failOn(ts.getPreEmitDiagnostics(program));

  const readFile = (path: string): string | undefined =>
    basename(path) === "ArraySort.lua" ? readFileSync(STABLE_SORT, "utf8") : ts.sys.readFile(path);
  const output = { lua: "", sourceMap: "" };
  const { diagnostics } = new Transpiler({ emitHost: { ...ts.sys, readFile } }).emit({
    program,
    plugins: guard,
    writeFile: (path, text) => (output[path.endsWith(".map") ? "sourceMap" : "lua"] = text),
  });
  failOn(diagnostics);
  return { lua: output.lua, lineMap: mapLines(output.sourceMap, program, PROJECT_ROOT.replaceAll(sep, "/")) };
}
