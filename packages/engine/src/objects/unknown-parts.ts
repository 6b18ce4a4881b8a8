// Comparing and mixing values of one object where some of their parts are unknown.
import { deepMarks, identical, isMapping, isSequence, isWhollyKnown, mapParts, typeEquals } from "@swale/values";
import { partByKey, values, withMarks, type Value } from "@swale/values";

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

/** Some arguments of an instance, by name. */
export type Arguments = ReadonlyMap<string, Value>;

/** An instance's arguments, with these in place of its own. */
export function withArguments(config: Value, overrides: Arguments): Value {
  return mapParts(config, (argument, name) => overrides.get(String(name)) ?? argument);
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
