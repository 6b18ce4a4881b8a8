import { itemAt, sameNames } from "../entries/sorted-map.ts";
import { attempt, Mismatch, type Result, within } from "../result.ts";
import { quote } from "../text/quote.ts";
import { conforms, typeEquals } from "../types/compare.ts";
import { isCollectionType, isPrimitiveType, withoutOptional } from "../types/type.ts";
import type { CollectionType, ObjectType, TupleType, Type } from "../types/type.ts";
import { collect, partsOf } from "../values/collect.ts";
import { values } from "../values/construct.ts";
import { listNode, mapNode, objectNode, remark, tupleNode } from "../values/nodes.ts";
import { indexStep } from "../values/path.ts";
import { lengthBounds } from "../values/refine.ts";
import { isMapping, isNotNull, isSequence, isWhollyKnown, type UnknownValue, type Value } from "../values/value.ts";
import { type PartKey, stepTo } from "../values/walk.ts";
import { canConvert, elementSources, elementTarget, resolveDynamic } from "./convertible.ts";
import { toPrimitive, wrongType } from "./primitives.ts";
import { unify } from "./unify.ts";

/**
 * Converts a value to a type or constraint as the peers do. Marks stay, attributes that the type lacks are dropped,
 * and absent optional ones become null. A value that already has the type comes back as it is.
 */
export function convert(value: Value, type: Type): Result<Value> {
  if (type.kind === "dynamic" || (mayHaveType(value, type) && value.type === type)) return { ok: true, value };
  // Templates and operators ask for these all the time, and they cannot fail.
  if (type.kind === "string" && (value.kind === "number" || value.kind === "bool"))
    return { ok: true, value: remark(toPrimitive(value, type), value.marks) };
  return tryConverting(value, type);
}

function tryConverting(value: Value, type: Type): Result<Value> {
  return attempt(() => converted(value, type));
}

/** For encoders: the value if it conforms, or else its conversion. Throws a `Mismatch`. */
export function conformed(value: Value, type: Type): Value {
  return fits(value, type) ? value : converted(value, type);
}

/** `conforms`, but an object does not work out its type, which under `dynamic` attributes could be large. */
function fits(value: Value, type: Type): boolean {
  if (type.kind === "dynamic") return true;
  if (!type.hasDynamic || type.kind !== "object" || value.kind !== "object") return conforms(value.type, type);
  const { names, items } = value.entries;
  const { attributes } = type;
  return sameNames(names, attributes.names) && items.every((part, i) => fits(part, itemAt(attributes.items, i)));
}

/** Spares a tuple or object from working out its type, only to find it of another kind. */
function mayHaveType({ kind }: Value, type: Type): boolean {
  return kind === type.kind || (kind !== "tuple" && kind !== "object");
}

function converted(value: Value, to: Type): Value {
  if (to.kind === "dynamic" || (mayHaveType(value, to) && typeEquals(value.type, withoutOptional(to)))) return value;
  const result = changeType(value, to);
  return remark(result, result.marks | value.marks);
}

function changeType(value: Value, to: Type): Value {
  if (value.kind === "null" || value.kind === "unknown") {
    if (!canConvert(value.type, to)) throw wrongType(value.type, to);
    const type = resolveDynamic(value.type, withoutOptional(to));
    return value.kind === "null" ? values.null(type) : retypeUnknown(value, type);
  }
  if (isPrimitiveType(to)) return toPrimitive(value, to);
  if (isCollectionType(to)) return toCollection(value, to);
  if (to.kind === "tuple") return toTuple(value, to);
  return to.kind === "object" ? toObject(value, to) : value;
}

function retypeUnknown(value: UnknownValue, type: Type): Value {
  const { min, max } = lengthBounds(value);
  // Elements may turn out equal, and merge in a set.
  const minLength = type.kind === "set" ? Math.min(min, 1) : min;
  return values.unknown(type, { notNull: isNotNull(value), minLength, maxLength: max });
}

function convertPart(container: Value, key: PartKey, part: Value, to: Type): Value {
  try {
    return converted(part, to);
  } catch (error) {
    // The keys of a marked container are as secret as its elements.
    const hidden = container.marks !== 0 && typeof key === "string";
    throw within(hidden ? indexStep(remark(values.string(key), container.marks)) : stepTo(container, key, part), error);
  }
}

/** The peers rebuild a null inside most containers that they convert, and so lose its marks. Outputs rely on that. */
function bareIfNull(value: Value): Value {
  return value.kind === "null" ? remark(value, 0) : value;
}

function toTuple(value: Value, to: TupleType): Value {
  if (value.kind !== "tuple") throw wrongType(value.type, to);
  if (value.elements.length !== to.elements.length) {
    throw new Mismatch(`tuple of ${to.elements.length} elements required, but have ${value.elements.length}`);
  }
  return tupleNode(value.elements.map((part, i) => convertPart(value, i, part, to.elements[i] ?? part.type)));
}

function toObject(value: Value, to: ObjectType): Value {
  if (!isMapping(value)) throw wrongType(value.type, to);
  const missing: string[] = [];
  const entries = to.attributes.map((type, name) => {
    const part = value.entries.get(name);
    if (part !== undefined) return bareIfNull(convertPart(value, name, part, type));
    if (!to.optional.has(name)) missing.push(quote(name));
    return values.null(type);
  });
  const last = missing.pop();
  if (last !== undefined) {
    if (missing.length === 0) throw new Mismatch(`attribute ${last} is required`);
    throw new Mismatch(`attributes ${missing.join(", ")}${missing.length > 1 ? "," : ""} and ${last} are required`);
  }
  const plain = withoutOptional(to);
  return objectNode(entries, 0, plain.kind === "object" && !plain.hasDynamic ? plain : undefined);
}

/** Whether each part is already of a primitive type, as most are that become a list or a map. */
function allOfType(parts: readonly Value[], type: Type): boolean {
  return (
    isPrimitiveType(type) &&
    parts.every((part) => part.kind === type.kind || (part.kind === "unknown" && part.type === type))
  );
}

function toCollection(value: Value, to: CollectionType): Value {
  if (value.kind === "tuple" && to.kind === "list" && allOfType(value.elements, to.element))
    return listNode(to, value.elements);
  if (value.kind === "object" && to.kind === "map" && allOfType(value.entries.items, to.element))
    return mapNode(to, value.entries);
  const sources = elementSources(value.type, to.kind);
  if (sources === undefined) throw wrongType(value.type, to);
  const target = elementTarget(sources, to);
  const unalike = (): Mismatch => new Mismatch(`all ${to.kind} elements must have the same type`);
  if (target === undefined) throw unalike();

  const original = partsOf(value);
  // A list cannot place the members of a set whose length is open.
  const open = to.kind === "list" && value.kind === "set" && original.length > 1 && !isWhollyKnown(value);
  if ((open || original.length === 0) && !canConvert(value.type, to)) throw wrongType(value.type, to);
  if (open) return values.unknown(resolveDynamic(value.type, withoutOptional(to)));

  const keys = isMapping(value) ? value.entries.names : [];
  const convertAll = (parts: readonly Value[], type: Type): Value[] =>
    parts.map((part, i) => convertPart(value, keys[i] ?? i, part, type));
  let parts = convertAll(original, target);
  // An `any` inside the element type may have come out differently in each element.
  if (target.hasDynamic && parts.length > 1 && unifiesAgain(value, to, target)) {
    const common = unify(parts.map((part) => part.type));
    if (common === undefined) throw unalike();
    parts = convertAll(parts, common);
  }
  if (to.kind === "set" || (isSequence(value) && value.kind !== "tuple")) parts = parts.map(bareIfNull);
  const result = collect(to.kind, withoutOptional(target), parts, keys);
  if (result === undefined) throw unalike();
  return result;
}

/** Where the peers give differing elements a second chance. Sets never get one. */
function unifiesAgain(value: Value, to: CollectionType, element: Type): boolean {
  if (to.kind === "map") return isCollectionType(element) || element.kind === "object";
  return to.kind === "list" && value.kind === "tuple";
}
