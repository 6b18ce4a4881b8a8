// In Node 20, `{ ...a, b }` gives every object that it makes a hidden class of its own. That takes several times as long
// as the copy, and each later read of such an object misses V8's caches. Only a spread in first place does so.
import ts from "typescript";

/** Puts `...null`, which copies nothing, before the leading spread of each object literal that goes on after it. */
export function withSharedShapes(code) {
  const places = [];
  const visit = (node) => {
    if (ts.isObjectLiteralExpression(node) && node.properties.length > 1 && ts.isSpreadAssignment(node.properties[0]))
      places.push(node.properties.pos);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("bundle.js", code, ts.ScriptTarget.Latest));
  return [0, ...places].map((start, index) => code.slice(start, places[index])).join("...null,");
}
