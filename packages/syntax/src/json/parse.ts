import { checkLength } from "../limits.ts";
import { diagnosticOf } from "../parse/cursor.ts";
import { error, type Diagnostic } from "../source/diagnostic.ts";
import type { SourceFile } from "../source/range.ts";
import { emptyBody } from "../tree/empty-body.ts";
import type { ParsedExpression, ParsedFile } from "../tree/structure.ts";
import { jsonBody } from "./structure.ts";
import { JsonReader } from "./value.ts";

/** Parses one JSON value as an expression, in which strings are templates. */
export function parseJsonExpression(text: string, name = "<expression>"): ParsedExpression {
  const file: SourceFile = { name, text };
  let diagnostic = checkLength(file);
  try {
    if (!diagnostic) return { expression: new JsonReader(file).document(), diagnostics: [] };
  } catch (thrown) {
    diagnostic = diagnosticOf(thrown);
  }
  return { expression: { kind: "invalid", range: { file, start: 0, end: text.length } }, diagnostics: [diagnostic] };
}

/** Parses a file in HCL's JSON syntax. If it is not valid JSON, the body is empty. */
export function parseJsonFile(text: string, name = "<input>"): ParsedFile {
  const { expression: root, diagnostics: found } = parseJsonExpression(text, name);
  const { file } = root.range;
  const range = { file, start: 0, end: text.length };
  const diagnostics: Diagnostic[] = [...found];
  if (root.kind === "object" || root.kind === "tuple") {
    return { file, body: { ...jsonBody(root, diagnostics), range }, comments: [], diagnostics };
  }
  if (found.length === 0) {
    diagnostics.push(error("Root value must be object", "Write an object here, or an array of objects.", root.range));
  }
  return { file, body: emptyBody(range), comments: [], diagnostics };
}
