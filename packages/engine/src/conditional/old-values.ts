import { attributeStep, isWhollyKnown, mapParts, valueAt, values, type Value } from "@swale/values";
import type { Plan, ResourceChange } from "../model/plan.ts";
import { decodeStored } from "../objects/storage.ts";
import { withUnknownsFrom, withUnknownsOf } from "../objects/unknown-parts.ts";
import { Replay, type ReplayedInstance } from "../replay/replay.ts";
import { inputOf, isTerraformData } from "../secrets/holders.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Context, Walk } from "../walk/walk.ts";
import type { NewObjects } from "./new-objects.ts";

/** A plan's evaluation with old values. */
export interface OldValues {
  /** Every unknown that is left in it comes from a new object, or has no old value. */
  readonly walk: Walk;
  /** Of the replacements that may stay, those that such an unknown forces. */
  readonly forced: ReadonlySet<ResourceChange>;
}

/**
 * Finds out what takes an unknown from a new object. A cell waits for all of a local or variable, so its waits cannot
 * tell which part it takes. The configuration is therefore evaluated once more, with every unknown that is not new
 * turned back into its old value.
 */
export async function withOldValues(context: Context, plan: Plan, newObjects: NewObjects): Promise<OldValues> {
  const { mayStay } = newObjects.assumption;
  const forced = new Set(mayStay.keys());
  const answer = ({ instance, config }: ReplayedInstance, planned: Value): Value => {
    const { change } = instance.trace;
    if (!change || !config || newObjects.isNew(instance.resource, change)) return planned;
    if (change.action === "read") return isWhollyKnown(config) ? oldResult(instance, planned, newObjects) : planned;
    if (mayStay.get(change)?.some((name) => !isKnownIn(config, name))) return planned;
    forced.delete(change);
    const old = isWhollyKnown(config) ? withUnknownsFrom(change.before, planned) : planned;
    if (!isTerraformData(change)) return old;
    const id = valueAt(change.before, [attributeStep("id")]);
    // Its `output` is known to be its `input`, part for part.
    return mapParts(old, (part, name) => (name === "output" ? inputOf(config) : name === "id" ? (id ?? part) : part));
  };
  const { walk } = await Replay.of(context, plan, { answer });
  return { walk, forced };
}

/** The planned result of a data source, filled in from its last one but for the new objects of other root modules. */
function oldResult({ block, address, resource }: ResourceInstance, planned: Value, newObjects: NewObjects): Value {
  const stored = newObjects.assumption.stored.object(address);
  const patterns = newObjects.elsewhere(resource).outputs.map((outputs) => values.object([["outputs", outputs]]));
  let last = (stored && decodeStored(block.schema, stored)) ?? patterns[0];
  if (!last) return planned;
  for (const pattern of patterns) last = withUnknownsOf(pattern, last);
  return withUnknownsFrom(last, planned);
}

function isKnownIn(config: Value, name: string): boolean {
  const argument = valueAt(config, [attributeStep(name)]);
  return argument !== undefined && isWhollyKnown(argument);
}
