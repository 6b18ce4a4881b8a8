import { formatPath, fromJson, isJsonObject, values, type Value } from "@swale/values";
import type { RawState } from "../provider.ts";
import { emptyValue, impliedType } from "../schema/implied.ts";
import { normalizeLegacyObject } from "../contract/legacy.ts";
import type { BlockSchema } from "../schema/schema.ts";
import { problem, Refusal } from "./definition.ts";

/** Reads a stored object under a schema that has only ever gained and lost attributes. */
export function decodeStored(block: BlockSchema, { json, flatmap }: RawState): Value {
  const type = impliedType(block);
  if (json === undefined || !isJsonObject(json)) {
    const detail = flatmap ? "It is in the format of Terraform 0.11." : "It is not an object.";
    throw new Refusal(problem("Cannot read the stored object", detail));
  }
  const members = emptyValue(block).entries.map((unset, name) => {
    const stored = json[name];
    if (stored === undefined) return unset;
    const decoded = fromJson(stored, type.attributes.get(name));
    if (decoded.ok) return decoded.value;
    const { path, message } = decoded.error;
    throw new Refusal(problem("Cannot read the stored object", `${name}${formatPath(path)}: ${message}.`));
  });
  return normalizeLegacyObject(block, values.object(members));
}
