/** The members of a JSON object. */
export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The object in a text of credentials, if it is one. The parser's own message would quote the text, which is a secret. */
export function fieldsIn(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text.trim());
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
