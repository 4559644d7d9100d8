/** Finds TypeScript that 32-bit Lua would run differently from JavaScript. The compiler and ESLint both refuse it. */
import ts from "typescript";
import {
  constantOf,
  declarationOf,
  int32FunctionOf,
  isConst,
  isInt32,
  isInt32Module,
  isWrappedLiteral,
} from "./constants";
import { isInStandardLibrary, runtimeNodes, takesSelf } from "./syntax";

const Kind = ts.SyntaxKind;

export interface Hazard {
  readonly node: ts.Node;
  readonly message: string;
}

/** Says what is wrong with a node, if anything. */
type Rule = (node: ts.Node, checker: ts.TypeChecker) => string | undefined;

const DIVISION = "`/` gives a 32-bit float in Lua: use idiv, or multiply by a fraction where the SDK wants a float";
const REMAINDER = "`%` takes the sign of the divisor in Lua: use imod";
const POWER = "`**` gives a 32-bit float in Lua: multiply, or shift";
const LOOSE_EQUALITY = "Lua never converts when it compares: use `===` or `!==`";
const SHIFT_ASSIGNMENT = "a right shift cannot be combined with `=`: write `x = x >> n`";

const REFUSED_OPERATORS = new Map<ts.SyntaxKind, string>([
  [Kind.SlashToken, DIVISION],
  [Kind.SlashEqualsToken, DIVISION],
  [Kind.PercentToken, REMAINDER],
  [Kind.PercentEqualsToken, REMAINDER],
  [Kind.AsteriskAsteriskToken, POWER],
  [Kind.AsteriskAsteriskEqualsToken, POWER],
  [Kind.EqualsEqualsToken, LOOSE_EQUALITY],
  [Kind.ExclamationEqualsToken, LOOSE_EQUALITY],
  [Kind.GreaterThanGreaterThanEqualsToken, SHIFT_ASSIGNMENT],
  [Kind.GreaterThanGreaterThanGreaterThanEqualsToken, SHIFT_ASSIGNMENT],
]);

const TESTING_OPERATORS = new Set([
  Kind.AmpersandAmpersandToken,
  Kind.AmpersandAmpersandEqualsToken,
  Kind.BarBarToken,
  Kind.BarBarEqualsToken,
]);

/** JavaScript's globals that behave the same in Lua, with the members that do. */
const SAFE_GLOBALS = new Map<string, readonly string[]>([
  ["Array", ["from", "isArray"]],
  ["Infinity", []],
  ["Map", []],
  ["Math", ["abs", "ceil", "floor", "max", "min", "sign"]],
  ["Number", ["isInteger"]],
  ["Object", ["assign"]],
  ["Set", []],
  ["String", ["fromCharCode"]],
]);

function mayBe(type: ts.Type, flags: ts.TypeFlags): boolean {
  return type.isUnionOrIntersection() ? type.types.some((part) => mayBe(part, flags)) : (type.flags & flags) !== 0;
}

const operators: Rule = (node) =>
  ts.isBinaryExpression(node) ? REFUSED_OPERATORS.get(node.operatorToken.kind) : undefined;

const shifts: Rule = (node, checker) => {
  if (!ts.isBinaryExpression(node)) return undefined;
  const { kind } = node.operatorToken;
  const left = kind === Kind.LessThanLessThanToken || kind === Kind.LessThanLessThanEqualsToken;
  const unsigned = kind === Kind.GreaterThanGreaterThanGreaterThanToken;
  if (!left && !unsigned && kind !== Kind.GreaterThanGreaterThanToken) return undefined;
  const count = constantOf(checker, node.right);
  if (count === undefined) return left ? undefined : "a right shift needs a constant count: use idiv(x, 1 << n)";
  const least = unsigned ? 1 : 0;
  return isInt32(count) && count >= least && count <= 31 ? undefined : `this shift's count must be ${least} to 31`;
};

const overflow: Rule = (node, checker) => {
  if (!ts.isNumericLiteral(node) && !ts.isBinaryExpression(node)) return undefined;
  const value = constantOf(checker, node);
  if (value === undefined || (value >= -(2 ** 31) && value < 2 ** 31)) return undefined;
  if (isWrappedLiteral(node.parent)) return undefined;
  return `${value} does not fit 32 bits: to wrap, write a literal as \`N | 0\`, or use imul or iadd`;
};

const fractionalBits: Rule = (node, checker) => {
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== Kind.BarToken) return undefined;
  const value = constantOf(checker, node.left);
  return value === undefined || Number.isInteger(value) ? undefined : "Lua's `|` does not round: use Math.floor";
};

function conditionOf(node: ts.Node): ts.Expression | undefined {
  if (ts.isIfStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node)) return node.expression;
  if (ts.isForStatement(node) || ts.isConditionalExpression(node)) return node.condition;
  if (ts.isPrefixUnaryExpression(node) && node.operator === Kind.ExclamationToken) return node.operand;
  return ts.isBinaryExpression(node) && TESTING_OPERATORS.has(node.operatorToken.kind) ? node.left : undefined;
}

const truthiness: Rule = (node, checker) => {
  const condition = conditionOf(node);
  if (condition === undefined) return undefined;
  const { NumberLike, StringLike, Any, Unknown } = ts.TypeFlags;
  const type = checker.getTypeAtLocation(condition);
  if (!mayBe(checker.getBaseConstraintOfType(type) ?? type, NumberLike | StringLike | Any | Unknown)) return undefined;
  return '0 and "" are true in Lua: compare explicitly';
};

const exportedVariables: Rule = (node, checker) => {
  const declaration = ts.isExportSpecifier(node) ? declarationOf(checker, node.name) : node;
  if (declaration === undefined || !ts.isVariableDeclaration(declaration) || isConst(declaration)) return undefined;
  const exported = declaration !== node || (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export) !== 0;
  return exported
    ? "an importer never sees an exported `let` change in Lua: export an object or a function"
    : undefined;
};

const capturedCounters: Rule = (node, checker) => {
  if (!ts.isForStatement(node) || node.initializer === undefined) return undefined;
  const captured = runtimeNodes(node.statement)
    .filter(ts.isFunctionLike)
    .flatMap(runtimeNodes)
    .filter(ts.isIdentifier)
    .some((name) => {
      const symbol = checker.getShorthandAssignmentValueSymbol(name.parent) ?? checker.getSymbolAtLocation(name);
      return symbol?.valueDeclaration?.parent === node.initializer;
    });
  return captured ? "closures made in this loop share one counter in Lua: loop with $range" : undefined;
};

const globals: Rule = (node, checker) => {
  if (!ts.isIdentifier(node)) return undefined;
  const access = ts.isPropertyAccessExpression(node.parent) ? node.parent : undefined;
  const declaration = access?.name === node ? undefined : declarationOf(checker, node);
  if (declaration === undefined || !isInStandardLibrary(declaration)) return undefined;
  if (!ts.isVariableDeclaration(declaration) && !ts.isFunctionDeclaration(declaration)) return undefined;
  const members = SAFE_GLOBALS.get(node.text);
  if (members !== undefined && (access === undefined || members.includes(access.name.text))) return undefined;
  return `${(access ?? node).getText()} is missing or different on the Playdate: see docs/building.md for what is safe`;
};

const methods: Rule = (node, checker) => {
  if (!ts.isPropertyAccessExpression(node)) return undefined;
  if (node.name.text === "toFixed") return "toFixed rounds differently in Lua: format whole numbers";
  if (node.name.text === "length") {
    const type = checker.getTypeAtLocation(node.expression);
    return type.isStringLiteral() && /\P{ASCII}/u.test(type.value) ? "Lua counts this text in bytes" : undefined;
  }
  const sorts = node.name.text === "sort" || node.name.text === "toSorted";
  if (!sorts || !checker.isArrayLikeType(checker.getTypeAtLocation(node.expression))) return undefined;
  const comparator = ts.isCallExpression(node.parent) ? node.parent.arguments.at(0) : undefined;
  return comparator === undefined
    ? "JavaScript sorts as text by default, and Lua does not: pass a comparator"
    : undefined;
};

const missingValues: Rule = (node) => {
  if (node.kind === Kind.NullKeyword) return "null and undefined are one value in Lua: use undefined";
  if (!ts.isArrayLiteralExpression(node)) return undefined;
  if (ts.isBinaryExpression(node.parent) && node.parent.left === node) return undefined; // [, second] = pair
  const hole = node.elements.some((item) => ts.isOmittedExpression(item) || item.getText() === "undefined");
  return hole ? "an array with a gap has no reliable length in Lua" : undefined;
};

const statements: Rule = (node, checker) => {
  if (ts.isForInStatement(node)) return "Lua visits keys in no fixed order: loop over an array";
  if (!ts.isThrowStatement(node)) return undefined;
  const text = mayBe(checker.getTypeAtLocation(node.expression), ts.TypeFlags.StringLike | ts.TypeFlags.Unknown);
  return text ? undefined : "throw a string: Error needs Lua's debug library, which the Playdate lacks";
};

const int32AsValue: Rule = (node, checker) => {
  if (!ts.isIdentifier(node) || ts.isImportSpecifier(node.parent)) return undefined;
  if (int32FunctionOf(checker, node) === undefined) return undefined;
  const called = ts.isCallExpression(node.parent) && node.parent.expression === node;
  return called ? undefined : `${node.text} becomes an operator: import it by name, and only call it`;
};

/** typescript-to-lua checks this itself, except where the callback is optional, as that of `sort` is. */
const callbacks: Rule = (node, checker) => {
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return undefined;
  if (ts.isPropertyAssignment(node.parent) && node.parent.name === node) return undefined;
  const wanted = checker.getContextualType(node);
  if (wanted?.isUnion() !== true) return undefined;
  const [given, taken] = [checker.getTypeAtLocation(node), wanted].map(
    (type) => type.getNonNullableType().getCallSignatures().at(0)?.declaration,
  );
  if (given === undefined || taken === undefined || takesSelf(given) === takesSelf(taken)) return undefined;
  return "in Lua this function would get its arguments one place out: wrap it, as in `(a, b) => compare(a, b)`";
};

const RULES: readonly Rule[] = [
  operators,
  shifts,
  overflow,
  fractionalBits,
  truthiness,
  exportedVariables,
  capturedCounters,
  globals,
  methods,
  missingValues,
  statements,
  int32AsValue,
  callbacks,
];

export function findHazards(file: ts.SourceFile, checker: ts.TypeChecker): Hazard[] {
  if (file.isDeclarationFile || isInt32Module(file)) return [];
  const hazards: Hazard[] = [];
  for (const node of runtimeNodes(file)) {
    for (const rule of RULES) {
      const message = rule(node, checker);
      if (message !== undefined) hazards.push({ node, message });
    }
  }
  return hazards;
}
