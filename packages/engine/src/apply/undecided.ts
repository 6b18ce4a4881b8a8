// Once an object has been replaced under the same name, no later plan can see that it was. An instance that is deferred
// meanwhile may be attached to it, so the state keeps a note on both until that instance has been planned.
import { formatInstance } from "@swale/addresses";
import type { State, StoredObject } from "@swale/state";
import { isMapping, isWhollyKnown } from "@swale/values";
import { createsAgain } from "../conditional/new-objects.ts";
import { replaces } from "../model/later-destroys.ts";
import type { Plan, ResourceChange } from "../model/plan.ts";
import { groupsNeededBy, groupsOf } from "../order/groups.ts";
import { blockOf } from "../static/lookup.ts";
import type { Context } from "../walk/walk.ts";

/** For each renewal that an undecided object depends on, the attributes of the new object that the plan does not know. */
export type RenewedAttributes = ReadonlyMap<ResourceChange, readonly string[]>;

type Owed = StoredObject["replacementOwed"];

interface Noted {
  /** The state that the apply starts from. */
  readonly state: State;
  readonly renewals: RenewedAttributes;
}

/**
 * Brings the notes in a plan's `prior` state up to date: an undecided object that the plan has planned is decided, and a
 * deferred one that depends on a renewal is undecided. `stored` is the state that the plan was made from.
 */
export function noteUndecided(context: Context, plan: Plan, prior: State, stored: State): Noted {
  const objects = [...prior.objects()];
  const hasNotes = objects.some(({ object }) => object.replacementOwed === "undecided" || object.renewedAttributes);
  if (plan.mode !== "normal" || (!hasNotes && plan.deferred.length === 0)) return { state: prior, renewals: new Map() };

  const owed = new Map<string, Owed>();
  for (const { address, deposed, reason } of plan.changes) {
    if (deposed === undefined && prior.object(address)?.replacementOwed === "undecided")
      owed.set(formatInstance(address), reason === "replace_because_attached" ? "attached" : undefined);
  }
  const keepsRenewed = objects.some(
    ({ address, object }) => object.replacementOwed === "undecided" && !owed.has(formatInstance(address)),
  );
  // An earlier command may have deleted an object and then failed to create the new one.
  const mayResume = keepsRenewed && plan.round === 1;
  const renewals = plan.changes.filter(
    (change) => replaces(change.action) || createsAgain(change, stored) || (mayResume && change.action === "create"),
  );
  const { dependents, needed } = deferredDependents(context, plan, prior, renewals);
  for (const name of dependents) owed.set(name, "undecided");

  const state = prior.clone();
  for (const { address, deposed, provider, object } of objects) {
    const name = formatInstance(address);
    const replacementOwed = deposed === undefined && owed.has(name) ? owed.get(name) : object.replacementOwed;
    const renewedAttributes = keepsRenewed ? object.renewedAttributes : undefined;
    if (replacementOwed !== object.replacementOwed || renewedAttributes !== object.renewedAttributes)
      state.apply({
        kind: "put",
        address,
        deposed,
        provider,
        object: { ...object, replacementOwed, renewedAttributes },
      });
  }
  return { state, renewals: new Map(needed.map((change) => [change, unknownAttributes(change)])) };
}

/** The names of the deferred objects that may stay and that depend on one of the renewals, and those renewals. */
function deferredDependents(
  { configuration, rules }: Context,
  { deferred }: Plan,
  prior: State,
  renewals: readonly ResourceChange[],
): { dependents: string[]; needed: ResourceChange[] } {
  const renewedGroups = new Set(renewals.flatMap(({ address }) => groupsOf(address)));
  const neededGroups = new Set<string>();
  const dependents: string[] = [];
  for (const { address, existing } of deferred) {
    const [object, block] = [prior.object(address), blockOf(configuration.root, address)];
    if (!existing || existing.fate === "block is gone" || !object || !block) continue;
    if (object.replacementOwed && object.replacementOwed !== "undecided") continue;
    const groups = groupsNeededBy(address, rules.dependencies(block), object.after).filter((group) =>
      renewedGroups.has(group),
    );
    for (const group of groups) neededGroups.add(group);
    if (groups.length > 0) dependents.push(formatInstance(address));
  }
  const needed = renewals.filter(({ address }) => groupsOf(address).some((group) => neededGroups.has(group)));
  return { dependents, needed };
}

function unknownAttributes({ after }: ResourceChange): string[] {
  return isMapping(after) ? [...after.entries].flatMap(([name, value]) => (isWhollyKnown(value) ? [] : name)) : [];
}
