// What the look of a text says: whether it is made of words, or may be a password, a token or a digest.

/** From this length on, letters and digits that make no word may be a digest or an encoding. */
export const MIN_ENCODED_LENGTH = 8;
/** A text of this length is not met by chance, even if it is made of words. */
const MIN_PHRASE_LENGTH = 16;
/** Lower case, upper case or camel case in any script. A short number, or an acronym at the end, may go with it. */
const WORD = /^\p{N}{0,4}(?:\p{Lu}+|[\p{Ll}\p{Lo}\p{Lm}]*(?:\p{Lu}\p{Ll}{2,})*(?:\p{Lu}{2,4})?)\p{N}{0,4}$/u;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const HEXADECIMAL = /^[\da-f]+$/i;
const DIGEST = /[\da-f]{32}|[\da-z+/]{43}=/i;

/** Each stretch of letters and digits. */
export const TERM = /[\p{L}\p{N}]+/gu;

/** Each text in double quotes, on one line. */
export const QUOTED = /"(?:[^"\\\n]|\\.)*"/g;

/** The stretches of letters and digits in a text. */
export function termsOf(text: string): string[] {
  return text.match(TERM) ?? [];
}

/** Whether a term makes no word, and is long enough to be a digest or an encoding. */
export function looksEncoded(term: string): boolean {
  return term.length >= MIN_ENCODED_LENGTH && (HEXADECIMAL.test(term) || !WORD.test(term));
}

/** Whether a text holds a whole digest, in hexadecimal or in Base64. The ids that clouds give are shorter. */
export function holdsDigest(text: string): boolean {
  return DIGEST.test(text);
}

/** Whether a text is unlikely to be met by chance, as a password is and a user's name, a port or a region is not. */
export function isDistinctive(text: string): boolean {
  const isNoWord = (term: string): boolean => /\p{L}/u.test(term) && (/\p{N}/u.test(term) || looksEncoded(term));
  return text.length >= (termsOf(text).some(isNoWord) ? MIN_ENCODED_LENGTH : MIN_PHRASE_LENGTH);
}

/** Whether the key of a map looks like a token, and not like a name. */
export function isToken(key: string): boolean {
  return UUID.test(key) || termsOf(key).some((term) => term.length >= MIN_PHRASE_LENGTH && looksEncoded(term));
}
