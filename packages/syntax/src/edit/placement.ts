import { contentStart, lineStart, newlineLength, skipBlanks } from "../scan/characters.ts";
import { Scanner } from "../scan/scanner.ts";
import { tokenize } from "../scan/tokenize.ts";
import type { SourceRange } from "../source/range.ts";
import type { Attribute, Block, Body } from "../tree/structure.ts";
import { applySplices, type Splice } from "./splice.ts";

/** The file's own line ending. */
export function newlineOf(text: string): string {
  return text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}

export function indentationAt({ file, start }: SourceRange): string {
  const line = lineStart(file.text, start);
  return file.text.slice(line, skipBlanks(file.text, line));
}

/** Gives source the indentation and line ending of its new place. A heredoc's text stays as it is. */
export function fitted(source: string, indentation: string, newline: string): string {
  const splices = tokenize(source)
    .filter(({ kind }) => kind === "newline")
    .map(({ start, end }) => ({ start, end, text: newlineLength(source, end) > 0 ? newline : newline + indentation }));
  return applySplices(source, splices);
}

/** Where the line's break is, if only comments lie between it and `offset`; the file's end counts. */
function breakAfter(text: string, offset: number): number | undefined {
  const scanner = new Scanner(text, offset);
  while (scanner.next() === "comment");
  return scanner.kind === "newline" || scanner.kind === "end" ? scanner.start : undefined;
}

/** That of the block's items, or else one step more than the block's. */
function innerIndentation(body: Body, block: Block | undefined, onOneLine: boolean): string {
  const item = body.attributes[0] ?? body.blocks[0];
  if (item && !onOneLine) return indentationAt(item.range);
  if (!block) return "";
  const outer = indentationAt(block.range);
  return outer + (outer.endsWith("\t") ? "\t" : "  ");
}

function isOnOneLine(block: Block | undefined): block is Block {
  return block !== undefined && breakAfter(block.range.file.text, block.body.range.start + 1) === undefined;
}

/** Opens `name { a = 1 }` or `name {}` into lines, with `addition` after what it holds. */
function opened(block: Block, addition: string): Splice[] {
  const { file, start, end } = block.body.range;
  const newline = newlineOf(file.text);
  const first = skipBlanks(file.text, start + 1);
  const last = first + file.text.slice(first, end - 1).trimEnd().length;
  const closing = { start: last, end: end - 1, text: addition + newline + indentationAt(block.range) };
  if (first === last) return [{ ...closing, start: start + 1 }];
  return [{ start: start + 1, end: first, text: newline + innerIndentation(block.body, block, true) }, closing];
}

/** Puts an attribute after a body's last attribute, or a block at its end after a blank line. */
export function insertion(body: Body, block: Block | undefined, kind: "attribute" | "block", source: string): Splice[] {
  const { text } = body.range.file;
  const newline = newlineOf(text);
  const indentation = innerIndentation(body, block, isOnOneLine(block));
  const item = indentation + fitted(source, indentation, newline);
  const separate = body.blocks.length > 0 || (kind === "block" && body.attributes.length > 0);
  if (isOnOneLine(block)) return opened(block, (separate ? newline : "") + newline + item);

  const anchor =
    kind === "attribute" ? (body.attributes.at(-1)?.range.end ?? (block && body.range.start + 1)) : undefined;
  let at = block ? body.range.end - 1 : text.length;
  if (anchor !== undefined) {
    at = breakAfter(text, anchor) ?? anchor;
    at += newlineLength(text, at);
  } else if (skipBlanks(text, lineStart(text, at)) === at) at = lineStart(text, at);
  const before = text.slice(contentStart(text), at);
  const finish = before === "" || before.endsWith("\n") ? "" : newline;
  const blank = separate && anchor === undefined && !/\n\r?\n$/.test(before.slice(-3)) ? newline : "";
  return [{ start: at, end: at, text: finish + blank + item + newline }];
}

/** Puts a new value in an attribute. */
export function replacement(attribute: Attribute, block: Block | undefined, source: string): Splice[] {
  const { file, start, end } = attribute.expression.range;
  const newline = newlineOf(file.text);
  const value = fitted(source, indentationAt(attribute.range), newline);
  if (tokenize(`${source}\n`).at(-2)?.kind !== "closeHeredoc" || newlineLength(file.text, end) > 0)
    return [{ start, end, text: value }];
  // A heredoc's closing marker must end its line, so what followed the old value moves down.
  const endsBlock = isOnOneLine(block) && file.text[skipBlanks(file.text, end)] === "}";
  return [{ start, end, text: endsBlock ? value : value + newline }, ...(isOnOneLine(block) ? opened(block, "") : [])];
}

/** Takes out an item, and its lines if they hold nothing else. Comments around it stay. */
export function removal({ file, start, end }: SourceRange): Splice {
  const { text } = file;
  const line = lineStart(text, start);
  const after = skipBlanks(text, end);
  const ending = newlineLength(text, after);
  const alone = skipBlanks(text, line) === start && (ending > 0 || after === text.length);
  return alone ? { start: line, end: after + ending, text: "" } : { start, end: after, text: "" };
}
