import { compareInstances, formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Module } from "@swale/config";
import type { StoredObject } from "@swale/state";
import { error, warning, type Diagnostic } from "@swale/syntax";
import type { HeldDelete } from "../../model/plan.ts";
import { groupsNeededBy, groupsOf } from "../../order/groups.ts";
import type { PlannedChange } from "../../order/planned-change.ts";
import { blockOf } from "../../static/lookup.ts";
import { append } from "../../support/collections.ts";
import type { Context } from "../../walk/walk.ts";
import type { Draft } from "../draft.ts";
import { instanceReach } from "../removal/reach.ts";

const MAX_NAMED = 10;

/**
 * Holds the deletes of objects that existing instances of deferred blocks depend on, directly or through other such
 * objects. One that a create in this round waits for cannot be held. It gets a warning, or an error where one of
 * those instances has `prevent_destroy`.
 */
export function holdDeletes(context: Context, draft: Draft): Map<PlannedChange, HeldDelete> {
  const held = new Map<PlannedChange, HeldDelete>();
  if (draft.deferredObjects.length === 0) return held;
  const { root } = context.configuration;
  const reach = instanceReach(context);
  const deletes = new Map<string, PlannedChange[]>();
  for (const planned of draft.changes) {
    if (planned.change.action.includes("delete"))
      for (const group of groupsOf(planned.change.address)) append(deletes, group, planned);
  }

  const dependentsByGroup = new Map<string, InstanceAddress[]>();
  const noteDependent = (address: InstanceAddress, object: StoredObject | undefined): void => {
    for (const group of object ? groupsNeededBy(address, object.dependencies, object.after, reach) : [])
      append(dependentsByGroup, group, address);
  };
  const deferred = new Map(draft.deferredObjects.map((address) => [formatInstance(address), address]));
  for (const address of [...deferred.values()].sort(compareInstances)) {
    const instance = draft.beforeRefresh.instance(address);
    for (const object of [instance?.current, ...(instance?.deposed.values() ?? [])]) noteDependent(address, object);
    // The instance's own deposed objects are held too: they are deleted only after the deferred one has been made.
    if (instance?.deposed.size) append(dependentsByGroup, `instance ${formatInstance(address)}`, address);
  }
  // `dependentsByGroup` is also the queue: a held delete adds the groups that its own object needs, and the loop reaches those.
  // A group may get more dependents after its visit. One is enough to hold its deletes and to name a cause.
  for (const [group, all] of dependentsByGroup) {
    const dependents = [...all];
    let guarded: InstanceAddress[] | undefined;
    for (const planned of deletes.get(group) ?? []) {
      const { change, stored } = planned;
      if (held.has(planned)) continue;
      if (change.action === "delete-then-create") {
        guarded ??= dependents.filter((each) => draft.protections.mayGuard(blockOf(root, each), each));
        draft.report.add(cannotHold(root, change.address, dependents, guarded));
      } else {
        held.set(planned, { change, dependents });
        noteDependent(change.address, stored);
      }
    }
  }
  return held;
}

/** What to report of a delete that deferred instances depend on, but that this round cannot do without. */
function cannotHold(
  root: Module,
  address: InstanceAddress,
  all: readonly InstanceAddress[],
  guarded: readonly InstanceAddress[],
): Diagnostic[] {
  const dependents = guarded.length > 0 ? guarded : all;
  const names = dependents.slice(0, MAX_NAMED).map((each) => `\n  - ${formatInstance(each)}`);
  const more = dependents.length > MAX_NAMED ? `\n  - and ${dependents.length - MAX_NAMED} more` : "";
  const facts = `${formatInstance(address)} is deleted before its replacement is created, while these objects, which stay until a later round, still depend on it:${names.join("")}${more}`;
  if (!guarded[0]) {
    const remedy = "If they must not outlive it, set create_before_destroy on it.";
    return [warning("An object is replaced under deferred instances", `${facts}\n\n${remedy}`)];
  }
  const remedy = `They have lifecycle.prevent_destroy set, and what a later round must do to them is not known until that delete has been made. Set create_before_destroy on ${formatInstance(address)}, or remove prevent_destroy.`;
  return [
    error(
      "An object under a protected instance cannot be replaced",
      `${facts}\n\n${remedy}`,
      blockOf(root, guarded[0])?.range,
    ),
  ];
}
