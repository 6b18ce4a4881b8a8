import type { Expression, Step } from "./expression.ts";
import type { Node } from "./structure.ts";

function collectKeys(steps: readonly Step[], into: Expression[]): Expression[] {
  for (const step of steps) {
    if (step.kind === "index") into.push(step.key);
    else if (step.kind === "splat") collectKeys(step.each, into);
  }
  return into;
}

/** The nodes directly inside a node, in source order. */
export function childrenOf(node: Expression): readonly Expression[];
export function childrenOf(node: Node): readonly Node[];
export function childrenOf(node: Node): readonly Node[] {
  switch (node.kind) {
    case "variable":
    case "string":
    case "number":
    case "bool":
    case "null":
    case "invalid":
      return [];
    case "traversal":
      return collectKeys(node.steps, [node.source]);
    case "template":
      return node.parts;
    case "call":
      return node.args;
    case "tuple":
      return node.items;
    case "object": {
      const children: Expression[] = [];
      for (const item of node.items) children.push(item.key, item.value);
      return children;
    }
    case "attribute":
    case "wrap":
    case "parentheses":
      return [node.expression];
    case "conditional":
    case "templateIf":
      return [node.condition, node.whenTrue, node.whenFalse];
    case "binary":
      return [node.first, ...node.rest.map((term) => term.operand)];
    case "unary":
      return [node.operand];
    case "for":
      return [node.collection, node.key, node.value, node.condition].filter((child) => child !== undefined);
    case "templateFor":
      return [node.collection, node.body];
    case "block":
      return [node.body];
    case "body":
      return [...node.attributes, ...node.blocks].sort((a, b) => a.range.start - b.range.start);
  }
}

/** Visits a node and all inside it, parents first, in source order. `false` skips a node's inside. */
export function walk(node: Node, visit: (node: Node) => boolean | void): void {
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (visit(next) === false) continue;
    for (const child of childrenOf(next).toReversed()) pending.push(child);
  }
}

/** The nodes that hold the character at an offset, from `root` to the innermost. */
export function pathAt(root: Node, offset: number): Node[] {
  const holds = ({ range }: Node): boolean => range.start <= offset && offset < range.end;
  const path: Node[] = [];
  for (let node = [root].find(holds); node; node = childrenOf(node).find(holds)) path.push(node);
  return path;
}

/** The innermost node that holds the character at an offset. `offsetAt` gives one for a line and column. */
export function nodeAt(root: Node, offset: number): Node | undefined {
  return pathAt(root, offset).at(-1);
}
