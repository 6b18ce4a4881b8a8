import type { Diagnostic, Expression } from "@swale/syntax";
import { isMapping, isSequence, numbers, SENSITIVE, stringifyJson, toJson, typeEquals } from "@swale/values";
import type { Value, WritableJson } from "@swale/values";

/** The two sides of a condition that is one `==`. */
export function sidesOf(condition: Expression): readonly [Expression, Expression] | undefined {
  if (condition.kind !== "binary" || condition.rest.length !== 1) return undefined;
  const [term] = condition.rest;
  return term?.operator === "==" ? [condition.first, term.operand] : undefined;
}

function shown(value: Value): WritableJson {
  if (value.marks !== 0) return value.marks & SENSITIVE ? "(sensitive value)" : "(ephemeral value)";
  if (value.kind === "unknown") return "(not yet known)";
  if (isSequence(value)) return value.elements.map(shown);
  if (isMapping(value)) return Object.fromEntries([...value.entries].map(([name, part]) => [name, shown(part)]));
  return value.kind === "number" && numbers.isInfinite(value.value) ? numbers.format(value.value) : toJson(value);
}

export function compare(left: Value, right: Value): Diagnostic["comparison"] {
  const text = (value: Value): string => stringifyJson(shown(value), { indent: 2 });
  return { left: text(left), right: text(right), sameType: typeEquals(left.type, right.type) };
}
