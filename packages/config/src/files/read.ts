import { compareText } from "@swale/addresses";
import { error, parseFile, parseJsonFile, type Diagnostic, type ParsedFile } from "@swale/syntax";
import type { Files } from "./files.ts";

function reason(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

function decode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function readText(files: Files, path: string): string | Diagnostic {
  let content: Uint8Array | string | undefined;
  try {
    content = files.read(path);
  } catch (thrown) {
    return error("Failed to read file", `The file "${path}" could not be read: ${reason(thrown)}.`);
  }
  if (content === undefined) return error("Failed to read file", `The file "${path}" does not exist.`);
  const text = typeof content === "string" ? content : decode(content);
  // ASCII saved as UTF-16 without a byte order mark is valid UTF-8, with a NUL among its first two bytes.
  if (text !== undefined && !text.slice(0, 2).includes("\0")) return text;
  return error(
    "Invalid character encoding",
    `The file "${path}" is not UTF-8 text. It may have been saved as UTF-16 or Latin-1. Save it again as UTF-8.`,
  );
}

/** Parses a file in the syntax that its name implies. Undefined where it could not be read at all. */
export function readParsed(files: Files, path: string, diagnostics: Diagnostic[]): ParsedFile | undefined {
  const text = readText(files, path);
  if (typeof text !== "string") {
    diagnostics.push(text);
    return undefined;
  }
  const parsed = path.endsWith(".json") ? parseJsonFile(text, path) : parseFile(text, path);
  for (const diagnostic of parsed.diagnostics) diagnostics.push(diagnostic);
  return parsed;
}

/** A folder's file names in order, or the reason why there are none. */
export function listSorted(files: Files, directory: string): readonly string[] | { readonly problem: string } {
  try {
    return files.list(directory)?.toSorted(compareText) ?? { problem: `The folder "${directory}" does not exist.` };
  } catch (thrown) {
    return { problem: `The folder "${directory}" could not be read: ${reason(thrown)}.` };
  }
}
