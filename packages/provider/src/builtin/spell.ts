import { isIdentifier, quoteString } from "@swale/syntax";
import { graphemeCount, isMapping, isSequence, numbers, type Value } from "@swale/values";

interface Line {
  /** Present where the line starts with `key = `. */
  readonly key: string | undefined;
  text: string;
  /** Brackets opened less brackets closed. */
  balance: number;
}

/**
 * Writes wholly known values as source text, byte for byte as Terraform's functions do. That is nearly the formatter's
 * layout, but not always text that it could parse: the key `for` stays bare even where it reads as a keyword.
 */
export class Speller {
  readonly #lines: Line[] = [];

  line(key?: string): Line {
    const line = { key, text: "", balance: 0 };
    this.#lines.push(line);
    return line;
  }

  /** Continues a line with a value, and gives the line on which the value ends. */
  write(start: Line, value: Value): Line {
    if (isSequence(value)) {
      let line = append(start, "[", 1);
      for (const [index, element] of value.elements.entries())
        line = this.write(append(line, index ? ", " : ""), element);
      return append(line, "]", -1);
    }
    if (!isMapping(value)) return append(start, spellPrimitive(value));
    if (value.entries.size === 0) return append(start, "{}");
    append(start, "{", 1);
    for (const [key, part] of value.entries) this.write(this.line(isIdentifier(key) ? key : quoteString(key)), part);
    return append(this.line(), "}", -1);
  }

  finish(): string[] {
    const padding = alignKeys(this.#lines);
    // A line that leaves brackets open indents what follows by one step, however many they are.
    const steps: number[] = [];
    let open = 0;
    return this.#lines.map((line) => {
      const before = open;
      open += line.balance;
      while ((steps.at(-1) ?? -1) >= open) steps.pop();
      const indent = "  ".repeat(steps.length);
      if (line.balance > 0) steps.push(before);
      return `${indent}${line.key === undefined ? "" : `${line.key}${padding.get(line) ?? ""} = `}${line.text}`;
    });
  }
}

function append(line: Line, text: string, brackets = 0): Line {
  line.text += text;
  line.balance += brackets;
  return line;
}

function spellPrimitive(value: Value): string {
  if (value.kind === "string") return quoteString(value.value);
  if (value.kind === "number") return numbers.format(value.value);
  return value.kind === "bool" ? String(value.value) : "null";
}

/** The equals signs of neighbouring one-line entries stand in one column. */
function alignKeys(lines: readonly Line[]): Map<Line, string> {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    if (line.key !== undefined && line.balance === 0) runs.at(-1)?.push(line);
    else runs.push([]);
  }
  const widthOf = (line: Line): number => graphemeCount(line.key ?? "");
  return new Map(
    runs.flatMap((run) => {
      const widest = run.reduce((most, line) => Math.max(most, widthOf(line)), 0);
      return run.map((line) => [line, " ".repeat(widest - widthOf(line))] as const);
    }),
  );
}
