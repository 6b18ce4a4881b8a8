import { sameGzip } from "@swale/eval";
import { isMapping, isSequence, transform, values, withMarks, type Value } from "@swale/values";

/** The first bytes of any gzip stream, in base64. */
const GZIP_PREFIX = "H4sI";

/**
 * Swale's `base64gzip` gives other bytes than the peers' for the same text. Wherever the stored value holds a
 * compression of the same bytes, this keeps that one, so that switching engines plans no change.
 */
export function keepStoredGzip(wanted: Value, stored: Value): Value {
  const kept = stored.kind === "null" || gzipsIn(wanted, []).length === 0 ? [] : gzipsIn(stored, []);
  if (kept.length === 0) return wanted;
  return transform(wanted, (part) => {
    if (part.kind !== "string" || !part.value.startsWith(GZIP_PREFIX) || kept.includes(part.value)) return part;
    const same = kept.find((text) => sameGzip(text, part.value));
    return same === undefined ? part : withMarks(values.string(same), part.marks);
  });
}

function gzipsIn(value: Value, found: string[]): string[] {
  if (value.kind === "string" && value.value.startsWith(GZIP_PREFIX)) found.push(value.value);
  else if (isSequence(value)) for (const part of value.elements) gzipsIn(part, found);
  else if (isMapping(value)) for (const part of value.entries.values()) gzipsIn(part, found);
  return found;
}
