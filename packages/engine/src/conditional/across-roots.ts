// Conditional replacements between root modules. A root tells its readers which of its outputs come from new objects:
// once from its plan, and again when it is applied and each of its conditional replacements is decided.
import { formatInstance } from "@swale/addresses";
import type { State } from "@swale/state";
import { values, type Value } from "@swale/values";
import type { Plan, ResourceChange } from "../model/plan.ts";
import { blockOf } from "../static/lookup.ts";
import type { Context } from "../walk/walk.ts";
import { NewObjects, type Staying } from "./new-objects.ts";
import { withOldValues } from "./old-values.ts";
import { forcingArguments } from "./suspects.ts";

/** What a plan's outputs are judged with. */
export interface OldOutputsOptions {
  /** The state that the plan was made from. */
  readonly state: State;
  /** After an apply, the addresses of the objects that it kept. Before, every conditional replacement may be dropped. */
  readonly kept?: ReadonlySet<string> | undefined;
}

function newObjectsOf(context: Context, { changes }: Plan, { state, kept }: OldOutputsOptions): NewObjects {
  const mayStay = new Map<ResourceChange, Staying>();
  for (const change of changes) {
    if (!change.condition) continue;
    const { evaluated, lasting } = change.condition;
    if (!kept) mayStay.set(change, { forcing: forcingArguments(change, evaluated), lasting });
    else if (kept.has(formatInstance(change.address))) mayStay.set(change, { forcing: [], lasting });
  }
  return new NewObjects(context, { changes, stored: state, mayStay });
}

/** The root outputs of a plan, with every unknown that does not come from a new object turned into its old value. */
export async function outputsWithOldValues(
  context: Context,
  plan: Plan,
  options: OldOutputsOptions,
): Promise<Map<string, Value>> {
  const { replay } = await withOldValues(context, plan, newObjectsOf(context, plan, options));
  return new Map(plan.outputs.map(({ name }) => [name, replay.rootOutput(name) ?? values.dynamic]));
}

/**
 * The conditional replacements that must be made, whatever their values turn out to be, because another root module has
 * replaced what they are attached to. `state` is the one that the plan was made from.
 */
export async function forcedByOtherRoots(context: Context, plan: Plan, state: State): Promise<Set<ResourceChange>> {
  const followers = plan.changes.filter(({ condition }) => condition?.followsAnother);
  if (followers.length === 0) return new Set();
  const newObjects = newObjectsOf(context, plan, { state });
  const readsNewObject = (change: ResourceChange): boolean => {
    const block = change.action === "read" ? blockOf(context.configuration.root, change.address) : undefined;
    return block !== undefined && newObjects.readsNewElsewhere(block, change);
  };
  if (!plan.changes.some(readsNewObject)) return new Set();
  const { forced } = await withOldValues(context, plan, newObjects);
  return new Set(followers.filter((change) => forced.has(change)));
}
