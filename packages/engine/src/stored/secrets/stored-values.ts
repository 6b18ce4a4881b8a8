import type { ResourceSchema } from "@swale/provider";
import type { PlacedObject } from "@swale/state";
import type { Value } from "@swale/values";
import { decodeStored } from "../../objects/storage.ts";
import { plainValue } from "../../secrets/recorded.ts";
import type { Context } from "../../walk/walk.ts";

/** Undefined where the object's provider is not installed, or no longer has its type. */
export function schemaOf({ providers }: Context, { address, provider }: PlacedObject): ResourceSchema | undefined {
  return providers.schema(provider.source)?.resource(address.mode, address.type);
}

/** A stored object's value, for a search. One that no schema at hand describes is read as plain JSON. */
export function searchableValue(context: Context, placed: PlacedObject): Value {
  const schema = schemaOf(context, placed);
  return (schema && decodeStored(schema, placed.object)) ?? plainValue(placed.object);
}
