import { gzipFingerprint, mayHoldGzip } from "@swale/eval";
import { isMapping, isSequence, transform, values, withMarks, type Value } from "@swale/values";

/**
 * Swale's `base64gzip` gives other bytes than the peers' for the same text. Wherever the stored value holds a string
 * that differs only in that, this keeps the stored one, so that switching engines plans no change.
 */
export function keepStoredGzip(wanted: Value, stored: Value): Value {
  const fresh = stored.kind === "null" ? [] : gzipsIn(wanted, []);
  if (fresh.length === 0) return wanted;
  const kept = new Set(gzipsIn(stored, []));
  if (kept.size === 0 || fresh.every((text) => kept.has(text))) return wanted;
  const byFingerprint = new Map([...kept].map((text) => [gzipFingerprint(text), text]));
  byFingerprint.delete(undefined);
  return transform(wanted, (part) => {
    if (part.kind !== "string" || kept.has(part.value)) return part;
    const same = byFingerprint.get(gzipFingerprint(part.value));
    return same === undefined ? part : withMarks(values.string(same), part.marks);
  });
}

function gzipsIn(value: Value, found: string[]): string[] {
  if (value.kind === "string" && mayHoldGzip(value.value)) found.push(value.value);
  else if (isSequence(value)) for (const part of value.elements) gzipsIn(part, found);
  else if (isMapping(value)) for (const part of value.entries.items) gzipsIn(part, found);
  return found;
}
