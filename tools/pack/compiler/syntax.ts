import ts from "typescript";

/** `root` and every node under it, leaving out types, which do not run. */
export function runtimeNodes(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isInterfaceDeclaration(node) || (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node))) return;
    if (ts.isHeritageClause(node) && node.token === ts.SyntaxKind.ImplementsKeyword) return;
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

export function isInStandardLibrary(node: ts.Node): boolean {
  return /\/lib\.[\w.]+\.d\.ts$/.test(node.getSourceFile().fileName);
}

/** Whether typescript-to-lua gives a function a hidden first parameter, under `noImplicitSelf`. */
export function takesSelf(signature: ts.SignatureDeclaration | ts.JSDocSignature): boolean {
  const first = signature.parameters.at(0);
  if (first !== undefined && ts.isParameter(first) && first.name.getText() === "this")
    return first.type?.kind !== ts.SyntaxKind.VoidKeyword;
  const member = [signature, signature.parent].find((node) => ts.isClassElement(node) || ts.isTypeElement(node));
  if (member === undefined) return isInStandardLibrary(signature);
  return !ts.getJSDocTags(member.parent).some(({ tagName }) => tagName.text === "noSelf");
}
