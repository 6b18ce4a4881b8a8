// Most patterns are a run of characters, classes and groups, and meet short ASCII text. There the platform's own
// matcher finds what RE2 does, many times sooner. It backtracks, so it gets no text on which that could take long.

/** The most ways to match that the platform may have to try. */
const MAX_ATTEMPTS = 2 ** 18;

/** These mean the same in both syntaxes, inside a class and outside. */
const ESCAPE = String.raw`\\[dDwWsS!-/:-@[-^${"`"}{-~]`;
const CLASS = String.raw`\[\^?(?:[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d|[\w !-,./:-@{-~]|${ESCAPE})+-?\]`;
const CHARACTER = String.raw`[\w !"#%&',\-./:;<=>@~]|${ESCAPE}|${CLASS}`;
const REPEAT = String.raw`(?:[*+?]|\{(?:0|[1-9]\d?)(?:,(?:0|[1-9]\d?)?)?\})\??`;

/**
 * A character that may repeat, the start of a group, or an operator. No group repeats: the two engines differ on
 * what an empty round captures, and nested repeats backtrack exponentially.
 */
const PIECE = new RegExp(String.raw`(?:${CHARACTER})(${REPEAT})?|\((?:\?:|\?P?<\w+>)?|[)|^$]`, "gy");

const MAX_SOURCE_LENGTH = 200;

export class SimplePattern {
  readonly #native: RegExp;
  readonly #longestText: number;

  private constructor(native: RegExp, longestText: number) {
    this.#native = native;
    this.#longestText = longestText;
  }

  /** For a source that RE2 has accepted. Undefined if it is not simple. */
  static from(source: string): SimplePattern | undefined {
    if (source.length > MAX_SOURCE_LENGTH) return undefined;
    const pieces = Array.from(source.matchAll(PIECE));
    if (pieces.map(([piece]) => piece).join("") !== source) return undefined;
    // Each `|` at most doubles the ways to match. Each repeat, and the start, may take any place in the text.
    const branches = 2 ** pieces.filter(([piece]) => piece === "|").length;
    const places = pieces.filter(([, repeat]) => repeat !== undefined).length + 1;
    const unnamed = pieces.map(([piece]) => (piece.startsWith("(") && piece !== "(?:" ? "(" : piece));
    return new SimplePattern(new RegExp(unnamed.join(""), "g"), (MAX_ATTEMPTS / branches) ** (1 / places) - 1);
  }

  /** The engines differ on line breaks, on white space other than a space, and on characters of two code units. */
  suits(text: string): boolean {
    return text.length <= this.#longestText && !/[^ -~]/.test(text);
  }

  /** The first match that starts at `position` or later, in a text that suits. */
  find(text: string, position: number): RegExpExecArray | null {
    this.#native.lastIndex = position;
    return this.#native.exec(text);
  }
}
