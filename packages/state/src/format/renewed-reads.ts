import type { Json, WritableJson } from "@swale/values";
import type { RenewedRead } from "../model/entries.ts";
import { asObject, count, text } from "./fields.ts";
import { readPath, writePath } from "./paths.ts";

export function readRenewedRead(entry: Json): RenewedRead {
  const json = asObject(entry);
  return { number: count(json, "number"), data: text(json, "data"), path: readPath(json.path ?? null) };
}

export function writeRenewedReads(reads: readonly RenewedRead[]): WritableJson {
  return reads.map(({ number, data, path }) => ({ number, data, path: writePath(path) }));
}
