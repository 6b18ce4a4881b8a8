import type { Readable } from "node:stream";

/** A longer run of text without a line break is passed on in pieces, so that memory stays bounded. */
const MAX_LINE = 64 * 1024;

/** Passes on each line as it arrives, and resolves when the stream closes. */
export function readLines(stream: Readable, onLine: (line: string) => void): Promise<void> {
  let rest = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    const lines = (rest + text).split(/\r?\n/);
    rest = lines.pop() ?? "";
    for (const line of lines) onLine(line);
    if (rest.length < MAX_LINE) return;
    onLine(rest);
    rest = "";
  });
  stream.on("error", (fault) => onLine(`The rest of the output could not be read: ${fault.message}`));
  return new Promise((resolve) => {
    stream.on("close", () => {
      if (rest !== "") onLine(rest);
      resolve();
    });
  });
}

/** How much of the output's end a failure repeats. All of it has gone out line by line before. */
const TAIL_CHARACTERS = 8 * 1024;

/** The end of a command's output. */
export class OutputTail {
  #text = "";

  add(line: string): void {
    this.#text += `${line}\n`;
    if (this.#text.length > 2 * TAIL_CHARACTERS) this.#text = this.#text.slice(-TAIL_CHARACTERS);
  }

  /** To follow the sentence that tells of a failure. Empty where there was no output. */
  quote(): string {
    return this.#text && ` Output: ${this.#text.slice(-TAIL_CHARACTERS)}`;
  }
}
