interface InvalidToken {
  readonly summary: string;
  readonly detail: string;
  /** How much of the token to point at. */
  readonly length: number;
}

/** Names the likely cause of a character that belongs nowhere, in either syntax. */
export function describeCharacter(character: string): string {
  const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  switch (character) {
    case "'":
      return 'Single quotes do not make a string. Use double quotes (").';
    case "`":
      return 'Backticks do not make a string. Use double quotes ("), or a heredoc for several lines.';
    case "“":
    case "”":
    case "‘":
    case "’":
      return 'Curly quotes, as word processors write them, do not make a string. Use straight double quotes (").';
    case ";":
      return "Semicolons separate nothing here. Put each argument on its own line, and commas between items.";
    case "$":
      return 'An interpolation, "${...}", works only inside a string. Here, write the expression by itself.';
    case "\r":
      return "This carriage return has no line feed after it. Save the file with LF or CRLF line endings.";
    case "\0":
    case "\ufffd":
      return "The file is not UTF-8 text; it may be UTF-16 or a legacy encoding. Save it as UTF-8.";
    case "\ufeff":
      return "A byte order mark may only be the first character of a file. Remove this one.";
    default:
      return /[\s\p{C}]/u.test(character)
        ? `The invisible character ${code} is not allowed here. Remove it, or use a plain space.`
        : `The character ${character} (${code}) has no meaning here. Remove it, or put it in a quoted string.`;
  }
}

export function describeInvalidToken(text: string): InvalidToken {
  const { length } = text;
  if (text.startsWith("/*")) {
    return { summary: "Unterminated comment", detail: 'This comment never ends. Close it with "*/".', length: 2 };
  }
  if (text.startsWith("<<")) {
    const detail =
      'A heredoc starts with "<<" or "<<-" and an unquoted name. Nothing may follow on that line, not even a space.';
    return { summary: "Invalid expression", detail, length };
  }
  if ("&|^~".includes(text)) {
    const detail = 'There are no bitwise operators. The logical operators are "&&", "||" and "!".';
    return { summary: "Unsupported operator", detail, length };
  }
  const summary = text === "\0" || text === "\ufffd" ? "Invalid character encoding" : "Invalid character";
  return { summary, detail: describeCharacter(text), length };
}
