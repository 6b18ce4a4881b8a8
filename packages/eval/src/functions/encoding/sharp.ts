import { types, type Value, values } from "@swale/values";

/** All that can be proved of a digest, an address or an encoded document of something unknown. */
export function someText(): Value {
  return values.unknown(types.string, { notNull: true, notEmpty: true });
}
