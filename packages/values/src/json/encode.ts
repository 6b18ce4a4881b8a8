import { conformed } from "../convert/convert.ts";
import { itemAt } from "../entries/sorted-map.ts";
import { isInfinite } from "../numbers/num.ts";
import { formatNumber } from "../numbers/print.ts";
import { encoded, Mismatch, within } from "../result.ts";
import { partType, type Type } from "../types/type.ts";
import { isMapping, isSequence, type Value } from "../values/value.ts";
import { type PartKey, stepTo } from "../values/walk.ts";
import { type Json, jsonNumber, setMember } from "./json.ts";
import { typeToJson } from "./types.ts";

/**
 * A value as JSON. Where `type` is `dynamic`, the value is wrapped with its own type, as state stores it; without
 * `type` nothing is wrapped. Marks are ignored. Throws an `EncodeError` for an unknown, an infinity or a misfit.
 */
export function toJson(value: Value, type?: Type): Json {
  return encoded(() => write(type ? conformed(value, type) : value, type));
}

function write(value: Value, type: Type | undefined): Json {
  if (value.kind === "unknown") throw new Mismatch("a value that is not known yet cannot be written as JSON");
  if (type?.kind === "dynamic" && value.type.kind !== "dynamic") {
    return { value: write(value, undefined), type: typeToJson(value.type) };
  }
  if (isSequence(value)) return value.elements.map((element, i) => writePart(value, type, i, element));
  if (isMapping(value)) {
    const members: Record<string, Json> = {};
    const { names, items } = value.entries;
    for (let i = 0; i < names.length; i++) {
      const name = itemAt(names, i);
      setMember(members, name, writePart(value, type, name, itemAt(items, i)));
    }
    return members;
  }
  if (value.kind !== "number") return value.kind === "null" ? null : value.value;
  const number = value.value;
  if (isInfinite(number)) throw new Mismatch("infinity cannot be written as JSON");
  return Number.isNaN(number.small) || Object.is(number.small, -0) ? jsonNumber(formatNumber(number)) : number.small;
}

function writePart(container: Value, type: Type | undefined, key: PartKey, part: Value): Json {
  if (part.kind === "string" && !type?.hasDynamic) return part.value;
  try {
    return write(part, type?.hasDynamic ? partType(type, key) : undefined);
  } catch (error) {
    throw within(stepTo(container, key, part), error);
  }
}
