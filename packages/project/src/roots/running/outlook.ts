import { formatInstance } from "@swale/addresses";
import { createsAgain, replaces, type Engine, type OutputCauses, type Plan, type ResourceChange } from "@swale/engine";
import type { State } from "@swale/state";
import { isWhollyKnown, values, type Path, type Value } from "@swale/values";

/** One round of a root, with what is known so far of its new objects. */
export interface RoundOutlook {
  readonly plan: Plan;
  /** The changes that are certain to put a new object at an address that had one. */
  readonly renewals: ReadonlySet<ResourceChange>;
  /** Whether it is certain to delete an object. */
  readonly deletes: boolean;
  /** Its outputs, unknown only where they come from a new object. Empty where that was not worth working out. */
  readonly withOldValues: ReadonlyMap<string, Value>;
  /** By output, the parts that come from those renewals, or from the renewals of a root upstream. */
  readonly renewedParts?: ReadonlyMap<string, readonly Path[]> | undefined;
}

/** What a root's readers know of its new objects, and of why its outputs change. */
export interface Outlook {
  /** Only the first, until the root has been applied. */
  readonly rounds: readonly [RoundOutlook, ...RoundOutlook[]];
  readonly isApplied: boolean;
  /** Where the changes of its outputs start. Only a reader's first plan asks for that. */
  readonly causes?: readonly OutputCauses[];
}

/** A round's plan and the state that it was made from. */
export interface Round {
  readonly plan: Plan;
  readonly state: State;
}

/** A round of which nothing has been worked out. It serves where no reader asks about new objects. */
export function bareOutlook(plan: Plan): Outlook {
  return { rounds: [{ ...untouchedRound(plan), deletes: hasDeletes(plan) }], isApplied: false };
}

/** A round as if none of its objects were renewed or deleted. */
export function untouchedRound(plan: Plan): RoundOutlook {
  return { plan, renewals: new Set(), deletes: false, withOldValues: new Map() };
}

function hasDeletes({ changes }: Plan): boolean {
  return changes.some(({ action }) => action === "delete");
}

/** `kept` has the addresses of the objects that the apply has kept. Without it, any conditional replacement may be dropped. */
export async function outlookOfRound(
  engine: Engine,
  { plan, state }: Round,
  kept?: ReadonlySet<string>,
): Promise<RoundOutlook> {
  const renews = (change: ResourceChange): boolean => {
    const { action, address, condition } = change;
    if (!replaces(action)) return createsAgain(change, state);
    return !condition || (kept !== undefined && !kept.has(formatInstance(address)));
  };
  // Evaluating the plan again is of use only if an unknown output may turn out to be an old value.
  const hasOldValues =
    plan.outputs.some(({ after }) => !isWhollyKnown(after)) &&
    plan.changes.some(({ action }) => action !== "no-op" && action !== "create");
  const withOldValues = hasOldValues
    ? await engine.outputsWithOldValues(plan, { state, kept })
    : new Map<string, Value>();
  const renewals = new Set(plan.changes.filter(renews));
  // Only the plans of readers ask for this. An apply works it out for the renewals that it makes.
  const renewedParts = kept ? undefined : await engine.renewedOutputParts(plan, { state, made: renewals });
  return { plan, renewals, deletes: hasDeletes(plan), withOldValues, renewedParts };
}

/**
 * Every output of a root, unknown where it comes from a new object. Only those in `fresh` can. Any other has its old value,
 * or its final one once the root is applied. One that has neither is unknown too.
 */
export function outputsWithOldValues(
  { rounds, isApplied }: Outlook,
  deferred: readonly string[],
  fresh: ReadonlySet<string>,
  { outputs: stored }: State,
): Map<string, Value> {
  const outputs = new Map(Array.from(stored, ([name, { value }]) => [name, value]));
  for (const name of deferred) if (!outputs.has(name)) outputs.set(name, values.dynamic);
  // An output is planned by the first round that can, and a later round finds it known.
  for (const { plan, withOldValues } of rounds.toReversed()) {
    for (const { name, after } of plan.outputs) {
      const value = isWhollyKnown(after) ? after : (withOldValues.get(name) ?? after);
      const [isKnown, isStored] = [isWhollyKnown(value), stored.has(name)];
      // A root that is taken to be applied may be at work still, and then lacks its new outputs.
      const isLacking = isKnown && !isStored && value.kind !== "null";
      if (fresh.has(name) || (isApplied ? isLacking : isKnown || !isStored)) outputs.set(name, value);
    }
  }
  return outputs;
}
