// What sharp precision proves of the list functions beyond the peers. Undefined leaves the call to the standard rules.
import { graphemeCount, isNotNull, lengthBounds, types, values, withMarks } from "@swale/values";
import type { Type, Value } from "@swale/values";
import { distinctMembers, MAX_COMPARED_UNKNOWNS } from "../../knowledge/compare.ts";
import { either } from "../../knowledge/either.ts";
import {
  hasText,
  isUnsettledSet,
  numberBetween,
  prefixOf,
  spelledOut,
  typeKind,
  unknownOfSameLength,
} from "../../knowledge/partial.ts";
import { elementsOf, elementTypeOf } from "../arguments.ts";

export function spelledOutIfNotNull(value: Value): Value {
  return isNotNull(value) ? spelledOut(value) : value;
}

export function length([value = values.dynamic]: readonly Value[]): Value | undefined {
  const between = (min: number, max: number): Value => withMarks(numberBetween(min, max), value.marks);
  if (value.kind === "set") return between(distinctMembers(value), value.elements.length);
  if (typeKind(value) === "string" && hasText(value))
    return between(Math.max(graphemeCount(prefixOf(value)), 1), Infinity);
  return typeKind(value) === "dynamic" ? between(0, Infinity) : undefined;
}

export function element([list = values.dynamic, index]: readonly Value[]): Value | undefined {
  const elements = list.kind === "set" ? [] : elementsOf(list);
  if (index?.kind !== "unknown" || elements.length === 0 || elements.length > MAX_COMPARED_UNKNOWNS) return undefined;
  return withMarks(elements.reduce(either), list.marks);
}

export function slice(
  args: readonly Value[],
  boundsOf: (args: readonly Value[]) => readonly [number, number] | undefined,
): Value | undefined {
  const [list] = args;
  const bounds = list?.kind === "unknown" && list.type.kind === "list" ? boundsOf(args) : undefined;
  if (!list || !bounds) return undefined;
  const count = bounds[1] - bounds[0];
  return withMarks(values.unknown(list.type, { notNull: true, minLength: count, maxLength: count }), list.marks);
}

export function reverse([list = values.dynamic]: readonly Value[]): Value | undefined {
  const open =
    isUnsettledSet(list) || (list.kind === "unknown" && (list.type.kind === "list" || list.type.kind === "set"));
  return open ? withMarks(unknownOfSameLength(types.list(elementTypeOf(list.type)), list), list.marks) : undefined;
}

export function concat(
  lists: readonly Value[],
  listTypeOf: (lists: readonly Value[]) => Type | undefined,
): Value | undefined {
  if (lists.every((list) => list.kind !== "unknown") || lists.some((list) => typeKind(list) === "dynamic"))
    return undefined;
  const type = listTypeOf(lists);
  if (!type) return undefined;
  const bounds = lists.map(lengthBounds);
  const minLength = bounds.reduce((total, { min }) => total + min, 0);
  const maxLength = bounds.reduce((total, { max }) => total + max, 0);
  const marks = lists.reduce((all, list) => all | list.marks, 0);
  return withMarks(values.unknown(type, { notNull: true, minLength, maxLength }), marks);
}
