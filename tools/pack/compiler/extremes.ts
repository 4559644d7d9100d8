/** Writes `Math.min`, `Math.max` and `Math.abs` as comparisons, which cost a fraction of a native call. */
import ts from "typescript";
import * as lua from "typescript-to-lua";
import { declarationOf, int32FunctionOf } from "./constants";
import { isInStandardLibrary, runtimeNodes } from "./syntax";

type Context = lua.TransformationContext;

function mathFunctionOf({ expression }: ts.CallExpression, { checker }: Context): string | undefined {
  if (!ts.isPropertyAccessExpression(expression) || !ts.isIdentifier(expression.expression)) return undefined;
  const owner = expression.expression.text === "Math" ? declarationOf(checker, expression.expression) : undefined;
  return owner !== undefined && isInStandardLibrary(owner) ? expression.name.text : undefined;
}

/** In `total += Math.max(f(), 0)`, moving `f()` to a statement of its own would run it before `total` is read. */
function mustStayInPlace(call: ts.CallExpression, context: Context): boolean {
  const assignment = ts.findAncestor(call, (node) => {
    const kind = ts.isBinaryExpression(node) ? node.operatorToken.kind : ts.SyntaxKind.Unknown;
    return kind >= ts.SyntaxKind.FirstCompoundAssignment && kind <= ts.SyntaxKind.LastCompoundAssignment;
  });
  const calls = assignment === undefined ? [] : runtimeNodes(assignment).filter(ts.isCallExpression);
  return calls.some(
    (other) => (mathFunctionOf(other, context) ?? int32FunctionOf(context.checker, other.expression)) === undefined,
  );
}

/** Evaluates the arguments once each and in order, giving expressions that are safe to repeat. */
function operandsOf(call: ts.CallExpression, context: Context): lua.Expression[] {
  const plain = call.arguments.every((argument) => ts.isIdentifier(argument) || ts.isNumericLiteral(argument));
  return call.arguments.map((argument) => {
    const value = context.transformExpression(argument);
    if (plain || lua.isNumericLiteral(value)) return value;
    const temporary = context.createTempNameForNode(argument);
    context.addPrecedingStatements(lua.createVariableDeclarationStatement(temporary, value, argument));
    return lua.cloneIdentifier(temporary);
  });
}

/** `left < right and ifLess or otherwise`, which is sound because no number is false in Lua. */
function choose([left, right]: lua.Expression[], ifLess: lua.Expression, otherwise: lua.Expression): lua.Expression {
  const less = lua.createBinaryExpression(left, right, lua.SyntaxKind.LessThanOperator);
  const chosen = lua.createBinaryExpression(less, ifLess, lua.SyntaxKind.AndOperator);
  return lua.createBinaryExpression(chosen, otherwise, lua.SyntaxKind.OrOperator);
}

export const extremeVisitors: lua.Visitors = {
  [ts.SyntaxKind.CallExpression]: (node, context) => {
    const name = mathFunctionOf(node, context);
    if (name === undefined || node.arguments.some(ts.isSpreadElement) || mustStayInPlace(node, context)) {
      return context.superTransformExpression(node);
    }
    if (name === "abs") {
      const [value] = operandsOf(node, context);
      const zero = lua.createNumericLiteral(0);
      return choose([value, zero], lua.createUnaryExpression(value, lua.SyntaxKind.NegationOperator), value);
    }
    if ((name !== "min" && name !== "max") || node.arguments.length !== 2)
      return context.superTransformExpression(node);
    const [a, b] = operandsOf(node, context);
    return name === "min" ? choose([a, b], a, b) : choose([a, b], b, a);
  },
};
