import { attributeStep, isMapping, isWhollyKnown, mapParts, partByKey, valueAt, values } from "@swale/values";
import type { Value } from "@swale/values";
import type { Plan, ResourceChange } from "../model/plan.ts";
import { decodeStored } from "../objects/storage.ts";
import { withUnknownsFrom } from "../objects/unknown-parts.ts";
import { Replay, type ReplayedInstance } from "../replay/replay.ts";
import { inputOf, isTerraformData } from "../secrets/holders.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Context } from "../walk/walk.ts";
import type { NewObjects } from "./new-objects.ts";

/** A plan's evaluation with old values. */
export interface OldValues {
  /** Every unknown that is left in it comes from a new object, or has no old value. */
  readonly replay: Replay;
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
    if (change.reason === "read_because_check_nested") return planned;
    if (change.action === "read") return oldResult(instance, change, config, newObjects);
    if (change.action === "no-op") return planned;
    const { forcing = [], lasting = [] } = mayStay.get(change) ?? {};
    if (forcing.some((name) => !isKnownIn(config, name))) return planned;
    forced.delete(change);
    return oldObject(change, config, lasting);
  };
  return { replay: await Replay.of(context, plan, { answer }), forced };
}

/** An object that stays. If an argument is new, so may be any attribute that its provider leaves unknown in an update. */
function oldObject(change: ResourceChange, config: Value, lasting: readonly string[]): Value {
  const takesNothingNew = isWhollyKnown(config);
  return mapParts(change.after, (part, key) => {
    const name = String(key);
    // Its `output` is known to be its `input`, part for part.
    if (name === "output" && isTerraformData(change)) return inputOf(config);
    const isSet = partByKey(config, name)?.kind !== "null" && isKnownIn(config, name);
    const isOld = takesNothingNew || isSet || lasting.includes(name);
    return isOld ? withUnknownsFrom(partByKey(change.before, name) ?? part, part) : part;
  });
}

/** The planned result of a data source, filled in from its last one, or from the old outputs of the root that it reads. */
function oldResult(instance: ResourceInstance, read: ResourceChange, config: Value, newObjects: NewObjects): Value {
  if (!isWhollyKnown(config)) return read.after;
  const { outputs } = newObjects.elsewhere(instance.resource, read);
  if (outputs) {
    const defaults = partByKey(config, "defaults");
    const entries = [...(defaults && isMapping(defaults) ? defaults.entries : []), ...outputs];
    return withUnknownsFrom(values.object([["outputs", values.object(entries)]]), read.after);
  }
  const stored = newObjects.assumption.stored.object(read.address);
  const last = stored && decodeStored(instance.block.schema, stored);
  return last ? withUnknownsFrom(last, read.after) : read.after;
}

function isKnownIn(config: Value, name: string): boolean {
  const argument = valueAt(config, [attributeStep(name)]);
  return argument !== undefined && isWhollyKnown(argument);
}
