import { posix } from "node:path";
import { decodedMappings, TraceMap } from "@jridgewell/trace-mapping";
import ts from "typescript";
import type { LineMap } from "../formats";
import { runtimeNodes } from "./syntax";

function functionNameOf(node: ts.Node): string | undefined {
  if (!ts.isFunctionLike(node)) return undefined;
  const name = ts.isConstructorDeclaration(node) ? "constructor" : ts.getNameOfDeclaration(node)?.getText();
  const owner = ts.isClassLike(node.parent) ? node.parent.name?.text : undefined;
  return owner === undefined ? name : `${owner}.${name}`;
}

/** For each line of a file, the innermost named function that it lies in. */
function functionsByLine(file: ts.SourceFile): string[] {
  const names = file.getLineStarts().map(() => "");
  const lineOf = (position: number): number => file.getLineAndCharacterOfPosition(position).line;
  for (const node of runtimeNodes(file)) {
    const name = functionNameOf(node);
    if (name !== undefined) names.fill(name, lineOf(node.getStart()), lineOf(node.end) + 1);
  }
  return names;
}

/** Reduces a source map to one place for each line of Lua, which is all that Lua's errors give. */
export function mapLines(sourceMap: string, program: ts.Program, root: string): LineMap {
  const trace = new TraceMap(sourceMap);
  const files = program.getSourceFiles();
  const sources = trace.sources.map((source) => {
    // Each source is named relative to where its own Lua file would have gone.
    const path = (source ?? "").replace(/^(\.\.\/)+/, "");
    const file = program.getSourceFile(posix.join(root, path)) ?? files.find(({ fileName }) => fileName.endsWith(path));
    return { path, functions: file === undefined ? [] : functionsByLine(file) };
  });

  const names: string[] = [];
  const indexOf = (name: string): number => (names.includes(name) ? names.indexOf(name) : names.push(name) - 1);
  const lines = decodedMappings(trace).map((segments): LineMap["lines"][number] => {
    const segment = segments.find((fields) => fields.length !== 1);
    if (segment === undefined) return [];
    const [, source, line] = segment;
    return [indexOf(sources[source].path), indexOf(sources[source].functions.at(line) ?? ""), line + 1];
  });
  return { names, lines };
}
