import type { Diagnostic } from "@swale/syntax";
import { deepMarks, markPaths, SENSITIVE, walk, type Path, type Value } from "@swale/values";
import { entry } from "../support/collections.ts";
import { Cuttings } from "./cuttings.ts";
import { MIN_CONTAINED_LENGTH, spellingsOf, textOf, textsIn } from "./spellings.ts";

const HIDDEN = "(sensitive value)";

/**
 * Secrets that reach a configuration without their mark: the input of a `terraform_data` as its `output`, an import's id
 * as an attribute, and another state's sensitive output. Marking them would refuse configurations that the peers run,
 * and change the state. So they are recognised by their text wherever something is about to be shown.
 */
export class UnmarkedSecrets {
  readonly #secrets = new Set<string>();
  readonly #spellings = new Set<string>();
  /** The lengths of the spellings by their first characters, so that a search does not try every secret. */
  readonly #lengths = new Map<string, Set<number>>();

  readonly #spell: (secret: string) => string[];
  #cuttings: Cuttings | undefined;

  /** `spell` gives the texts that count as a secret where they stand inside another. */
  constructor(spell = spellingsOf) {
    this.#spell = spell;
  }

  get isEmpty(): boolean {
    return this.#secrets.size === 0;
  }

  /** Learns the sensitive parts of a value. */
  learn(value: Value): void {
    walk(value, (part) => {
      if (!(part.marks & SENSITIVE)) return (deepMarks(part) & SENSITIVE) !== 0;
      for (const secret of textsIn(part)) this.#add(secret);
      return false;
    });
  }

  /** The strings and numbers in a value that are a secret or hold one. */
  pathsIn(value: Value): Path[] {
    return this.#find(value, (text) => this.#secrets.has(text) || this.#occursIn(text));
  }

  /** The same, and the strings that may have been cut out of a secret. For a value that is likely to come from one. */
  pathsInReader(value: Value): Path[] {
    this.#cuttings ??= new Cuttings(this.#secrets);
    const cuttings = this.#cuttings;
    return this.#find(value, (text) => this.#secrets.has(text) || this.#occursIn(text) || cuttings.has(text));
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

  hiddenInText(text: string): string {
    if (this.isEmpty) return text;
    let [result, shownFrom] = ["", 0];
    for (let at = 0; at < text.length; at++) {
      const length = this.#longestAt(text, at);
      if (length === 0) continue;
      // Secrets that overlap are hidden as one.
      if (at >= shownFrom) result += text.slice(shownFrom, at) + HIDDEN;
      shownFrom = Math.max(shownFrom, at + length);
    }
    return result + text.slice(shownFrom);
  }

  hiddenInDiagnostic(diagnostic: Diagnostic): Diagnostic {
    if (this.isEmpty) return diagnostic;
    const { summary, detail, values, comparison } = diagnostic;
    const hide = (text: string): string => this.hiddenInText(text);
    const tells = (description: string): boolean =>
      this.#occursIn(description) || this.#secrets.has(description.replace(/^is "?|"$/g, ""));
    return {
      ...diagnostic,
      summary: hide(summary),
      detail: hide(detail),
      values: values?.map((note) =>
        tells(note.description) ? { ...note, description: "has a sensitive value" } : note,
      ),
      comparison: comparison && { ...comparison, left: hide(comparison.left), right: hide(comparison.right) },
    };
  }

  #add(secret: string): void {
    if (this.#secrets.has(secret)) return;
    this.#secrets.add(secret);
    this.#cuttings = undefined;
    for (const spelling of this.#spell(secret)) {
      this.#spellings.add(spelling);
      entry(this.#lengths, spelling.slice(0, MIN_CONTAINED_LENGTH), () => new Set()).add(spelling.length);
    }
  }

  #occursIn(text: string): boolean {
    for (let at = 0; at < text.length; at++) if (this.#longestAt(text, at) > 0) return true;
    return false;
  }

  /** The length of the longest spelling that starts here, or 0. */
  #longestAt(text: string, at: number): number {
    let longest = 0;
    for (const length of this.#lengths.get(text.slice(at, at + MIN_CONTAINED_LENGTH)) ?? []) {
      const fits = length > longest && at + length <= text.length;
      if (fits && this.#spellings.has(text.slice(at, at + length))) longest = length;
    }
    return longest;
  }
}
