// Case mapping one code point at a time, as the peers do it. JavaScript's own expands ß and looks at context.

const NON_ASCII = /[^\0-\x7f]/;

function isOneCodePoint(text: string): boolean {
  return text.length === ((text.codePointAt(0) ?? 0) > 0xffff ? 2 : 1);
}

function upperCharacter(character: string): string {
  const full = character.toUpperCase();
  if (isOneCodePoint(full)) return full;
  // Greek letters with a subscript iota have a one-letter capital, at a fixed distance.
  const code = character.charCodeAt(0);
  if (code >= 0x1f80 && code < 0x1fb0) return String.fromCharCode(code | 8);
  return code === 0x1fb3 || code === 0x1fc3 || code === 0x1ff3 ? String.fromCharCode(code + 9) : character;
}

export function toUpper(text: string): string {
  return NON_ASCII.test(text) ? Array.from(text, upperCharacter).join("") : text.toUpperCase();
}

export function toLower(text: string): string {
  if (!NON_ASCII.test(text)) return text.toLowerCase();
  return Array.from(text, (character) => (character === "\u0130" ? "i" : character.toLowerCase())).join("");
}

function titleCharacter(character: string): string {
  const code = character.charCodeAt(0);
  // The Latin digraphs come in threes: upper, title and lower case. Georgian has capitals, but no title case.
  if (code >= 0x1c4 && code <= 0x1cc) return String.fromCharCode(code - ((code - 0x1c4) % 3) + 1);
  if (code >= 0x1f1 && code <= 0x1f3) return "\u01f2";
  return code >= 0x10d0 && code <= 0x10ff ? character : upperCharacter(character);
}

/** A word starts after white space, or after any ASCII character but a letter, a digit or an underscore. */
export function toTitle(text: string): string {
  return text.replace(/(?<=^|[^\w\x80-\u{10ffff}]|\p{White_Space})./gsu, titleCharacter);
}
