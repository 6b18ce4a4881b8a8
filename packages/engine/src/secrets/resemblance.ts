import { isMapping, type Value } from "@swale/values";
import { MIN_CONTAINED_LENGTH, textsIn } from "./spellings.ts";

/** From this length on, letters and digits that make no word may be a digest or an encoding. */
const MIN_ENCODED_LENGTH = 8;
/** Lower case, upper case or camel case in any script, with a short number before or after. */
const WORD = /^\p{N}{0,4}(?:\p{Lu}+|[\p{Ll}\p{Lo}\p{Lm}]*(?:\p{Lu}\p{Ll}{2,})*)\p{N}{0,4}$/u;
const HEXADECIMAL = /^[\da-f]+$/i;
const NUMBER = /^-?[\d.]+$/;

const DIGEST = /[\da-f]{32}|[\da-z+/]{43}=/i;

/** Whether a text holds a whole digest, in hexadecimal or in Base64. The ids that clouds give are shorter. */
export function holdsDigest(text: string): boolean {
  return DIGEST.test(text);
}

/** A text of this length is not met by chance, even if it is made of words. */
const MIN_PHRASE_LENGTH = 16;

/** Whether a text is unlikely to be met by chance, as a password is and a user's name, a port or a region is not. */
export function isDistinctive(text: string): boolean {
  const isNoWord = (term: string): boolean => /\p{L}/u.test(term) && (/\p{N}/u.test(term) || looksEncoded(term));
  return text.length >= (termsOf(text).some(isNoWord) ? MIN_ENCODED_LENGTH : MIN_PHRASE_LENGTH);
}

/** The keys of a sensitive map that are secrets too. Most keys are names, but not those of a map with no other text, or tokens. */
export function secretKeysOf(sensitive: Value): string[] {
  const keys = isMapping(sensitive) ? [...sensitive.entries.keys()] : [];
  const isToken = (term: string): boolean => term.length >= MIN_PHRASE_LENGTH && looksEncoded(term);
  return textsIn(sensitive).length === 0 ? keys : keys.filter((key) => termsOf(key).some(isToken));
}

/** The stretches of letters and digits in a text. */
export function termsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * Tells whether a text may have been computed from one of some secrets, where the expression that gave it is not at hand.
 * A function can pass a secret on in three ways: with its characters, encoded, or as another number.
 */
export class Resemblance {
  /** Every run of a few letters and digits in a secret, in lower case, forwards and backwards. */
  readonly #runs = new Set<string>();
  readonly #hasNumber: boolean = false;

  constructor(secrets: Iterable<string>) {
    for (const secret of secrets) {
      this.#hasNumber ||= NUMBER.test(secret);
      const characters = charactersOf(termsOf(secret));
      for (const run of [...runsOf(characters), ...runsOf(characters.toReversed())]) this.#runs.add(run);
    }
  }

  /**
   * `isPublic` is asked about the longer terms of a text that would count. Those that it accepts are passed over.
   * With `"digests"`, a term that only makes no word does not count, so that ids and account numbers pass.
   */
  mayComeFromSecret(text: string, isPublic: (term: string) => boolean, encodings: "any" | "digests" = "any"): boolean {
    const isEncoded =
      encodings === "any"
        ? looksEncoded
        : (term: string): boolean => term.length >= MIN_ENCODED_LENGTH && holdsDigest(text);
    const resemble = (terms: readonly string[]): boolean =>
      terms.some((term) => isEncoded(term) || this.#mayBeComputedNumber(term)) ||
      runsOf(charactersOf(terms)).some((run) => this.#runs.has(run));
    const terms = termsOf(text);
    return resemble(terms) && resemble(terms.filter((term) => term.length < MIN_CONTAINED_LENGTH || !isPublic(term)));
  }

  #mayBeComputedNumber(term: string): boolean {
    return this.#hasNumber && term.replace(/\D/g, "").length >= MIN_CONTAINED_LENGTH;
  }
}

/** Whether a term makes no word, and is long enough to be a digest or an encoding. */
function looksEncoded(term: string): boolean {
  return term.length >= MIN_ENCODED_LENGTH && (HEXADECIMAL.test(term) || !WORD.test(term));
}

function charactersOf(terms: readonly string[]): string[] {
  return Array.from(terms.join("").toLowerCase());
}

function runsOf(characters: readonly string[]): string[] {
  return Array.from({ length: Math.max(characters.length - MIN_CONTAINED_LENGTH + 1, 0) }, (_, start) =>
    characters.slice(start, start + MIN_CONTAINED_LENGTH).join(""),
  );
}
