// Finds the places in a syntax tree that name a file or a folder. It evaluates nothing.
import { childrenOf, walk, type CallExpression, type Expression, type Node } from "@swale/syntax";

/** The functions whose first argument is the path of one file. */
const READS_FILE = /^file(?:exists|md5|base64|(?:base64)?sha\d+)?$/;

/** An expression that says what is read. Inside `for` expressions it gives a list, with an item for each turn. */
export interface FileUse {
  /**
   * - `file`, `template`: the path of one file, which for a template may read others.
   * - `pattern`: a path with the wildcards of `fileset`.
   * - `text`: a template itself.
   */
  readonly kind: "file" | "template" | "pattern" | "text";
  readonly expression: Expression;
}

type Loop = Extract<Expression, { kind: "for" | "templateFor" }>;

function mentions(expression: Expression, { keyName, valueName }: Loop): boolean {
  let found = false;
  walk(expression, (node) => {
    found ||= node.kind === "variable" && (node.name === keyName || node.name === valueName);
  });
  return found;
}

/** An expression that gives the values of another in every turn of the loops around it, innermost last. */
function inEveryTurn(expression: Expression, loops: readonly Loop[]): Expression {
  return loops.reduceRight((value, loop): Expression => {
    if (!mentions(value, loop)) return value;
    const { keyName, valueName, collection } = loop;
    const each = { keyName, valueName, collection, value, range: expression.range };
    return { kind: "for", ...each, key: undefined, condition: undefined, grouped: false };
  }, expression);
}

function useByCall({ name, args: [first, second], range }: CallExpression): FileUse | undefined {
  const called = name.replace(/^core::/, "");
  if (!first) return undefined;
  if (READS_FILE.test(called)) return { kind: "file", expression: first };
  if (called === "templatefile") return { kind: "template", expression: first };
  if (called === "templatestring") return { kind: "text", expression: first };
  if (called !== "fileset") return undefined;
  const parts: Expression[] = [first, { kind: "string", value: "/", range }, second ?? { kind: "invalid", range }];
  return { kind: "pattern", expression: { kind: "template", parts, range } };
}

/** The calls of functions that read files, anywhere in a node. */
export function fileCallsIn(root: Node): FileUse[] {
  const uses: FileUse[] = [];
  const pending: { node: Node; loops: readonly Loop[] }[] = [{ node: root, loops: [] }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, loops } = next;
    const use = node.kind === "call" ? useByCall(node) : undefined;
    if (use) uses.push({ kind: use.kind, expression: inEveryTurn(use.expression, loops) });
    const loop = node.kind === "for" || node.kind === "templateFor" ? node : undefined;
    for (const child of childrenOf(node))
      pending.push({ node: child, loops: loop && child !== loop.collection ? [...loops, loop] : loops });
  }
  return uses;
}
