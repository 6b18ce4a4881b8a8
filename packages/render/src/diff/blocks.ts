import type { AttributeSchema, BlockSchema, NestedBlockSchema, NestedTypeSchema } from "@swale/provider";
import { types, values, withMarks, type Type } from "@swale/values";
import type { BlockGroup, Delta, Named } from "./delta.ts";
import { byKey, byMembership, byPosition } from "./members.ts";
import {
  containerEdit,
  descend,
  entriesOf,
  entry,
  forces,
  isSecret,
  nonNull,
  presence,
  secretDelta,
  type Pair,
} from "./pair.ts";
import { attributeDelta, attributePair, fieldsDelta, itemsDelta, unknownDelta } from "./values.ts";

/** Compares two objects of a resource type. Without a schema, every attribute counts as dynamic. */
export function resourceDelta(pair: Pair, schema: BlockSchema | undefined): Delta {
  const { before, after, forcing, relevant, publicAfter } = pair;
  if (schema) return blockDelta({ before, after, forcing, relevant, publicAfter, legacy: mayBeLegacy(schema) }, schema);
  if (isSecret(before) || isSecret(after)) return secretDelta(pair, true, (inner) => resourceDelta(inner, schema));
  const fields = byKey(pair, (member) => {
    const attribute = attributePair(member);
    return attribute && attributeDelta(attribute, types.dynamic);
  });
  return assemble(pair, fields, []);
}

const legacySchemas = new WeakMap<BlockSchema, boolean>();

/** Whether the old SDK could have declared the block. Nothing else in a schema tells who wrote it. */
function mayBeLegacy(schema: BlockSchema): boolean {
  let legacy = legacySchemas.get(schema);
  if (legacy !== undefined) return legacy;
  const simple = (type: Type): boolean => !type.hasDynamic && type.kind !== "tuple";
  legacy =
    Array.from(schema.attributes.values()).every(({ nested, type }) => !nested && simple(type)) &&
    Array.from(schema.blocks.values()).every(
      ({ nesting, block }) => nesting !== "map" && nesting !== "group" && mayBeLegacy(block),
    );
  legacySchemas.set(schema, legacy);
  return legacy;
}

function assemble(pair: Pair, fields: readonly Named[], groups: readonly BlockGroup[]): Delta {
  const parts = fields.map(({ delta }) => delta);
  for (const group of groups) for (const { delta } of group.blocks) parts.push(delta);
  return { kind: "block", edit: containerEdit(pair, parts), forces: forces(pair), fields, groups };
}

/** Deals with a secret or unknown object, and leaves any other to `compare`. */
function guarded(pair: Pair, block: boolean, compare: (pair: Pair) => Delta): Delta {
  if (isSecret(pair.before) || isSecret(pair.after)) {
    return secretDelta(pair, block, (inner) => guarded(inner, block, compare));
  }
  if (pair.after?.kind !== "unknown") return compare(pair);
  return unknownDelta(pair, nonNull(pair.before) && compare({ ...pair, forcing: undefined }));
}

function blockDelta(outer: Pair, schema: BlockSchema): Delta {
  return guarded(outer, true, (pair) => {
    const groups: BlockGroup[] = [];
    for (const [type, nested] of schema.blocks) {
      const member = attributePair(entry(pair, type));
      if (member) groups.push({ type, blocks: nestedBlocks(member, nested) });
    }
    return assemble(pair, attributeDeltas(pair, schema), groups);
  });
}

function attributeDeltas(pair: Pair, schema: BlockSchema): Named[] {
  const fields: Named[] = [];
  const before = entriesOf(pair.before);
  const after = entriesOf(pair.after);
  schema.attributes.forEach((attribute, name) => {
    const old = before.get(name);
    const next = after.get(name);
    // Most attributes of a real resource are null.
    if (!nonNull(old) && next?.kind === "null" && !attribute.writeOnly) return;
    const member = descend(pair, name, old, next);
    // Each attribute of an unknown object is unknown.
    const delta = schemaDelta(
      pair.after?.kind === "unknown" ? { ...member, after: values.dynamic } : member,
      attribute,
    );
    if (attribute.writeOnly) {
      const edit = presence(nonNull(pair.before), nonNull(pair.after));
      const forced = forces(member);
      fields.push({
        name,
        delta: { kind: "write-only", edit: forced && edit === "keep" ? "change" : edit, forces: forced },
      });
    } else if (delta) fields.push({ name, delta });
  });
  return fields;
}

function schemaDelta(member: Pair, { type, nested }: AttributeSchema): Delta | undefined {
  const pair = attributePair(member);
  if (!pair) return undefined;
  return nested ? guarded(pair, false, (inner) => nestedAttribute(inner, nested)) : attributeDelta(pair, type);
}

function nestedAttribute(pair: Pair, { nesting, block }: NestedTypeSchema): Delta {
  const object = (inner: Pair): Delta => fieldsDelta(inner, "nested object", attributeDeltas(inner, block));
  if (nesting === "single") return object(pair);
  // The mark of a set or map that forces replacement goes on its members.
  const handedDown = nesting !== "list" && forces(pair);
  const member = (inner: Pair): Delta => withForces(guarded(inner, false, object), handedDown);
  const whole = { ...pair, after: pair.after?.kind === "unknown" ? undefined : pair.after };
  const own = (size: number): Pair => (handedDown && size > 0 ? { ...whole, forcing: undefined } : whole);
  if (nesting === "map") {
    const fields = byKey(pair, member);
    return fieldsDelta(own(fields.length), "nested map", fields);
  }
  const items = (nesting === "set" ? byMembership(pair) : byPosition(pair)).map(member);
  return itemsDelta(own(items.length), false, items);
}

function withForces(delta: Delta, forced: boolean): Delta {
  return forced ? { ...delta, forces: true } : delta;
}

function nestedBlocks(pair: Pair, schema: NestedBlockSchema): BlockGroup["blocks"] {
  const { nesting, block } = schema;
  if (nesting === "single" || nesting === "group") return [{ delta: blockDelta(pair, block) }];
  if (pair.publicAfter?.end && pair.before && pair.after && !isSecret(pair.after)) {
    // Matching the hidden blocks with the new ones would tell which of them stay.
    const sides = [
      { ...pair, after: undefined },
      { ...pair, before: undefined },
    ];
    return sides.flatMap((side) => nestedBlocks(side, schema));
  }
  const member = (inner: Pair): Delta => {
    // A mark on the collection covers every block in it.
    const before = inner.before && withMarks(inner.before, pair.before?.marks ?? 0);
    const after = inner.after && withMarks(inner.after, pair.after?.marks ?? 0);
    return withForces(blockDelta({ ...inner, before, after }, block), forces(pair));
  };
  const blocks =
    nesting === "map"
      ? byKey(pair, member).map(({ name, delta }) => ({ label: name, delta }))
      : (nesting === "set" ? byMembership(pair) : byPosition(pair)).map((inner) => ({ delta: member(inner) }));
  if (pair.after?.kind !== "unknown") return blocks;
  return [{ delta: { kind: "unknown", edit: pair.before ? "change" : "add", forces: forces(pair) } }, ...blocks];
}
