import { readFileSync } from "node:fs";

/** The fenced blocks of a Markdown file. */
export function fencedIn(file) {
  const blocks = readFileSync(file, "utf8").matchAll(/^ *(`{3,}|~{3,})(\w*).*\n([^]*?)^ *\1$/gm);
  return Array.from(blocks, ([, , language, code]) => ({ language: language || "text", code }));
}

/** The code of those in these languages. */
export function blocksIn(file, ...languages) {
  return fencedIn(file).flatMap(({ language, code }) => (languages.includes(language) ? [code] : []));
}

/** What an example's comments say that it prints: those that end a statement, and those that end the example. */
export function promisedBy(code) {
  const lines = code.matchAll(/; \/\/ (.*)|^\/\/ (.*)(?=\n(?:\/\/ |console\.log|$(?![^])))/gm);
  return Array.from(lines, ([, after, below]) => `${after ?? below}\n`).join("");
}
