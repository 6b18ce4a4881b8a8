// An instance is planned after all that it refers to, but its refresh needs only the stored object and a configured
// provider. So the slots that planning leaves free are used to refresh the objects that it has not reached yet.
import { BUILTIN_PROVIDER, formatInstance, formatProviderConfig, sameProviderSource } from "@swale/addresses";
import type { InstanceAddress, ProviderConfigAddress } from "@swale/addresses";
import type { Resource } from "@swale/config";
import type { StoredObject } from "@swale/state";
import type { BoundProvider } from "../../providers/bound.ts";
import { blockOf } from "../../static/lookup.ts";
import { entry } from "../../support/collections.ts";
import type { ProviderChoice } from "../../walk/contents/provider-choice.ts";
import type { Reader } from "../../walk/evaluation/reader.ts";
import { described } from "../../walk/identity.ts";
import { Trace, type Node } from "../../walk/trace.ts";
import type { Walk } from "../../walk/walk.ts";
import type { Draft } from "../draft.ts";
import type { PendingChanges } from "../instances/pending-changes.ts";
import { skipsDestroy } from "../removal/forgetting.ts";
import { RefreshPrerequisites } from "./prerequisites.ts";

/** The stored objects of one block, in all module instances, that one provider configuration serves. */
interface Batch {
  readonly block: Resource;
  readonly provider: ProviderConfigAddress;
  readonly objects: { readonly address: InstanceAddress; readonly stored: StoredObject }[];
}

/** Starts to refresh the objects that an ordinary plan is going to read. */
export function startEarlyRefreshes(walk: Walk, draft: Draft, pendingChanges: () => PendingChanges): void {
  const { graph } = walk.context;
  if (draft.options.refresh === false) return;
  const prerequisites = new RefreshPrerequisites(walk);
  const rankOf = ({ block }: Batch): number => graph.vertex(block).component.rank;
  for (const batch of batchesOf(walk, draft).sort((a, b) => rankOf(a) - rankOf(b))) {
    if (!prerequisites.areInCycleWith(batch.block))
      walk.runner.start(batchCell(walk, draft, batch, prerequisites, pendingChanges));
  }
}

function batchesOf({ context: { configuration, graph, substitutes } }: Walk, draft: Draft): Batch[] {
  const byBlock = new Map<Resource, Map<string, Batch>>();
  for (const { address: resource, instances } of draft.beforeRefresh.resources()) {
    const block = resource.mode === "managed" ? blockOf(configuration.root, resource) : undefined;
    // A module whose outputs are substituted has no contents to plan.
    if (resource.module.some((_, depth) => substitutes?.outputs(resource.module.slice(0, depth + 1)))) continue;
    // The built-in provider has nothing to wait for.
    if (!block || sameProviderSource(block.provider.source, BUILTIN_PROVIDER)) continue;
    // An import's id may be a secret, which has to be learnt before a refresh tells of the object by that id.
    if (graph.importsOf(block).some(({ id }) => id?.references.some(({ kind }) => kind !== "each"))) continue;
    for (const { address, current: stored } of instances.values()) {
      const provider = draft.beforeRefresh.providerOf(address);
      if (!stored || !provider || !sameProviderSource(provider.source, block.provider.source)) continue;
      const isPlanned =
        draft.selection.includesInstance(graph.vertex(block), address) &&
        !draft.history?.planned.has(formatInstance(address));
      // If it turns out to have lost its instance, an object that skips its destroy is forgotten without being read.
      if (!isPlanned || skipsDestroy(block, stored)) continue;
      const byProvider = entry(byBlock, block, () => new Map<string, Batch>());
      const batch = entry(byProvider, formatProviderConfig(provider), () => ({ block, provider, objects: [] }));
      batch.objects.push({ address, stored });
    }
  }
  return [...byBlock.values()].flatMap((byProvider) => [...byProvider.values()]);
}

function batchCell(
  walk: Walk,
  draft: Draft,
  batch: Batch,
  prerequisites: RefreshPrerequisites,
  pendingChanges: () => PendingChanges,
): Node<true> {
  const { block, provider } = batch;
  const { config } = block.provider;
  const trace = new Trace(described("an early refresh"));
  // An object whose provider is configured from something that changes may have to be read in another way, or later.
  const configuredBy = config ? walk.context.rules.managedDependencies(config) : [];
  const choose = (reader: Reader): ProviderChoice | undefined => {
    reader.attempt.read(prerequisites.of(block));
    const changing = configuredBy.map((each) => reader.attempt.read(pendingChanges().changesAnywhere(each)));
    if (reader.attempt.incomplete || changing.includes(true)) return undefined;
    return walk.providerChooser.readForStored(reader, provider, trace.name, block.provider);
  };
  return walk.node<true>(trace, (attempt) =>
    walk.evaluate(trace, attempt, choose, (choice) => {
      const bound = choice?.bound;
      return bound?.usable && !bound.hasUnknownSettings && !trace.deferral
        ? refreshBatch(walk, draft, batch, bound)
        : true;
    }),
  );
}

async function refreshBatch(walk: Walk, draft: Draft, { block, objects }: Batch, bound: BoundProvider): Promise<true> {
  const jobs = objects.map(({ address, stored }) =>
    walk.limiter.runInBackground(async () => {
      const client = walk.clientFor({ address }, bound, block);
      client.offersDeferral = true;
      // After an error the plan may never reach the object.
      if (!client.isCancelled && !walk.report.failed) await draft.refreshes.refreshEarly(client, stored);
    }),
  );
  await Promise.all(jobs);
  return true;
}
