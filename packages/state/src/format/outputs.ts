import { fromJson, toJson, typeFromJson, typeToJson, type Json, type WritableJson } from "@swale/values";
import type { StoredOutput } from "../model/entries.ts";
import { asObject, flag, otherFields, unwrap } from "./fields.ts";

export function readOutput(entry: Json): StoredOutput {
  const json = asObject(entry);
  const type = unwrap(typeFromJson(json.type ?? null), "type");
  return {
    value: unwrap(fromJson(json.value ?? null, type), "value"),
    sensitive: flag(json, "sensitive"),
    unknownFields: otherFields(json, ["value", "type", "sensitive"]),
  };
}

export function writeOutput({ value, sensitive, unknownFields }: StoredOutput): WritableJson {
  return {
    value: toJson(value, value.type),
    type: typeToJson(value.type),
    sensitive: sensitive || undefined,
    ...unknownFields,
  };
}
