import type { CauseGroup } from "@swale/engine";
import type { Members } from "./document.ts";
import { placeJson } from "./places.ts";

/** One entry of the `root_causes` of a plan's JSON. */
export function causeGroupJson(group: CauseGroup): Members {
  return {
    causes: group.causes.map(({ kind, name, root, range }) => ({ kind, name, root, source: placeJson(range) })),
    certain: group.certain,
    partial: group.partial,
    replacements: group.replacements,
    conditional_replacements: group.conditional ?? 0,
    deletes: group.deletes,
  };
}
