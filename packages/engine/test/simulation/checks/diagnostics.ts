import { formatInstance } from "@swale/addresses";
import { blockAddress, withoutKeys } from "../description/addresses.ts";
import { isBlock, isResource, type Block } from "../description/program.ts";
import { IGNORED_DEPENDENCY, REPLACED_UNDER_DEFERRED } from "./deletes.ts";
import { createsFirst } from "./limits.ts";
import type { CommandRecord } from "./record.ts";
import { demand } from "./violation.ts";

export function checkDiagnostics(record: CommandRecord): void {
  const { diagnostics, plans, limit, replace, injectedFailures, before } = record;
  const defers = plans.some(({ deferred }) => deferred.length > 0);
  const reasons: Record<string, () => unknown> = {
    "Simulated failure": () => injectedFailures > 0,
    "Resource targeting is in effect": () => limit,
    "Applied changes may be incomplete": () => limit,
    // As in the peers, a block lacks the instances that a target leaves uncreated.
    "Invalid index": () => limit?.endsWith("]") && record.command.limit?.flag === "target",
    "Some objects will no longer be managed": () => [...before.values()].some(({ transit }) => transit === "leaving"),
    "A replacement trigger is lost": () =>
      defers &&
      !record.complete &&
      (replace ?? record.layout.all.filter(isResource).some(({ triggers }) => triggers.length)),
    "Nothing to replace": () =>
      plans.some(({ changes }) =>
        changes.some(({ address, action }) => formatInstance(address) === replace && /^(delete|forget)$/.test(action)),
      ),
    [REPLACED_UNDER_DEFERRED]: () => defers,
    [IGNORED_DEPENDENCY]: () => mayBeTangled(record),
  };
  for (const { severity, summary, detail } of diagnostics)
    demand(reasons[summary]?.(), "no unexpected diagnostic", () => `${summary} (${severity}) ${detail}`);
  const reported = diagnostics.some(({ severity }) => severity === "error");
  demand(reported || injectedFailures === 0, "no unexpected diagnostic", () => "a failure was not reported");

  const mayDefer = !record.command.mode && record.layout.all.filter(isBlock).some((each) => mayBeUnknown(record, each));
  demand(mayDefer || !defers, "only what is unknown is deferred", () => "every expansion could have been settled");
}

function mayBeUnknown({ legacy, layout }: CommandRecord, { repeat }: Block): boolean {
  if (!repeat || !("from" in repeat.keys)) return false;
  const { kind, from } = repeat.keys;
  if (from.kind !== "select" || from.guarded || from.field !== "id") return from.kind !== "literal";
  const source = layout.block(from.source)!;
  return !(kind === "sharp" && legacy && source.kind === "resource" && !source.repeat);
}

/**
 * The peers' order has no cycle while the state and the configuration agree on the direction of every dependency, and
 * nothing that is deleted last depends on something that is deleted first.
 */
function mayBeTangled(record: CommandRecord): boolean {
  const { layout, graph, before } = record;
  const needs = new Map<string, Set<string>>();
  const [first, last] = [new Set<string>(), new Set<string>()];
  const note = (block: string, others: readonly string[], isLast: boolean) => {
    needs.set(block, new Set([...(needs.get(block) ?? []), ...others]));
    (isLast ? last : first).add(block);
  };
  for (const each of layout.all.filter(isResource)) {
    const upstream = layout.all.filter(isResource).filter(({ name }) => graph.upstream(each.name).has(name));
    const others = upstream.filter((other) => other !== each).map((other) => blockAddress(layout, other));
    if (each.kind === "resource") note(blockAddress(layout, each), others, createsFirst(record, each));
  }
  for (const { address, dependencies, after, deposed, createBeforeDestroy } of before.values()) {
    const followed = after.map((id) => withoutKeys(before.get(id)!.address));
    note(withoutKeys(address), [...dependencies, ...followed], deposed || createBeforeDestroy);
  }
  return [...needs].some(([block, direct]) => {
    const reached = new Set(direct);
    for (const each of reached) for (const next of needs.get(each) ?? []) reached.add(next);
    return reached.has(block) || (last.has(block) && [...reached].some((each) => first.has(each)));
  });
}
