/** Writes `for (const item of array)` as a numeric loop, because `ipairs` costs a native call for each item. */
import ts from "typescript";
import * as lua from "typescript-to-lua";
import { runtimeNodes } from "./syntax";

const RESIZING_METHODS = new Set(["push", "pop", "shift", "unshift", "splice"]);

/** A numeric loop reads the length once, so a loop that visibly changes it keeps `ipairs`. */
function resizesItsArray(loop: ts.ForOfStatement): boolean {
  return runtimeNodes(loop.statement)
    .filter(ts.isPropertyAccessExpression)
    .filter((access) => access.expression.getText() === loop.expression.getText())
    .some(({ name, parent }) =>
      name.text === "length"
        ? ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken
        : RESIZING_METHODS.has(name.text),
    );
}

function arrayOf(loop: lua.ForInStatement): lua.Expression | undefined {
  const [iterator] = loop.expressions;
  if (!lua.isCallExpression(iterator) || !lua.isIdentifier(iterator.expression)) return undefined;
  return iterator.expression.text === "ipairs" ? iterator.params[0] : undefined;
}

export const loopVisitors: lua.Visitors = {
  [ts.SyntaxKind.ForOfStatement]: (node, context) =>
    context.superTransformStatements(node).map((loop) => {
      if (!lua.isForInStatement(loop)) return loop;
      const array = arrayOf(loop);
      if (array === undefined || resizesItsArray(node)) return loop;

      const items = lua.createIdentifier(context.createTempName("items"));
      const index = lua.createIdentifier(context.createTempName("index"));
      const item = lua.createVariableDeclarationStatement(
        loop.names[1],
        lua.createTableIndexExpression(items, index),
        node,
      );
      const body = lua.createBlock([item, ...loop.body.statements]);
      const length = lua.createUnaryExpression(items, lua.SyntaxKind.LengthOperator);
      return lua.createDoStatement([
        lua.createVariableDeclarationStatement(items, array, node),
        lua.createForStatement(body, index, lua.createNumericLiteral(1), length, undefined, node),
      ]);
    }),
};
