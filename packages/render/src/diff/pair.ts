import {
  isMapping,
  isSequence,
  numbers,
  SENSITIVE,
  EPHEMERAL,
  unmark,
  unmarkDeep,
  type Path,
  type Value,
} from "@swale/values";
import type { Style } from "../text/style.ts";
import type { Delta, Edit } from "./delta.ts";

/** Many paths at once, so that a walk follows them all in one step for each level. */
export interface PathTree {
  /** A path ends here. */
  end: boolean;
  readonly below: Map<string, PathTree>;
}

/** A path into a set ends at the set, whose members have no name to follow. */
export function pathTree(paths: readonly Path[]): PathTree {
  const root: PathTree = { end: false, below: new Map() };
  for (const path of paths) {
    let node = root;
    for (const step of path) {
      const name = step.kind === "attribute" ? step.name : keyText(step.key);
      if (name === undefined) break;
      const next = node.below.get(name) ?? { end: false, below: new Map() };
      node.below.set(name, next);
      node = next;
    }
    node.end = true;
  }
  return root;
}

function keyText(key: Value): string | undefined {
  return key.kind === "string" ? key.value : key.kind === "number" ? numbers.format(key.value) : undefined;
}

/** One place in two values. A side that has no such place is undefined, which is not the same as null. */
export interface Pair {
  readonly before: Value | undefined;
  readonly after: Value | undefined;
  /** The paths from here that force a replacement. */
  readonly forcing?: PathTree | undefined;
  /** The paths from here whose changes count. Without it, all do. */
  readonly relevant?: PathTree | undefined;
  /** The paths from here at which the old value is hidden and the new one is shown. No change of sensitivity is reported. */
  readonly publicAfter?: PathTree | undefined;
  /** The provider's SDK may not tell an empty string from null, so neither do we. */
  readonly legacy?: boolean | undefined;
}

/** The pair at a key or position. Where no relevant path leads, nothing has changed. */
export function descend(pair: Pair, key: string | number, before: Value | undefined, after: Value | undefined): Pair {
  const { legacy } = pair;
  const forcing = pair.forcing?.below.get(String(key));
  const publicAfter = pair.publicAfter?.below.get(String(key));
  if (!pair.relevant || pair.relevant.end) return { before, after, forcing, relevant: undefined, publicAfter, legacy };
  const relevant = pair.relevant.below.get(String(key));
  return { before, after: relevant ? after : before, forcing, relevant, publicAfter, legacy };
}

export function entry(pair: Pair, key: string): Pair {
  return descend(pair, key, entriesOf(pair.before).get(key), entriesOf(pair.after).get(key));
}

export function forces(pair: Pair): boolean {
  return pair.forcing?.end === true;
}

const NO_ENTRIES: ReadonlyMap<string, Value> = new Map();

export function entriesOf(value: Value | undefined): ReadonlyMap<string, Value> {
  return value && isMapping(value) ? value.entries : NO_ENTRIES;
}

export function elementsOf(value: Value | undefined): readonly Value[] {
  return value && isSequence(value) ? value.elements : [];
}

export function nonNull(value: Value | undefined): Value | undefined {
  return value?.kind === "null" ? undefined : value;
}

export function isSecret(value: Value | undefined): boolean {
  return value !== undefined && (value.marks & (SENSITIVE | EPHEMERAL)) !== 0;
}

export function revealed(value: Value, { showSensitive }: Style): Value {
  return showSensitive ? unmarkDeep(value) : value;
}

/** The edit that the two sides' presence alone implies. */
export function presence(before: unknown, after: unknown): Edit {
  if ((before === undefined) === (after === undefined)) return "keep";
  return before === undefined ? "add" : "remove";
}

/** A container is added or removed with its parts, and is otherwise changed if any of them is. */
export function containerEdit(pair: Pair, parts: readonly Delta[]): Edit {
  const own = presence(nonNull(pair.before), nonNull(pair.after));
  return own === "keep" && parts.some((part) => part.edit !== "keep") ? "change" : own;
}

/** Stands in for a pair with a mark on either side. `compare` says how the values differ, and is then dropped. */
export function secretDelta(pair: Pair, block: boolean, compare: (pair: Pair) => Delta): Delta {
  const { before, after } = pair;
  const { edit } = compare({ ...pair, before: before && unmark(before), after: after && unmark(after) });
  const isFormerSecret = pair.publicAfter?.end === true && !isSecret(after);
  if (isFormerSecret && !block && edit === "change") {
    const removed = secretDelta({ before, after: undefined }, block, compare);
    return { kind: "swap", edit, forces: forces(pair), before: removed, after: compare({ before: undefined, after }) };
  }
  const differsInMark = before && after && isSecret(before) !== isSecret(after) && !isFormerSecret;
  const remarked = differsInMark && (edit === "keep" || edit === "change");
  return {
    kind: "secret",
    edit: remarked ? "change" : edit,
    forces: forces(pair),
    block,
    mark: remarked ? (isSecret(after) ? "gained" : "lost") : undefined,
    sameValue: edit === "keep",
  };
}
