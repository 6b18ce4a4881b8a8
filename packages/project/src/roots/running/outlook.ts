import type { Engine, Plan } from "@swale/engine";
import type { State } from "@swale/state";
import { isWhollyKnown } from "@swale/values";
import type { Outlook } from "./pending-changes.ts";

/** What a root's readers need to know of its plan, which was made from `state`. */
export async function outlookOf(
  engine: Engine,
  plan: Plan,
  state: State,
  applied?: Outlook["applied"],
): Promise<Outlook> {
  // Evaluating the plan again is of use only if an unknown output may turn out to be an old value.
  const hasOldValues =
    plan.outputs.some(({ name, after }) => !isWhollyKnown(after) && state.outputs.has(name)) &&
    plan.changes.some(({ action }) => action !== "no-op" && action !== "create");
  if (!hasOldValues) return { plan, withOldValues: new Map(), applied };
  return { plan, withOldValues: await engine.outputsWithOldValues(plan, { state, kept: applied?.kept }), applied };
}
