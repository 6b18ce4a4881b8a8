// What the JSON and MessagePack decoders share: containers built by type, with a path for each failure.
import { zipSorted } from "../entries/arrange.ts";
import { sameNames, SortedMap } from "../entries/sorted-map.ts";
import { Mismatch, within } from "../result.ts";
import { normalize } from "../text/order.ts";
import { quote } from "../text/quote.ts";
import { friendlyName } from "../types/names.ts";
import { type CollectionType, partType, type Type } from "../types/type.ts";
import { collect } from "./collect.ts";
import { values } from "./construct.ts";
import { listNode, mapNode, objectNode, tupleNode } from "./nodes.ts";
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

/** A map or object with a part for each name. Attributes that `names` lacks are null. */
export function assembleMapping(type: Type, names: readonly string[], parts: readonly Value[]): Value {
  if (type.kind === "map") {
    const entries = zipSorted(names, parts);
    return type.hasDynamic ? collected(type, entries.items, entries.names) : mapNode(type, entries);
  }
  if (type.kind !== "object") throw required(type);
  const { attributes } = type;
  const whole = sameNames(names, attributes.names)
    ? new SortedMap(attributes.names, parts)
    : completed(attributes, zipSorted(names, parts));
  return objectNode(whole, 0, type.hasDynamic ? undefined : type);
}

function completed(attributes: SortedMap<Type>, given: SortedMap<Value>): SortedMap<Value> {
  return attributes.map((attribute, name) => given.get(name) ?? values.null(attribute));
}
