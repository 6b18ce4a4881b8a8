import { isJsonArray, isJsonObject, parseJson, type Json, type JsonObject } from "@swale/values";

// Documents come from other programs, so each of these gives nothing where the shape is not the expected one.

export function parseObject(text: string): JsonObject | undefined {
  const parsed = parseJson(text);
  return parsed.ok && isJsonObject(parsed.value) ? parsed.value : undefined;
}

export function objectOf(json: Json | undefined): JsonObject {
  return isJsonObject(json) ? json : {};
}

export function listOf(json: Json | undefined): readonly Json[] {
  return isJsonArray(json) ? json : [];
}

export function stringOf(json: Json | undefined): string {
  return typeof json === "string" ? json : "";
}

export function stringsOf(json: Json | undefined): string[] {
  return listOf(json).filter((item) => typeof item === "string");
}
