import { readFileSync } from "node:fs";

/** The fenced blocks of these languages in a Markdown file. */
export function blocksIn(file, ...languages) {
  const blocks = readFileSync(file, "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms);
  return [...blocks].filter(([, language]) => languages.includes(language)).map(([, , code]) => code);
}

/** What an example's comments say that it prints: those that end a statement, and those that end the example. */
export function promisedBy(code) {
  const lines = code.matchAll(/; \/\/ (.*)|^\/\/ (.*)(?=\n(?:\/\/ |console\.log|$(?![^])))/gm);
  return Array.from(lines, ([, after, below]) => `${after ?? below}\n`).join("");
}
