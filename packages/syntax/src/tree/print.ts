import type { Node } from "./structure.ts";
import { childrenOf } from "./walk.ts";

/**
 * The source of a parsed node, with its comments and spacing; for a file's body, the whole file.
 * Where `replace` gives a text for a node, that text is printed in the node's place.
 */
export function print(node: Node, replace?: (node: Node) => string | undefined): string {
  const { text } = node.range.file;
  const output: string[] = [];
  // The stack holds what is still to print, in reverse: nodes, and the source between them.
  const pending: (Node | string)[] = [node];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === "string") {
      output.push(next);
      continue;
    }
    const replacement = replace?.(next);
    if (replacement !== undefined) {
      output.push(replacement);
      continue;
    }
    let { end } = next.range;
    for (const child of childrenOf(next).toReversed()) {
      pending.push(text.slice(child.range.end, end), child);
      end = child.range.start;
    }
    output.push(text.slice(next.range.start, end));
  }
  return output.join("");
}
