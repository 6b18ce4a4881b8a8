import { bracketChange, type TokenKind } from "../scan/token.ts";

/** What a token does, where its kind leaves that open. */
export type Role =
  | TokenKind
  /** A minus that is taken for a sign. */
  | "sign"
  /** The word `in` after a name, which is taken for the keyword of a `for`. */
  | "in";

/**
 * The peers guess from the token before it on its line whether a minus is a sign. These are where
 * they guess that it is not, wrongly after `=>`, `${`, a keyword or a comment.
 */
export function isSubtractionAfter(previous: Role | undefined): boolean {
  switch (previous) {
    case "identifier":
    case "in":
    case "number":
    case "string":
    case "closeQuote":
    case ")":
    case "]":
    case "}":
    case "=>":
    case "${":
    case "comment":
      return true;
    default:
      return false;
  }
}

/** Whether one space, rather than none, goes between two tokens of a line. */
export function isSpaced(left: Role, right: TokenKind): boolean {
  switch (right) {
    case ".":
    case ",":
    case "...":
    case "text":
    case "closeQuote":
    case "closeHeredoc":
      return false;
    default:
  }
  switch (left) {
    case "identifier":
      return right !== "(" && right !== "[" && right !== "::" && isSpacedFromValue(right);
    case "in":
      return right !== "(" && right !== "::";
    case ",":
      return true;
    case ".":
    case "!":
    case "sign":
    case "text":
    case "openQuote":
    case "openHeredoc":
    case "closeSequence":
    case "(":
    case "[":
      return false;
    case "::":
      return right !== "identifier";
    case "{":
      return right !== "}";
    case "${":
    case "%{":
      return right === "{";
    case "}":
      return right === "closeSequence" || (right !== "[" && isSpacedFromValue(right));
    case "number":
    case ")":
    case "]":
      return right !== "[" && isSpacedFromValue(right);
    default:
      return isSpacedFromValue(right);
  }
}

/** Of the closing brackets, only a brace stands apart from what it follows. */
function isSpacedFromValue(right: TokenKind): boolean {
  return right === "}" || bracketChange(right) >= 0;
}
