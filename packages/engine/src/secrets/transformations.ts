import { isMapping, isSequence, SENSITIVE, type Value } from "@swale/values";
import { entry } from "../support/collections.ts";
import { MIN_CONTAINED_LENGTH, textOf, wordsOf } from "./text/spellings.ts";
import type { UnmarkedSecrets } from "./unmarked-secrets.ts";

type Watched = Pick<
  UnmarkedSecrets,
  "makesResultsSecret" | "publicPartOf" | "learnTransformed" | "learnTransformedKey"
>;

/**
 * Watches the functions of one walk for what they make of an unmarked secret, as `strrev` or `substr` do. An error or an
 * instance key must be hidden at once, and cannot wait for a second evaluation to follow the secret's mark.
 */
export class Transformations {
  readonly #secrets: Watched;
  readonly #includesMarked: boolean;
  /** Whether a value holds a secret. A large one is searched once, however many calls take it. */
  readonly #holdsSecret = new WeakMap<Value, boolean>();
  readonly #texts = new WeakMap<Value, ReadonlySet<string>>();
  readonly #publicWords = new WeakMap<Value, ReadonlySet<string>>();

  /** A mark hides a result by itself. `includesMarked` is for a walk whose marks the real evaluation does not have. */
  constructor(secrets: Watched, includesMarked: boolean) {
    this.#secrets = secrets;
    this.#includesMarked = includesMarked;
  }

  /**
   * If an operand holds a secret, learns the texts and keys of the result that no operand has. One that is made of the
   * words around a secret is left out, or decoding a document with a password in it would make all of it secret.
   */
  note(operands: readonly Value[], result: Value): void {
    if (!operands.some((operand) => this.#holds(operand))) return;
    const isPublic = (word: string): boolean => operands.some((operand) => this.#publicWordsOf(operand).has(word));
    const isNew = (text: string): boolean =>
      !operands.some((operand) => this.#textsOf(operand).has(text)) && !wordsOf(text).every(isPublic);
    const learn = (part: Value): void => {
      // A part that has been searched before was only passed on.
      if (this.#holdsSecret.has(part) || (part.marks & SENSITIVE && !this.#includesMarked)) return;
      for (const text of ownTexts(part).filter(isNew)) {
        if (isMapping(part)) this.#secrets.learnTransformedKey(text);
        else this.#secrets.learnTransformed(text);
        // A short string is recognised as this very value, since others have its text by chance.
        if (part.kind === "string") this.#holdsSecret.set(part, true);
      }
      for (const inner of partsOf(part)) learn(inner);
    };
    learn(result);
  }

  /** The words of a value's texts and keys, but for those of the secrets in them. */
  #publicWordsOf(value: Value): ReadonlySet<string> {
    return entry(
      this.#publicWords,
      value,
      () => new Set([...this.#textsOf(value)].flatMap((text) => wordsOf(this.#secrets.publicPartOf(text)))),
    );
  }

  #holds(value: Value): boolean {
    // Small numbers are everywhere, and what is computed from one says nothing of a secret.
    if (value.kind === "number" && ownTexts(value).every(({ length }) => length < MIN_CONTAINED_LENGTH)) return false;
    return entry(
      this.#holdsSecret,
      value,
      () =>
        ownTexts(value).some((text) => this.#secrets.makesResultsSecret(text)) ||
        partsOf(value).some((part) => this.#holds(part)),
    );
  }

  /** The texts and keys of a value, at any depth. */
  #textsOf(value: Value): ReadonlySet<string> {
    return entry(this.#texts, value, () => {
      const texts = new Set<string>();
      const collect = (part: Value): void => {
        for (const text of ownTexts(part)) texts.add(text);
        for (const inner of partsOf(part)) collect(inner);
      };
      collect(value);
      return texts;
    });
  }
}

/** The text of a string or a number, or the keys of a map or an object. */
function ownTexts(value: Value): string[] {
  if (isMapping(value)) return [...value.entries.keys()];
  const text = textOf(value);
  return text ? [text] : [];
}

function partsOf(value: Value): readonly Value[] {
  if (isMapping(value)) return [...value.entries.values()];
  return isSequence(value) ? value.elements : [];
}
