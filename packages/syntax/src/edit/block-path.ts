import { error, type Diagnostic } from "../source/diagnostic.ts";
import type { Block, Body } from "../tree/structure.ts";
import { quoteString } from "./quote.ts";

/** A block's type; or its type and labels; or, where several have the same, which of them (from 0). */
export type BlockSelector =
  | string
  | readonly [type: string, ...labels: string[]]
  | { readonly type: string; readonly labels?: readonly string[]; readonly index: number };

/** The way from a file down to a block. The empty path is the file itself. */
export type BlockPath = readonly BlockSelector[];

export type Located = { readonly block: Block | undefined; readonly body: Body } | { readonly diagnostic: Diagnostic };

function expand(selector: BlockSelector): { type: string; labels?: readonly string[]; index?: number } {
  if (typeof selector === "string") return { type: selector };
  if ("type" in selector) return selector;
  const [type, ...labels] = selector;
  return { type, labels };
}

export function locate(root: Body, path: BlockPath): Located {
  let block: Block | undefined;
  let body = root;
  for (const selector of path) {
    const { type, labels = [], index } = expand(selector);
    const matches = body.blocks.filter(
      (each) =>
        each.type === type &&
        each.labels.length === labels.length &&
        labels.every((label, at) => label === each.labels[at]),
    );
    const header = [type, ...labels.map(quoteString)].join(" ");
    const found = matches[index ?? 0];
    if (!found) {
      const detail = `There is no block ${header}${index ? ` with index ${index}` : ""} here. Check the path, or add the block first.`;
      return { diagnostic: error("Block not found", detail, block?.headerRange) };
    }
    if (index === undefined && matches.length > 1) {
      const detail = `There are ${matches.length} blocks ${header} here. Choose one with an index.`;
      return { diagnostic: error("Ambiguous block", detail, found.headerRange) };
    }
    block = found;
    body = found.body;
  }
  return { block, body };
}

/** The block at a path in native syntax, if there is exactly one. */
export function findBlock(root: Body, path: BlockPath): Block | undefined {
  const located = locate(root, path);
  return "block" in located ? located.block : undefined;
}
