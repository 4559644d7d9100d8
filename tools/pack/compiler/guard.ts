/** The typescript-to-lua plugins that make a program mean the same in 32-bit Lua as in Node, or refuse it. */
import { dirname, relative, resolve } from "node:path";
import ts from "typescript";
import type * as lua from "typescript-to-lua";
import { PROJECT_ROOT } from "../project";
import { arithmeticVisitors } from "./arithmetic";
import { extremeVisitors } from "./extremes";
import { findHazards } from "./hazards";
import { loopVisitors } from "./loops";

function refusal(messageText: string, node?: ts.Node): ts.Diagnostic {
  const place = { file: node?.getSourceFile(), start: node?.getStart(), length: node?.getWidth() };
  return { ...place, messageText, category: ts.DiagnosticCategory.Error, code: 0 };
}

/** The bundle's `require` would go round a cycle until the stack overflowed. */
function findImportCycle(files: readonly lua.ProcessedFile[]): string[] | undefined {
  const unvisited = new Map(files.map(({ fileName, code }) => [resolve(fileName), code]));
  const visit = (file: string, trail: readonly string[]): string[] | undefined => {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file];
    const code = unvisited.get(file) ?? "";
    unvisited.delete(file);
    for (const [, name] of code.matchAll(/\brequire\("(\.[^"]*)"\)/g)) {
      const cycle = visit(resolve(dirname(file), `${name}.ts`), [...trail, file]);
      if (cycle !== undefined) return cycle;
    }
    return undefined;
  };
  return [...unvisited.keys()].map((file) => visit(file, [])).find((cycle) => cycle !== undefined);
}

const refusals: lua.Plugin = {
  beforeTransform: (program) =>
    program
      .getSourceFiles()
      .flatMap((file) => findHazards(file, program.getTypeChecker()))
      .map(({ node, message }) => refusal(message, node)),

  afterPrint: (_program, _options, _host, files) => {
    const cycle = findImportCycle(files)?.map((file) => relative(PROJECT_ROOT, file));
    return cycle === undefined
      ? []
      : [refusal(`Lua cannot load modules that import each other: ${cycle.join(" -> ")}`)];
  },
};

export const guard: lua.Plugin[] = [
  refusals,
  { visitors: arithmeticVisitors },
  { visitors: extremeVisitors },
  { visitors: loopVisitors },
];
