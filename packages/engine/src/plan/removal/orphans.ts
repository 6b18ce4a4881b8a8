import {
  formatInstance,
  formatResource,
  type InstanceKey,
  type ModuleInstanceAddress,
  type ResourceAddress,
} from "@swale/addresses";
import type { Repetition, Resource } from "@swale/config";
import { formatSlot, type StoredInstance, type StoredResource } from "@swale/state";
import type { ActionReason } from "../../model/plan.ts";
import { blockOf } from "../../static/lookup.ts";
import { entry } from "../../support/collections.ts";
import type { Repeater } from "../../walk/contents/expansion.ts";
import { described } from "../../walk/identity.ts";
import { Trace, type NodeAttempt } from "../../walk/trace.ts";
import type { Walk } from "../../walk/walk.ts";
import { deferStored } from "../deferral/unknown-keys.ts";
import type { Draft } from "../draft.ts";
import type { PlanPhase } from "../phase.ts";
import type { StoredObjects } from "./stored-objects.ts";

/** Whether the configuration still has an instance. It is never taken for gone on a guess. */
type Standing = "kept" | "deferred" | ActionReason;

/** Stored resources whose instances all have the same standing: the address and block of the first, and the instances of all. */
interface Alike {
  readonly address: ResourceAddress;
  readonly block: Resource | undefined;
  readonly instances: StoredInstance[];
}

/** Plans the removal of every stored object that the configuration no longer has, and of every deposed one. */
export function planOrphans(walk: Walk, draft: Draft, objects: StoredObjects, phase: PlanPhase): void {
  const { configuration, graph } = walk.context;
  // The blocks of one module instance that have no repetition are judged alike, so they share a cell.
  const alike = new Map<ModuleInstanceAddress | StoredResource, Alike>();
  for (const resource of draft.beforeRefresh.resources()) {
    const { address } = resource;
    const block = blockOf(configuration.root, address);
    const vertex = block && graph.vertex(block);
    const sharesStanding = block !== undefined && !block.repetition;
    const key = sharesStanding ? address.module : resource;
    for (const instance of resource.instances.values()) {
      if (draft.selection.includesStored(vertex, { address: instance.address }))
        entry(alike, key, () => ({ address, block, instances: [] })).instances.push(instance);
    }
  }
  for (const { address, block, instances } of alike.values()) {
    const node = walk.node(new Trace(described(formatResource(address))), (attempt) => {
      const standingOf = standingsInResource(walk, address, block, attempt);
      if (attempt.incomplete) return undefined;
      for (const instance of instances) {
        const standing = standingOf(instance.address.key);
        if (standing === "deferred") deferStored(walk, draft, phase, instance);
        planRemovals(walk, draft, objects, instance, standing);
      }
      return true;
    });
    walk.runner.start(node);
  }
}

function planRemovals(
  walk: Walk,
  draft: Draft,
  objects: StoredObjects,
  instance: StoredInstance,
  standing: Standing,
): void {
  const { address, current, deposed } = instance;
  const stays = standing === "kept" || standing === "deferred";
  if (address.mode === "data") return stays ? undefined : draft.afterRefresh.apply({ kind: "remove", address });
  for (const key of deposed.keys()) {
    const slot = { address, deposed: key };
    const wasDeposedByThisCommand = draft.history !== undefined && !draft.history.deposedEarlier.has(formatSlot(slot));
    if (wasDeposedByThisCommand || draft.selection.includesStored(undefined, slot))
      objects.remove(walk, slot, undefined);
  }
  // Nothing is changed twice in one command, even if a file that an expansion reads has changed between rounds.
  if (!current || stays || draft.history?.planned.has(formatInstance(address))) return;
  const isMoveTarget = standing === "delete_because_no_resource_config" && draft.previousAddress(address);
  objects.remove(walk, { address }, isMoveTarget ? "delete_because_no_move_target" : standing);
}

function standingsInResource(
  walk: Walk,
  address: ResourceAddress,
  resource: Resource | undefined,
  attempt: NodeAttempt,
): (key: InstanceKey) => Standing {
  if (!resource) return () => "delete_because_no_resource_config";
  let module = walk.root;
  for (const { name, key } of address.module) {
    const call = module.config.calls.get(name);
    const block = call && module.call(call);
    const standing = block ? standingsUnder(block.repeater, attempt)(key) : "delete_because_no_module";
    if (!block || standing !== "kept") return () => (standing === "deferred" ? standing : "delete_because_no_module");
    module = block.child(key);
  }
  return standingsUnder(module.block(resource).repeater, attempt);
}

const MISSING_KEY: Record<Repetition["kind"], [type: string, reason: ActionReason]> = {
  count: ["number", "delete_because_count_index"],
  for_each: ["string", "delete_because_each_key"],
  enabled: ["undefined", "delete_because_enabled_false"],
};

function standingsUnder(repeater: Repeater | undefined, attempt: NodeAttempt): (key: InstanceKey) => Standing {
  if (!repeater) return (key) => (key === undefined ? "kept" : "delete_because_wrong_repetition");
  const expansion = attempt.read(repeater.node);
  return (key) => {
    if (expansion?.has(key)) return "kept";
    if (!expansion || repeater.node.label.deferral) return "deferred";
    const [type, reason] = MISSING_KEY[repeater.repetition.kind];
    return typeof key === type ? reason : "delete_because_wrong_repetition";
  };
}
