/** Orders strings by code point, as the peers do. JavaScript's `<` puts emoji before U+E000 to U+FFFF. */
export function compareStrings(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    const x = a.charCodeAt(i);
    const y = b.charCodeAt(i);
    if (x !== y) return x >= 0xd800 && y >= 0xd800 ? rank(x) - rank(y) : x - y;
  }
  return a.length - b.length;
}

function rank(unit: number): number {
  return unit < 0xe000 ? unit + 0x10000 : unit;
}

/** The string in NFC, the form of every string and key in a value. Half a surrogate pair becomes U+FFFD. */
export function normalize(text: string): string {
  // Nothing below U+0300 composes or decomposes under NFC.
  return /[\u0300-\uffff]/.test(text) ? text.replace(/\p{Surrogate}/gu, "\ufffd").normalize("NFC") : text;
}

/** Entries by name. A Map is kept rather than copied when it is in order, so its owner must not change it again. */
export type Entries<T> = Iterable<readonly [string, T]> | Readonly<Record<string, T>>;

/** The entries with normalised keys in the peers' order. Of two equal keys the later wins. */
export function sortedEntries<T>(entries: Entries<T>): ReadonlyMap<string, T> {
  const map: ReadonlyMap<string, T> =
    entries instanceof Map ? entries : new Map(isIterable(entries) ? entries : Object.entries(entries));
  if (inOrder(map.keys())) return map;
  const pairs: (readonly [string, T])[] = [];
  map.forEach((item, key) => pairs.push([normalize(key), item]));
  const sorted = new Map<string, T>();
  for (const pair of pairs.sort((a, b) => compareStrings(a[0], b[0]))) sorted.set(pair[0], pair[1]);
  return sorted;
}

function isIterable<T>(entries: Entries<T>): entries is Iterable<readonly [string, T]> {
  return Symbol.iterator in entries;
}

function inOrder(keys: Iterable<string>): boolean {
  let previous: string | undefined;
  for (const key of keys) {
    // Below U+0300 a key is in NFC, and `<` is the order of code points.
    if ((previous !== undefined && previous >= key) || /[\u0300-\uffff]/.test(key)) return false;
    previous = key;
  }
  return true;
}
