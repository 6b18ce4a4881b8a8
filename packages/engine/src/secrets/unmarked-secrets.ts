import { deepMarks, isMapping, markPaths, SENSITIVE, walk, type Path, type Value } from "@swale/values";
import { Cuttings } from "./text/cuttings.ts";
import { SecretMaps } from "./secret-maps.ts";
import { MIN_CONTAINED_LENGTH, quotationsOf, spellingsOf, textOf, textsIn } from "./text/spellings.ts";
import { isDistinctive, isToken } from "./text/text-shapes.ts";
import { TextSet, withSpansReplaced } from "./text/text-set.ts";

/** What stands for a secret in a text. */
export const HIDDEN = "(sensitive value)";

/**
 * Secrets that reach a configuration without their mark: the input of a `terraform_data` as its `output`, an import's id
 * as an attribute, and another state's sensitive output. Marking them would refuse configurations that the peers run,
 * and change the state. So they are recognised by their text wherever something is about to be shown.
 */
export class UnmarkedSecrets {
  readonly maps = new SecretMaps();
  readonly #secrets: TextSet;
  /** What functions have made of the secrets. Much of it may be public, so values are not searched for it. */
  readonly #transformed = new TextSet(quotationsOf);
  /** The keys of maps that functions have made of the secrets. Most are common words, so they count only in quotes. */
  readonly #transformedKeys = new TextSet((key) => [`"${key}"`].filter(({ length }) => length >= MIN_CONTAINED_LENGTH));
  #cuttings: Cuttings | undefined;

  /** `spell` gives the texts that count as a secret where they stand inside another. */
  constructor(spell = spellingsOf) {
    this.#secrets = new TextSet(spell);
  }

  get isEmpty(): boolean {
    return this.#secrets.members.size === 0 && this.#transformedKeys.members.size === 0 && this.maps.isEmpty;
  }

  /** The secrets themselves, without what functions have made of them. */
  get texts(): Iterable<string> {
    return this.#secrets.members;
  }

  /** Learns the sensitive parts of a value. `isOwn` says that they are this configuration's own, and no other state's. */
  learn(value: Value, { isOwn = false } = {}): void {
    walk(value, (part) => {
      if (!(part.marks & SENSITIVE)) return (deepMarks(part) & SENSITIVE) !== 0;
      for (const secret of textsIn(part)) this.#add(secret);
      for (const key of this.maps.learn(part, isOwn).filter(isToken)) this.learnTransformedKey(key);
      return false;
    });
  }

  /** Learns a text that a function has made of a secret, to hide it in messages and instance keys. */
  learnTransformed(text: string): void {
    if (!this.#secrets.matches(text) && !this.#transformed.occursIn(text)) this.#transformed.add(text);
  }

  /** The same for the key of a map, an object or an instance. */
  learnTransformedKey(key: string): void {
    this.#transformedKeys.add(key);
  }

  /** Whether what a function makes of this text is a secret too. A short piece of a secret does not count by its text. */
  makesResultsSecret(text: string): boolean {
    const isKey = text.length >= MIN_CONTAINED_LENGTH && this.#transformedKeys.members.has(text);
    return isKey || this.#secrets.matches(text) || this.#transformed.occursIn(text);
  }

  /** Whether a text holds a secret, or something that a function has made of one. */
  isRevealedBy(text: string): boolean {
    return this.#secrets.matches(text) || this.#transformed.matches(text) || this.#transformedKeys.members.has(text);
  }

  /** What is left of a text without the secrets in it, and without what functions have made of them. */
  publicPartOf(text: string): string {
    const isSecret = [this.#secrets, this.#transformed, this.#transformedKeys].some(({ members }) => members.has(text));
    return isSecret ? "" : this.#replacedIn(text, " ");
  }

  /** The strings and numbers in a value that are a secret or hold one. */
  pathsIn(value: Value): Path[] {
    return this.#find(value, (text) => this.#secrets.matches(text));
  }

  /** Those that hold a secret which is not met by chance. For a value that need not have anything to do with one. */
  pathsInAnyValue(value: Value): Path[] {
    return this.#find(value, (text) =>
      this.#secrets.spansIn(text).some(({ start, end }) => isDistinctive(text.slice(start, end))),
    );
  }

  /** What `pathsIn` finds, and the strings that may have been cut out of a secret. For a value that is likely to come from one. */
  pathsInReader(value: Value): Path[] {
    return this.#find(value, (text) => this.#secrets.matches(text) || this.#isCutting(text));
  }

  /** The widest search. It also finds what functions have made of a secret, and the maps that have one as a key. */
  pathsRevealing(value: Value): Path[] {
    const paths = this.#find(value, (text) => this.isRevealedBy(text) || this.#isCutting(text));
    walk(value, (part, path) => {
      if (isMapping(part) && [...part.entries.keys()].some((key) => this.makesResultsSecret(key))) paths.push(path);
    });
    return paths;
  }

  #isCutting(text: string): boolean {
    this.#cuttings ??= new Cuttings(this.#secrets.members);
    return this.#cuttings.has(text);
  }

  #find(value: Value, isSecret: (text: string) => boolean): Path[] {
    const paths: Path[] = [];
    if (this.isEmpty) return paths;
    walk(value, (part, path) => {
      const text = textOf(part);
      if (text !== undefined && isSecret(text)) paths.push(path);
      return !(part.marks & SENSITIVE);
    });
    return paths;
  }

  /** A copy for show, in which those are marked. It must never be evaluated or stored. */
  concealed(value: Value): Value {
    return markPaths(value, this.pathsIn(value), SENSITIVE);
  }

  /** A text may pass through this twice: the words that stand for a secret are never searched. */
  hiddenInText(text: string): string {
    if (this.isEmpty) return text;
    return text
      .split(HIDDEN)
      .map((piece) => this.#replacedIn(piece, HIDDEN))
      .join(HIDDEN);
  }

  #replacedIn(text: string, replacement: string): string {
    const spans = [this.#secrets, this.#transformed, this.#transformedKeys].flatMap((texts) => texts.spansIn(text));
    return withSpansReplaced(text, spans, replacement);
  }

  #add(secret: string): void {
    if (this.#secrets.members.has(secret)) return;
    this.#secrets.add(secret);
    this.#cuttings = undefined;
  }
}
