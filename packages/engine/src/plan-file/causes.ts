import type { SourceRange } from "@swale/syntax";
import type { CauseGroup, CauseKind, RootCause } from "../model/causes.ts";
import { flag, integer, list, optional, record, text, word, type Codec } from "./codec.ts";

export function causeGroupCodec(range: Codec<SourceRange | undefined>): Codec<CauseGroup> {
  const kind = word<CauseKind>({
    variable: true,
    default: true,
    expression: true,
    file: true,
    earlier: true,
    function: true,
    drift: true,
    gone: true,
    data: true,
    added: true,
    removed: true,
    tainted: true,
    requested: true,
    deposed: true,
    provider: true,
  });
  const causes = list(record<RootCause>({ kind, name: text, range, root: optional(text) }));
  return record<CauseGroup>({
    causes,
    partial: flag,
    certain: flag,
    replacements: integer,
    deletes: integer,
    conditional: optional(integer),
  });
}
