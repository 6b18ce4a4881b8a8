import { TILDE, skipWhiteSpace, trimWhiteSpaceEnd } from "../scan/characters.ts";
import { closestName } from "../source/closest-name.ts";
import type { Expression } from "../tree/expression.ts";
import type { Cursor } from "./cursor.ts";
import { decodeQuoted, decodeUnquoted } from "./escapes.ts";
import { parseExpressionAt } from "./expression.ts";
import { parseForClause, type ForClause } from "./for.ts";

/** At most one line of text. Strip markers and `<<-` act on these, before they are joined. */
export interface TextPiece {
  readonly kind: "text";
  value: string;
  readonly start: number;
  readonly end: number;
}

type Sequence =
  | { readonly kind: "interpolation"; readonly expression: Expression }
  | { readonly kind: "if"; readonly expression: Expression }
  | { readonly kind: "for"; readonly clause: ForClause }
  | { readonly kind: "else" | "endif" | "endfor" };

/** A template before its directives are matched up. */
export type Piece =
  TextPiece | { readonly kind: "sequence"; readonly sequence: Sequence; readonly start: number; readonly end: number };

/** Reads text and sequences for as long as they come. */
export function parsePieces(cursor: Cursor, quoted: boolean): Piece[] {
  const pieces: Piece[] = [];
  const { text, depth } = cursor;
  let stripsNext = false;
  for (;;) {
    const { kind, start, end } = cursor;
    if (kind === "text") {
      const value = quoted ? decodeQuoted(cursor, start, end) : decodeUnquoted(text.slice(start, end));
      pieces.push({ kind, value: stripsNext ? value.slice(skipWhiteSpace(value)) : value, start, end });
      stripsNext = false;
      cursor.advance();
    } else if (kind === "${" || kind === "%{") {
      const previous = pieces.at(-1);
      if (end - start === 3 && previous?.kind === "text") previous.value = stripEnd(previous.value, quoted);
      const sequence = parseSequence(cursor);
      stripsNext = text.charCodeAt(cursor.start) === TILDE;
      pieces.push({ kind: "sequence", sequence, start, end: cursor.end });
      if (sequence.kind === "if" || sequence.kind === "for") cursor.descend();
      else if (sequence.kind.startsWith("end") && cursor.depth > depth) cursor.depth--;
      cursor.close(false);
    } else {
      cursor.depth = depth;
      return pieces;
    }
  }
}

/** The peers split a line after a `$` or `%` and one blank, which puts that blank out of the marker's reach. */
function stripEnd(line: string, quoted: boolean): string {
  const stripped = trimWhiteSpaceEnd(line);
  const spared = !quoted && /^[$%][ \t]\r?\n$/.test(line.slice(Math.max(0, stripped.length - 1)));
  return spared ? line.slice(0, stripped.length + 1) : stripped;
}

/** Sequence = "${" Expression "}" | "%{" Directive "}". Stops at the closing brace. */
function parseSequence(cursor: Cursor): Sequence {
  const { kind, start, end } = cursor;
  cursor.open();
  const sequence: Sequence =
    kind === "${" ? { kind: "interpolation", expression: parseExpressionAt(cursor) } : parseDirective(cursor);
  if (cursor.at("closeSequence")) return sequence;
  if (cursor.at("end") || cursor.at("openQuote") || cursor.at("string")) {
    const detail = `This "${kind}" is not closed. Add "}" after its expression.`;
    cursor.fail("Unclosed template interpolation sequence", detail, cursor.range(start, end));
  }
  return cursor.unexpected(
    kind === "${" ? "Extra characters after interpolation expression" : `Extra characters in ${sequence.kind} marker`,
    `A "}" must come here. If the "${kind}" is meant as text, as for a shell, write "${kind[0]}${kind}".`,
  );
}

/** Directive = "if" Expression | "else" | "endif" | ForClause | "endfor" */
function parseDirective(cursor: Cursor): Sequence {
  const remedy = 'A directive starts with if, else, endif, for or endfor. If the "%{" is meant as text, write "%%{".';
  if (!cursor.at("identifier")) cursor.unexpected("Invalid template directive", remedy);
  if (cursor.atKeyword("for")) return { kind: "for", clause: parseForClause(cursor, "Invalid 'for' directive") };
  const range = cursor.tokenRange();
  const word = cursor.take();
  if (word === "if") return { kind: word, expression: parseExpressionAt(cursor) };
  if (word === "else" || word === "endif" || word === "endfor") return { kind: word };
  const nearest = closestName(word, ["if", "else", "endif", "for", "endfor"]);
  return cursor.fail(
    "Invalid template control keyword",
    nearest ? `${remedy} Did you mean "${nearest}"?` : remedy,
    range,
  );
}
