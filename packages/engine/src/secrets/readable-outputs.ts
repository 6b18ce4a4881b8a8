import type { Configuration } from "@swale/config";
import type { State } from "@swale/state";
import { SENSITIVE, unknownAsNull, values, withMarks, type Value } from "@swale/values";
import { leavesWork, type Plan } from "../model/plan.ts";
import { learnHolders } from "./holders.ts";
import { mayRead } from "./keys.ts";
import { hasUnfollowedHolders, isSourceOfSecrets, plainValue } from "./recorded.ts";
import { Resemblance } from "./resemblance.ts";
import { shownOutputs, shownPlan } from "./shown.ts";
import { textsAndKeysIn, unmarkedTextsIn } from "./spellings.ts";
import { termsOf } from "./text-shapes.ts";
import { UnmarkedSecrets } from "./unmarked-secrets.ts";

/** A state's outputs as another root module reads them, each with its mark. */
export function readableOutputs(state: State): ReadonlyMap<string, Value> {
  const resemblesSecret = hasUnfollowedHolders(state) ? resemblanceToHolders(state) : undefined;
  return new Map(
    Array.from(shownOutputs(state), ([name, { value, sensitive }]) => [
      name,
      withMarks(value, sensitive || resemblesSecret?.(value) ? SENSITIVE : 0),
    ]),
  );
}

/** The reader of a state lacks its configuration, so only an output's text can tell that it comes from a holder. */
function resemblanceToHolders(state: State): (output: Value) => boolean {
  const secrets = new UnmarkedSecrets();
  const holders = learnHolders(state, secrets);
  const apart = [...state.objects()].filter((placed) => !isSourceOfSecrets(placed) && !mayRead(placed, holders));
  const publicTerms = new Set(apart.flatMap((placed) => unmarkedTextsIn(plainValue(placed.object))).flatMap(termsOf));
  const resemblance = new Resemblance(secrets.texts);
  return (output) =>
    textsAndKeysIn(output).some((text) =>
      resemblance.mayComeFromSecret(text, (term) => publicTerms.has(term), "digests"),
    );
}

/** The outputs that a root's state will have once all its rounds are applied, each with its mark. */
export function plannedOutputs(plan: Plan, { root }: Configuration): ReadonlyMap<string, Value> {
  const outputs = new Map(readableOutputs(plan.priorState));
  // The plan has no change for an output that waits for a later round.
  for (const { name, sensitive } of leavesWork(plan) ? root.outputs.values() : [])
    outputs.set(name, withMarks(values.dynamic, sensitive ? SENSITIVE : 0));
  for (const { name, after, afterSensitive, concealed } of shownPlan(plan).outputs) {
    // A refresh stores null for what it has found gone.
    const value = plan.mode === "refresh-only" ? unknownAsNull(after) : after;
    if (value.kind === "null") outputs.delete(name);
    else outputs.set(name, withMarks(value, afterSensitive || concealed ? SENSITIVE : 0));
  }
  return outputs;
}
