import { error, type Diagnostic } from "./source/diagnostic.ts";
import type { SourceFile, SourceRange } from "./source/range.ts";

/** How deep blocks, brackets, templates, conditionals, unary operators and splats may nest, all told. */
export const MAX_NESTING = 256;

/** The longest source, in UTF-16 code units: 32 Mi. */
export const MAX_SOURCE_LENGTH = 33_554_432;

/** Alignment can multiply a file's length, so the formatter's output has a limit too. */
export const MAX_FORMATTED_LENGTH = 4 * MAX_SOURCE_LENGTH;

/** The parser gives up on a file after this many mistakes. */
export const MAX_SYNTAX_ERRORS = 100;

export function nestedTooDeeply(subject: SourceRange): Diagnostic {
  const detail = `This is nested more than ${MAX_NESTING} levels deep, which is the limit. Give inner parts names of their own.`;
  return error("Nesting too deep", detail, subject);
}

/** The refusal of a file that is past the limit, if it is. */
export function checkLength(file: SourceFile): Diagnostic | undefined {
  if (file.text.length <= MAX_SOURCE_LENGTH) return undefined;
  const detail = `${file.name} has ${file.text.length} characters, and the limit is ${MAX_SOURCE_LENGTH}. Split it into smaller files.`;
  // No subject: an excerpt could be the whole file.
  return error("File too large", detail);
}
