import type { Expression, ForExpression } from "../tree/expression.ts";
import type { Cursor } from "./cursor.ts";
import { parseExpressionAt } from "./expression.ts";

export type ForClause = Pick<ForExpression, "keyName" | "valueName" | "collection">;

const INVALID = "Invalid 'for' expression";

/** ForClause = "for" Identifier ("," Identifier)? "in" Expression */
export function parseForClause(cursor: Cursor, summary: string): ForClause {
  const form = 'The form is "for value in collection" or "for key, value in collection".';
  const name = (): string =>
    cursor.at("identifier") ? cursor.take() : cursor.unexpected(summary, `A name must come here. ${form}`);
  cursor.advance();
  const first = name();
  const second = cursor.eat(",") ? name() : undefined;
  if (!cursor.atKeyword("in")) cursor.unexpected(summary, `The word "in" must come here. ${form}`);
  cursor.advance();
  const collection = parseExpressionAt(cursor);
  return { keyName: second === undefined ? undefined : first, valueName: second ?? first, collection };
}

/**
 * For = "[" ForClause ":" Expression ("if" Expression)? "]"
 *     | "{" ForClause ":" Expression "=>" Expression "..."? ("if" Expression)? "}"
 */
export function parseFor(cursor: Cursor, start: number, closer: "]" | "}", outer: boolean): Expression {
  const { keyName, valueName, collection } = parseForClause(cursor, INVALID);
  if (!cursor.eat(":")) cursor.unexpected(INVALID, "Put a colon after the collection.");
  let key: Expression | undefined;
  let grouped = false;
  let value = parseExpressionAt(cursor);
  if (closer === "}") {
    if (!cursor.eat("=>"))
      cursor.unexpected(INVALID, 'An object needs "key => value". To build a list, use square brackets.');
    key = value;
    value = parseExpressionAt(cursor);
    grouped = cursor.eat("...");
  } else if (cursor.at("=>") || cursor.at("...")) {
    cursor.unexpected(
      INVALID,
      `A list has no keys, so "${cursor.kind}" has no meaning here. To build an object, use braces.`,
    );
  }
  let condition: Expression | undefined;
  if (cursor.atKeyword("if")) {
    cursor.advance();
    condition = parseExpressionAt(cursor);
  }
  if (!cursor.at(closer)) {
    cursor.unexpectedInside(start, "'for' expression", INVALID, `The expression ends here. Close it with "${closer}".`);
  }
  cursor.close(outer);
  return {
    kind: "for",
    keyName,
    valueName,
    collection,
    key,
    value,
    condition,
    grouped,
    range: cursor.rangeFrom(start),
  };
}
