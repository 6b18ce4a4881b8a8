import type { Plan } from "../model/plan.ts";
import { withConcealedPaths } from "./concealed-paths.ts";
import { withSecretKeys } from "../secrets/keys.ts";
import type { Walk } from "../walk/walk.ts";
import { withKeptAttributes } from "./kept-attributes.ts";

/** Adds to a finished plan what only rendering needs. No action and no value is changed. */
export async function annotated(walk: Walk, plan: Plan): Promise<Plan> {
  const concealed = await withConcealedPaths(walk.context, await withKeptAttributes(walk, plan));
  // Only the walk has shown which keys come from a secret map, and an apply writes only the objects that it changes.
  const { secrets } = walk.context;
  return secrets.mapKeys ? { ...concealed, priorState: withSecretKeys(concealed.priorState, secrets) } : concealed;
}
