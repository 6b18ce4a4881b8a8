import type { SourceRange } from "../source/range.ts";
import type { Body } from "./structure.ts";

/** A body that holds nothing. A missing argument is reported at `range`. */
export function emptyBody(range: SourceRange): Body {
  return { kind: "body", attributes: [], blocks: [], range };
}
