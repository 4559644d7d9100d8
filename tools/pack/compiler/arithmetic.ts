/** Writes integer arithmetic as single Lua operators, and constants as literals. */
import ts from "typescript";
import * as lua from "typescript-to-lua";
import {
  constantOf,
  declarationOf,
  type Int32Function,
  int32FunctionOf,
  isInt32,
  isInt32Module,
  isWrappedLiteral,
} from "./constants";
import { runtimeNodes } from "./syntax";

type Context = lua.TransformationContext;

const LUA_OPERATORS: Record<Int32Function, lua.BinaryOperator> = {
  iadd: lua.SyntaxKind.AdditionOperator,
  idiv: lua.SyntaxKind.FloorDivisionOperator,
  imod: lua.SyntaxKind.ModuloOperator,
  imul: lua.SyntaxKind.MultiplicationOperator,
};

function literal(value: number, original: ts.Node): lua.Expression {
  // Lua reads -2147483648 as the negation of a float, but lets hexadecimal wrap.
  if (value === -(2 ** 31)) return lua.createIdentifier("0x80000000", original);
  const number = lua.createNumericLiteral(value, original);
  return value < 0 ? lua.createParenthesizedExpression(number, original) : number;
}

/** The value of a name that is an integer constant at the top level of its module. */
function foldedValue(name: ts.Node, { checker }: Context): number | undefined {
  const declaration = declarationOf(checker, name);
  if (declaration === undefined || !ts.isVariableDeclaration(declaration)) return undefined;
  const value = ts.isSourceFile(declaration.parent.parent.parent) ? constantOf(checker, name) : undefined;
  return isInt32(value) ? value : undefined;
}

/** Whether every use of `name` is compiled away. `{ NAME }` and `export { NAME }` still need the variable. */
function isCompiledAway(name: ts.Node, context: Context): boolean {
  if (int32FunctionOf(context.checker, name) !== undefined) return true;
  if (foldedValue(name, context) === undefined) return false;
  return !runtimeNodes(context.sourceFile).some(
    (node) =>
      (ts.isShorthandPropertyAssignment(node) && node.name.text === name.getText()) ||
      (ts.isExportSpecifier(node) && (node.propertyName ?? node.name).text === name.getText()),
  );
}

function rightShift(node: ts.BinaryExpression, unsigned: boolean, context: Context): lua.Expression {
  const value = context.transformExpression(node.left);
  const count = constantOf(context.checker, node.right) ?? 0;
  if (!unsigned && count < 31) {
    return lua.createBinaryExpression(value, literal(2 ** count, node), lua.SyntaxKind.FloorDivisionOperator, node);
  }
  // Lua's own shift fills with zeros.
  const shifted = lua.createBinaryExpression(
    value,
    literal(count, node),
    lua.SyntaxKind.BitwiseRightShiftOperator,
    node,
  );
  return unsigned ? shifted : lua.createBinaryExpression(literal(0, node), shifted, lua.SyntaxKind.SubtractionOperator);
}

export const arithmeticVisitors: lua.Visitors = {
  [ts.SyntaxKind.SourceFile]: (node, context) =>
    isInt32Module(node) ? lua.createFile([], new Set(), "") : (context.superTransformNode(node)[0] as lua.File),

  [ts.SyntaxKind.Identifier]: (node, context) => {
    const value = foldedValue(node, context);
    return value === undefined ? context.superTransformExpression(node) : literal(value, node);
  },

  [ts.SyntaxKind.CallExpression]: (node, context) => {
    const name = int32FunctionOf(context.checker, node.expression);
    if (name === undefined) return context.superTransformExpression(node);
    // Going by way of a product keeps the operands' side effects in order.
    const [left, right] = node.arguments;
    const product = context.transformExpression(ts.factory.createMultiply(left, right)) as lua.BinaryExpression;
    return lua.createBinaryExpression(product.left, product.right, LUA_OPERATORS[name], node);
  },

  [ts.SyntaxKind.BinaryExpression]: (node, context) => {
    const { kind } = node.operatorToken;
    if (kind === ts.SyntaxKind.GreaterThanGreaterThanToken) return rightShift(node, false, context);
    if (kind === ts.SyntaxKind.GreaterThanGreaterThanGreaterThanToken) return rightShift(node, true, context);
    const wrapped = isWrappedLiteral(node) ? constantOf(context.checker, node) : undefined;
    return wrapped === undefined ? context.superTransformExpression(node) : literal(wrapped, node);
  },

  // A module may have only 200 locals, so those that nothing reads are dropped.
  [ts.SyntaxKind.VariableStatement]: (node, context) => {
    const { declarations } = node.declarationList;
    const unread = node.modifiers === undefined && declarations.every(({ name }) => isCompiledAway(name, context));
    return unread ? [] : context.superTransformStatements(node);
  },

  [ts.SyntaxKind.ImportDeclaration]: (node, context) => {
    const scope = context.scopeStack[context.scopeStack.length - 1];
    const earlier = scope.importStatements ?? [];
    scope.importStatements = [];
    const statements = context.superTransformStatements(node);
    const names = runtimeNodes(node).filter(ts.isImportSpecifier);
    const unread = names.filter(({ name }) => isCompiledAway(name, context)).map(({ name }) => name.text);
    const kept = scope.importStatements.filter(
      (statement) => !lua.isVariableDeclarationStatement(statement) || !unread.includes(statement.left[0].text),
    );
    // In `import { assert } from "./assert"`, the module and the function would both be named ____assert.
    const table = names.length > 0 ? kept.find(lua.isVariableDeclarationStatement)?.left[0] : undefined;
    if (table !== undefined) table.text += "_module";
    scope.importStatements = [...earlier, ...kept];
    return statements;
  },
};
