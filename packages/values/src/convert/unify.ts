import { sameNames, SortedMap } from "../entries/sorted-map.ts";
import { typeEquals } from "../types/compare.ts";
import { formatType } from "../types/names.ts";
import { isCollectionType, sortedObjectType, type Type, types } from "../types/type.ts";
import { canConvert } from "./convertible.ts";

/**
 * The type that the peers choose for values that must share one, as in a conditional or `tolist`; undefined if they
 * find none. It keeps their flaws: converting to it may still fail, or drop an attribute (see `droppedAttributes`).
 */
export function unify(given: readonly Type[]): Type | undefined {
  const first = given[0];
  if (first === undefined || given.every((type) => typeEquals(type, first))) return first;
  const all = [...new Set(given)];
  const kinds = new Set(all.map((type) => type.kind));
  const untyped = kinds.delete("dynamic");
  const only = (...wanted: Type["kind"][]): boolean =>
    kinds.size === wanted.length && wanted.every((kind) => kinds.has(kind));

  for (const kind of ["list", "set", "map"] as const) {
    if (only(kind)) return untyped ? types.dynamic : asCollection(kind, all);
  }
  if (only("object")) return untyped ? types.dynamic : asStructure(all, "map");
  if (only("tuple")) return untyped ? types.dynamic : asStructure(all, "list");
  if (kinds.has("object") && kinds.has("tuple")) return undefined;
  const collection = only("map", "object") ? "map" : only("list", "tuple") ? "list" : undefined;
  return (collection && !untyped ? afterCollecting(collection, all) : undefined) ?? mostGeneral(all);
}

function partsOf(type: Type): readonly Type[] {
  if (isCollectionType(type)) return [type.element];
  return type.kind === "tuple" ? type.elements : type.kind === "object" ? type.attributes.items : [];
}

function ifAllConvert(all: readonly Type[], target: Type): Type | undefined {
  return all.every((type) => canConvert(type, target)) ? target : undefined;
}

function asCollection(kind: "list" | "set" | "map", all: readonly Type[]): Type | undefined {
  const element = unify(all.flatMap(partsOf));
  return element && ifAllConvert(all, types[kind](element));
}

/** Objects with the same attributes, or tuples of one length. */
function sameShape(a: Type, b: Type): boolean {
  if (a.kind === "tuple") return b.kind === "tuple" && a.elements.length === b.elements.length;
  return a.kind === "object" && b.kind === "object" && sameNames(a.attributes.names, b.attributes.names);
}

/** Structures of one shape unify part by part. Others become a collection. */
function asStructure(all: readonly Type[], fallback: "list" | "map"): Type | undefined {
  const [first = types.dynamic] = all;
  if (!all.every((type) => sameShape(first, type))) return asCollection(fallback, all);
  const rows = all.map(partsOf);
  const parts: Type[] = [];
  for (const [i, part] of partsOf(first).entries()) {
    const common = unify(rows.map((row) => row[i] ?? part));
    if (common === undefined) return undefined;
    parts.push(common);
  }
  const joined =
    first.kind === "object" ? sortedObjectType(new SortedMap(first.attributes.names, parts)) : types.tuple(parts);
  return ifAllConvert(all, joined) ?? asCollection(fallback, all);
}

/** Makes one collection type of the structures, then unifies that with the collections. */
function afterCollecting(kind: "list" | "map", all: readonly Type[]): Type | undefined {
  const collected = asCollection(
    kind,
    all.filter((type) => type.kind !== kind),
  );
  return collected && unify(all.map((type) => (type.kind === kind ? type : collected)));
}

/** Of the given types that all the others convert to, the first that no other is preferred to. */
function mostGeneral(given: readonly Type[]): Type | undefined {
  // Only among three or more can some be equal, since `unify` has found them not all equal.
  const all = given.length < 3 ? given : [...new Map(given.map((type) => [formatType(type), type])).values()];
  let obstacle: Type | undefined;
  const candidates = all.filter((candidate) => {
    // What ruled out one candidate mostly rules out the next, which keeps a long mixed tuple linear.
    if (obstacle && !canConvert(obstacle, candidate)) return false;
    obstacle = all.find((type) => !canConvert(type, candidate));
    return obstacle === undefined;
  });
  return candidates.find((candidate) => !candidates.some((other) => isPreferred(other, candidate)));
}

const PREFERRED_TO: Partial<Record<Type["kind"], readonly Type["kind"][]>> = {
  string: ["number", "bool"],
  list: ["tuple", "set"],
  tuple: ["set"],
  map: ["object"],
};

function isPreferred(a: Type, b: Type): boolean {
  if (a.kind !== b.kind) return b.kind === "dynamic" || (PREFERRED_TO[a.kind]?.includes(b.kind) ?? false);
  if (!isCollectionType(a) && !sameShape(a, b)) return false;
  const others = partsOf(b);
  const pairs = partsOf(a).map((part, i) => [part, others[i] ?? part] as const);
  return pairs.some(([x, y]) => isPreferred(x, y)) && !pairs.some(([x, y]) => isPreferred(y, x));
}
