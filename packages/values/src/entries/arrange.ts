// Brings entries, as they were given, into the form of a `SortedMap`.
import { compareStrings, isPlainText, normalize } from "../text/order.ts";
import { itemAt, NO_ENTRIES, sameNames, SortedMap } from "./sorted-map.ts";

/** Entries by name. */
export type Entries<T> = Iterable<readonly [string, T]> | Readonly<Record<string, T>>;

/** What becomes of some names. */
interface Arrangement {
  readonly given: readonly string[];
  readonly names: readonly string[];
  /** For each of `names`, the position in `given` that it comes from. Undefined where nothing moves. */
  readonly sources: readonly number[] | undefined;
}

function isAscending(names: readonly string[]): boolean {
  for (let i = 1; i < names.length; i++) if ((names[i - 1] ?? "") >= (names[i] ?? "")) return false;
  return true;
}

function comparePlain(a: string, b: string): number {
  return a < b ? -1 : a === b ? 0 : 1;
}

function arrange(given: readonly string[]): Arrangement {
  const plain = given.every(isPlainText);
  if (plain && isAscending(given)) return { given, names: given, sources: undefined };
  const normal = plain ? given : given.map(normalize);
  const compare = plain ? comparePlain : compareStrings;
  // The sort is stable, so the last of a run of equal names is the one that was given last.
  const sorted = normal.map((_, i) => i).sort((a, b) => compare(normal[a] ?? "", normal[b] ?? ""));
  const sources = sorted.filter(
    (source, i) => i + 1 === sorted.length || normal[source] !== normal[sorted[i + 1] ?? 0],
  );
  return { given, names: sources.map((source) => normal[source] ?? ""), sources };
}

const MAX_KEPT_NAMES = 256;
const MAX_GROUPS = 512;
const MAX_GROUP_LENGTH = 8;

/** Recent arrangements, newest first, under their middle name. A configuration has few shapes, and many objects. */
const recent = new Map<string, Arrangement[]>();

function arrangementOf(given: readonly string[]): Arrangement {
  if (given.length > MAX_KEPT_NAMES) return arrange(given);
  const middle = given[given.length >> 1] ?? "";
  const group = recent.get(middle);
  if (group) for (const known of group) if (sameNames(known.given, given)) return known;
  const arrangement = arrange(given);
  if (recent.size === MAX_GROUPS) recent.clear();
  recent.set(middle, group ? [arrangement, ...group.slice(0, MAX_GROUP_LENGTH - 1)] : [arrangement]);
  return arrangement;
}

/** Each item under the normal form of the name at its position. Of two equal names the later wins. */
export function zipSorted<T>(given: readonly string[], items: readonly T[]): SortedMap<T> {
  if (given.length !== items.length) throw new RangeError("There must be as many items as names.");
  if (given.length === 0) return NO_ENTRIES;
  // A lone name needs no sorting, and is often a computed one that never comes again.
  if (given.length === 1 && isPlainText(given[0] ?? "")) return new SortedMap(given, items);
  const { names, sources } = arrangementOf(given);
  return new SortedMap(names, sources ? sources.map((source) => itemAt(items, source)) : items);
}

/** As `zipSorted`, for entries of any form. */
export function sortedEntries<T>(entries: Entries<T>): SortedMap<T> {
  if (entries instanceof SortedMap) return entries;
  if (entries instanceof Map) return zipSorted<T>([...entries.keys()], [...entries.values()]);
  if (!isIterable(entries)) return zipSorted(Object.keys(entries), Object.values(entries));
  const pairs = Array.from(entries);
  return zipSorted(
    pairs.map((pair) => pair[0]),
    pairs.map((pair) => pair[1]),
  );
}

function isIterable<T>(entries: Entries<T>): entries is Iterable<readonly [string, T]> {
  return Symbol.iterator in entries;
}
