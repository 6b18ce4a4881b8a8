const SLOTS = 4096;
const MAX_SHARED_LENGTH = 64;

/** The name last seen with each hash. A hit is compared in full, so a collision only costs time. */
let recent: (string | undefined)[] | undefined;

/**
 * The text of a name. A configuration writes few names many times, and their uses share one string, which takes less
 * memory, is hashed once and compares by identity.
 */
export function nameAt(text: string, start: number, end: number): string {
  const length = end - start;
  if (length > MAX_SHARED_LENGTH) return text.slice(start, end);
  let hash = 0;
  for (let at = start; at < end; at++) hash = (hash * 31 + text.charCodeAt(at)) & (SLOTS - 1);
  const known = (recent ??= Array.from<undefined>({ length: SLOTS }))[hash];
  if (known?.length === length && text.startsWith(known, start)) return known;
  return (recent[hash] = asPropertyKey(text.slice(start, end)));
}

/** A slice may keep its whole source alive. A property's key is a copy, and the same one as an equal literal. */
function asPropertyKey(name: string): string {
  return Object.keys({ __proto__: null, [name]: true })[0] ?? name;
}
