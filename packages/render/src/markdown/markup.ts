/** More backticks than the text has in a row, so that nothing in it can end what they start. */
function backticks(text: string, atLeast: number): string {
  const longest = Array.from(text.matchAll(/`+/g)).reduce((most, [run]) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(longest + 1, atLeast));
}

/** One line as code, in which nothing is markup, a link or a mention. */
export function codeSpan(line: string): string {
  const ticks = backticks(line, 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : ticks + line + ticks;
}

/** A diff that is folded under one line of code. Markdown is not read in that line, so only HTML is escaped. */
export function foldedDiff(title: string, diff: string): string {
  const fence = backticks(diff, 3);
  const summary = title.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return `<details><summary><code>${summary}</code></summary>\n\n${fence}diff\n${diff}\n${fence}\n\n</details>\n`;
}

/**
 * Turns coloured plan text into a diff, whose signs are in the first column. Colour is what tells a sign from a dash
 * that starts a line of someone's YAML.
 */
export function asDiff(coloured: string): string {
  return coloured
    .replace(/^( +)(?![\t\n])\p{Cc}\[\d+m([-+~])/gmu, "$2$1")
    .replace(/(?![\t\n])\p{Cc}\[[\d;]*m/gu, "")
    .replace(/^\n+/, "")
    .trimEnd();
}
