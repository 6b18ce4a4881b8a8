import { isMapping, numbers, SENSITIVE, walk, type Value } from "@swale/values";

/** Anything shorter is found inside other text by chance, and hiding it there would show what it is. */
export const MIN_CONTAINED_LENGTH = 4;
/** A line or a JSON member of a secret counts as a secret of its own from this length on. */
const MIN_PIECE_LENGTH = 8;
/** A message may show only the start of a long value. */
const HEAD_LENGTH = 64;

/** The text of a string or a number. */
export function textOf(value: Value): string | undefined {
  if (value.kind === "number") return numbers.format(value.value);
  return value.kind === "string" ? value.value : undefined;
}

/** The strings and numbers in a value, at any depth. */
export function textsIn(value: Value): string[] {
  const texts: string[] = [];
  walk(value, (part) => {
    const text = textOf(part);
    if (text) texts.push(text);
  });
  return texts;
}

/** The same, and the keys of its maps and objects. */
export function textsAndKeysIn(value: Value): string[] {
  const texts = textsIn(value);
  walk(value, (part) => {
    if (isMapping(part)) for (const key of part.entries.keys()) texts.push(key);
  });
  return texts;
}

/** The strings and numbers of a value that have no mark. */
export function unmarkedTextsIn(value: Value): string[] {
  const texts: string[] = [];
  walk(value, (part) => {
    if (part.marks & SENSITIVE) return false;
    const text = textOf(part);
    if (text) texts.push(text);
    return true;
  });
  return texts;
}

/** The runs of letters and digits in a text, and each sign between them, in lower case. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+|\S/gu) ?? [];
}

/** The forms in which configurations commonly pass a secret on: whole, trimmed, in pieces, escaped or encoded. */
export function spellingsOf(secret: string): string[] {
  const pieces = [...secret.split(/\r?\n/), ...jsonStringsIn(secret)]
    .map((piece) => piece.trim())
    .filter((piece) => piece.length >= MIN_PIECE_LENGTH);
  const plain = [...new Set([secret, secret.trim(), ...pieces])].filter((text) => text.length >= MIN_CONTAINED_LENGTH);
  return plain.flatMap((text) => [
    text,
    text.slice(0, HEAD_LENGTH),
    text.toUpperCase(),
    text.toLowerCase(),
    ...escapedForms(text),
    ...base64Forms(text),
  ]);
}

/** The forms in which a message quotes a text. A short one is recognised only between quotation marks. */
export function quotationsOf(text: string): string[] {
  const forms =
    text.length < MIN_CONTAINED_LENGTH ? [`"${text}"`] : [text, text.slice(0, HEAD_LENGTH), ...escapedForms(text)];
  return forms.filter(({ length }) => length >= MIN_CONTAINED_LENGTH);
}

function jsonStringsIn(text: string): string[] {
  const found: string[] = [];
  if (!/^\s*[{[]/.test(text)) return found;
  try {
    JSON.parse(text, (_, member: unknown) => {
      if (typeof member === "string") found.push(member);
    });
  } catch {
    // It only began like JSON.
  }
  return found;
}

/** As in a quoted string, as `jsonencode` gives it, and as `urlencode` does. */
function escapedForms(text: string): string[] {
  const hex = (character: string): string => character.charCodeAt(0).toString(16);
  const quoted = JSON.stringify(text).slice(1, -1);
  const inUrl = new URLSearchParams({ "": text }).toString().slice(1);
  return [
    quoted,
    quoted.replace(/[<>&]/g, (character) => `\\u00${hex(character)}`),
    inUrl.replaceAll("*", "%2A").replaceAll("%7E", "~"),
  ];
}

/** Its own Base64, and the characters that it decides in that of a longer text, at each of the three alignments. */
function base64Forms(text: string): string[] {
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  const inside = [0, 1, 2].map((skipped) => {
    const rest = binary.slice(skipped);
    return btoa(rest.slice(0, rest.length - (rest.length % 3)));
  });
  return [btoa(binary), ...inside.filter((form) => form.length >= MIN_PIECE_LENGTH)];
}
