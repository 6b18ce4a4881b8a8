import { error, parseFile, parseJsonFile, positionAt, tokenize, withFileName } from "@swale/syntax";
import type { Diagnostic, ParsedFile } from "@swale/syntax";
import { compareStrings } from "@swale/values";
import type { Files } from "./files.ts";

function reason(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    return typeof new TextDecoder("utf-8", { fatal: true }).decode(bytes) === "string";
  } catch {
    return false;
  }
}

/** Where decoding first replaced a byte that matters. The peers never look at the bytes of a comment. */
function firstDamage(text: string, bytes: Uint8Array, isJson: boolean): number {
  const first = text.indexOf("\ufffd");
  if (first < 0 || isUtf8(bytes)) return -1;
  if (isJson) return first;
  const damaged = tokenize(text).find(
    ({ kind, start, end }) => kind !== "comment" && text.slice(start, end).includes("\ufffd"),
  );
  return damaged ? text.indexOf("\ufffd", damaged.start) : -1;
}

function readText(files: Files, path: string): string | Diagnostic {
  let content: Uint8Array | string | undefined;
  try {
    content = files.read(path);
  } catch (thrown) {
    return error("Failed to read file", `The file "${path}" could not be read: ${reason(thrown)}.`);
  }
  // A listing gives the replacement character for bytes that are not UTF-8, and no file has the resulting name.
  if (content === undefined && path.includes("\ufffd"))
    return error("Invalid file name", `The name of the file "${path}" is not valid UTF-8. Rename the file.`);
  if (content === undefined) return error("Failed to read file", `The file "${path}" does not exist.`);
  const text = typeof content === "string" ? content : new TextDecoder("utf-8", { ignoreBOM: true }).decode(content);
  // ASCII saved as UTF-16 without a byte order mark is valid UTF-8, with a NUL among its first two bytes.
  const isWide = text.slice(0, 2).includes("\0");
  const damage = isWide ? 0 : typeof content === "string" ? -1 : firstDamage(text, content, path.endsWith(".json"));
  if (damage < 0) return text;
  const { line } = positionAt({ name: path, text }, damage);
  return error(
    "Invalid character encoding",
    `The file "${path}" is not UTF-8 text, on line ${line}. It may have been saved as UTF-16 or Latin-1. Save it again as UTF-8.`,
  );
}

/** `others` are the trees of the same text under other paths. A diagnostic's text may name its path, so none is copied. */
function treeOf(text: string, path: string, others: Iterable<ParsedFile>): ParsedFile {
  const isJson = path.endsWith(".json");
  for (const other of others)
    if (other.file.name.endsWith(".json") === isJson && other.diagnostics.length === 0)
      return withFileName(other, path);
  return (isJson ? parseJsonFile : parseFile)(text, path);
}

/** Parses a file in the syntax that its name implies. Undefined where it could not be read at all. */
export function readParsed(files: Files, path: string, diagnostics: Diagnostic[]): ParsedFile | undefined {
  const text = readText(files, path);
  if (typeof text !== "string") {
    diagnostics.push(text);
    return undefined;
  }
  const byPath = files.trees?.get(text) ?? new Map<string, ParsedFile>();
  const kept = byPath.get(path) ?? files.parsed?.get(path);
  const parsed = kept?.file.text === text ? kept : treeOf(text, path, byPath.values());
  files.trees?.set(text, byPath.set(path, parsed));
  for (const diagnostic of parsed.diagnostics) diagnostics.push(diagnostic);
  return parsed;
}

/** A folder's file names in order, or the reason why there are none. */
export function listSorted(files: Files, directory: string): readonly string[] | { readonly problem: string } {
  try {
    return files.list(directory)?.toSorted(compareStrings) ?? { problem: `The folder "${directory}" does not exist.` };
  } catch (thrown) {
    return { problem: `The folder "${directory}" could not be read: ${reason(thrown)}.` };
  }
}
