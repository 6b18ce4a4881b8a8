import type { Punctuation } from "./token.ts";

/** The longest punctuation token at an offset. Its kind is its text. */
export function punctuationAt(text: string, at: number): Punctuation | undefined {
  const next = text[at + 1];
  const first = text[at];
  switch (first) {
    case "=":
      return next === "=" ? "==" : next === ">" ? "=>" : "=";
    case ".":
      return next === "." && text[at + 2] === "." ? "..." : ".";
    case ",":
    case "{":
    case "}":
    case "[":
    case "]":
    case "(":
    case ")":
    case "?":
    case "+":
    case "-":
    case "*":
    case "/":
    case "%":
      return first;
    case ":":
      return next === ":" ? "::" : ":";
    case "!":
      return next === "=" ? "!=" : "!";
    case "<":
      return next === "=" ? "<=" : "<";
    case ">":
      return next === "=" ? ">=" : ">";
    case "&":
      return next === "&" ? "&&" : undefined;
    case "|":
      return next === "|" ? "||" : undefined;
    default:
      return undefined;
  }
}
