import type { SortedMap } from "../entries/sorted-map.ts";
import { type Type, types } from "../types/type.ts";
import { values } from "../values/construct.ts";
import { withMarks } from "../values/marks.ts";
import { refine } from "../values/refine.ts";
import { isMapping, isNotNull, isSequence, type Value } from "../values/value.ts";
import { convert } from "./convert.ts";
import { unify } from "./unify.ts";

/** The defaults that `optional(type, default)` declares at one level of a type constraint, and below it. */
export interface Defaults {
  readonly type: Type;
  /** By attribute name. */
  readonly values: ReadonlyMap<string, Value>;
  /** By attribute name, by a tuple's index as text, or under "" for the elements of a collection. */
  readonly children: ReadonlyMap<string, Defaults>;
}

/** Fills in absent and null optional attributes. It never fails: `convert` the result, and that reports any misfit. */
export function applyDefaults(value: Value, defaults: Defaults | undefined): Value {
  if (defaults === undefined || defaults.values.size + defaults.children.size === 0) return value;
  let filled: Value;
  if (isSequence(value)) {
    const childAt = (i: number): Defaults | undefined =>
      defaults.children.get(defaults.type.kind === "tuple" ? String(i) : "");
    filled = values.tuple(value.elements.map((element, i) => applyDefaults(element, childAt(i))));
  } else if (isMapping(value)) {
    filled = values.object(fillEntries(value.entries, defaults));
  } else {
    return value;
  }
  if (value.kind === "tuple" || value.kind === "object") return withMarks(filled, value.marks);
  return filled.size === 1 ? value : withMarks(asCollection(filled, value.kind), value.marks);
}

function fillEntries(given: SortedMap<Value>, defaults: Defaults): Map<string, Value> {
  const childAt = (key: string): Defaults | undefined =>
    defaults.children.get(defaults.type.kind === "object" ? key : "");
  const entries = new Map<string, Value>();
  given.forEach((part, key) => entries.set(key, applyDefaults(part, childAt(key))));
  for (const [name, fallback] of defaults.values) {
    const part = entries.get(name);
    if (part === undefined || part.kind === "null") entries.set(name, applyDefaults(fallback, childAt(name)));
    // An unknown that turns out null will get the default, so it ends up not null either way.
    else if (isNotNull(fallback)) entries.set(name, refine(part, { notNull: true }));
  }
  return entries;
}

/** Restores the kind of collection that the value was, unless its elements no longer share a type. */
function asCollection(structure: Value, kind: "list" | "set" | "map"): Value {
  const type = structure.type;
  const element = unify(type.kind === "tuple" ? type.elements : type.kind === "object" ? type.attributes.items : []);
  const result = element && convert(structure, types[kind](element));
  return result?.ok ? result.value : structure;
}
