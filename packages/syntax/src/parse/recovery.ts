import { identifierEnd, lineStart, skipBlanks } from "../scan/characters.ts";
import { Scanner } from "../scan/scanner.ts";
import { bracketChange } from "../scan/token.ts";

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
export function brokenItemEnd(text: string, start: number): number {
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
