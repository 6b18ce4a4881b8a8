import { isMapping, isSequence, numbers, types, type Type, type Value } from "@swale/values";
import type { Delta, FieldsDelta, Named } from "./delta.ts";
import { byAlignment, byKey, byMembership, byPosition } from "./members.ts";
import { containerEdit, forces, isSecret, nonNull, presence, secretDelta, type Pair } from "./pair.ts";
import { stringDelta } from "./strings.ts";

/**
 * Compares two values of a type. Where the type is dynamic, they are compared as the peers do there: by their JSON,
 * in which a set is a list, a map is an object, and a null attribute is worth showing.
 */
export function valueDelta(pair: Pair, type: Type): Delta {
  const { before, after } = pair;
  if (isSecret(before) || isSecret(after)) return secretDelta(pair, false, (inner) => valueDelta(inner, type));
  if (after?.kind === "unknown") {
    const old = type.kind === "string" ? withoutEmpty(pair, before) : nonNull(before);
    return unknownDelta(pair, old && valueDelta({ ...pair, after: undefined, forcing: undefined }, type));
  }
  if (fits(before, type) && fits(after, type)) return typedDelta(pair, type);
  return untypedDelta(pair.legacy ? { ...pair, legacy: false } : pair);
}

function fits(value: Value | undefined, type: Type): boolean {
  return !value || value.kind === "null" || value.kind === type.kind;
}

export function unknownDelta(pair: Pair, before: Delta | undefined): Delta {
  return { kind: "unknown", edit: before ? "change" : "add", forces: forces(pair), before };
}

export function itemsDelta(pair: Pair, ordered: boolean, items: readonly Delta[]): Delta {
  return { kind: "items", edit: containerEdit(pair, items), forces: forces(pair), ordered, items };
}

export function fieldsDelta(pair: Pair, form: FieldsDelta["form"], fields: readonly Named[]): Delta {
  const edit = containerEdit(
    pair,
    fields.map(({ delta }) => delta),
  );
  return { kind: "fields", edit, forces: forces(pair), form, fields };
}

/** For an attribute, null is the same as absent. Undefined where both sides are. */
export function attributePair(pair: Pair): Pair | undefined {
  const before = nonNull(pair.before);
  const after = nonNull(pair.after);
  const { forcing, relevant, publicAfter, legacy } = pair;
  return (before ?? after) && { before, after, forcing, relevant, publicAfter, legacy };
}

/** An attribute of a declared type, which to a legacy provider is also absent when it is an empty string. */
export function attributeDelta(pair: Pair, type: Type): Delta {
  if (type.kind !== "string" || !pair.legacy) return valueDelta(pair, type);
  const compare = (inner: Pair): Delta =>
    valueDelta({ ...inner, before: withoutEmpty(pair, inner.before), after: withoutEmpty(pair, inner.after) }, type);
  return isSecret(pair.before) || isSecret(pair.after) ? secretDelta(pair, false, compare) : compare(pair);
}

function withoutEmpty(pair: Pair, value: Value | undefined): Value | undefined {
  return pair.legacy && value?.kind === "string" && value.value === "" ? undefined : nonNull(value);
}

function typedDelta(pair: Pair, type: Type): Delta {
  if (!nonNull(pair.before) && !nonNull(pair.after)) return primitiveDelta(pair);
  switch (type.kind) {
    case "list":
    case "set": {
      const members = type.kind === "set" ? byMembership(pair) : byAlignment(pair, false);
      const items = members.map((member) => valueDelta(member, type.element));
      return itemsDelta(pair, type.kind === "list", items);
    }
    case "tuple": {
      const items = byPosition(pair).map((member, index) => valueDelta(member, type.elements[index] ?? types.dynamic));
      return itemsDelta(pair, true, items);
    }
    case "map": {
      const fields = byKey(pair, (member) => valueDelta(member, type.element));
      return fieldsDelta(pair, "map", fields);
    }
    case "object": {
      const fields = byKey(pair, (member, name) => {
        const attribute = attributePair(member);
        return attribute && attributeDelta(attribute, type.attributes.get(name) ?? types.dynamic);
      });
      return fieldsDelta(pair, "object", fields);
    }
    default:
      return primitiveDelta(pair);
  }
}

function shapeOf(value: Value): string {
  return isSequence(value) ? "array" : isMapping(value) ? "object" : value.kind;
}

function untyped(pair: Pair): Delta {
  return valueDelta(pair, types.dynamic);
}

function untypedDelta(pair: Pair): Delta {
  const { before, after } = pair;
  if (before && after && shapeOf(before) !== shapeOf(after)) {
    const [removed, added] = [untyped({ before, after: undefined }), untyped({ before: undefined, after })];
    return { kind: "swap", edit: "change", forces: forces(pair), before: removed, after: added };
  }
  const either = after ?? before;
  if (either && isSequence(either)) return itemsDelta(pair, true, byAlignment(pair, true).map(untyped));
  if (!either || !isMapping(either)) return primitiveDelta(pair);
  return fieldsDelta(pair, "object", byKey(pair, untyped));
}

function spell(value: Value | undefined): string | undefined {
  if (value?.kind === "string") return value.value;
  if (value?.kind === "number") return numbers.format(value.value);
  return value?.kind === "bool" ? String(value.value) : undefined;
}

function documentsDelta(before: Value | undefined, after: Value | undefined): Delta {
  return untyped({ before, after });
}

function primitiveDelta(pair: Pair): Delta {
  const before = spell(withoutEmpty(pair, pair.before));
  const after = spell(withoutEmpty(pair, pair.after));
  const own = presence(pair.before, pair.after);
  const edit = own === "keep" && before !== after ? "change" : own;
  if (pair.before?.kind !== "string" && pair.after?.kind !== "string") {
    return { kind: "scalar", edit, forces: forces(pair), before, after };
  }
  return stringDelta(before, after, edit, forces(pair), documentsDelta);
}
