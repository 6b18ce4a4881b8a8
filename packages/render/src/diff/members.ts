import { compareStrings, isMapping, isSequence, numbers, type Value } from "@swale/values";
import type { Delta, Named } from "./delta.ts";
import { descend, elementsOf, entriesOf, type Pair } from "./pair.ts";
import { align, positionsOf, type Match } from "./sequence.ts";

/** Text that two values share when their JSON is the same. Only the later side has unknowns, so those match nothing. */
function fingerprint(value: Value): string {
  if (isSequence(value)) return `[${value.elements.map(fingerprint).join()}]`;
  if (isMapping(value)) {
    return `{${Array.from(value.entries, ([key, part]) => `${key.length}:${key}${fingerprint(part)}`).join()}}`;
  }
  if (value.kind === "string") return `${value.value.length}:${value.value}`;
  if (value.kind === "number") return numbers.format(value.value);
  return value.kind === "bool" ? String(value.value) : value.kind;
}

/** A member that moves has no one position, so a relevant path cannot choose among them. */
function pairsOf(pair: Pair, matches: readonly Match[]): Pair[] {
  const [before, after] = [elementsOf(pair.before), elementsOf(pair.after)];
  const whole = { ...pair, relevant: undefined };
  return matches.map((match) =>
    descend(
      whole,
      match.before ?? match.after ?? 0,
      match.before === undefined ? undefined : before[match.before],
      match.after === undefined ? undefined : after[match.after],
    ),
  );
}

export function byPosition(pair: Pair): Pair[] {
  const [before, after] = [elementsOf(pair.before), elementsOf(pair.after)];
  const longer = before.length > after.length ? before : after;
  return longer.map((_, index) => descend(pair, index, before[index], after[index]));
}

function trivial(before: readonly Value[], after: readonly Value[]): boolean {
  return before === after || before.length === 0 || after.length === 0;
}

/** The elements of a list: by position if it keeps its length and is not just reordered, and otherwise by content. */
export function byAlignment(pair: Pair, untyped: boolean): Pair[] {
  const [before, after] = [elementsOf(pair.before), elementsOf(pair.after)];
  if (trivial(before, after)) return byPosition({ ...pair, relevant: undefined });
  const [a, b] = [before.map(fingerprint), after.map(fingerprint)];
  if (a.length === b.length) {
    const kept = new Set(b);
    if (!a.every((item) => kept.has(item))) return byPosition({ ...pair, relevant: undefined });
  }
  const isObject = (value: Value | undefined): boolean =>
    value !== undefined && (value.kind === "object" || (untyped && value.kind === "map"));
  return pairsOf(
    pair,
    align(a, b, (i, j) => isObject(before[i]) && isObject(after[j])),
  );
}

/** The members of a set: the old ones, kept or removed, and then the new. */
export function byMembership(pair: Pair): Pair[] {
  const [before, after] = [elementsOf(pair.before), elementsOf(pair.after)];
  if (trivial(before, after)) return byPosition({ ...pair, relevant: undefined });
  const unmatched = positionsOf(after.map(fingerprint));
  const old = before.map((member, index): Match => ({
    before: index,
    after: unmatched.get(fingerprint(member))?.pop(),
  }));
  const added = Array.from(unmatched.values())
    .flat()
    .sort((a, b) => a - b);
  return pairsOf(pair, old.concat(added.map((index) => ({ after: index }))));
}

/** Compares the entries of either side, in key order. Those for which `compare` has no delta are left out. */
export function byKey(pair: Pair, compare: (member: Pair, name: string) => Delta | undefined): Named[] {
  const before = entriesOf(pair.before);
  const after = entriesOf(pair.after);
  const keys = Array.from(after.keys());
  for (const key of before.keys()) if (!after.has(key)) keys.push(key);
  if (keys.length > after.size) keys.sort(compareStrings);
  const fields: Named[] = [];
  for (const name of keys) {
    const delta = compare(descend(pair, name, before.get(name), after.get(name)), name);
    if (delta) fields.push({ name, delta });
  }
  return fields;
}
