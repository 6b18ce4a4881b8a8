/**
 * A copy with no spare room. An array that grew by `push` has room for at least 17 items, and most
 * lists in a tree hold one or two.
 */
export function compact<Item>(items: readonly Item[]): Item[] {
  return items.slice();
}
