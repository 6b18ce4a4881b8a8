// Comparing and mixing values of one object where some of their parts are unknown.
import { deepMarks, identical, isMapping, isSequence, isWhollyKnown, keyOf, mapParts, typeEquals } from "@swale/values";
import { partByKey, unknownAsNull, valueAt, values, walk, withMarks, type Path, type Value } from "@swale/values";
import { append } from "../support/collections.ts";

/** `value`, with each unknown taken from the same place in `source` where that has one. */
export function withUnknownsFrom(source: Value, value: Value): Value {
  if (isWhollyKnown(value)) return value;
  const mayDifferInType = value.kind === "object" || value.kind === "tuple";
  const canMix =
    value.kind === source.kind && value.kind !== "set" && (mayDifferInType || typeEquals(value.type, source.type));
  if (!canMix) return withMarks(source, deepMarks(value));
  return mapParts(value, (part, key) => withUnknownsFrom(partByKey(source, key) ?? part, part));
}

/** `value`, made unknown wherever `pattern` is. */
export function withUnknownsOf(pattern: Value, value: Value): Value {
  if (pattern.kind === "unknown") return withMarks(values.unknown(value.type), deepMarks(value));
  if (isWhollyKnown(pattern) || value.kind === "set") return value;
  return mapParts(value, (part, key) => withUnknownsOf(partByKey(pattern, key) ?? values.null(), part));
}

/** `value`, made unknown at these paths. A path into a set ends at the set. */
export function withUnknownsAt(value: Value, paths: readonly Path[]): Value {
  if (paths.length === 0) return value;
  if (value.kind === "set" || paths.some(({ length }) => length === 0)) return withUnknownsOf(values.dynamic, value);
  const below = new Map<ReturnType<typeof keyOf>, Path[]>();
  for (const [step, ...rest] of paths) append(below, step && keyOf(step), rest);
  return mapParts(value, (part, key) => withUnknownsAt(part, below.get(key) ?? []));
}

/** Where `value` is unknown and `other` is not. A set counts as a whole, since its members have no keys to be matched by. */
export function addedUnknowns(value: Value, other: Value): Path[] {
  const paths: Path[] = [];
  walk(value, (part, path) => {
    const model = isWhollyKnown(part) ? undefined : valueAt(other, path);
    if (!model || model.kind === "unknown") return false;
    if (part.kind !== "unknown" && part.kind !== "set") return true;
    if (part.kind === "unknown" || isWhollyKnown(model) || !identical(unknownAsNull(part), unknownAsNull(model)))
      paths.push(path);
    return false;
  });
  return paths;
}

/** The attributes of an object that are not wholly known. */
export function unknownAttributes(object: Value | undefined): string[] {
  if (!object || !isMapping(object)) return [];
  return [...object.entries].flatMap(([name, part]) => (isWhollyKnown(part) ? [] : name));
}

/** Some arguments of an instance, by name. */
export type Arguments = ReadonlyMap<string, Value>;

/** An instance's arguments, with these in place of its own. */
export function withArguments(config: Value, overrides: Arguments): Value {
  return mapParts(config, (argument, name) => overrides.get(String(name)) ?? argument);
}

/** The arguments of `config` with an unknown at a place where `other` has none. */
export function argumentsWithMoreUnknowns(config: Value | undefined, other: Value | undefined): Arguments {
  if (!config || !other || !isMapping(config) || isWhollyKnown(config)) return new Map();
  const hasMore = ([name, argument]: readonly [string, Value]): boolean =>
    addedUnknowns(argument, partByKey(other, name) ?? values.dynamic).length > 0;
  return new Map([...config.entries].filter(hasMore));
}

/** Whether two collections have their parts under the same keys. Those of a set have none. */
function haveSameKeys(a: Value, b: Value): boolean {
  if (a.kind !== b.kind || a.kind === "set") return false;
  if (isSequence(a) && isSequence(b)) return a.elements.length === b.elements.length;
  if (!isMapping(a) || !isMapping(b)) return false;
  return a.entries.size === b.entries.size && [...a.entries.keys()].every((key) => b.entries.has(key));
}

/** Whether `planned` may equal `known` once its unknown parts are known. */
export function mayTurnOutAs(known: Value, planned: Value): boolean {
  if (isWhollyKnown(planned)) return identical(known, planned);
  if (planned.kind === "unknown" || (planned.kind === "set" && known.kind === "set")) return true;
  if (!haveSameKeys(known, planned)) return false;
  const parts = isMapping(planned) ? [...planned.entries] : isSequence(planned) ? [...planned.elements.entries()] : [];
  return parts.every(([key, part]) => mayTurnOutAs(partByKey(known, key) ?? values.null(), part));
}

/** `value`, made unknown wherever it is known and `other` is not the same. */
export function withUnknownDifferences(other: Value, value: Value): Value {
  if (value.kind === "unknown" || identical(other, value)) return value;
  if (!haveSameKeys(other, value)) return withMarks(values.unknown(value.type), deepMarks(value));
  return mapParts(value, (part, key) => withUnknownDifferences(partByKey(other, key) ?? values.null(), part));
}
