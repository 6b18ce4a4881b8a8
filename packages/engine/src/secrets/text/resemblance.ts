import { MIN_CONTAINED_LENGTH } from "./spellings.ts";
import { holdsDigest, looksEncoded, MIN_ENCODED_LENGTH, termsOf } from "./text-shapes.ts";

const NUMBER = /^-?[\d.]+$/;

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
    const hasDigest = encodings === "digests" && holdsDigest(text);
    const isEncoded = (term: string): boolean =>
      encodings === "any" ? looksEncoded(term) : hasDigest && term.length >= MIN_ENCODED_LENGTH;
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

function charactersOf(terms: readonly string[]): string[] {
  return Array.from(terms.join("").toLowerCase());
}

function runsOf(characters: readonly string[]): string[] {
  return Array.from({ length: Math.max(characters.length - MIN_CONTAINED_LENGTH + 1, 0) }, (_, start) =>
    characters.slice(start, start + MIN_CONTAINED_LENGTH).join(""),
  );
}
