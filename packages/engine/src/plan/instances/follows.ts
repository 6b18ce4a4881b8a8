import { reachable } from "@swale/graph";
import { compareStrings } from "@swale/values";
import type { Trace } from "../../walk/trace.ts";

/**
 * The nearest instances that one waits for inside its cycle of blocks. `dependencies` cannot express that order, so a
 * change has them as `follows`, and the state stores them as `after`.
 */
export function predecessorsInCycle(start: Trace): string[] | undefined {
  const component = start.vertex?.component;
  if (!component?.cyclic) return undefined;
  const inCycle = (trace: Trace): Trace[] =>
    [...trace.waits.keys()].flatMap(({ label }) => (label.vertex?.component === component ? [label] : []));
  const found = reachable(inCycle(start), (trace) => (trace.isManaged ? [] : inCycle(trace)));
  return [...found].flatMap((trace) => (trace.isManaged ? [trace.name] : [])).sort(compareStrings);
}
