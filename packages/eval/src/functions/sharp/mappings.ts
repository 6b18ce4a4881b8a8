// What sharp precision proves of the map functions. Undefined leaves the call to the standard rules.
import { deepMarks, isMapping, lengthBounds, typeEquals, types, values, withMarks } from "@swale/values";
import type { Type, Value } from "@swale/values";
import { MAX_COMPARED_UNKNOWNS, provablyDiffer } from "../../knowledge/compare.ts";
import { either } from "../../knowledge/either.ts";
import { outlined, outlineOf } from "../../knowledge/outline.ts";
import { typeKind, unknownOfSameLength } from "../../knowledge/partial.ts";

/** For `keys` and `values`, which list as many items as an unknown map has. */
export function listingOfUnknown(elementOf: (map: Type) => Type): (args: readonly Value[]) => Value | undefined {
  return ([map]) =>
    map?.kind === "unknown" && map.type.kind === "map"
      ? withMarks(unknownOfSameLength(types.list(elementOf(map.type)), map), map.marks)
      : undefined;
}

/** An unknown key gives one of the elements that it may name, or the default. */
export function lookup(
  [mapping, key, ...rest]: readonly Value[],
  fallbackFor: (mapping: Value, rest: readonly Value[]) => Value | undefined,
): Value | undefined {
  const certain = mapping && key?.kind === "string" ? outlineOf(mapping)?.parts?.get(key.value) : undefined;
  if (certain) return certain;
  if (!mapping || !isMapping(mapping) || key?.kind !== "unknown" || mapping.entries.size > MAX_COMPARED_UNKNOWNS)
    return undefined;
  const named = Array.from(mapping.entries).filter(([name]) => !provablyDiffer(key, values.string(name)));
  const possible = [...named.map(([, value]) => value), fallbackFor(mapping, rest)].filter(
    (value) => value !== undefined,
  );
  return possible.length > 0 ? withMarks(possible.reduce(either), mapping.marks) : undefined;
}

/** An unknown argument may be null, or an unknown map have any keys: the result has only what holds either way. */
export function merge(mappings: readonly Value[]): Value | undefined {
  const [first] = mappings;
  if (!first || mappings.every((mapping) => mapping.kind !== "unknown")) return undefined;
  const marks = mappings.reduce((all, mapping) => all | mapping.marks, 0);
  if (typeKind(first) === "map" && mappings.every((mapping) => typeEquals(mapping.type, first.type))) {
    const minLength = mappings.reduce(
      (most, mapping) => Math.max(most, isMapping(mapping) ? mapping.entries.size : 0),
      0,
    );
    const maxLength = mappings.reduce((total, mapping) => total + lengthBounds(mapping).max, 0);
    return withMarks(values.unknown(first.type, { notNull: true, minLength, maxLength }), marks);
  }
  const entries = new Map<string, Value>();
  const optional = new Set<string>();
  let open = false;
  for (const mapping of mappings) {
    if (isMapping(mapping)) {
      for (const [key, value] of mapping.entries) {
        entries.set(key, value);
        optional.delete(key);
      }
    } else if (mapping.kind === "unknown" && mapping.type.kind === "object") {
      for (const [key, type] of mapping.type.attributes) {
        const earlier = entries.get(key);
        if (earlier) entries.set(key, either(earlier, values.unknown(type)));
        else optional.add(key);
      }
    } else if (mapping.kind === "unknown" && (mapping.type.kind === "map" || mapping.type.kind === "dynamic")) {
      open = true;
      for (const [key, earlier] of entries) entries.set(key, withMarks(values.dynamic, deepMarks(earlier)));
    } else if (mapping.kind !== "null") return undefined;
  }
  if (!open && optional.size === 0) return withMarks(values.object(entries), marks);
  return withMarks(
    outlined({ min: entries.size, max: open ? Infinity : entries.size + optional.size, parts: entries }),
    marks,
  );
}
