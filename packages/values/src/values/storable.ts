import { FULL_SIZE_DEPTH, MAX_STORED_SIZE } from "../limits.ts";
import { isInfinite } from "../numbers/num.ts";
import { depthOf, isMapping, isSequence, type Value } from "./value.ts";

/** Why a value is too large to write out in a plan and a state, if it is. O(1). */
export function tooLargeToStore(value: Value): string | undefined {
  const most = Math.floor((MAX_STORED_SIZE * FULL_SIZE_DEPTH) / Math.max(FULL_SIZE_DEPTH, depthOf(value)));
  if (value.size <= most) return undefined;
  return `A stored value of this depth may hold at most ${most} elements at all its levels (8 characters count as one), and this one has ${value.size}. Store only the parts that are needed.`;
}

/** Whether the value holds an infinite number, which JSON, and so a state, cannot. */
export function holdsInfinity(value: Value): boolean {
  if (value.kind === "number") return isInfinite(value.value);
  if (isSequence(value)) return value.elements.some(holdsInfinity);
  return isMapping(value) && value.entries.items.some(holdsInfinity);
}
