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
