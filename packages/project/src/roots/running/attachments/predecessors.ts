// A block that is renamed without a `moved` block is a delete and a create, and nothing in a plan connects the two. The best
// sign is in the reader: an argument that now comes from a new object still holds the name or the id of the deleted one.
import { textsIn, type ResourceChange } from "@swale/engine";
import { valueAt } from "@swale/values";

/** Where a name may start or end inside a longer text, such as an ARN, a host name or a policy. */
const EDGES = /(?<![\p{L}\p{N}])|(?![\p{L}\p{N}])/gu;

/** A text of an object, inside a reader's text. */
interface Match {
  readonly end: number;
  /** Empty for a text that only objects which stay have. */
  readonly deletes: ReadonlySet<ResourceChange>;
}

/** Finds the objects that a root deletes, and that an object in another root has been attached to. */
export class Predecessors {
  readonly #deletesByText = new Map<string, Set<ResourceChange>>();
  readonly #lengths = new Set<number>();

  /** Only the objects of a type that the root also creates count. `changes` are all those of its plan. */
  constructor(deletes: readonly ResourceChange[], changes: readonly ResourceChange[]) {
    const types = new Set(changes.flatMap(({ action, address }) => (action === "create" ? address.type : [])));
    for (const change of changes) if (types.has(change.address.type)) this.add(change, []);
    for (const change of deletes) if (types.has(change.address.type)) this.add(change, [change]);
  }

  /** Takes the old object of a change for one that goes with these deletes, as a reader's does once it is found. */
  add({ before }: ResourceChange, deletes: Iterable<ResourceChange>): void {
    for (const text of textsIn(before)) {
      const known = this.#deletesByText.get(text) ?? new Set<ResourceChange>();
      for (const change of deletes) known.add(change);
      this.#deletesByText.set(text, known);
      this.#lengths.add(text.length);
    }
  }

  /**
   * For a replacement in another root. A text does not count where it is part of a longer one, as a region is of an ARN, nor
   * where another is that of fewer objects.
   */
  of({ before, replacePaths }: ResourceChange): Set<ResourceChange> {
    const found = new Set<ReadonlySet<ResourceChange>>();
    for (const text of replacePaths.flatMap((path) => valueAt(before, path) ?? []).flatMap(textsIn)) {
      let covered = 0;
      for (const { end, deletes } of this.#longestMatchesIn(text)) {
        if (end > covered && deletes.size > 0) found.add(deletes);
        covered = Math.max(covered, end);
      }
    }
    const fewest = [...found].reduce((least, { size }) => Math.min(least, size), Infinity);
    return new Set([...found].flatMap((deletes) => (deletes.size === fewest ? [...deletes] : [])));
  }

  /** The longest for each place where one starts, from left to right. */
  #longestMatchesIn(text: string): Match[] {
    const edges = new Set(Array.from(text.matchAll(EDGES), ({ index }) => index));
    const lengths = [...this.#lengths].sort((a, b) => b - a);
    return [...edges].flatMap((start) => {
      for (const end of lengths.map((length) => start + length)) {
        const deletes = edges.has(end) ? this.#deletesByText.get(text.slice(start, end)) : undefined;
        if (deletes) return { end, deletes };
      }
      return [];
    });
  }
}
