import { formatInstance } from "@swale/addresses";
import { error, type Diagnostic } from "@swale/syntax";
import type { Walk } from "../walk/walk.ts";
import type { Draft } from "./draft.ts";
import { duplicateImport, type Imports } from "./imports.ts";

/** Every import needs an instance of its own in the configuration. */
export function checkImportTargets(walk: Walk, draft: Draft, imports: Imports): Diagnostic[] {
  const requests = walk.root.module.imports.flatMap((block) => [...(imports.node(block).value ?? [])]);
  if (requests.length === 0) return [];
  const planned = new Set(draft.changes.flatMap(({ trace }) => trace?.name ?? []));
  const deferred = new Set(draft.deferred.map(({ address }) => `${address.type}.${address.name}`));
  const seen = new Set<string>();
  return requests.flatMap(([name, { address, block }]) => {
    if (seen.has(name)) return [duplicateImport(name, block)];
    seen.add(name);
    const isElsewhere =
      draft.history?.settled.has(name) ||
      deferred.has(`${address.type}.${address.name}`) ||
      !draft.selection.names(address);
    if (planned.has(name) || isElsewhere) return [];
    const detail = `The configuration has no ${formatInstance(address)} to import to. Add its resource block, or correct the address.`;
    return [error("Configuration for import target does not exist", detail, block.to.range)];
  });
}
