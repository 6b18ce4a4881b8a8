import { remark } from "./nodes.ts";
import type { Path } from "./path.ts";
import { ALL_MARKS, deepMarks, type Marks, type Value } from "./value.ts";
import { keyOf, mapParts, type PartKey, walk } from "./walk.ts";

/** Adds marks to the value itself. O(1). */
export function withMarks(value: Value, marks: Marks): Value {
  return remark(value, value.marks | marks);
}

/** Takes marks (by default, all) off the value itself, and leaves those of its parts. O(1). */
export function unmark(value: Value, marks: Marks = ALL_MARKS): Value {
  return remark(value, value.marks & ~marks);
}

/** Takes marks (by default, all) off every level. Read `deepMarks` first to keep them. */
export function unmarkDeep(value: Value, marks: Marks = ALL_MARKS): Value {
  if ((deepMarks(value) & marks) === 0) return value;
  return mapParts(unmark(value, marks), (part) => unmarkDeep(part, marks));
}

/** The path of every part that carries one of these marks itself, outer parts first. */
export function markedPaths(value: Value, marks: Marks): Path[] {
  const paths: Path[] = [];
  walk(value, (part, path) => {
    if (part.marks & marks) paths.push(path);
    return (deepMarks(part) & marks) !== 0;
  });
  return paths;
}

/** Marks the parts at these paths. A path into a set marks the set; one that leads nowhere is ignored. */
export function markPaths(value: Value, paths: readonly Path[], marks: Marks): Value {
  return markFrom(0, value, paths, marks);
}

function markFrom(level: number, value: Value, paths: readonly Path[], marks: Marks): Value {
  if (paths.length === 0) return value;
  const below = new Map<PartKey | undefined, Path[]>();
  let marked = value;
  for (const path of paths) {
    const step = path[level];
    if (step === undefined || (value.kind === "set" && value.elements.length > 0)) {
      marked = withMarks(marked, marks);
      continue;
    }
    const group = below.get(keyOf(step));
    if (group) group.push(path);
    else below.set(keyOf(step), [path]);
  }
  return below.size === 0
    ? marked
    : mapParts(marked, (part, key) => markFrom(level + 1, part, below.get(key) ?? [], marks));
}
