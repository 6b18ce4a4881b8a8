import { MAX_NESTING, MAX_SYNTAX_ERRORS } from "../limits.ts";
import { identifierEnd, lineStart, skipBlanks } from "../scan/characters.ts";
import { Scanner } from "../scan/scanner.ts";
import { bracketChange } from "../scan/token.ts";
import { error, type Diagnostic } from "../source/diagnostic.ts";
import type { Cursor } from "./cursor.ts";

/** How many tokens past a likely end to look for the brackets to close after all. */
const LOOKAHEAD = 20_000;

/** Whether an argument or a block header seems to start at an offset. */
function startsItem(text: string, at: number): boolean {
  const nameEnd = identifierEnd(text, at);
  const next = skipBlanks(text, nameEnd);
  return nameEnd > at && /^(?:=[^=>]|["{])/.test(text.slice(next, next + 2));
}

/**
 * Where the argument or block at `start`, which does not parse, ends: at the first line break
 * outside its brackets, or at the brace that closes the block around it. If its brackets do not
 * balance, indentation decides: it ends before the next item that is indented no deeper.
 */
function brokenItemEnd(text: string, start: number): number {
  const line = lineStart(text, start);
  const indentation = skipBlanks(text, line) - line;
  const scanner = new Scanner(text, start);
  let depth = 0;
  let likelyEnd: number | undefined;
  let lookahead = LOOKAHEAD;
  for (let kind = scanner.next(); kind !== "end"; kind = scanner.next()) {
    if (likelyEnd !== undefined && lookahead-- === 0) break;
    if (depth === 0 && kind === "}" && scanner.start > start) return scanner.start;
    depth = Math.max(0, depth + bracketChange(kind));
    if (kind !== "newline") continue;
    if (depth === 0) return scanner.start;
    const first = skipBlanks(text, scanner.end);
    const nextIndentation = first - scanner.end;
    if (nextIndentation < indentation && text[first] === "}") return likelyEnd ?? scanner.start;
    if (nextIndentation <= indentation && startsItem(text, first)) likelyEnd ??= scanner.start;
  }
  return likelyEnd ?? text.length;
}

/** Notes a mistake. After too many, it moves to the end of the source. */
export function report(cursor: Cursor, diagnostic: Diagnostic): void {
  const { diagnostics } = cursor;
  if (diagnostics.length > MAX_SYNTAX_ERRORS) return;
  if (diagnostics.push(diagnostic) <= MAX_SYNTAX_ERRORS) return;
  const detail = `The rest of this file was not read. Fix the first ${MAX_SYNTAX_ERRORS} mistakes and try again.`;
  diagnostics[MAX_SYNTAX_ERRORS] = error("Too many syntax errors", detail, diagnostic.subject);
  cursor.seek(cursor.text.length);
}

/**
 * Reports a mistake and moves past the item at `start`, keeping the comments in it.
 * Nesting past the limit ends the file instead.
 */
export function recover(cursor: Cursor, diagnostic: Diagnostic, start: number): void {
  const { text } = cursor;
  cursor.skipsNewlines = false;
  let end = text.length;
  if (cursor.depth <= MAX_NESTING) {
    end = brokenItemEnd(text, start);
    cursor.seek(start);
    const scanner = new Scanner(text, start);
    while (scanner.next() !== "end" && scanner.start < end) {
      if (scanner.kind === "comment") cursor.keepComment(scanner.start, scanner.end);
    }
  }
  cursor.seek(end);
  // The item may have taken the closing braces of the blocks around it, which is no second mistake.
  cursor.skippedToEnd = end === text.length;
  report(cursor, diagnostic);
}
