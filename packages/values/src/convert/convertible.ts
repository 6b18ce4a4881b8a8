// Conversion and unification between types alone. They need each other: `list(any)` asks for a common element type.
import { typeEquals } from "../types/compare.ts";
import { isCollectionType, isPrimitiveType, sortedObjectType, types } from "../types/type.ts";
import type { CollectionType, ObjectType, Type } from "../types/type.ts";
import { unify } from "./unify.ts";

/** The types that a value of this type gives to the elements of `collection`; undefined if it cannot become one. */
export function elementSources(from: Type, collection: CollectionType["kind"]): readonly Type[] | undefined {
  if (collection === "map") {
    return from.kind === "map" ? [from.element] : from.kind === "object" ? from.attributes.items : undefined;
  }
  return from.kind === "list" || from.kind === "set"
    ? [from.element]
    : from.kind === "tuple"
      ? from.elements
      : undefined;
}

/** The type that each of `sources` converts to first: `to`'s element, or for `any` their common type if they have one. */
export function elementTarget(sources: readonly Type[], to: CollectionType): Type | undefined {
  if (to.element.kind !== "dynamic" || sources.length === 0) return to.element;
  const common = unify(sources);
  // In the peers an untyped null or unknown may stand beside objects in a map, but not in a list or set.
  const mixed = common?.kind === "dynamic" && sources.some((source) => source.kind !== "dynamic");
  return mixed && to.kind !== "map" ? undefined : common;
}

/** Whether some value of type `from` converts to `to`. A given one may still fail: not every string is a number. */
export function canConvert(from: Type, to: Type): boolean {
  if (from === to || from.kind === "dynamic" || to.kind === "dynamic") return true;
  if (isPrimitiveType(to)) {
    return isPrimitiveType(from) && (from.kind === to.kind || from.kind === "string" || to.kind === "string");
  }
  if (to.kind === "object") return canBecomeObject(from, to);
  if (to.kind === "tuple") {
    if (from.kind !== "tuple" || from.elements.length !== to.elements.length) return false;
    return to.elements.every((element, i) => canConvert(from.elements[i] ?? element, element));
  }
  const sources = elementSources(from, to.kind);
  const target = sources && elementTarget(sources, to);
  return sources !== undefined && target !== undefined && sources.every((source) => canConvert(source, target));
}

function canBecomeObject(from: Type, to: ObjectType): boolean {
  if (from.kind !== "object" && from.kind !== "map") return false;
  for (const [name, wanted] of to.attributes) {
    const source = from.kind === "map" ? from.element : from.attributes.get(name);
    const mayBeAbsent = to.optional.has(name) && (source === undefined || from.kind === "map");
    if (!mayBeAbsent && (source === undefined || !canConvert(source, wanted))) return false;
  }
  return true;
}

/** The type of a null or unknown after conversion: `to`, with each `dynamic` filled in from `from` where it can be. */
export function resolveDynamic(from: Type | undefined, to: Type): Type {
  if (!to.hasDynamic || from === undefined || from.kind === "dynamic" || typeEquals(from, to)) return to;
  if (isCollectionType(to))
    return types[to.kind](resolveDynamic(unify(elementSources(from, to.kind) ?? []), to.element));
  if (to.kind === "tuple") {
    return types.tuple(
      to.elements.map((type, i) => resolveDynamic(from.kind === "tuple" ? from.elements[i] : undefined, type)),
    );
  }
  if (to.kind !== "object") return from;
  const source = (name: string): Type | undefined =>
    from.kind === "map" ? from.element : from.kind === "object" ? from.attributes.get(name) : undefined;
  return sortedObjectType(to.attributes.map((type, name) => resolveDynamic(source(name), type)));
}
