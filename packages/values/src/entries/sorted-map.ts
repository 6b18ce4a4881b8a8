/** Up to this many names, a scan finds one sooner than a table does. */
const SCANNED_NAMES = 6;

const tables = new WeakMap<readonly string[], ReadonlyMap<string, number>>();

function tableOf(names: readonly string[]): ReadonlyMap<string, number> {
  const table = new Map<string, number>();
  names.forEach((name, position) => table.set(name, position));
  tables.set(names, table);
  return table;
}

/** The item at a position that is certain to have one. */
export function itemAt<T>(items: readonly T[], position: number): T {
  const item = items[position];
  if (item === undefined) throw new RangeError("There must be an item for each name.");
  return item;
}

/**
 * Items by name, held as two arrays of one length. The names are distinct, in NFC and in the peers' order.
 * Maps with the same names mostly share that array, and then each costs only its items.
 */
export class SortedMap<T> implements ReadonlyMap<string, T> {
  readonly names: readonly string[];
  readonly items: readonly T[];

  constructor(names: readonly string[], items: readonly T[]) {
    this.names = names;
    this.items = items;
  }

  get size(): number {
    return this.names.length;
  }

  /** Where a name is in `names`, or -1. */
  positionOf(name: string): number {
    const { names } = this;
    if (names.length > SCANNED_NAMES) return (tables.get(names) ?? tableOf(names)).get(name) ?? -1;
    for (let i = 0; i < names.length; i++) if (names[i] === name) return i;
    return -1;
  }

  get(name: string): T | undefined {
    const position = this.positionOf(name);
    return position < 0 ? undefined : this.items[position];
  }

  has(name: string): boolean {
    return this.positionOf(name) >= 0;
  }

  /** The same names with other items. */
  map<Changed>(change: (item: T, name: string) => Changed): SortedMap<Changed> {
    const { names, items } = this;
    return new SortedMap(
      names,
      items.map((item, i) => change(item, names[i] ?? "")),
    );
  }

  /** The same names with these items, one for each. */
  withItems<Other>(items: readonly Other[]): SortedMap<Other> {
    if (items.length !== this.names.length) throw new RangeError("There must be as many items as names.");
    return new SortedMap(this.names, items);
  }

  forEach(visit: (item: T, name: string, map: ReadonlyMap<string, T>) => void, self?: unknown): void {
    this.items.forEach((item, i) => visit.call(self, item, this.names[i] ?? "", this));
  }

  keys(): MapIterator<string> {
    return this.names.values();
  }

  values(): MapIterator<T> {
    return this.items.values();
  }

  entries(): MapIterator<[string, T]> {
    return this.items.map((item, i): [string, T] => [this.names[i] ?? "", item]).values();
  }

  [Symbol.iterator](): MapIterator<[string, T]> {
    return this.entries();
  }
}

export const NO_ENTRIES = new SortedMap<never>([], []);

export function sameNames(a: readonly string[], b: readonly string[]): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
