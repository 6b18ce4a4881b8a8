// Two patterns in esbuild's output that Node 20 runs slowly, and that are rewritten to mean the same.
import ts from "typescript";

/**
 * `{ ...a, b }` gives every object that it makes a hidden class of its own. That takes several times as long as the copy,
 * and each later read of such an object misses V8's caches. Only a spread in first place does so, and `...null` before it
 * copies nothing.
 */
function leadingSpread(node) {
  if (!ts.isObjectLiteralExpression(node) || node.properties.length < 2) return [];
  const { pos } = node.properties;
  return ts.isSpreadAssignment(node.properties[0]) ? [{ start: pos, end: pos, text: "...null," }] : [];
}

/**
 * Until a function is optimised, `{ a, b: [] }` is made by a deep copy in V8's runtime, at several times the cost of the
 * two literals apart. A comma expression is no literal, and so keeps the outer one shallow.
 */
function nestedLiteral(node) {
  const isLiteral = (each) => ts.isObjectLiteralExpression(each) || ts.isArrayLiteralExpression(each);
  if (!isLiteral(node) || isAssigned(node)) return [];
  const parts = ts.isArrayLiteralExpression(node) ? node.elements : node.properties.map((each) => each.initializer);
  return parts
    .filter((part) => part && isLiteral(part))
    .flatMap(({ pos, end }) => [
      { start: pos, end: pos, text: "(0," },
      { start: end, end, text: ")" },
    ]);
}

/** Whether a literal is really a pattern, as in `[a, { b }] = c`. */
function isAssigned(node) {
  const { parent } = node;
  if (ts.isBinaryExpression(parent))
    return parent.left === node && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.initializer === node;
  const isPart = [
    ts.isArrayLiteralExpression,
    ts.isObjectLiteralExpression,
    ts.isPropertyAssignment,
    ts.isSpreadElement,
    ts.isSpreadAssignment,
  ];
  return isPart.some((test) => test(parent)) && isAssigned(parent);
}

/** The code after the edits that each of `rules` asks for at each node. */
export function edited(code, rules) {
  const edits = [];
  const visit = (node) => {
    for (const rule of rules) edits.push(...rule(node));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("bundle.js", code, ts.ScriptTarget.Latest, true));
  edits.sort((a, b) => a.start - b.start);
  const pieces = edits.map(({ start, text }, index) => code.slice(edits[index - 1]?.end ?? 0, start) + text);
  return pieces.join("") + code.slice(edits.at(-1)?.end ?? 0);
}

export function rewrittenForV8(code) {
  return edited(code, [leadingSpread, nestedLiteral]);
}
