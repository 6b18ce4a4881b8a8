import { types } from "../types/type.ts";
import { values } from "./construct.ts";
import { identical } from "./equality.ts";
import { listNode, mapNode, objectNode, remark, tupleNode } from "./nodes.ts";
import { attributeStep, indexStep, type Path, type PathStep } from "./path.ts";
import { makeSet } from "./sets.ts";
import { isMapping, isSequence, isWhollyKnown, type Value } from "./value.ts";

/** A part's name in its container: an attribute or map key, or a position. */
export type PartKey = string | number;

export function stepTo(container: Value, key: PartKey, part: Value): PathStep {
  if (container.kind === "set") return indexStep(remark(part, container.marks));
  return container.kind === "object" ? attributeStep(String(key)) : indexStep(key);
}

/** What a step selects by in anything but a set. Attributes and string indexes are alike, as they are in HCL. */
export function keyOf(step: PathStep): PartKey | undefined {
  if (step.kind === "attribute") return step.name;
  return step.key.kind === "string" ? step.key.value : step.key.kind === "number" ? step.key.value.small : undefined;
}

/** The part at a path, with the marks of the containers on the way; undefined if no such part is known. */
export function valueAt(value: Value, path: Path): Value | undefined {
  let current = value;
  for (const step of path) {
    const part = partAt(current, step);
    if (part === undefined) return undefined;
    current = remark(part, part.marks | current.marks);
  }
  return current;
}

function partAt(container: Value, step: PathStep): Value | undefined {
  if (container.kind === "set") {
    return step.kind === "index" ? container.elements.find((member) => identical(member, step.key)) : undefined;
  }
  const key = keyOf(step);
  if (typeof key === "string") return isMapping(container) ? container.entries.get(key) : undefined;
  return key !== undefined && isSequence(container) ? container.elements[key] : undefined;
}

/** Whether two paths select the same part. */
export function pathEquals(a: Path, b: Path): boolean {
  return a.length === b.length && pathStartsWith(a, b);
}

/** Whether one of two paths selects the part that the other selects, or something inside it. */
export function pathsOverlap(a: Path, b: Path): boolean {
  return pathStartsWith(a, b) || pathStartsWith(b, a);
}

/** Whether `path` selects the part that `prefix` selects, or something inside it. */
export function pathStartsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, i) => {
    const other = path[i];
    if (other === undefined) return false;
    return step.kind === "index" && other.kind === "index"
      ? identical(step.key, other.key)
      : keyOf(step) === keyOf(other);
  });
}

/** Visits a value and then its parts, in order. Return false to skip the parts of a value. */
export function walk(value: Value, visit: (value: Value, path: Path) => boolean | void, path: Path = []): void {
  if (visit(value, path) === false) return;
  const step = (part: Value, key: PartKey): void => walk(part, visit, [...path, stepTo(value, key, part)]);
  if (isSequence(value)) value.elements.forEach(step);
  else if (isMapping(value)) value.entries.forEach(step);
}

/** Rebuilds a value from the leaves up. The elements of a collection must still share one type afterwards. */
export function transform(value: Value, change: (value: Value, path: Path) => Value, path: Path = []): Value {
  const rebuilt = mapParts(value, (part, key) => transform(part, change, [...path, stepTo(value, key, part)]));
  return change(rebuilt, path);
}

/** Replaces the direct parts of a container, and keeps its marks. If none changes, the value itself comes back. */
export function mapParts(value: Value, change: (part: Value, key: PartKey) => Value): Value {
  let changed: Value | undefined;
  const track = (part: Value, key: PartKey): Value => {
    const next = change(part, key);
    if (next !== part && (changed === undefined || changed.type.hasDynamic)) changed = next;
    return next;
  };
  if (isMapping(value)) {
    const entries = value.entries.map(track);
    if (changed === undefined) return value;
    return value.kind === "map"
      ? mapNode(types.map(changed.type), entries, value.marks)
      : objectNode(entries, value.marks);
  }
  if (!isSequence(value)) return value;
  const elements = value.elements.map(track);
  if (changed === undefined) return value;
  if (value.kind === "tuple") return tupleNode(elements, value.marks);
  if (value.kind === "list") return listNode(types.list(changed.type), elements, value.marks);
  return makeSet(types.set(changed.type), elements, value.marks);
}

/** Replaces each unknown with a null of its type, and keeps marks. */
export function unknownAsNull(value: Value): Value {
  if (isWhollyKnown(value)) return value;
  return value.kind === "unknown" ? remark(values.null(value.type), value.marks) : mapParts(value, unknownAsNull);
}
