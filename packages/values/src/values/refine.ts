import { NO_ENTRIES } from "../entries/sorted-map.ts";
import { compareNumbers, numbersEqual } from "../numbers/compare.ts";
import { isInfinite } from "../numbers/num.ts";
import {
  type CollectionType,
  isCollectionType,
  isPrimitiveType,
  type PrimitiveType,
  type Type,
  types,
} from "../types/type.ts";
import { Leaf, listNode, mapNode, remark, setNode, UNREFINED } from "./nodes.ts";
import { isMapping, isSequence, isWhollyKnown, type NumberBound, type Refinements, type Value } from "./value.ts";

const NOT_NULL: Refinements = { notNull: true };

/** A provider may claim any length, so a longer list stays one unknown with bounds. */
const MAX_EXPANDED_LENGTH = 1_000_000;

function unknownsWith(refinements: Refinements): Readonly<Record<PrimitiveType["kind"], Value>> {
  const of = (type: Type): Value => new Leaf("unknown", type, refinements, 0);
  return { bool: of(types.bool), number: of(types.number), string: of(types.string) };
}

// Most unknowns are primitives of which nothing else is known, so those are shared.
const UNREFINED_PRIMITIVES = unknownsWith(UNREFINED);
const NOT_NULL_PRIMITIVES = unknownsWith(NOT_NULL);

export function plainUnknown(type: Type): Value {
  return isPrimitiveType(type) ? UNREFINED_PRIMITIVES[type.kind] : new Leaf("unknown", type, UNREFINED, 0);
}

export function refinedUnknown(type: Type, given: Refinements): Value {
  const refinements = applicable(type, given);
  if (refinements === UNREFINED) return plainUnknown(type);
  if (refinements === NOT_NULL && isPrimitiveType(type)) return NOT_NULL_PRIMITIVES[type.kind];
  return (refinements.notNull && onlyValue(type, refinements)) || new Leaf("unknown", type, refinements, 0);
}

/** Keeps what says something about this type, so that equal knowledge has one form. */
function applicable(type: Type, given: Refinements): Refinements {
  const base = given.notNull ? NOT_NULL : UNREFINED;
  if (type.kind === "string" && (given.prefix || given.notEmpty)) {
    return { ...base, ...(given.prefix && { prefix: given.prefix }), ...(given.notEmpty && { notEmpty: true }) };
  }
  if (type.kind === "number" && (given.min || given.max)) {
    const min = given.min && !(isInfinite(given.min.value) && given.min.value.negative) && { min: given.min };
    const max = given.max && !(isInfinite(given.max.value) && !given.max.value.negative) && { max: given.max };
    return { ...base, ...min, ...max };
  }
  if (isCollectionType(type)) {
    const { minLength = 0, maxLength = Infinity } = given;
    const bounded = maxLength <= Number.MAX_SAFE_INTEGER;
    if (minLength > 0 || bounded)
      return { ...base, ...(minLength > 0 && { minLength }), ...(bounded && { maxLength }) };
  }
  return base;
}

function onlyValue(type: Type, { min, max, minLength = 0, maxLength }: Refinements): Value | undefined {
  if (min?.inclusive && max?.inclusive && numbersEqual(min.value, max.value)) {
    return new Leaf("number", types.number, min.value, 0);
  }
  return isCollectionType(type) && minLength === maxLength ? ofLength(type, minLength) : undefined;
}

function ofLength(type: CollectionType, length: number): Value | undefined {
  if (type.kind === "map") return length === 0 ? mapNode(type, NO_ENTRIES) : undefined;
  if (length > (type.kind === "set" ? 1 : MAX_EXPANDED_LENGTH)) return undefined;
  const element = plainUnknown(type.element);
  const elements = Array.from({ length }, () => element);
  return type.kind === "set" ? setNode(type, elements) : listNode(type, elements);
}

/** Adds to what is known of an unknown, and keeps its marks. A known value and `values.dynamic` come back as they are. */
export function refine(value: Value, more: Refinements): Value {
  if (value.kind !== "unknown" || value.type.kind === "dynamic") return value;
  const old = value.refinements;
  if (old === UNREFINED) return remark(refinedUnknown(value.type, more), value.marks);
  const joined: Refinements = {
    notNull: old.notNull || more.notNull,
    notEmpty: old.notEmpty || more.notEmpty,
    prefix: (more.prefix?.length ?? 0) > (old.prefix?.length ?? 0) ? more.prefix : old.prefix,
    min: tighter(old.min, more.min, 1),
    max: tighter(old.max, more.max, -1),
    minLength: Math.max(old.minLength ?? 0, more.minLength ?? 0),
    maxLength: Math.min(old.maxLength ?? Infinity, more.maxLength ?? Infinity),
  };
  return remark(refinedUnknown(value.type, joined), value.marks);
}

function tighter(a: NumberBound | undefined, b: NumberBound | undefined, direction: 1 | -1): NumberBound | undefined {
  if (!a || !b) return a ?? b;
  const order = compareNumbers(a.value, b.value) * direction;
  return order > 0 || (order === 0 && !a.inclusive) ? a : b;
}

function exactly(length: number): { min: number; max: number } {
  return { min: length, max: length };
}

/** How many elements a collection or structure can have in the end; `max` may be Infinity. */
export function lengthBounds(value: Value): { readonly min: number; readonly max: number } {
  // Unknown members of a set may turn out to be equal.
  if (value.kind === "set" && !isWhollyKnown(value)) return { min: 1, max: value.elements.length };
  if (isSequence(value)) return exactly(value.elements.length);
  if (isMapping(value)) return exactly(value.entries.size);
  if (value.type.kind === "tuple") return exactly(value.type.elements.length);
  if (value.type.kind === "object") return exactly(value.type.attributes.size);
  const { minLength = 0, maxLength = Infinity } = value.kind === "unknown" ? value.refinements : UNREFINED;
  return { min: minLength, max: maxLength };
}
