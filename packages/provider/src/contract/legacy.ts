import { values, withMarks, type Value } from "@swale/values";
import { emptyValue, impliedType, noBlocks } from "../schema/implied.ts";
import { holdsOne, mapMembers, mapObjects } from "../schema/nesting.ts";
import type { BlockSchema, NestedBlockSchema } from "../schema/schema.ts";

/**
 * Mends the nested blocks that the legacy SDK gets wrong: a null list, set or group of blocks becomes empty, and an
 * unknown one becomes a single block of unknown attributes. Attributes are left alone.
 */
export function normalizeLegacyObject(block: BlockSchema, object: Value): Value {
  if (object.kind === "null") return withMarks(values.null(impliedType(block)), object.marks);
  if (object.kind === "unknown") return withMarks(unknownObject(block), object.marks);
  if (block.blocks.size === 0) return object;
  return mapMembers(object, (value, name) => {
    const nested = block.blocks.get(name);
    // That SDK has neither maps of blocks nor dynamic types, so a provider with them knows what it is doing.
    if (nested === undefined || nested.nesting === "map" || impliedType(nested.block).hasDynamic) return value;
    if (value.kind === "null") return withMarks(noBlocks(nested), value.marks);
    if (value.kind === "unknown") return withMarks(unknownBlocks(nested), value.marks);
    return mapObjects(nested, value, (each) => normalizeLegacyObject(nested.block, each));
  });
}

function unknownObject(block: BlockSchema): Value {
  return mapMembers(emptyValue(block), (empty, name) => {
    const nested = block.blocks.get(name);
    return nested ? unknownBlocks(nested) : values.unknown(empty.type);
  });
}

function unknownBlocks(nested: NestedBlockSchema): Value {
  if (nested.nesting === "map") return noBlocks(nested);
  const object = unknownObject(nested.block);
  if (holdsOne(nested)) return object;
  return nested.nesting === "set" ? values.set(object.type, [object]) : values.list(object.type, [object]);
}
