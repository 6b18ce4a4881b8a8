import { isMapping, walk, type Path, type Value } from "@swale/values";
import type { PublicNames } from "./text/public-names.ts";
import { MIN_CONTAINED_LENGTH, spellingsOf, textOf } from "./text/spellings.ts";
import { standsAlone, TextSet, withSpansReplaced, type Span } from "./text/text-set.ts";
import { QUOTED, TERM, termsOf } from "./text/text-shapes.ts";

/**
 * The maps among the unmarked secrets, whose keys are secrets too. Most keys are common words, such as "name" or "prod", so
 * their text alone says little: it counts in what is computed from such a map.
 */
export class SecretMaps {
  readonly #outlines = new Set<string>();
  readonly #keys = new TextSet(spellingsOf);
  /** What functions have made of texts that are like a key. */
  readonly #transformed = new Set<string>();
  /** The instance keys that are known to come from one of the maps. */
  readonly #instanceKeys = new TextSet((key) => (key.length >= MIN_CONTAINED_LENGTH ? [key] : []));
  /** The words of the keys in this configuration's own secrets. */
  readonly #ownTerms = new Set<string>();

  get isEmpty(): boolean {
    return this.#outlines.size === 0;
  }

  /** Learns the maps in a secret, and gives their keys. `isOwn` says that this configuration may spell the secret out. */
  learn(secret: Value, isOwn: boolean): string[] {
    const keys: string[] = [];
    walk(secret, (part) => {
      if (!isMapping(part) || part.entries.size === 0) return;
      this.#outlines.add(outlineOf(part.entries));
      for (const key of part.entries.keys()) keys.push(key);
    });
    for (const key of keys) this.#keys.add(key);
    for (const term of isOwn ? keys.flatMap(termsOf) : []) this.#ownTerms.add(term);
    return keys;
  }

  /** Such a key is likely to be an argument too, and so counts anywhere in any message. */
  learnInstanceKey(key: string): void {
    this.#instanceKeys.add(key);
  }

  /** Where a value has one of these maps. */
  pathsIn(value: Value): Path[] {
    const paths: Path[] = [];
    walk(value, (part, path) => {
      if (isMapping(part) && this.#outlines.has(outlineOf(part.entries))) paths.push(path);
    });
    return paths;
  }

  /** Whether a text is like one of their keys, or like something that a function has made of one. */
  mayReveal(text: string): boolean {
    return this.#keys.matches(text) || this.#transformed.has(text);
  }

  /** Whether a text that is like a key tells nothing, as the configuration spells it out, and not as a secret of its own. */
  isName(text: string, names: PublicNames): boolean {
    return (
      !termsOf(text).some((term) => this.#ownTerms.has(term)) && (names.has(text) || names.has(text.toLowerCase()))
    );
  }

  /**
   * Where a message has keys that are no names. In one that the user wrote they may be `"anywhere"`. Any other has words that
   * equal a key by chance, so there a key counts only if it is `"quoted"`, in a path, or the key of an instance.
   */
  spansIn(text: string, names: PublicNames, where: "anywhere" | "quoted"): Span[] {
    const spansOf = (pattern: RegExp, isFound: (match: string) => boolean): Span[] =>
      [...text.matchAll(pattern)].flatMap(({ 0: match, index }) =>
        isFound(match) ? { start: index, end: index + match.length } : [],
      );
    const wordsFrom = (keys: TextSet): Span[] => [
      ...keys.spansIn(text).filter((span) => standsAlone(text, span)),
      ...spansOf(TERM, (term) => keys.members.has(term)),
    ];
    const isKey = (key: string): boolean => this.#keys.members.has(key) || this.#transformed.has(key);
    const words = wordsFrom(this.#keys).filter(({ start, end }) => !this.isName(text.slice(start, end), names));
    return [
      ...(where === "anywhere" ? words : words.filter(({ start }) => text[start - 1] === ".")),
      ...wordsFrom(this.#instanceKeys),
      ...spansOf(QUOTED, (quoted) => isKey(quoted.slice(1, -1)) && !this.isName(quoted.slice(1, -1), names)),
    ];
  }

  // `Transformations` follows the keys through functions with these.

  makesResultsSecret(text: string): boolean {
    return this.mayReveal(text);
  }

  publicPartOf(text: string): string {
    const isKey = this.#keys.members.has(text) || this.#transformed.has(text);
    return isKey ? "" : withSpansReplaced(text, this.#keys.spansIn(text), " ");
  }

  learnTransformed(text: string): void {
    this.#transformed.add(text);
  }

  learnTransformedKey(key: string): void {
    this.#transformed.add(key);
  }
}

/** The keys and the texts of a map. They are the same for the object that it is converted from. */
function outlineOf(entries: Iterable<readonly [string, Value]>): string {
  return JSON.stringify(Array.from(entries, ([key, element]) => [key, textOf(element)]));
}
