// What the JSON and MessagePack decoders share: containers built by type, with a path for each failure.
import { Mismatch, within } from "../result.ts";
import { normalize, sortedEntries } from "../text/order.ts";
import { quote } from "../text/quote.ts";
import { friendlyName } from "../types/names.ts";
import { type CollectionType, mapEntries, partType, type Type } from "../types/type.ts";
import { collect } from "./collect.ts";
import { values } from "./construct.ts";
import { listNode, objectNode, tupleNode } from "./nodes.ts";
import { attributeStep, indexStep } from "./path.ts";
import type { Value } from "./value.ts";

export function required(type: Type): Mismatch {
  return new Mismatch(`${friendlyName(type)} is required`);
}

/** Reads one part of a container, and adds its step to the path of any failure. */
export function readPart(container: Type, key: string | number, read: (type: Type) => Value): Value {
  const type = partType(container, key) ?? (typeof key === "string" ? partType(container, normalize(key)) : undefined);
  if (type === undefined) throw new Mismatch(`unsupported attribute ${quote(String(key))}`);
  try {
    return read(type);
  } catch (error) {
    throw within(container.kind === "object" ? attributeStep(String(key)) : indexStep(key), error);
  }
}

function collected(type: CollectionType, parts: readonly Value[], keys: readonly string[]): Value {
  const value = collect(type.kind, type.element, parts, keys);
  if (value === undefined) throw new Mismatch(`all ${type.kind} elements must have the same type`);
  return value;
}

/** A list, set or tuple of `length` elements, read in order. */
export function assembleSequence(type: Type, length: number, read: (type: Type, index: number) => Value): Value {
  if (type.kind !== "list" && type.kind !== "set" && type.kind !== "tuple") throw required(type);
  if (type.kind === "tuple" && type.elements.length !== length) {
    throw new Mismatch(`a tuple of ${type.elements.length} elements is required`);
  }
  const parts: Value[] = [];
  const readNext = (element: Type): Value => read(element, parts.length);
  while (parts.length < length) parts.push(readPart(type, parts.length, readNext));
  if (type.kind === "tuple") return tupleNode(parts);
  return type.kind === "list" && !type.hasDynamic ? listNode(type, parts) : collected(type, parts, []);
}

/** A map or object. Attributes that `entries` lacks are null. */
export function assembleMapping(type: Type, entries: ReadonlyMap<string, Value>): Value {
  if (type.kind === "map") {
    return type.hasDynamic
      ? collected(type, [...entries.values()], [...entries.keys()])
      : values.map(type.element, entries);
  }
  if (type.kind !== "object") throw required(type);
  const whole = sameKeys(entries, type.attributes) ? entries : completed(type.attributes, entries);
  return objectNode(whole, 0, type.hasDynamic ? undefined : type);
}

function completed(attributes: ReadonlyMap<string, Type>, given: ReadonlyMap<string, Value>): Map<string, Value> {
  // A key that the type lacks as it is spelt was matched in its normal form.
  const normal = [...given.keys()].every((key) => attributes.has(key)) ? given : sortedEntries(given);
  return mapEntries(attributes, (attribute, name) => normal.get(name) ?? values.null(attribute));
}

function sameKeys(a: ReadonlyMap<string, unknown>, b: ReadonlyMap<string, unknown>): boolean {
  if (a.size !== b.size) return false;
  const others = b.keys();
  for (const key of a.keys()) if (key !== others.next().value) return false;
  return true;
}
