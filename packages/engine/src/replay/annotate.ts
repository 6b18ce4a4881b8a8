import type { Plan } from "../model/plan.ts";
import { withConcealedPaths } from "./concealed-paths.ts";
import type { Walk } from "../walk/walk.ts";
import { withKeptAttributes } from "./kept-attributes.ts";

/** Adds to a finished plan what only rendering needs. No action and no value is changed. */
export async function annotated(walk: Walk, plan: Plan): Promise<Plan> {
  return withConcealedPaths(walk.context, await withKeptAttributes(walk, plan));
}
