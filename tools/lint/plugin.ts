/** The project's own ESLint rules. */
import { dirname, relative, resolve, sep } from "node:path";
import type { ESLint, Rule } from "eslint";
import type ts from "typescript";
import { findHazards } from "../pack/compiler/hazards";
import { PROJECT_ROOT } from "../pack/project";

/** No file may import from a folder of a higher rank. */
const RANKS = new Map([
  ["source/math/", 0],
  ["source/camera/", 1],
  ["source/sight/", 1],
  ["source/imaging/", 2],
  ["source/world/", 3],
  ["source/game/", 4],
  ["source/", 5],
  ["assets/", 6],
  ["tools/", 7],
  ["package.json/", 7],
]);

function layerOf(file: string): [folder: string, rank: number] {
  const path = `${relative(PROJECT_ROOT, file).replaceAll(sep, "/")}/`;
  return [...RANKS].find(([folder]) => path.startsWith(folder)) ?? ["test/", Infinity];
}

const importDirection: Rule.RuleModule = {
  meta: { type: "problem" },
  create(context) {
    const [folder, rank] = layerOf(context.filename);
    const check = (node: Rule.Node): void => {
      const name = "source" in node && node.source?.type === "Literal" ? String(node.source.value) : "";
      if (!name.startsWith(".")) return;
      const [target, targetRank] = layerOf(resolve(dirname(context.filename), name));
      if (targetRank > rank) context.report({ node, message: `${folder} may not import from ${target}` });
    };
    return { "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration": check };
  },
};

/** Shows the compiler's refusals in the editor. */
const luaSafe: Rule.RuleModule = {
  meta: { type: "problem" },
  create: (context) => ({
    Program(root): void {
      const { sourceCode } = context;
      const { program, esTreeNodeToTSNodeMap } = sourceCode.parserServices as {
        program: ts.Program;
        esTreeNodeToTSNodeMap: WeakMap<object, ts.SourceFile>;
      };
      const file = esTreeNodeToTSNodeMap.get(root);
      for (const { node, message } of file === undefined ? [] : findHazards(file, program.getTypeChecker())) {
        const loc = { start: sourceCode.getLocFromIndex(node.getStart()), end: sourceCode.getLocFromIndex(node.end) };
        context.report({ loc, message });
      }
    },
  }),
};

export const plugin: ESLint.Plugin = { rules: { "import-direction": importDirection, "lua-safe": luaSafe } };
