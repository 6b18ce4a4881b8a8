import type { ResourceSchema } from "@swale/provider";
import type { PlacedObject } from "@swale/state";
import { fromJson, impliedType, markPaths, SENSITIVE, values, type Value } from "@swale/values";
import { decodeStored } from "../../objects/storage.ts";
import type { Context } from "../../walk/walk.ts";

/** Undefined where the object's provider is not installed, or no longer has its type. */
export function schemaOf({ providers }: Context, { address, provider }: PlacedObject): ResourceSchema | undefined {
  return providers.schema(provider.source)?.resource(address.mode, address.type);
}

/** A stored object's value, for a search. One that no schema at hand describes is read as plain JSON. */
export function searchableValue(context: Context, placed: PlacedObject): Value {
  const schema = schemaOf(context, placed);
  const decoded = schema && decodeStored(schema, placed.object);
  if (decoded) return decoded;
  const { attributes, sensitivePaths } = placed.object;
  const plain = fromJson(attributes, impliedType(attributes));
  return plain.ok ? markPaths(plain.value, sensitivePaths, SENSITIVE) : values.null();
}
