import { BACKSLASH, CR, DOLLAR, LF, OPEN_BRACE, PERCENT, QUOTE } from "./characters.ts";
import { lineEnd, skipWhiteSpace } from "./characters.ts";

/**
 * Where a run of literal text ends: at a template sequence, a line break, the end of the source,
 * or in a quoted string at its closing quote. Escapes are part of the text.
 */
export function textEnd(text: string, start: number, quoted: boolean): number {
  let at = start;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > BACKSLASH) continue;
    if (code === DOLLAR || code === PERCENT) {
      const next = text.charCodeAt(at + 1);
      if (next === OPEN_BRACE) break;
      if (next === code && text.charCodeAt(at + 2) === OPEN_BRACE) at += 2;
    } else if (code === LF || code === CR || (quoted && code === QUOTE)) {
      break;
    } else if (quoted && code === BACKSLASH) {
      const next = text.charCodeAt(at + 1);
      if (next !== LF && next !== CR && at + 1 < text.length) at++;
    }
  }
  return at;
}

/** The end of the line at `start`, if it holds the marker and only white space besides; or -1. */
export function closingMarkerEnd(text: string, start: number, marker: string): number {
  const end = lineEnd(text, start);
  const first = skipWhiteSpace(text, start, end);
  const closes = text.startsWith(marker, first) && skipWhiteSpace(text, first + marker.length, end) === end;
  return closes && end < text.length ? end : -1;
}
