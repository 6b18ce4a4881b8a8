// A note has the path of a value in another root module's output. That root module may change its output before the note is
// judged, and a list of objects then has another one at the same position.
import type { RenewedRead } from "@swale/state";
import { indexStep, isMapping, isSequence, valueAt, type Path, type Value } from "@swale/values";
import { textOf } from "../secrets/text/spellings.ts";

/** How many steps of a path lead to the first list on its way, or -1. */
function depthOfList(value: Value, path: Path): number {
  return path.findIndex((_, depth) => {
    const container = valueAt(value, path.slice(0, depth));
    return container !== undefined && isSequence(container);
  });
}

function knownAttributes(element: Value | undefined): Map<string, string> {
  const attributes = new Map<string, string>();
  for (const [name, value] of element && isMapping(element) ? element.entries : []) {
    const text = textOf(value);
    if (text !== undefined) attributes.set(name, text);
  }
  return attributes;
}

/** The known attributes of the list's element that a path leads into. Undefined where there are none. */
export function elementOn(planned: Value, path: Path): RenewedRead["element"] {
  const depth = depthOfList(planned, path);
  const attributes = knownAttributes(depth < 0 ? undefined : valueAt(planned, path.slice(0, depth + 1)));
  return attributes.size > 0 ? attributes : undefined;
}

/**
 * Where a noted part is in a later result: in the element that has the most of the noted attributes. It is nowhere if several
 * have as many, or none has any, unless the one at the noted position has them all.
 */
export function presentPaths(result: Value, { path, element }: Pick<RenewedRead, "path" | "element">): Path[] {
  const depth = element ? depthOfList(result, path) : -1;
  const list = depth < 0 ? undefined : valueAt(result, path.slice(0, depth));
  if (!element || !list || !isSequence(list)) return [path];
  const likeness = (candidate: Value | undefined): number =>
    [...knownAttributes(candidate)].filter(([name, text]) => element.get(name) === text).length;
  if (likeness(valueAt(result, path.slice(0, depth + 1))) === element.size) return [path];
  const scores = list.elements.map(likeness);
  const best = scores.reduce((most, score) => Math.max(most, score), 1);
  const position = scores.indexOf(best);
  return position >= 0 && position === scores.lastIndexOf(best) ? [path.with(depth, indexStep(position))] : [];
}
