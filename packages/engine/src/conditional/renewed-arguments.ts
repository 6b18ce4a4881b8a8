// Finds the arguments that a stored object takes from a renewed one, although their values may be the old ones. A plan is
// evaluated twice with its unknowns turned into old values: as it is, and with what the renewals give made unknown.
import { formatConfigResource, formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Resource } from "@swale/config";
import { plannedDataObject } from "@swale/provider";
import type { State } from "@swale/state";
import {
  identical,
  isMapping,
  isSequence,
  isWhollyKnown,
  mapParts,
  partByKey,
  unknownAsNull,
  unmarkDeep,
  values,
  type Value,
} from "@swale/values";
import { ignoreChanges } from "../blocks/index.ts";
import type { NewObjectsElsewhere } from "../model/host.ts";
import type { Plan } from "../model/plan.ts";
import { decodeStored } from "../objects/storage.ts";
import { withUnknownsFrom, withUnknownsOf, type Arguments } from "../objects/unknown-parts.ts";
import { groupsNeededBy, groupsOf } from "../order/groups.ts";
import { findStandIn } from "../plan/deferral/unknown-keys.ts";
import { Replay, type ReplayedInstance } from "../replay/replay.ts";
import { inputOf, isTerraformData } from "../secrets/holders.ts";
import { textsIn } from "../secrets/spellings.ts";
import { gatherInputs } from "../walk/contents/inputs.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import { described } from "../walk/identity.ts";
import { Trace } from "../walk/trace.ts";
import type { Context } from "../walk/walk.ts";
import { resultWithOutputs } from "./old-values.ts";

/** An object that has taken the place of another, or is about to. */
export interface RenewedObject {
  readonly address: InstanceAddress;
  /** Those that the plan of its replacement did not know. */
  readonly attributes: readonly string[];
}

/** The renewals to follow. */
export interface Renewed {
  readonly objects: readonly RenewedObject[];
  /** What a read that the plan puts off gets from the new objects of other root modules. */
  readonly elsewhere?: ((data: Resource, address: InstanceAddress) => NewObjectsElsewhere | undefined) | undefined;
  /** Whether the instance with this name is renewed in turn, if it takes this argument from a renewed object. */
  readonly passesOn?: ((name: string, argument: string) => boolean) | undefined;
}

/** The attributes of a planned object that are not wholly known. */
export function unknownAttributes(planned: Value): string[] {
  return isMapping(planned) ? [...planned.entries].flatMap(([name, part]) => (isWhollyKnown(part) ? [] : name)) : [];
}

/** Follows renewals through one plan. */
export class RenewedArguments {
  readonly #context: Context;
  readonly #stored: State;
  /** The evaluation without any renewal. */
  readonly #unrenewed: Replay;
  readonly #unrenewedConfigs: ReadonlyMap<string, Value | undefined>;

  /** `stored` is the state that the plan was made from, after its moves. */
  static async of(context: Context, plan: Plan, stored: State): Promise<RenewedArguments> {
    const answer = answersWith(context, stored, { objects: [] }, new Map());
    // Without the order, keys that are unknown stay so. The planned ones would come with an unknown `each.value`.
    const unrenewed = await Replay.of(context, { ...plan, order: { steps: [] } }, { answer });
    return new RenewedArguments(context, stored, unrenewed);
  }

  private constructor(context: Context, stored: State, unrenewed: Replay) {
    this.#context = context;
    this.#stored = stored;
    this.#unrenewed = unrenewed;
    this.#unrenewedConfigs = new Map(Array.from(unrenewed.instances, ([{ name }, { config }]) => [name, config]));
  }

  /**
   * By name, the arguments that each of some stored instances takes from a renewed object, unknown where they do so.
   * Where the keys of a block come from such an object, its `each.key` and `each.value` do not count: an instance is the
   * same one under the same key, whatever gave that.
   */
  async follow(renewed: Renewed, addresses: readonly InstanceAddress[]): Promise<Map<string, Arguments>> {
    const unrenewed = this.#unrenewed;
    const answer = answersWith(this.#context, this.#stored, renewed, this.#unrenewedConfigs);
    const replay = await Replay.of(this.#context, unrenewed.plan, { answer, keysFrom: unrenewed });
    const found = await Promise.all(
      addresses.map(async (address) => {
        const [config, plain] = await Promise.all([configIn(replay, address), configIn(unrenewed, address)]);
        return [formatInstance(address), differingArguments(config, plain)] as const;
      }),
    );
    return new Map(found.filter(([, taken]) => taken.size > 0));
  }
}

/** The answers of a replay with these renewals. `unrenewedConfigs` has each instance's arguments without them. */
function answersWith(
  { rules }: Context,
  stored: State,
  { objects, elsewhere, passesOn }: Renewed,
  unrenewedConfigs: ReadonlyMap<string, Value | undefined>,
): (replayed: ReplayedInstance, planned: Value) => Value {
  const attributesByName = new Map(objects.map(({ address, attributes }) => [formatInstance(address), attributes]));
  const renewedGroups = new Set(objects.flatMap(({ address }) => groupsOf(address)));
  return ({ instance, config = values.dynamic }, planned) => {
    const { address, resource, trace } = instance;
    const value = oldValue(stored, instance, planned);
    if (value.kind !== "object" || config.kind !== "object") return value;
    if (address.mode === "managed") {
      const taken = differingArguments(config, unrenewedConfigs.get(trace.name));
      const isRenewedInTurn = [...taken.keys()].some((argument) => passesOn?.(trace.name, argument));
      const attributes = isRenewedInTurn ? [...value.entries.keys()] : attributesByName.get(trace.name);
      return withRenewedParts(instance, value, config, attributes ?? []);
    }
    const postponers = rules.readPostponers(resource).map((each) => formatConfigResource(each.address));
    const wasPutOff = groupsNeededBy(address, postponers, []).some((group) => renewedGroups.has(group));
    const { whole = false, outputs } = (trace.change?.action === "read" && elsewhere?.(resource, address)) || {};
    if (wasPutOff || whole || !isWhollyKnown(config)) return withUnknownsOf(unmade(instance, config), value);
    return outputs ? resultWithOutputs(planned, config, outputs) : value;
  };
}

/** The unknowns of the plan itself are judged as in any plan, so they get their old values here. */
function oldValue(stored: State, { address, block, trace }: ResourceInstance, planned: Value): Value {
  if (isWhollyKnown(planned)) return planned;
  const object = stored.object(address);
  const refreshed = address.mode === "managed" ? trace.change?.before : undefined;
  const old = refreshed?.kind === "object" ? refreshed : object && decodeStored(block.schema, object);
  return old ? withUnknownsFrom(old, planned) : planned;
}

/** The arguments of a stored instance in a replay. Undefined where that lacks its key. */
async function configIn({ walk }: Replay, address: InstanceAddress): Promise<Value | undefined> {
  const found = await walk.compute(new Trace(described(formatInstance(address))), (reader) => {
    const { instance, mayStay } = findStandIn(walk, address, reader);
    return { config: mayStay && !reader.attempt.incomplete ? gatherInputs(instance, reader).config : undefined };
  });
  return found?.config;
}

/** The arguments with an unknown that they lack without the renewals. An ephemeral value, for one, is unknown in both. */
function differingArguments(config: Value | undefined, unrenewed: Value | undefined): Arguments {
  if (!config || !unrenewed || !isMapping(config) || isWhollyKnown(config)) return new Map();
  const differs = (name: string, argument: Value): boolean => hasMoreUnknowns(argument, partByKey(unrenewed, name));
  return new Map([...config.entries].filter(([name, argument]) => differs(name, argument)));
}

function hasMoreUnknowns(value: Value, other: Value | undefined): boolean {
  if (isWhollyKnown(value) || !other || other.kind === "unknown") return false;
  if (value.kind === "unknown" || isWhollyKnown(other)) return true;
  if (isMapping(value)) return [...value.entries].some(([key, part]) => hasMoreUnknowns(part, partByKey(other, key)));
  // The members of a set have no keys to be matched by.
  if (value.kind === "set" || !isSequence(value)) return !identical(unknownAsNull(value), unknownAsNull(other));
  return value.elements.some((part, index) => hasMoreUnknowns(part, partByKey(other, index)));
}

/** An object of which only the arguments are known. */
function unmade({ block }: ResourceInstance, config: Value): Value {
  return plannedDataObject(block.schema.block, unmarkDeep(config));
}

/** A managed object, unknown where its arguments or their copies are, and where a provider computes its `renewed` attributes. */
function withRenewedParts(instance: ResourceInstance, value: Value, config: Value, renewed: readonly string[]): Value {
  const { address, resource, block } = instance;
  if (renewed.length === 0 && isWhollyKnown(config)) return value;
  const given = ignoreChanges(block.schema.block, value, config, resource.lifecycle.ignoreChanges);
  const fresh = unmade(instance, config);
  const passesInputOn = isTerraformData({ address, provider: resource.provider });
  const unknownArguments = unknownAttributes(given);
  // A plan may change an argument and leave its copy unknown, so the two are compared as they were before it.
  const before = instance.trace.change?.before ?? value;
  const patternOf = (name: string): Value | undefined => {
    if (renewed.includes(name)) return partByKey(fresh, name);
    if (passesInputOn && name === "output") return inputOf(given);
    const isComputed = name !== "id" && partByKey(config, name)?.kind === "null";
    const copied = isComputed
      ? unknownArguments.find((each) => isCopy(partByKey(before, name), partByKey(before, each)))
      : undefined;
    return partByKey(given, copied ?? name);
  };
  return mapParts(value, (part, key) => {
    const pattern = patternOf(String(key));
    return pattern ? withUnknownsOf(pattern, part) : part;
  });
}

/** Whether a provider has copied an argument into an attribute. Numbers, bools and empty values are equal by chance. */
function isCopy(attribute: Value | undefined, argument: Value | undefined): boolean {
  if (!attribute || !argument || attribute.kind === "number" || textsIn(attribute).length === 0) return false;
  return identical(unmarkDeep(attribute), unmarkDeep(argument));
}
