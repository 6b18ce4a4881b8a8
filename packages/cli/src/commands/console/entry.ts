import { tokenize, type TokenKind } from "@swale/syntax";

const OPENERS: readonly TokenKind[] = ["(", "[", "{", "${", "%{", "openHeredoc"];
const CLOSERS: readonly TokenKind[] = [")", "]", "}", "closeSequence", "closeHeredoc"];

/** Gathers lines into one entry, which goes on while a bracket or heredoc is open or a line ends in a backslash. */
export class Entry {
  #text = "";

  get isOpen(): boolean {
    return this.#text !== "";
  }

  /** The whole entry, if this line ends it. */
  add(line: string): string | undefined {
    const text = `${this.#text}${line}\n`;
    const tokens = tokenize(text);
    const count = (kinds: readonly TokenKind[]): number => tokens.filter(({ kind }) => kinds.includes(kind)).length;
    const continued = line.endsWith("\\") && tokens.at(-2)?.kind === "invalid";
    this.#text = continued ? `${text.slice(0, -2)} ` : text;
    return continued || count(OPENERS) > count(CLOSERS) ? undefined : this.take();
  }

  /** What has been gathered, finished or not. The next line starts a new entry. */
  take(): string {
    const text = this.#text;
    this.#text = "";
    return text;
  }
}
