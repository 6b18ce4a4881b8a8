import { safePrefix, types, values } from "@swale/values";
import type { Value } from "@swale/values";
import { hasText, prefixOf } from "./partial.ts";

/** What can be proved of strings joined end to end, some of them unknown. Sharp precision only. */
export function concatenation(parts: readonly Value[]): Value {
  const firstUnknown = parts.findIndex((part) => part.kind === "unknown");
  const start = parts.slice(0, firstUnknown + 1).map(prefixOf);
  const refinements = { notNull: true, prefix: safePrefix(start.join("")), notEmpty: parts.some(hasText) };
  return values.unknown(types.string, refinements);
}

/** The peers keep this many bytes of a template's known start. */
const PREFIX_BYTES = 128;

/** What the peers know of a template whose known start is followed by an unknown. */
export function startingWith(start: string): Value {
  // No code unit takes more than three bytes.
  const fits = start.length * 3 <= PREFIX_BYTES;
  const read = fits ? start.length : new TextEncoder().encodeInto(start, new Uint8Array(PREFIX_BYTES)).read;
  return values.unknown(types.string, { notNull: true, prefix: safePrefix(start.slice(0, read)) });
}
