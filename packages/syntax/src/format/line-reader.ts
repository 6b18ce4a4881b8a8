import { SPACE, contentStart, skipBlanks } from "../scan/characters.ts";
import { Scanner } from "../scan/scanner.ts";
import { bracketChange, type TokenKind } from "../scan/token.ts";
import { columnsIn } from "../source/position.ts";
import { isSpaced, isSubtractionAfter, type Role } from "./spacing.ts";

/** A line, respaced and without indentation. Breaks in a heredoc or a block comment do not end it. */
export interface Line {
  /** Up to the `=` that lines up with its neighbours', or all the code if there is none. */
  readonly head: string;
  readonly headColumns: number;
  /** From that `=` on, or empty. */
  readonly assignment: string;
  readonly assignmentColumns: number;
  /** The comment after the code, or empty. */
  readonly comment: string;
  readonly ending: string;
  /** How many more brackets it opens than it closes. */
  readonly opens: number;
}

const IRREGULAR_WIDTH = /[\r\u0080-\uffff]/;

/** Splits valid source into lines, and gives each pair of tokens its one space or none. */
export class LineReader {
  /** The blanks between the last token and the end of the file, which the peers keep. */
  trailingBlanks = 0;
  private readonly scanner: Scanner;
  private readonly text: string;
  /** Whether every UTF-16 unit takes one column. */
  private readonly regular: boolean;

  constructor(text: string) {
    this.text = text;
    this.scanner = new Scanner(text, contentStart(text));
    this.regular = !IRREGULAR_WIDTH.test(text);
  }

  /** The next line, or undefined at the end. */
  next(): Line | undefined {
    const { scanner, text } = this;
    let kind = this.nextToken();
    if (kind === "end") return undefined;
    // `code` and then the source from `copyFrom` to `codeEnd` make the line so far, so that
    // source which is already well spaced is copied in one piece.
    let code = "";
    let copyFrom = scanner.start;
    let codeEnd = copyFrom;
    let comment = "";
    let left: Role | undefined;
    let depth = 0;
    let depthAtHeredoc: number | undefined;
    let surplus = 0;
    let equals: { index: number; depth: number; surplus: number } | undefined;

    for (; kind !== "newline" && kind !== "end"; kind = this.nextToken()) {
      const { start, end } = scanner;
      if (kind === "comment" && left !== undefined && this.endsLine(start, end)) {
        comment = text.slice(start, end);
        continue;
      }
      if (left !== undefined) {
        const spaced = isSpaced(left, kind);
        if (spaced ? start !== codeEnd + 1 || text.charCodeAt(codeEnd) !== SPACE : start !== codeEnd) {
          code += text.slice(copyFrom, codeEnd) + (spaced ? " " : "");
          copyFrom = start;
        }
        if (kind === "=") equals ??= { index: code.length + start - copyFrom, depth, surplus };
      }
      if (kind === "openHeredoc") depthAtHeredoc ??= depth;
      depth += bracketChange(kind);
      if (!this.regular) surplus += this.surplusOf(kind, start, end);
      left = this.roleOf(kind, left);
      codeEnd = end;
    }

    code += text.slice(copyFrom, codeEnd);
    const ending = text.slice(scanner.start, scanner.end);
    const opens = depthAtHeredoc ?? depth;
    // A value that goes on in the next line does not line up.
    if (equals?.depth !== depth) {
      return {
        head: code,
        headColumns: code.length - surplus,
        assignment: "",
        assignmentColumns: 0,
        comment,
        ending,
        opens,
      };
    }
    const head = code.slice(0, equals.index - 1);
    const assignment = code.slice(equals.index);
    const assignmentColumns = assignment.length - (surplus - equals.surplus);
    return { head, headColumns: head.length - equals.surplus, assignment, assignmentColumns, comment, ending, opens };
  }

  private nextToken(): TokenKind {
    const { end } = this.scanner;
    const kind = this.scanner.next();
    if (kind === "end") this.trailingBlanks += this.text.length - end;
    return kind;
  }

  /** As in the peers, a block comment lines up only as the very last thing in the file. */
  private endsLine(start: number, end: number): boolean {
    return !this.text.startsWith("/*", start) || skipBlanks(this.text, end) === this.text.length;
  }

  private roleOf(kind: TokenKind, left: Role | undefined): Role {
    if (kind === "-") return isSubtractionAfter(left) ? kind : "sign";
    if (kind !== "identifier" || (left !== "identifier" && left !== "in")) return kind;
    const { start, end } = this.scanner;
    return end - start === 2 && this.text.startsWith("in", start) ? "in" : kind;
  }

  /** How many more UTF-16 units than columns a token has. */
  private surplusOf(kind: TokenKind, start: number, end: number): number {
    const token = kind === "string" ? this.text.slice(start + 1, end - 1) : this.text.slice(start, end);
    return IRREGULAR_WIDTH.test(token) ? token.length - columnsIn(token.replaceAll("\r\n", "\n")) : 0;
  }
}
