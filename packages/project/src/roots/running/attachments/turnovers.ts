import type { InstanceAddress } from "@swale/addresses";
import { createsAgain, replaces, type ResourceChange } from "@swale/engine";
import {
  attributeStep,
  isMapping,
  isWhollyKnown,
  stringifyJson,
  toJson,
  unmarkDeep,
  valueAt,
  values,
  type Value,
} from "@swale/values";
import type { Round } from "../outlook.ts";

/** Old objects that go together, and the changes that put new ones in their place. */
export interface Turnover {
  readonly old: readonly InstanceAddress[];
  readonly renewals: readonly ResourceChange[];
  /** Those, and the deletes of the old objects. */
  readonly changes: readonly ResourceChange[];
}

/** The changes of a round that take an object away, or take the place of one. */
export function turnoversOf({ plan: { changes }, state }: Round): Turnover[] {
  const deletedOutside = changes.filter((change) => createsAgain(change, state));
  const firstCreates = changes.filter((change) => change.action === "create" && !createsAgain(change, state));
  const groups = [
    ...changes.filter(({ action }) => replaces(action)).map((change) => [change]),
    ...withSuccessors(changes.filter(isDeleteOfCurrent), firstCreates),
    ...(deletedOutside.length > 0 ? [deletedOutside] : []),
  ];
  return groups.map((group) => ({
    old: group.flatMap(({ action, address }) => (action === "create" ? [] : address)),
    renewals: group.filter(({ action }) => action !== "delete"),
    changes: group,
  }));
}

export function isDeleteOfCurrent({ action, deposed }: ResourceChange): boolean {
  return action === "delete" && deposed === undefined;
}

/**
 * A block that is renamed without a `moved` block gives new objects in place of old ones too. So a create goes with the deleted
 * objects of its type that have all its known attributes, or else with those that are left over and have some.
 */
function withSuccessors(deletes: readonly ResourceChange[], creates: readonly ResourceChange[]): ResourceChange[][] {
  const createsByType = groupedBy(creates, ({ address }) => address.type);
  return [...groupedBy(deletes, ({ address }) => address.type)].flatMap(([type, deleted]) => {
    const open = new Set([...deleted, ...(createsByType.get(type) ?? [])]);
    const groups = [...takeEqual(open), takeSimilar(open), [...open].filter(isDeleteOfCurrent)];
    return groups.filter((group) => group.length > 0);
  });
}

/** Takes from some deletes and creates of one type each group whose objects are the same, as far as the creates know. */
function takeEqual(open: Set<ResourceChange>): ResourceChange[][] {
  const groups: ResourceChange[][] = [];
  const creates = [...open].filter(({ action, after }) => action === "create" && knownNames(after).length > 0);
  for (const alike of groupedBy(creates, ({ after }) => knownNames(after).join()).values()) {
    const names = knownNames(alike[0].after);
    const predecessors = groupedBy([...open].filter(isDeleteOfCurrent), ({ before }) => spelled(before, names));
    for (const [attributes, successors] of groupedBy(alike, ({ after }) => spelled(after, names))) {
      const group = [...(predecessors.get(attributes) ?? []), ...successors];
      if (group.length === successors.length) continue;
      groups.push(group);
      for (const change of group) open.delete(change);
    }
  }
  return groups;
}

/** Takes the deletes and the creates that have an attribute in common with one of the other kind. */
function takeSimilar(open: Set<ResourceChange>): ResourceChange[] {
  const attributesOf = ({ action, before, after }: ResourceChange): string[] => {
    const object = action === "create" ? after : before;
    return knownNames(object).map((name) => `${name} ${spelled(object, [name])}`);
  };
  const ofKind = (action: ResourceChange["action"]): Set<string> =>
    new Set([...open].filter((change) => change.action === action).flatMap(attributesOf));
  const created = ofKind("create");
  const common = new Set(created.size > 0 ? [...ofKind("delete")].filter((attribute) => created.has(attribute)) : []);
  const group =
    common.size > 0 ? [...open].filter((change) => attributesOf(change).some((each) => common.has(each))) : [];
  for (const change of group) open.delete(change);
  return group;
}

function knownNames(object: Value): string[] {
  const attributes = isMapping(object) ? [...object.entries] : [];
  return attributes.flatMap(([name, value]) => (isWhollyKnown(value) && value.kind !== "null" ? name : []));
}

function spelled(object: Value, names: readonly string[]): string {
  return stringifyJson(
    names.map((name) => toJson(unmarkDeep(valueAt(object, [attributeStep(name)]) ?? values.null()))),
  );
}

function groupedBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
