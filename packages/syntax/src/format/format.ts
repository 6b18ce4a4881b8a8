import type { Rewritten } from "../edit/result.ts";
import { applySplices } from "../edit/splice.ts";
import { MAX_FORMATTED_LENGTH } from "../limits.ts";
import { parseFile } from "../parse/parse.ts";
import { error } from "../source/diagnostic.ts";
import { layOut } from "./layout.ts";
import { modernize } from "./modernize.ts";

/** Formats a file in native syntax as `tofu fmt` does. One that does not parse stays as it is. */
export function format(text: string, name = "<input>"): Rewritten {
  const { body, diagnostics } = parseFile(text, name);
  if (diagnostics.length > 0) return { text, diagnostics };
  const formatted = layOut(applySplices(text, modernize(body)));
  if (formatted !== undefined) return { text: formatted, diagnostics };
  const detail = `Aligned and indented, ${name} would have more than ${MAX_FORMATTED_LENGTH} characters. Put blank lines around its longest lines.`;
  return { text, diagnostics: [error("Formatted file too large", detail)] };
}
