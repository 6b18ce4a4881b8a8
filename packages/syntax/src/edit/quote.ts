// What is invisible or breaks a line is escaped, as in the peers: all but letters, marks, numbers,
// punctuation, symbols and the plain space.
const NEEDS_ESCAPE = /["\\]|[$%]\{|(?! )[\p{C}\p{Z}]/gu;

function escape(match: string): string {
  switch (match) {
    case "\n":
      return "\\n";
    case "\r":
      return "\\r";
    case "\t":
      return "\\t";
    case '"':
    case "\\":
      return `\\${match}`;
    case "${":
    case "%{":
      return match.charAt(0) + match;
    default: {
      const code = match.codePointAt(0) ?? 0;
      if (code >= 0xd800 && code <= 0xdfff) return "\ufffd";
      return code > 0xffff ? `\\U${code.toString(16).padStart(8, "0")}` : `\\u${code.toString(16).padStart(4, "0")}`;
    }
  }
}

/** A quoted string whose value is exactly this text: nothing in it can act as a template. */
export function quoteString(text: string): string {
  return `"${text.replace(NEEDS_ESCAPE, escape)}"`;
}
