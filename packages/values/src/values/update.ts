import { zipSorted } from "../entries/arrange.ts";
import { itemAt, SortedMap } from "../entries/sorted-map.ts";
import { objectNode } from "./nodes.ts";
import type { MappingValue, ObjectValue, Value } from "./value.ts";

/** An unmarked object with the entries of `base`, where each of `names` is set to the item at its position. */
export function withAttributes(base: MappingValue, names: readonly string[], items: readonly Value[]): ObjectValue {
  const { entries } = base;
  const changed = entries.items.slice();
  for (let index = 0; index < names.length; index++) {
    const position = entries.positionOf(itemAt(names, index));
    if (position < 0) return objectNode(zipSorted([...entries.names, ...names], [...entries.items, ...items]));
    changed[position] = itemAt(items, index);
  }
  return objectNode(new SortedMap(entries.names, changed));
}
