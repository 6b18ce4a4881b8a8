import { toPrimitive } from "../convert/primitives.ts";
import { checkDepth } from "../limits.ts";
import { LITERAL_PRECISION, smallNum } from "../numbers/num.ts";
import { attempt, Mismatch, type Result } from "../result.ts";
import { isPrimitiveType, type Type, types, withoutOptional } from "../types/type.ts";
import { assembleMapping, assembleSequence, readPart, required } from "../values/assemble.ts";
import { values } from "../values/construct.ts";
import type { Value } from "../values/value.ts";
import { isJsonArray, isJsonObject, type Json, type JsonObject } from "./json.ts";
import { readType } from "./types.ts";

/**
 * Reads JSON as a value of a type; where that is `dynamic`, the JSON must be wrapped as `toJson` wraps it.
 * An absent attribute is null, and an extra one an error. Without `type`, the value has the JSON's implied type.
 */
export function fromJson(json: Json, type?: Type): Result<Value> {
  return attempt(() => (type ? read(json, withoutOptional(type), 0) : implied(json, 0)));
}

function implied(json: Json, depth: number): Value {
  checkDepth(depth);
  if (isJsonArray(json)) return values.tuple(json.map((element) => implied(element, depth + 1)));
  if (isJsonObject(json)) {
    const names = Object.keys(json);
    return values.zip(
      names,
      names.map((name) => implied(json[name] ?? null, depth + 1)),
    );
  }
  if (json === null) return values.null();
  return read(
    json,
    typeof json === "string" ? types.string : typeof json === "boolean" ? types.bool : types.number,
    depth,
  );
}

function read(json: Json, type: Type, depth: number): Value {
  if (typeof json === "string" && type.kind === "string") return values.string(json);
  if (json === null) return values.null(type);
  if (isJsonArray(json)) {
    checkDepth(depth);
    return assembleSequence(type, json.length, (element, i) => read(json[i] ?? null, element, depth + 1));
  }
  if (isJsonObject(json)) return readObject(json, type, checkDepth(depth));
  if (!isPrimitiveType(type)) throw required(type);
  if (typeof json === "boolean" && type.kind !== "string") {
    if (type.kind === "number") throw required(type);
    return values.bool(json);
  }
  if (typeof json === "number" && type.kind === "number" && Number.isSafeInteger(json)) {
    return values.number(smallNum(json, LITERAL_PRECISION));
  }
  if (type.kind === "bool" && typeof json !== "string") throw required(type);
  const text = values.string(String(json));
  return type.kind === "string" ? text : toPrimitive(text, type);
}

function readObject(json: JsonObject, type: Type, depth: number): Value {
  if (type.kind === "dynamic") {
    if (json.type === undefined || json.value === undefined || Object.keys(json).length !== 2) {
      throw new Mismatch('a value of any type must be an object with "value" and "type"');
    }
    const actual = withoutOptional(readType(json.type));
    // A wrapper adds no level to the value, unless it only wraps another wrapper.
    return read(json.value, actual, actual.kind === "dynamic" ? depth + 1 : depth);
  }
  if (type.kind !== "object" && type.kind !== "map") throw required(type);
  const names = Object.keys(json);
  const parts = names.map((name) => readPart(type, name, (part) => read(json[name] ?? null, part, depth + 1)));
  return assembleMapping(type, names, parts);
}
