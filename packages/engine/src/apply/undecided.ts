// Once an object has been replaced under the same name, no later plan can see that it was. An instance that is deferred
// meanwhile may be attached to it, so the state keeps a note on both until that instance has been planned.
import { formatInstance } from "@swale/addresses";
import {
  isUndecided,
  type PlacedObject,
  type RenewalNote,
  type State,
  type StateEdit,
  type StoredObject,
} from "@swale/state";
import { createsAgain } from "../conditional/new-objects.ts";
import { deferredAndStored } from "../conditional/renewed-reads.ts";
import { changesByInstance } from "../model/changes-by-instance.ts";
import { replaces } from "../model/later-destroys.ts";
import type { Plan, ResourceChange } from "../model/plan.ts";
import { unknownAttributes } from "../objects/unknown-parts.ts";
import { groupsNeededBy, groupsOf } from "../order/groups.ts";
import { blockOf } from "../static/lookup.ts";
import type { Context } from "../walk/walk.ts";

/** The note for each renewal that an undecided object depends on. */
export type NotedRenewals = ReadonlyMap<ResourceChange, RenewalNote>;

interface Noted {
  /** The state that the apply starts from. */
  readonly state: State;
  readonly renewals: NotedRenewals;
}

/**
 * Brings the notes in a plan's `prior` state up to date: an undecided object that the plan has planned is decided, and a
 * deferred one that depends on a renewal is undecided. `stored` is the state that the plan was made from.
 */
export function noteUndecided(context: Context, plan: Plan, prior: State, stored: State): Noted {
  const objects = [...prior.objects()];
  const hasNotes = objects.some(({ object }) => isUndecided(object) || object.renewal);
  if (plan.mode !== "normal" || (!hasNotes && plan.deferred.length === 0)) return { state: prior, renewals: new Map() };

  const planned = changesByInstance(plan.changes);
  const undecided = objects.filter(({ deposed, object }) => deposed === undefined && isUndecided(object));
  const remaining = undecided.filter(
    ({ address, object }) => object.replacementOwed === "undecided" && !planned.has(formatInstance(address)),
  );
  const renewing = plan.changes.filter((change) => replaces(change.action) || createsAgain(change, stored));
  // An earlier command may have deleted an object and then failed to create the new one. That concerns only the objects
  // which were undecided then.
  const resuming = plan.round === 1 ? plan.changes.filter(({ action }) => action === "create") : [];
  const ofRemaining = dependentsOf(context, remaining, [...renewing, ...resuming]);
  const ofDeferred = dependentsOf(context, deferredWithoutNote(plan, objects), renewing);

  const number =
    1 +
    objects.reduce((last, { object }) => Math.max(last, object.renewal?.number ?? 0, object.undecidedSince ?? 0), 0);
  const oldest = remaining.reduce((least, { object }) => Math.min(least, object.undecidedSince ?? 0), number);
  const state = prior.clone();
  const edit = ({ address, deposed, provider, object }: PlacedObject, fields: Partial<StoredObject>): void => {
    const current = state.object(address, deposed) ?? object;
    state.apply({ kind: "put", address, deposed, provider, object: { ...current, ...fields } });
  };
  // No plan has compared an object with a read that still awaits its renewal.
  const awaitingNumbers = [...new Set(prior.renewedReads.flatMap((read) => (read.awaits ? read.number : [])))];
  for (const placed of undecided) {
    const change = planned.get(formatInstance(placed.address));
    const { replacementOwed: owed } = placed.object;
    const stillOwed = owed === "undecided" ? undefined : owed;
    const replacementOwed = change?.reason === "replace_because_attached" ? "attached" : stillOwed;
    const readsSince = awaitingNumbers.find((each) => each >= (placed.object.readsSince ?? Infinity));
    if (change) edit(placed, { replacementOwed, undecidedSince: undefined, readsSince });
  }
  for (const placed of ofDeferred.dependents) edit(placed, { replacementOwed: "undecided", undecidedSince: number });
  for (const placed of objects)
    if (placed.object.renewal && placed.object.renewal.number < oldest) edit(placed, { renewal: undefined });
  const needed = [...ofRemaining.needed, ...ofDeferred.needed];
  return {
    state,
    renewals: new Map(needed.map((change) => [change, { number, attributes: unknownAttributes(change.after) }])),
  };
}

/** Drops the renewed reads that concern no object any more. */
export function unneededReadEdits(state: State): StateEdit[] {
  if (state.renewedReads.length === 0) return [];
  let oldest = Infinity;
  for (const { object } of state.objects()) oldest = Math.min(oldest, object.readsSince ?? Infinity);
  const reads = state.renewedReads.filter(({ number }) => number >= oldest);
  return reads.length < state.renewedReads.length ? [{ kind: "setRenewedReads", reads }] : [];
}

/** The objects of the deferred instances that may stay, and that are owed no replacement so far. */
function deferredWithoutNote(plan: Plan, objects: readonly PlacedObject[]): PlacedObject[] {
  const names = new Set(deferredAndStored(plan).map(({ address }) => formatInstance(address)));
  return objects.filter(
    ({ address, deposed, object }) =>
      deposed === undefined && !object.replacementOwed && names.has(formatInstance(address)),
  );
}

/** Those of some objects that depend on one of some changes, and those changes. */
function dependentsOf(
  { configuration, rules }: Context,
  objects: readonly PlacedObject[],
  changes: readonly ResourceChange[],
): { dependents: PlacedObject[]; needed: ResourceChange[] } {
  const changedGroups = new Set(changes.flatMap(({ address }) => groupsOf(address)));
  const neededGroups = new Set<string>();
  const dependents: PlacedObject[] = [];
  for (const placed of objects) {
    const { address, object } = placed;
    const block = blockOf(configuration.root, address);
    const all = block ? groupsNeededBy(address, rules.dependencies(block), object.after) : [];
    const groups = all.filter((group) => changedGroups.has(group));
    for (const group of groups) neededGroups.add(group);
    if (groups.length > 0) dependents.push(placed);
  }
  const needed = changes.filter(({ address }) => groupsOf(address).some((group) => neededGroups.has(group)));
  return { dependents, needed };
}
