/** Works out the values that are known at compile time. */
import ts from "typescript";
import { iadd, idiv, imod, imul } from "../../../source/math/int32";

const Kind = ts.SyntaxKind;
const INT32_FUNCTIONS = { iadd, idiv, imod, imul };

export type Int32Function = keyof typeof INT32_FUNCTIONS;

const OPERATORS = new Map<ts.SyntaxKind, (a: number, b: number) => number>([
  [Kind.PlusToken, (a, b) => a + b],
  [Kind.MinusToken, (a, b) => a - b],
  [Kind.AsteriskToken, (a, b) => a * b],
  [Kind.AmpersandToken, (a, b) => a & b],
  [Kind.BarToken, (a, b) => a | b],
  [Kind.CaretToken, (a, b) => a ^ b],
  [Kind.LessThanLessThanToken, (a, b) => a << b],
  [Kind.GreaterThanGreaterThanToken, (a, b) => a >> b],
  [Kind.GreaterThanGreaterThanGreaterThanToken, (a, b) => a >>> b],
]);

export function isInt32(value: number | undefined): value is number {
  return value !== undefined && (value | 0) === value;
}

export function isInt32Module(file: ts.SourceFile): boolean {
  return file.fileName.endsWith("/source/math/int32.ts");
}

/** Whether `node` is `LITERAL | 0`, the way to write a bit pattern whose top bit is set. */
export function isWrappedLiteral(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== Kind.BarToken) return false;
  return ts.isNumericLiteral(node.left) && ts.isNumericLiteral(node.right) && node.right.text === "0";
}

/** Where a name is declared, looking through imports. */
export function declarationOf(checker: ts.TypeChecker, name: ts.Node): ts.Declaration | undefined {
  const symbol = checker.getSymbolAtLocation(name);
  const isImport = symbol !== undefined && (symbol.flags & ts.SymbolFlags.Alias) !== 0;
  return (isImport ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
}

/** Which function of int32.ts a name refers to, if any. */
export function int32FunctionOf(checker: ts.TypeChecker, name: ts.Node): Int32Function | undefined {
  const declaration = declarationOf(checker, name);
  if (declaration === undefined || !ts.isFunctionDeclaration(declaration)) return undefined;
  return isInt32Module(declaration.getSourceFile()) ? (declaration.name?.text as Int32Function) : undefined;
}

export function isConst(declaration: ts.Node): boolean {
  return (ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const) !== 0;
}

/** The number that JavaScript gives for an expression made of literals, constants and integer operators. */
export function constantOf(checker: ts.TypeChecker, node: ts.Node): number | undefined {
  if (ts.isNumericLiteral(node)) return Number(node.text);
  if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node)) return constantOf(checker, node.expression);
  if (ts.isPrefixUnaryExpression(node) && node.operator === Kind.MinusToken) {
    const operand = constantOf(checker, node.operand);
    return operand === undefined ? undefined : 0 - operand;
  }
  if (ts.isBinaryExpression(node)) {
    const operator = OPERATORS.get(node.operatorToken.kind);
    const left = operator === undefined ? undefined : constantOf(checker, node.left);
    const right = left === undefined ? undefined : constantOf(checker, node.right);
    return left === undefined || right === undefined ? undefined : operator?.(left, right);
  }
  if (ts.isCallExpression(node)) {
    const name = int32FunctionOf(checker, node.expression);
    if (name === undefined) return undefined;
    const [left, right] = node.arguments.map((argument) => constantOf(checker, argument));
    return isInt32(left) && isInt32(right) && right !== 0 ? INT32_FUNCTIONS[name](left, right) : undefined;
  }
  const declaration = ts.isIdentifier(node) ? declarationOf(checker, node) : undefined;
  if (declaration === undefined || !ts.isVariableDeclaration(declaration) || !isConst(declaration)) return undefined;
  return declaration.initializer === undefined ? undefined : constantOf(checker, declaration.initializer);
}
