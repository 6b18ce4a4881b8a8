import { formatInstance } from "@swale/addresses";
import { blockAddress, withoutKeys } from "../description/addresses.ts";
import { isBlock, isResource, type Declaration } from "../description/program.ts";
import { IGNORED_DEPENDENCY, REPLACED_UNDER_DEFERRED } from "./deletes.ts";
import { createsFirst } from "./limits.ts";
import { configures, NOT_BELIEVED, type CommandRecord } from "./record.ts";
import { demand } from "./violation.ts";

export const NOT_REVIEWED = "A later round would destroy more than was reviewed";
const SPLIT_VALUE = "An ephemeral value would be split between commands";

export function checkDiagnostics(record: CommandRecord): void {
  const { diagnostics, plans, limit, replace, injectedFailures, before } = record;
  const defers = plans.some(({ deferred }) => deferred.length > 0);
  // A module may be deferred although it has no resource to list.
  const leavesWork = defers || plans.some(({ unsettled }) => unsettled.length > 0);
  // A plan that was refused is not in the record, so its other warnings cannot be judged.
  const wasRefused = diagnostics.some(({ summary }) => summary === SPLIT_VALUE);
  const targetsInstance = limit?.includes("[") && record.command.limit?.flag === "target";
  const isAboutSibling = (detail: string) => detail.includes(" of module.") && !detail.includes(` of ${limit}`);
  const reasons: Record<string, (detail: string) => unknown> = {
    "Simulated failure": () => injectedFailures > 0,
    "Resource targeting is in effect": () => limit,
    "Applied changes may be incomplete": () => limit,
    // As in the peers, a block lacks the instances that a target leaves uncreated.
    "Invalid index": () => targetsInstance,
    // As in the peers, the blocks of a sibling module instance are expanded too, from objects that stay uncreated.
    "Invalid count argument": (detail) => targetsInstance && isAboutSibling(detail),
    "Invalid for_each argument": (detail) => targetsInstance && isAboutSibling(detail),
    "Some objects will no longer be managed": () => [...before.values()].some(({ transit }) => transit === "leaving"),
    "A requested replacement was deferred": () => defers && !record.complete && replace,
    "Changes remain deferred": () => leavesWork && record.command.laterRounds === "none",
    "A later round would destroy objects": () => defers && record.command.laterRounds === "no-destroy",
    [SPLIT_VALUE]: () => mayHaveToSplit(record),
    "Nothing to replace": () =>
      plans.some(({ changes }) =>
        changes.some(({ address, action }) => formatInstance(address) === replace && /^(delete|forget)$/.test(action)),
      ),
    [REPLACED_UNDER_DEFERRED]: () => defers || wasRefused,
    [IGNORED_DEPENDENCY]: () => mayBeTangled(record) || deletesThroughChangedProvider(record) || wasRefused,
    [NOT_REVIEWED]: (detail) => listsOnlyImports(record, detail),
    [NOT_BELIEVED]: () => mayLackHost(record),
    "An unreadable object may be gone": () => mayLackHost(record),
    "Unknown region": () => mayLackHost(record),
    "Unknown endpoint": () => mayLackHost(record),
  };
  for (const { severity, summary, detail } of diagnostics)
    demand(reasons[summary]?.(detail ?? ""), "no unexpected diagnostic", () => `${summary} (${severity}) ${detail}`);
  const reported = diagnostics.some(({ severity }) => severity === "error");
  demand(reported || injectedFailures === 0, "no unexpected diagnostic", () => "a failure was not reported");

  const mayDefer = !record.command.mode && record.layout.all.some((each) => mayCauseDeferral(record, each));
  demand(mayDefer || !defers, "only what is unknown is deferred", () => "every expansion could have been settled");
}

/** The first plan can name every object but one whose import it has deferred. */
function listsOnlyImports({ before }: CommandRecord, detail: string): boolean {
  const imports = [...before.values()].filter(({ transit }) => transit === "arriving").map(({ address }) => address);
  return detail.match(/(?<=^ {2}- ).*/gm)?.every((address) => imports.includes(address)) ?? false;
}

/** A destroy or a refresh cannot defer, so it fails as in the peers if a provider reads an object that is not there. */
function mayLackHost({ command, isCalm }: CommandRecord): boolean {
  return command.mode !== undefined && (!isCalm || command.drift !== undefined);
}

/** Such a delete has to follow the change that configures its provider, and by the state it would come first. */
function deletesThroughChangedProvider(record: CommandRecord): boolean {
  return record.plans.concat(record.unapplied ?? []).some(({ changes }) => {
    const made = changes.filter(({ action }) => /create|update|read/.test(action));
    const deletes = changes.filter(
      ({ action, usesFormerProvider }) => action.includes("delete") && !usesFormerProvider,
    );
    return deletes.some(({ provider }) =>
      made.some(({ address }) => configures(record, formatInstance(address), provider.alias)),
    );
  });
}

/** Readers can be deferred together unless one of them has to be changed before another can be planned. */
function mayHaveToSplit({ command, layout, graph }: CommandRecord): boolean {
  const readers = layout.all.filter(isResource).filter(({ secret }) => secret);
  const isChained = readers.some((later) => readers.some(({ name }) => graph.upstream(later.name).has(name)));
  return isChained && (command.saved || command.laterRounds !== undefined);
}

function mayCauseDeferral({ legacy, layout, command }: CommandRecord, each: Declaration): boolean {
  if (!isBlock(each)) {
    // After drift, even a provider that works may say that an object is gone.
    const mayBeDoubted = each.whileUnknown !== undefined || command.drift !== undefined;
    return each.kind === "provider" && mayBeDoubted && each.parts[0]!.kind !== "literal";
  }
  const { repeat } = each;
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
