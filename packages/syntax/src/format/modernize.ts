import { quoteString } from "../edit/quote.ts";
import type { Splice } from "../edit/splice.ts";
import { parseFile } from "../parse/parse.ts";
import { tokenize } from "../scan/tokenize.ts";
import { textOf, type SourceRange } from "../source/range.ts";
import type { Expression } from "../tree/expression.ts";
import type { Block, Body } from "../tree/structure.ts";

function modernType(source: string): string | undefined {
  switch (source) {
    case "list":
    case "map":
    case "set":
      return `${source}(any)`;
    case '"string"':
      return "string";
    case '"list"':
      return "list(string)";
    case '"map"':
      return "map(string)";
    default:
      return undefined;
  }
}

/** `"${x}"` as `x`, in parentheses if it has several lines. */
function unwrapped(expression: Expression, blockOnOneLine: boolean): string | undefined {
  if (expression.kind !== "wrap") return undefined;
  const source = textOf(expression.range);
  const all = tokenize(source).slice(2, -2);
  const tokens = all.slice(
    all.findIndex(({ kind }) => kind !== "newline"),
    all.findLastIndex(({ kind }) => kind !== "newline") + 1,
  );
  let quotes = 0;
  let multiline = false;
  for (const [index, { kind }] of tokens.entries()) {
    if (kind === "openQuote") quotes++;
    else if (kind === "closeQuote") quotes--;
    // The peers leave it alone if a heredoc inside has a sequence of its own.
    else if (kind === "closeSequence" && quotes === 0) return undefined;
    else if (kind === "newline") {
      // To them, the break after a line comment is part of the comment.
      const previous = tokens[index - 1];
      multiline ||= previous?.kind !== "comment" || source.startsWith("/*", previous.start);
    }
  }
  const first = tokens[0];
  const last = tokens.at(-1);
  const inner = source.slice(first?.start, last?.end);
  const result = multiline && !(first?.kind === "(" && last?.kind === ")") ? `(${inner})` : inner;
  // With comments or line breaks inside, the peers' rewrite can break the file. We then leave it.
  if (!source.includes("\n")) return result;
  const trial = blockOnOneLine ? `b { a = ${result} }\n` : `a = ${result}\n`;
  if (parseFile(trial).diagnostics.length > 0) return undefined;
  const endsInLineComment = last?.kind === "comment" && !source.startsWith("/*", last.start);
  return endsInLineComment ? `${result}\n` : result;
}

function replace(range: SourceRange, text: string | undefined, splices: Splice[]): void {
  if (text !== undefined && text !== textOf(range)) splices.push({ start: range.start, end: range.end, text });
}

function quoteLabels({ labels, labelRanges }: Block, splices: Splice[]): void {
  for (const [index, range] of labelRanges.entries())
    replace(range, quoteString((labels[index] ?? "").normalize()), splices);
}

function visit(body: Body, owner: Block | undefined, topLevel: boolean, splices: Splice[]): void {
  const isVariable = topLevel && owner?.type === "variable";
  for (const { name, expression, range } of body.attributes) {
    if (isVariable && name === "type") replace(expression.range, modernType(textOf(expression.range)), splices);
    else if (expression.kind === "wrap") {
      const oneLine = owner !== undefined && !range.file.text.slice(range.end, body.range.end).includes("\n");
      replace(expression.range, unwrapped(expression, oneLine), splices);
    }
  }
  for (const block of body.blocks) {
    quoteLabels(block, splices);
    visit(block.body, block, owner === undefined, splices);
  }
}

/** The changes beyond white space: lone interpolations, old spellings of types, unquoted labels. */
export function modernize(root: Body): Splice[] {
  const splices: Splice[] = [];
  visit(root, undefined, false, splices);
  return splices;
}
