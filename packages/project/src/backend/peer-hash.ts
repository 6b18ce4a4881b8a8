// A peer's record of a backend has the arguments with `-backend-config` merged in, and a hash of the block alone. The hash
// is the CRC-32 of a text that lists the value of every argument in the peer's schema, set or not. The record names them
// all, so the hash can be worked out again without that schema.
import { crc32 } from "node:zlib";
import { compareStrings, isJsonArray, isJsonObject, JsonNumber, type Json, type JsonObject } from "@swale/values";

/** The arguments that are maps. JSON does not tell them from objects, whose names are left out of the text. */
const MAPS = new Set(["assume_role_tags", "env", "headers", "labels", "tags"]);

function textOf(value: Json, name = ""): string {
  if (value === null) return "~";
  if (typeof value === "boolean") return value ? "T" : "F";
  if (value instanceof JsonNumber) return value.text;
  if (isJsonArray(value)) return `[${value.map((each) => `${textOf(each)};`).join("")}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const entries = Object.entries(value).sort(([a], [b]) => compareStrings(a, b));
  if (MAPS.has(name)) return `{${entries.map(([key, each]) => `${textOf(key)}:${textOf(each ?? null)};`).join("")}}`;
  return `<${entries.map(([key, each]) => `${textOf(each ?? null, key)};`).join("")}>`;
}

/** `given`, with a null for each further argument that `recorded` names. */
function withUnset(given: JsonObject, recorded: JsonObject): JsonObject {
  const entries = Object.keys({ ...recorded, ...given }).map((name): [string, Json] => {
    const [own, other] = [given[name] ?? null, recorded[name]];
    if (isJsonObject(own) && isJsonObject(other) && !MAPS.has(name)) return [name, withUnset(own, other)];
    // A kind of nested block that is not there is an empty list.
    return [name, own === null && isJsonArray(other) && other.length === 0 ? other : own];
  });
  return Object.fromEntries(entries);
}

/** The `backend` member of a record that a peer wrote. */
export interface PeerRecord {
  readonly type: string;
  readonly config: JsonObject;
  readonly hash: number;
}

/**
 * Whether a peer made its record from a block with these arguments. A yes is certain. A no may also mean that the peer
 * gives an argument another type than its JSON suggests.
 */
export function wasMadeFrom({ type, config, hash }: PeerRecord, block: JsonObject): boolean {
  return crc32(`<${textOf(type)};${textOf(withUnset(block, config))};>`) === hash;
}
