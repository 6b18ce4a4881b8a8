import type { State } from "@swale/state";
import { formatPath, type Path } from "@swale/values";
import type { Plan } from "../model/plan.ts";
import { unchangedPaths } from "./recorded.ts";

/**
 * Takes back the guesses that a plan has refuted, so that its apply does not store them. A part that stays as it is comes
 * from the present configuration, whose secrets are known. `certain` is the plan's first state without any guess.
 */
export function withoutRefutedGuesses(plan: Plan, certain: State): Plan {
  const priorState = plan.priorState.clone();
  for (const { address, deposed, provider, before, after } of plan.changes) {
    const object = priorState.object(address, deposed);
    if (!object?.concealedPaths || address.mode !== "managed") continue;
    const known = new Set(certain.object(address, deposed)?.concealedPaths?.map(formatPath));
    const refuted = new Set(unchangedPaths(object.concealedPaths, before, after));
    const isKept = (path: Path): boolean => !refuted.has(path) || known.has(formatPath(path));
    const kept = object.concealedPaths.filter(isKept);
    const concealedPaths = kept.length > 0 ? kept : undefined;
    priorState.apply({ kind: "put", address, deposed, provider, object: { ...object, concealedPaths } });
  }
  for (const { name, action } of plan.outputs) {
    const output = priorState.outputs.get(name);
    if (action === "no-op" && output?.concealed && !certain.outputs.get(name)?.concealed)
      priorState.apply({ kind: "setOutput", name, ...output, concealed: undefined });
  }
  return { ...plan, priorState };
}
