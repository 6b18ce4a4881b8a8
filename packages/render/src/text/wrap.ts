function wrapLine(line: string, limit: number): string {
  if (line.length <= limit || line.startsWith(" ")) return line;
  let done = "";
  let current = "";
  for (const [, gap = "", word = ""] of line.matchAll(/([ \t]*)([^ \t]+|$)/g)) {
    if (current !== "" && current.length + gap.length + word.length > limit) {
      if (word === "") break;
      done += `${current}\n`;
      current = word;
    } else current += gap + word;
  }
  return done + current;
}

/**
 * Breaks prose between words so that it fits a terminal of `width` columns, whose last column stays free.
 * A line that starts with a space is a command or a table, and is left whole.
 */
export function wrap(text: string, width: number): string {
  if (width <= 1) return text;
  return text
    .split("\n")
    .map((line) => wrapLine(line, width - 1))
    .join("\n");
}
