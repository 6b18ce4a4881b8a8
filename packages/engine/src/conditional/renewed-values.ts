// The values that the instances of a plan have in a search for attachments: the old ones, unknown where they are renewed.
import { formatConfigResource, formatInstance, type InstanceAddress } from "@swale/addresses";
import { plannedDataObject } from "@swale/provider";
import type { RenewedRead, State } from "@swale/state";
import { isWhollyKnown, mapParts, partByKey, unmarkDeep, values, type Value } from "@swale/values";
import { ignoreChanges } from "../blocks/index.ts";
import type { ResourceChange } from "../model/plan.ts";
import { decodeStored } from "../objects/storage.ts";
import {
  argumentsWithMoreUnknowns,
  unknownAttributes,
  withUnknownsAt,
  withUnknownsFrom,
  withUnknownsOf,
} from "../objects/unknown-parts.ts";
import { groupsNeededBy, groupsOf } from "../order/groups.ts";
import type { ReplayedInstance } from "../replay/replay.ts";
import { inputOf, isTerraformData } from "../secrets/holders.ts";
import { append, entry } from "../support/collections.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Context } from "../walk/walk.ts";
import { presentPaths } from "./list-elements.ts";

/** An object that has taken the place of another or is about to, or what a data source reads from one in another root module. */
export type RenewedSource =
  | {
      readonly kind: "object";
      readonly address: InstanceAddress;
      /** Those that the plan of its replacement did not know. */
      readonly attributes: readonly string[];
    }
  | (Pick<RenewedRead, "data" | "path" | "element"> & {
      readonly kind: "read";
      /** The number of the run that has noted it, or how sure the present plan is of it. */
      readonly batch: number | "certain" | "possible";
    });

/** The object that a replacement gives. */
export function renewedBy({ address, after }: ResourceChange): RenewedSource {
  return { kind: "object", address, attributes: unknownAttributes(after) };
}

/** The attributes that are renewed in turn if the instance with this name takes these arguments from a renewal. */
export type PassingOn = (name: string, taken: readonly string[]) => readonly string[] | "all";

/** What it takes to follow a renewal on through the instances that it replaces. */
interface Spreading {
  readonly passesOn: PassingOn;
  /** By name, each instance's arguments without any renewal. */
  readonly unrenewedConfigs: ReadonlyMap<string, Value | undefined>;
}

/** Stored instances that the same renewals may concern. */
export interface Concerned {
  readonly renewed: readonly RenewedSource[];
  readonly addresses: InstanceAddress[];
}

/** Groups some instances by the renewals that a state has noted for them. */
export function notedRenewals(stored: State, addresses: readonly InstanceAddress[]): Concerned[] {
  const groups = new Map<string, Concerned>();
  for (const address of addresses) {
    const object = stored.object(address);
    const since = object?.replacementOwed === "undecided" ? (object.undecidedSince ?? 0) : Infinity;
    const readsSince = object?.readsSince ?? Infinity;
    const newGroup = (): Concerned => ({ renewed: renewedSince(stored, since, readsSince), addresses: [] });
    entry(groups, `${since} ${readsSince}`, newGroup).addresses.push(address);
  }
  return [...groups.values()];
}

function renewedSince(stored: State, since: number, readsSince: number): RenewedSource[] {
  const objects = [...stored.objects()].flatMap(({ address, deposed, object: { renewal } }): RenewedSource[] =>
    deposed === undefined && renewal && renewal.number >= since
      ? [{ kind: "object", address, attributes: renewal.attributes }]
      : [],
  );
  const reads = stored.renewedReads.filter(({ number, awaits }) => number >= readsSince && !awaits);
  return [...objects, ...reads.map((read): RenewedSource => ({ ...read, kind: "read", batch: read.number }))];
}

/** The answers of a replay with these renewals. `stored` is the state that its plan was made from. */
export function answersWith(
  { rules }: Context,
  stored: State,
  renewed: readonly RenewedSource[],
  spreading?: Spreading,
): (replayed: ReplayedInstance, planned: Value) => Value {
  const objects = renewed.filter((each) => each.kind === "object");
  const attributesByName = new Map(objects.map(({ address, attributes }) => [formatInstance(address), attributes]));
  const renewedGroups = new Set(objects.flatMap(({ address }) => groupsOf(address)));
  const readsByName = new Map<string, Pick<RenewedRead, "path" | "element">[]>();
  for (const each of renewed) if (each.kind === "read") append(readsByName, each.data, each);

  const passedOn = (name: string, config: Value): ReturnType<PassingOn> => {
    const taken = argumentsWithMoreUnknowns(config, spreading?.unrenewedConfigs.get(name));
    return spreading && taken.size > 0 ? spreading.passesOn(name, [...taken.keys()]) : [];
  };
  return ({ instance, config = values.dynamic }, planned) => {
    const { address, resource, trace } = instance;
    const value = oldValue(stored, instance, planned);
    if (value.kind !== "object" || config.kind !== "object") return value;
    if (address.mode === "managed")
      return withRenewedParts(
        instance,
        value,
        config,
        attributesByName.get(trace.name) ?? passedOn(trace.name, config),
      );
    const postponers = rules.readPostponers(resource).map((each) => formatConfigResource(each.address));
    const wasPutOff = groupsNeededBy(address, postponers, []).some((group) => renewedGroups.has(group));
    const paths = (readsByName.get(trace.name) ?? []).flatMap((read) => presentPaths(value, read));
    const isAllNew = wasPutOff || !isWhollyKnown(config) || paths.some(({ length }) => length === 0);
    return isAllNew ? withUnknownsOf(knownByArguments(instance, config), value) : withUnknownsAt(value, paths);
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

/** An object of which only the arguments are known. */
function knownByArguments({ block }: ResourceInstance, config: Value): Value {
  return plannedDataObject(block.schema.block, unmarkDeep(config));
}

/**
 * A managed object, unknown where its arguments are, and where a provider computes its `renewed` attributes. What a
 * provider computes for an object that stays describes that object, and so is known.
 */
function withRenewedParts(
  instance: ResourceInstance,
  value: Value,
  config: Value,
  renewed: ReturnType<PassingOn>,
): Value {
  const { address, resource, block } = instance;
  if (renewed.length === 0 && isWhollyKnown(config)) return value;
  const given = ignoreChanges(block.schema.block, value, config, resource.lifecycle.ignoreChanges);
  const fresh = knownByArguments(instance, config);
  const passesInputOn = isTerraformData({ address, provider: resource.provider });
  const patternOf = (name: string): Value | undefined => {
    if (renewed === "all" || renewed.includes(name)) return partByKey(fresh, name);
    return passesInputOn && name === "output" ? inputOf(given) : partByKey(given, name);
  };
  return mapParts(value, (part, key) => {
    const pattern = patternOf(String(key));
    return pattern ? withUnknownsOf(pattern, part) : part;
  });
}
