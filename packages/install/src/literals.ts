import { asList, asLiteral, error, type Attribute, type Diagnostic, type Expression } from "@swale/syntax";

function stringOf(expression: Expression): string | undefined {
  const literal = asLiteral(expression);
  return literal.kind === "string" ? literal.value : undefined;
}

/** An argument that must be a plain string. Undefined if it is absent, or after adding a diagnostic. */
export function readString(attribute: Attribute | undefined, diagnostics: Diagnostic[]): string | undefined {
  const text = attribute && stringOf(attribute.expression);
  if (attribute && text === undefined) {
    diagnostics.push(error("Invalid value", `"${attribute.name}" must be a plain string.`, attribute.expression.range));
  }
  return text;
}

/** An argument that must be a list of plain strings. Empty if it is absent, or after adding a diagnostic. */
export function readStrings(attribute: Attribute | undefined, diagnostics: Diagnostic[]): string[] {
  if (!attribute) return [];
  const items = asList(attribute.expression)?.map(stringOf);
  if (items?.every((item) => item !== undefined)) return items;
  const detail = `"${attribute.name}" must be a list of plain strings.`;
  diagnostics.push(error("Invalid value", detail, attribute.expression.range));
  return [];
}
