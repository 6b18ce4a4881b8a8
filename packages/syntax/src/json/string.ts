import { Cursor, diagnosticOf } from "../parse/cursor.ts";
import { parseLoneTemplate, type Grammar } from "../parse/parse.ts";
import type { SourceRange } from "../source/range.ts";
import type { Expression } from "../tree/expression.ts";

/** Maps offsets in a JSON string's value to offsets in its file. `range` includes the quotes. */
function locator(value: string, range: SourceRange): (offset: number) => number {
  const first = range.start + 1;
  if (value.length === range.end - first - 1) return (offset) => first + offset;
  const { text } = range.file;
  // Each escape stands for one UTF-16 code unit.
  const offsets = new Uint32Array(value.length + 1);
  for (let index = 0, at = first; index <= value.length; index++) {
    offsets[index] = at;
    at += text[at] !== "\\" ? 1 : text[at + 1] === "u" ? 6 : 2;
  }
  return (offset) => offsets[offset] ?? range.end;
}

/** Parses native syntax that is held in a JSON string. A mistake stays in an `invalid` node. */
export function parseEmbedded(value: string, range: SourceRange, grammar: Grammar, depth = 0): Expression {
  const cursor = new Cursor(range.file, { text: value, locate: locator(value, range) });
  cursor.depth = depth;
  try {
    return grammar(cursor, range);
  } catch (thrown) {
    return { kind: "invalid", diagnostic: diagnosticOf(thrown), range };
  }
}

/** A JSON string in its usual reading, as a template. */
export function stringExpression(jsonText: string, range: SourceRange, depth: number): Expression {
  if (!jsonText.includes("${") && !jsonText.includes("%{")) return { kind: "string", value: jsonText, jsonText, range };
  return Object.assign(parseEmbedded(jsonText, range, parseLoneTemplate, depth), { jsonText });
}

/** The text of a node that was written as a JSON string. */
export function jsonTextOf(expression: Expression): string | undefined {
  return "jsonText" in expression ? expression.jsonText : undefined;
}
