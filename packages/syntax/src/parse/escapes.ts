import type { Cursor } from "./cursor.ts";

const TEMPLATE_ESCAPE = /\$\$\{|%%\{/g;
const QUOTED_ESCAPE = /\$\$\{|%%\{|\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^]?)/gu;

function decodeEscape(escape: string): string | undefined {
  if (escape[0] !== "\\") return escape.slice(1);
  switch (escape[1]) {
    case "n":
      return "\n";
    case "r":
      return "\r";
    case "t":
      return "\t";
    case '"':
    case "\\":
      return escape[1];
    case "u":
    case "U": {
      const code = Number.parseInt(escape.slice(2), 16);
      return code < 0xd800 || (code > 0xdfff && code <= 0x10ffff) ? String.fromCodePoint(code) : undefined;
    }
    default:
      return undefined;
  }
}

function explain(escape: string): string {
  if (!/^\\u/i.test(escape)) {
    return 'The escapes are \\n, \\r, \\t, \\", \\\\, \\uNNNN and \\UNNNNNNNN. To write a backslash, double it.';
  }
  return escape.length > 2
    ? `${escape} is not a Unicode character. Write a character past U+FFFF as one \\U escape, not as a surrogate pair.`
    : "\\u takes four hexadecimal digits, and \\U takes eight. To write a backslash, double it.";
}

/** The value of literal text between quotes. */
export function decodeQuoted(cursor: Cursor, start: number, end: number): string {
  const text = cursor.text.slice(start, end);
  if (!text.includes("\\")) return decodeUnquoted(text);
  return text.replace(QUOTED_ESCAPE, (escape, index: number) => {
    const at = start + index;
    return (
      decodeEscape(escape) ??
      cursor.fail("Invalid escape sequence", explain(escape), cursor.range(at, at + escape.length))
    );
  });
}

/** The value of literal text in a heredoc or template file, where a backslash is itself. */
export function decodeUnquoted(text: string): string {
  return text.includes("{") ? text.replace(TEMPLATE_ESCAPE, (escape) => escape.slice(1)) : text;
}
