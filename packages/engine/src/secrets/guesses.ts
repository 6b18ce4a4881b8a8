import type { IgnoreChanges, Module } from "@swale/config";
import type { State } from "@swale/state";
import { formatPath, pathsOverlap, type Path } from "@swale/values";
import type { Plan } from "../model/plan.ts";
import { blockOf } from "../static/lookup.ts";
import { withCopies } from "./derived.ts";
import { asFollowed, isRemoteState, unchangedPaths } from "./recorded.ts";

/**
 * Takes back the guesses that a plan has refuted, so that its apply does not store them. A part that stays as it is comes
 * from the present configuration, whose secrets are known, unless `ignore_changes` keeps it. `certain` is the
 * plan's first state without any guess.
 */
export function withoutRefutedGuesses(plan: Plan, certain: State, root: Module): Plan {
  const priorState = plan.priorState.clone();
  for (const { address, deposed, provider, before, after } of plan.changes) {
    const object = priorState.object(address, deposed);
    if (!object?.concealedPaths || address.mode !== "managed") continue;
    const known = new Set(certain.object(address, deposed)?.concealedPaths?.map(formatPath));
    const refuted = new Set(unchangedPaths(object.concealedPaths, before, after));
    const ignored = blockOf(root, address)?.lifecycle.ignoreChanges ?? [];
    const isKept = (path: Path): boolean =>
      !refuted.has(path) || known.has(formatPath(path)) || mayIgnore(ignored, path);
    const own = object.concealedPaths.filter(isKept);
    const copies = new Set(withCopies(before, own).map(formatPath));
    const kept = object.concealedPaths.filter((path) => copies.has(formatPath(path)));
    const placed = {
      address,
      deposed,
      provider,
      object: { ...object, concealedPaths: kept.length > 0 ? kept : undefined },
    };
    priorState.apply({ kind: "put", ...placed, object: asFollowed(placed) });
  }
  // A read that the plan has left out is asked about again next time. Its record would pass for a certain one.
  for (const placed of certain.objects()) {
    const object = isRemoteState(placed.address) ? priorState.object(placed.address) : undefined;
    if (object?.attributes === placed.object.attributes) priorState.apply({ kind: "put", ...placed });
  }
  for (const { name, action } of plan.outputs) {
    const output = priorState.outputs.get(name);
    if (action === "no-op" && output?.concealed && !certain.outputs.get(name)?.concealed)
      priorState.apply({ kind: "setOutput", name, ...output, concealed: undefined });
  }
  return { ...plan, priorState };
}

/** Whether `ignore_changes` covers a part of an object, or something inside that. */
function mayIgnore(ignored: IgnoreChanges, path: Path): boolean {
  return ignored === "all" || ignored.some((each) => pathsOverlap(path, each.path));
}
