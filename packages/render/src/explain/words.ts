import type { Link } from "@swale/engine";
import { positionAt, type SourceRange } from "@swale/syntax";
import type { Members } from "../json/document.ts";
import { printableLine } from "../text/escape.ts";

/** `main.tf:12`. An address needs no such care as a file's name, since its keys are quoted with escapes. */
export function placeText({ file, start }: SourceRange): string {
  return `${printableLine(file.name)}:${positionAt(file, start).line}`;
}

export function placeJson(range: SourceRange | undefined): Members | undefined {
  if (!range) return undefined;
  const { line, column } = positionAt(range.file, range.start);
  return { filename: range.file.name, line, column };
}

/** `1,234`. */
export function numberText(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  return `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `a`, `a and b`, `a, b and c`, or `a, b and 7 more`. */
export function listed(names: readonly string[], most = 3): string {
  const shown =
    names.length > most ? [...names.slice(0, most - 1), `${numberText(names.length - most + 1)} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}

/** `the create of x`, or just `x` for what is no operation. */
export function stepText(kind: Link["kind"], name: string): string {
  return ["create", "update", "read", "delete", "forget"].includes(kind) ? `the ${kind} of ${name}` : name;
}
