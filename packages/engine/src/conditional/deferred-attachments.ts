// An instance that was deferred while an object was replaced is planned with that object's final values, which may equal
// the old ones. To find out whether it is attached to the object, those values are made unknown again.
import { formatConfigResource } from "@swale/addresses";
import { plannedDataObject, writeOnlyPaths } from "@swale/provider";
import type { Renewal, StoredObject } from "@swale/state";
import { isMapping, isWhollyKnown, mapParts, partByKey, unmarkDeep, values, type Value } from "@swale/values";
import { ignoreChanges } from "../blocks/index.ts";
import { replaces } from "../model/later-destroys.ts";
import { decodeStored } from "../objects/storage.ts";
import { withUnknownsFrom, withUnknownsOf } from "../objects/unknown-parts.ts";
import { groupsNeededBy, groupsOf } from "../order/groups.ts";
import type { Planned } from "../plan/make-plan.ts";
import { Replay, type ReplayedInstance } from "../replay/replay.ts";
import { inputOf, isTerraformData } from "../secrets/holders.ts";
import { append } from "../support/collections.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";

/**
 * For each undecided instance that a plan may keep, by name, the arguments that take an unknown from a renewed object.
 *
 * An instance is left out if its keys come from such an unknown. All its arguments would then be unknown, whichever
 * object it is attached to, and the peers too plan it only after the replacement.
 */
export async function argumentsBeforeRenewals(planned: Planned): Promise<Map<string, Value>> {
  const { state: stored, changes } = planned.orderInputs;
  const bySince = new Map<number, string[]>();
  for (const { change, trace, candidate } of changes) {
    const object = stored.object(change.address);
    const mayStay = !replaces(change.action) || candidate !== undefined;
    if (trace && mayStay && object?.replacementOwed === "undecided")
      append(bySince, object.undecidedSince ?? 0, trace.name);
  }
  const found = new Map<string, Value>();
  for (const [since, names] of bySince)
    for (const [name, value] of await argumentsBefore(planned, since, new Set(names))) found.set(name, value);
  return found;
}

/** The same for some instances, which the renewals from the number `since` on concern. */
async function argumentsBefore(
  { plan, walk: { context }, orderInputs: { state: stored } }: Planned,
  since: number,
  undecided: ReadonlySet<string>,
): Promise<Map<string, Value>> {
  const found = new Map<string, Value>();
  const renewalOf = (object: StoredObject | undefined): Renewal | undefined =>
    object?.renewal && object.renewal.number >= since ? object.renewal : undefined;
  const renewed = [...stored.objects()].filter(({ object }) => renewalOf(object));
  if (renewed.length === 0) return found;

  const renewedGroups = new Set(renewed.flatMap(({ address }) => groupsOf(address)));
  const answer = ({ instance, config = values.dynamic }: ReplayedInstance, planned: Value): Value => {
    const { address, resource, block, trace } = instance;
    const object = stored.object(address);
    // The unknowns of the plan itself are judged as in any plan, so they get their old values here.
    const old = address.mode === "managed" ? trace.change?.before : object && decodeStored(block.schema, object);
    const value = old?.kind === "object" ? withUnknownsFrom(old, planned) : planned;
    if (value.kind !== "object" || config.kind !== "object") return value;
    if (address.mode === "managed") return objectBefore(instance, value, config, renewalOf(object)?.attributes ?? []);
    const postponers = context.rules.readPostponers(resource).map((each) => formatConfigResource(each.address));
    const wasPutOff = groupsNeededBy(address, postponers, []).some((group) => renewedGroups.has(group));
    return wasPutOff || !isWhollyKnown(config) ? withUnknownsOf(unmade(instance, config), value) : value;
  };
  // Without the order, keys that are unknown stay so, and do not become the planned ones.
  const replay = await Replay.of(context, { ...plan, order: { steps: [] } }, { answer });
  for (const [trace, { instance, config }] of replay.instances) {
    if (trace.deferral || !undecided.has(trace.name)) continue;
    const unknown = config ? unknownArguments(instance, config) : [];
    if (unknown.length > 0) found.set(trace.name, values.object(unknown));
  }
  return found;
}

/** An object of which only the arguments are known. */
function unmade({ block }: ResourceInstance, config: Value): Value {
  return plannedDataObject(block.schema.block, unmarkDeep(config));
}

/** A managed object, unknown where its arguments are, and where a provider computed its `renewed` attributes. */
function objectBefore(instance: ResourceInstance, value: Value, config: Value, renewed: readonly string[]): Value {
  const { address, resource, block } = instance;
  if (renewed.length === 0 && isWhollyKnown(config)) return value;
  const given = ignoreChanges(block.schema.block, value, config, resource.lifecycle.ignoreChanges);
  const fresh = unmade(instance, config);
  const passesInputOn = isTerraformData({ address, provider: resource.provider });
  return mapParts(value, (part, key) => {
    const name = String(key);
    const pattern = renewed.includes(name)
      ? partByKey(fresh, name)
      : passesInputOn && name === "output"
        ? inputOf(given)
        : partByKey(given, name);
    return pattern ? withUnknownsOf(pattern, part) : part;
  });
}

/** A write-only argument is left out: an ephemeral value is unknown in any replay. */
function unknownArguments({ block }: ResourceInstance, config: Value): [string, Value][] {
  const writeOnly = writeOnlyPaths(block.schema.block, config).map(([step]) => step?.kind === "attribute" && step.name);
  const all = isMapping(config) ? [...config.entries] : [];
  return all.filter(([name, argument]) => !isWhollyKnown(argument) && !writeOnly.includes(name));
}
