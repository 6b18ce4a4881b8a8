// The peers let quoted strings and bracketed collections go on at any indentation, as when a template puts JSON into
// YAML. YAML 1.2 and the library do not. Leading spaces mean nothing inside either, so adding some keeps the meaning.
import { checkStringLength } from "../../../limits.ts";
import { closes, opens, type Token, tokensFrom } from "./tokens.ts";

const isQuoted = ({ type }: Token): boolean => type === "single-quoted-scalar" || type === "double-quoted-scalar";

function endOfNode(text: string, start: number): number {
  let depth = 0;
  for (const token of tokensFrom(text, start)) {
    depth += opens(token) ? 1 : closes(token) ? -1 : 0;
    if (depth === 0) return token.end;
  }
  return text.length;
}

function nextOfManyLines(text: string, from: number): readonly [start: number, end: number] | undefined {
  let end = from;
  for (const token of tokensFrom(text, from)) {
    if (token.start < end || !(opens(token) || isQuoted(token))) continue;
    end = endOfNode(text, token.start);
    if (text.slice(token.start, end).includes("\n")) return [token.start, end];
  }
  return undefined;
}

/** Indents the later lines of each quoted or bracketed node past the column at which it starts. */
export function indentContinuations(text: string): string {
  let indented = "";
  let at = 0;
  for (let node = nextOfManyLines(text, at); node; node = nextOfManyLines(text, at)) {
    const [start, end] = node;
    const margin = " ".repeat(start - text.lastIndexOf("\n", start));
    const lines = text.slice(start, end).split("\n");
    checkStringLength(indented.length + margin.length * lines.length);
    indented += text.slice(at, start) + lines.join(`\n${margin}`);
    at = end;
  }
  return indented + text.slice(at);
}
