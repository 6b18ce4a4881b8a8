import { formatInstance, formatResource, type InstanceKey, type ResourceAddress } from "@swale/addresses";
import type { Repetition, Resource } from "@swale/config";
import { formatSlot, type StoredInstance, type StoredResource } from "@swale/state";
import type { ActionReason } from "../model/plan.ts";
import type { Repeater } from "../walk/contents/expansion.ts";
import { Trace, type NodeAttempt } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";
import type { Draft } from "./draft.ts";
import { blockOf, type StoredObjects } from "./stored-objects.ts";

/** Whether the configuration still has an instance. It is never taken for gone on a guess. */
type Fate = "kept" | "deferred" | ActionReason;

/** Plans the removal of every stored object that the configuration no longer has, and of every deposed one. */
export function planOrphans(walk: Walk, draft: Draft, objects: StoredObjects): void {
  const { configuration, graph } = walk.context;
  for (const resource of draft.stored.resources()) {
    const block = blockOf(configuration.root, resource.address);
    const vertex = block && graph.vertex(block);
    const instances = [...resource.instances.values()].filter(({ address }) =>
      draft.selection.includesStored(vertex, { address }),
    );
    if (instances.length === 0) continue;
    const node = walk.node(new Trace(formatResource(resource.address), undefined), (attempt) => {
      const fateOf = judgeResource(walk, resource.address, block, attempt);
      if (attempt.incomplete) return undefined;
      for (const instance of instances) settle(walk, draft, objects, resource, instance, fateOf(instance.address.key));
      return true;
    });
    walk.runner.start(node);
  }
}

function settle(
  walk: Walk,
  draft: Draft,
  objects: StoredObjects,
  resource: StoredResource,
  instance: StoredInstance,
  fate: Fate,
): void {
  const { address, current, deposed } = instance;
  if (fate === "deferred") return void draft.waiting.push(address);
  if (resource.address.mode === "data")
    return fate === "kept" ? undefined : draft.prior.apply({ kind: "remove", address });
  for (const key of deposed.keys()) {
    const slot = { address, deposed: key };
    const isOwn = draft.history?.inherited.has(formatSlot(slot)) === false;
    if (isOwn || draft.selection.includesStored(undefined, slot)) objects.remove(walk, slot, undefined);
  }
  // Nothing is changed twice in one command, even if a file that an expansion reads has changed between rounds.
  if (!current || fate === "kept" || draft.history?.settled.has(formatInstance(address))) return;
  const isMoveTarget = fate === "delete_because_no_resource_config" && draft.previousAddress(address);
  objects.remove(walk, { address }, isMoveTarget ? "delete_because_no_move_target" : fate);
}

function judgeResource(
  walk: Walk,
  address: ResourceAddress,
  resource: Resource | undefined,
  attempt: NodeAttempt,
): (key: InstanceKey) => Fate {
  if (!resource) return () => "delete_because_no_resource_config";
  let module = walk.root;
  for (const { name, key } of address.module) {
    const call = module.module.calls.get(name);
    const block = call && module.call(call);
    const fate = block ? judge(block.repeater, attempt)(key) : "delete_because_no_module";
    if (!block || fate !== "kept") return () => (fate === "deferred" ? fate : "delete_because_no_module");
    module = block.child(key);
  }
  return judge(module.block(resource).repeater, attempt);
}

const MISSING_KEY: Record<Repetition["kind"], [type: string, reason: ActionReason]> = {
  count: ["number", "delete_because_count_index"],
  for_each: ["string", "delete_because_each_key"],
  enabled: ["undefined", "delete_because_enabled_false"],
};

function judge(repeater: Repeater | undefined, attempt: NodeAttempt): (key: InstanceKey) => Fate {
  if (!repeater) return (key) => (key === undefined ? "kept" : "delete_because_wrong_repetition");
  const expansion = attempt.read(repeater.node);
  return (key) => {
    if (expansion?.has(key)) return "kept";
    if (!expansion || repeater.node.label.deferral) return "deferred";
    const [type, reason] = MISSING_KEY[repeater.repetition.kind];
    return typeof key === type ? reason : "delete_because_wrong_repetition";
  };
}
