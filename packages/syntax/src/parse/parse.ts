import { checkLength } from "../limits.ts";
import { contentStart } from "../scan/characters.ts";
import { error, type Diagnostic } from "../source/diagnostic.ts";
import type { SourceFile, SourceRange } from "../source/range.ts";
import type { Expression } from "../tree/expression.ts";
import { emptyBody } from "../tree/empty-body.ts";
import type { ParsedExpression, ParsedFile } from "../tree/structure.ts";
import { parseFileBody } from "./body.ts";
import { Cursor, diagnosticOf, SyntaxFailure } from "./cursor.ts";
import { parseExpressionAt } from "./expression.ts";
import { describeCharacter } from "./invalid-token.ts";
import { parseBareTemplate } from "./template.ts";

/** Parses a file in native syntax. After a mistake it goes on with the next argument or block. */
export function parseFile(text: string, name = "<input>"): ParsedFile {
  const file: SourceFile = { name, text };
  const tooLong = checkLength(file);
  if (tooLong)
    return { file, body: emptyBody({ file, start: 0, end: text.length }), comments: [], diagnostics: [tooLong] };
  const cursor = new Cursor(file);
  cursor.seek(contentStart(text));
  const body = parseFileBody(cursor);
  if (cursor.diagnostics.length === 0) cursor.diagnostics.push(...checkLineEndings(file));
  return { file, body, comments: cursor.comments, diagnostics: cursor.diagnostics };
}

/** Where carriage returns alone end the lines, the first comment would silently take all that follows. */
function checkLineEndings(file: SourceFile): Diagnostic[] {
  const start = file.text.includes("\n") ? -1 : file.text.trimEnd().indexOf("\r");
  return start < 0 ? [] : [error("Invalid character", describeCharacter("\r"), { file, start, end: start + 1 })];
}

/** Parses one expression, in which line breaks mean nothing, as inside parentheses. */
export function parseExpression(text: string, name = "<expression>"): ParsedExpression {
  return parseWhole({ name, text }, parseLoneExpression);
}

/** Parses a template without quotes around it, as in a template file. */
export function parseTemplate(text: string, name = "<template>"): ParsedExpression {
  return parseWhole({ name, text }, parseLoneTemplate);
}

/** Reads all of the cursor's text, which lies at `range`. */
export type Grammar = (cursor: Cursor, range: SourceRange) => Expression;

function parseWhole(file: SourceFile, grammar: Grammar): ParsedExpression {
  const range = { file, start: 0, end: file.text.length };
  try {
    const tooLong = checkLength(file);
    if (tooLong) throw new SyntaxFailure(tooLong);
    return { expression: grammar(new Cursor(file), range), diagnostics: [] };
  } catch (thrown) {
    return { expression: { kind: "invalid", range }, diagnostics: [diagnosticOf(thrown)] };
  }
}

export function parseLoneExpression(cursor: Cursor): Expression {
  cursor.skipsNewlines = true;
  cursor.seek(contentStart(cursor.text));
  const expression = parseExpressionAt(cursor);
  if (!cursor.at("end")) {
    cursor.unexpected(
      "Extra characters after expression",
      "The expression ends before this. Remove it, or add an operator.",
    );
  }
  return expression;
}

export function parseLoneTemplate(cursor: Cursor, range: SourceRange): Expression {
  cursor.seek(contentStart(cursor.text), "bare");
  return parseBareTemplate(cursor, range);
}
