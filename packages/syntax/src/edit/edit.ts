import { parseFile } from "../parse/parse.ts";
import { isIdentifier } from "../scan/characters.ts";
import { error, type Diagnostic } from "../source/diagnostic.ts";
import { textOf } from "../source/range.ts";
import type { Block, Body } from "../tree/structure.ts";
import { locate, type BlockPath } from "./block-path.ts";
import { fitted, indentationAt, insertion, newlineOf, removal, replacement } from "./placement.ts";
import { quoteString } from "./quote.ts";
import type { Rewritten } from "./result.ts";
import { applySplices, type Splice } from "./splice.ts";

type Change = readonly Splice[] | Diagnostic;

function editAt(text: string, path: BlockPath, change: (body: Body, block: Block | undefined) => Change): Rewritten {
  const { body, diagnostics } = parseFile(text);
  if (diagnostics.length > 0) return { text, diagnostics };
  const located = locate(body, path);
  const splices = "diagnostic" in located ? located.diagnostic : change(located.body, located.block);
  return "severity" in splices ? { text, diagnostics: [splices] } : { text: applySplices(text, splices), diagnostics };
}

/** Source for an edit must be one item and no more, or it could add items that nobody asked for. */
function soleItem(source: string, kind: "attribute" | "block"): string | Diagnostic {
  const { body, diagnostics } = parseFile(`${source}\n`, `<new ${kind}>`);
  const item = kind === "block" ? body.blocks[0] : body.attributes[0]?.expression;
  if (diagnostics[0]) return diagnostics[0];
  if (item && body.attributes.length + body.blocks.length === 1)
    return kind === "block" ? source.trim() : textOf(item.range);
  const wanted = kind === "block" ? "block" : "expression";
  return error(`Invalid new ${kind}`, `The source must be exactly one ${wanted}. Make one edit for each.`, body.range);
}

function pathRequired(): Diagnostic {
  return error("Block not found", "The empty path names the file, not a block. Give the block's type and labels.");
}

/** Sets an attribute to an expression's source, adding it if it is absent. `literalSource` writes one for a value. */
export function setAttribute(text: string, path: BlockPath, name: string, expression: string): Rewritten {
  return editAt(text, path, (body, block) => {
    if (!isIdentifier(name)) {
      return error(
        "Invalid argument name",
        `${quoteString(name)} is not a name. Use letters, digits, "_" and "-", and start with a letter.`,
      );
    }
    const source = soleItem(`${name} = ${expression.trimStart()}`, "attribute");
    if (typeof source !== "string") return source;
    const attribute = body.attributes.find((each) => each.name === name);
    return attribute
      ? replacement(attribute, block, source)
      : insertion(body, block, "attribute", `${name} = ${source}`);
  });
}

/** Removes an attribute. If it is absent, nothing changes. */
export function removeAttribute(text: string, path: BlockPath, name: string): Rewritten {
  return editAt(text, path, (body) =>
    body.attributes.filter((each) => each.name === name).map(({ range }) => removal(range)),
  );
}

/** Adds a block, given as source, at the end of the file or block at `path`. */
export function addBlock(text: string, path: BlockPath, block: string): Rewritten {
  return editAt(text, path, (body, owner) => {
    const source = soleItem(block, "block");
    return typeof source === "string" ? insertion(body, owner, "block", source) : source;
  });
}

/** Puts a block, given as source, in place of the one at `path`. */
export function setBlock(text: string, path: BlockPath, block: string): Rewritten {
  return editAt(text, path, (_body, old) => {
    if (!old) return pathRequired();
    const source = soleItem(block, "block");
    if (typeof source !== "string") return source;
    const { start, end } = old.range;
    return [{ start, end, text: fitted(source, indentationAt(old.range), newlineOf(text)) }];
  });
}

/** Removes the block at `path`, with all that it holds. */
export function removeBlock(text: string, path: BlockPath): Rewritten {
  return editAt(text, path, (_body, block) => (block ? [removal(block.range)] : pathRequired()));
}
