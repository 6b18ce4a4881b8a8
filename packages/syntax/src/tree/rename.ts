import type { SourceFile } from "../source/range.ts";
import type { ParsedFile } from "./structure.ts";

/** The syntax tree of the same text under another file name. To copy a tree is faster than to parse its text again. */
export function withFileName(parsed: ParsedFile, name: string): ParsedFile {
  const file: SourceFile = { name, text: parsed.file.text };
  function copyOf(part: unknown): unknown {
    if (typeof part !== "object" || part === null) return part;
    if (part === parsed.file) return file;
    return Array.isArray(part) ? part.map(copyOf) : copyOfRecord(part);
  }
  function copyOfRecord<Shape extends object>(record: Shape): Shape {
    const copy = { ...record };
    for (const key in copy) if (typeof copy[key] === "object") Reflect.set(copy, key, copyOf(copy[key]));
    return copy;
  }
  return copyOfRecord(parsed);
}
