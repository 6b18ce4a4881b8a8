import { compareNumbers } from "../numbers/compare.ts";
import { formatFloat, formatNumber } from "../numbers/print.ts";
import { compareStrings } from "../text/order.ts";
import { quote } from "../text/quote.ts";
import { typeEquals } from "../types/compare.ts";
import { isPrimitiveType, type SetType } from "../types/type.ts";
import { unmarkDeep } from "./marks.ts";
import { setNode } from "./nodes.ts";
import { deepMarks, isMapping, isSequence, isWhollyKnown, type Marks, type SetValue, type Value } from "./value.ts";

export function makeSet(type: SetType, items: readonly Value[], ownMarks: Marks = 0): SetValue {
  let marks = ownMarks;
  const seen = new Set<string>();
  const members: Value[] = [];
  for (const item of items) {
    marks |= deepMarks(item);
    // What holds an unknown is not known to equal anything, so it stays.
    if (items.length > 1 && isWhollyKnown(item) && seen.size === seen.add(hashKey(item)).size) continue;
    members.push(unmarkDeep(item));
  }
  return setNode(type, inSetOrder(type, members), marks);
}

function inSetOrder(type: SetType, members: Value[]): Value[] {
  if (members.length < 2) return members;
  if (isPrimitiveType(type.element)) return members.sort(comparePrimitives);
  return members
    .map((member) => ({ member, text: spell(member, true) }))
    .sort((a, b) => rank(a.member) - rank(b.member) || compareStrings(a.text, b.text))
    .map(({ member }) => member);
}

function rank(value: Value): number {
  return value.kind === "null" ? 2 : value.kind === "unknown" ? 1 : 0;
}

function comparePrimitives(a: Value, b: Value): number {
  if (a.kind === "string" && b.kind === "string") return compareStrings(a.value, b.value);
  if (a.kind === "number" && b.kind === "number") return compareNumbers(a.value, b.value);
  if (a.kind === "bool" && b.kind === "bool") return Number(a.value) - Number(b.value);
  return rank(a) - rank(b);
}

/**
 * Text that two wholly known values of one type share exactly when they are equal, for use as a Map key.
 * Marks are ignored, and every unknown gives the same text. It spells out the value, so never show it.
 */
export function hashKey(value: Value): string {
  return value.kind === "string" ? `"${value.value}` : spell(value, false);
}

/** The text whose CRC-32 the peers take as a value's hash. It spells out the value, so never show it. */
export function hashText(value: Value): string {
  return spell(value, true);
}

/** The peers order compound members by this text, punctuation and ten-digit numbers included. */
function spell(value: Value, forOrder: boolean): string {
  if (isSequence(value) || isMapping(value)) {
    let text = "";
    if (isSequence(value)) for (const element of value.elements) text += `${spell(element, forOrder)};`;
    else {
      const named = value.kind === "map" || !forOrder;
      for (const [key, part] of value.entries) text += `${named ? `${quote(key)}:` : ""}${spell(part, forOrder)};`;
    }
    return value.kind === "map"
      ? `{${text}}`
      : value.kind === "list" || value.kind === "set"
        ? `[${text}]`
        : `<${text}>`;
  }
  switch (value.kind) {
    case "string":
      return quote(value.value);
    case "number":
      if (forOrder && !(Math.abs(value.value.small) < 1e10 && value.value.small !== 0))
        return formatFloat(value.value, "g", 10);
      return value.value.small === 0 ? "0" : formatNumber(value.value, "exact integers");
    case "bool":
      return value.value ? "T" : "F";
    case "null":
      return "~";
    case "unknown":
      return "?";
  }
}

const indexes = new WeakMap<readonly Value[], ReadonlySet<string>>();

/** Whether a set has a member, or undefined if unknowns leave that open. Ignores marks. O(1) after the first call. */
export function setHas(set: SetValue, member: Value): boolean | undefined {
  const element = set.type.element;
  if (!member.type.hasDynamic && !element.hasDynamic && !typeEquals(member.type, element)) return false;
  if (!isWhollyKnown(member)) return undefined;
  let index = indexes.get(set.elements);
  if (index === undefined) {
    index = new Set(set.elements.map(hashKey));
    indexes.set(set.elements, index);
  }
  return index.has(hashKey(member)) || (isWhollyKnown(set) ? false : undefined);
}
