const SHORT_ESCAPES = '\x07\b\f\n\r\t\v"\\';
const ESCAPE_LETTERS = 'abfnrtv"\\';

/** Quotes a string as Go's `%q` does, which is the form in the peers' messages and in the order of their sets. */
export function quote(text: string): string {
  if (!/[^ !#-[\]-~]/.test(text)) return `"${text}"`;
  return `"${text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, escape)}"`;
}

function escape(character: string): string {
  const short = SHORT_ESCAPES.indexOf(character);
  if (short >= 0) return `\\${ESCAPE_LETTERS.charAt(short)}`;
  const code = character.codePointAt(0) ?? 0;
  const hex = code.toString(16);
  if (code < 0x80) return `\\x${hex.padStart(2, "0")}`;
  return code < 0x10000 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}
