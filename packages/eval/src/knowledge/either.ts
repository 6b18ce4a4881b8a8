import { deepMarks, identical, isCollectionType, isMapping, isNotNull, isWhollyKnown } from "@swale/values";
import { lengthBounds, numbers, safePrefix, typeEquals, values, withMarks } from "@swale/values";
import type { MappingValue, NumberBound, Refinements, Type, Value } from "@swale/values";
import { hasText, intervalOf, prefixOf, standardBounds } from "./partial.ts";

function looser(a: NumberBound | undefined, b: NumberBound | undefined, direction: 1 | -1): NumberBound | undefined {
  if (!a || !b) return undefined;
  const order = numbers.compare(a.value, b.value) * direction;
  return order > 0 || (order === 0 && a.inclusive) ? a : b;
}

/** What the peers know of a value that is one of two: whether it can be null, and bounds where the types are equal. */
export function sharedRefinements(a: Value, b: Value, boundsOf = standardBounds): Refinements {
  const notNull = isNotNull(a) && isNotNull(b);
  if (a.type.kind === "number" && b.type.kind === "number") {
    const [x, y] = [intervalOf(a), intervalOf(b)];
    return { notNull, min: looser(x.min, y.min, -1), max: looser(x.max, y.max, 1) };
  }
  if (!isCollectionType(a.type) || !typeEquals(a.type, b.type)) return { notNull };
  const [x, y] = [boundsOf(a), boundsOf(b)];
  return { notNull, minLength: Math.min(x.min, y.min), maxLength: Math.max(x.max, y.max) };
}

function commonPrefix(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return safePrefix(a.slice(0, length));
}

function sameKeys(a: MappingValue, b: MappingValue): boolean {
  return a.entries.size === b.entries.size && Array.from(a.entries.keys()).every((key) => b.entries.has(key));
}

function eitherShape(a: Value, b: Value): Value | undefined {
  if (a.kind !== b.kind || (isCollectionType(a.type) && !typeEquals(a.type, b.type))) return undefined;
  if ((a.kind === "list" || a.kind === "tuple") && b.kind === a.kind && a.elements.length === b.elements.length) {
    const parts = a.elements.map((part, i) => either(part, b.elements[i] ?? part));
    return a.kind === "list" ? values.list(a.type.element, parts) : values.tuple(parts);
  }
  if (!isMapping(a) || !isMapping(b) || !sameKeys(a, b)) return undefined;
  const entries = new Map(Array.from(a.entries, ([key, part]) => [key, either(part, b.entries.get(key) ?? part)]));
  return a.kind === "map" ? values.map(a.type.element, entries) : values.object(entries);
}

function eitherUnknown(type: Type, a: Value, b: Value): Value {
  // Refinements speak only of values that are not null, so a null takes none away.
  const [x, y] = a.kind === "null" ? [b, b] : b.kind === "null" ? [a, a] : [a, b];
  const text = type.kind === "string" && {
    prefix: commonPrefix(prefixOf(x), prefixOf(y)),
    notEmpty: hasText(x) && hasText(y),
  };
  return values.unknown(type, {
    ...sharedRefinements(x, y, lengthBounds),
    ...text,
    notNull: isNotNull(a) && isNotNull(b),
  });
}

/** All that holds of a value that will be one of two, as it is. Sharp precision only. */
export function either(a: Value, b: Value): Value {
  const shape = eitherShape(a, b);
  if (shape) return withMarks(shape, a.marks | b.marks);
  const marks = deepMarks(a) | deepMarks(b);
  if (isWhollyKnown(a) && identical(a, b)) return withMarks(a, marks);
  return withMarks(typeEquals(a.type, b.type) ? eitherUnknown(a.type, a, b) : values.dynamic, marks);
}
