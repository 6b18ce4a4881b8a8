import { entry } from "../../support/collections.ts";
import { MIN_CONTAINED_LENGTH } from "./spellings.ts";

/** Where a text of a set stands inside another. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Some texts, which can be found whole or, by their spellings, inside another text. */
export class TextSet {
  readonly members = new Set<string>();
  readonly #spellings = new Set<string>();
  /** The lengths of the spellings by their first characters, so that a search does not try every member. */
  readonly #lengths = new Map<string, Set<number>>();
  readonly #spell: (member: string) => string[];

  /** `spell` gives the texts that count as a member where they stand inside another. */
  constructor(spell: (member: string) => string[]) {
    this.#spell = spell;
  }

  add(member: string): void {
    if (this.members.has(member)) return;
    this.members.add(member);
    for (const spelling of this.#spell(member)) {
      this.#spellings.add(spelling);
      entry(this.#lengths, spelling.slice(0, MIN_CONTAINED_LENGTH), () => new Set()).add(spelling.length);
    }
  }

  /** Whether a text is a member or has one inside it. */
  matches(text: string): boolean {
    return this.members.has(text) || this.occursIn(text);
  }

  occursIn(text: string): boolean {
    if (this.#lengths.size === 0) return false;
    for (let at = 0; at < text.length; at++) if (this.#longestAt(text, at) > 0) return true;
    return false;
  }

  /** Each place at which a spelling starts, with the end of the longest one. */
  spansIn(text: string): Span[] {
    const spans: Span[] = [];
    if (this.#lengths.size === 0) return spans;
    for (let start = 0; start < text.length; start++) {
      const length = this.#longestAt(text, start);
      if (length > 0) spans.push({ start, end: start + length });
    }
    return spans;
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

/** Whether no letter or digit adjoins a span. */
export function standsAlone(text: string, { start, end }: Span): boolean {
  return !/[\p{L}\p{N}]/u.test(text.charAt(start - 1) + text.charAt(end));
}

/** Spans that overlap are replaced as one. */
export function withSpansReplaced(text: string, spans: readonly Span[], replacement: string): string {
  let [result, shownFrom] = ["", 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start >= shownFrom) result += text.slice(shownFrom, start) + replacement;
    shownFrom = Math.max(shownFrom, end);
  }
  return result + text.slice(shownFrom);
}
