// Conditional replacements between root modules. A root tells its readers which of its outputs come from new objects:
// once from its plan, and again when it is applied and each of its conditional replacements is decided.
import { formatInstance, type InstanceAddress } from "@swale/addresses";
import { amendingEdits, type State, type StateEdit, type StoredObject } from "@swale/state";
import { values, type Value } from "@swale/values";
import type { Host } from "../model/host.ts";
import { replaces } from "../model/later-destroys.ts";
import type { Plan, ResourceChange } from "../model/plan.ts";
import { unknownAttributes } from "../objects/unknown-parts.ts";
import type { Replay } from "../replay/replay.ts";
import { blockOf } from "../static/lookup.ts";
import type { Context } from "../walk/walk.ts";
import { NewObjects, type Staying } from "./new-objects.ts";
import { withOldValues } from "./old-values.ts";
import { deferredAndStored } from "./renewed-reads.ts";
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
  return outputsOf((await withOldValues(context, plan, newObjectsOf(context, plan, options))).replay);
}

function outputsOf(replay: Replay): Map<string, Value> {
  return new Map(replay.plan.outputs.map(({ name }) => [name, replay.rootOutput(name) ?? values.dynamic]));
}

/** Which objects are taken to be new, part of the way through an apply of many root modules. */
export interface AssumedRenewals extends Pick<Host, "newObjectsBehind"> {
  /** The state that the plan was made from. */
  readonly state: State;
  /** The plan's own replacements that are made. */
  readonly made: ReadonlySet<ResourceChange>;
  /** Whether a replacement that only unknown values force is made too, where one of those is new. Any other is not made. */
  readonly spreads: boolean;
}

/** What some renewals lead to in a plan. */
export interface FollowedRenewals {
  /** The root outputs, unknown only where they come from a new object or have no old value. */
  readonly outputs: ReadonlyMap<string, Value>;
  /** The replacements that such an unknown forces. */
  readonly forced: ReadonlySet<ResourceChange>;
}

/** The arguments whose unknown values alone force a replacement. It has none if anything else does. */
function unknownForcers(change: ResourceChange): readonly string[] {
  const { condition, outright, after } = change;
  if (condition) return forcingArguments(change, condition.evaluated);
  const unknown = outright ? unknownAttributes(after) : [];
  return unknown.length > 0 ? forcingArguments(change, unknown) : [];
}

/** Evaluates a plan again, as if only some renewals took place. */
export async function followRenewals(given: Context, plan: Plan, renewals: AssumedRenewals): Promise<FollowedRenewals> {
  const { state, made, spreads, newObjectsBehind } = renewals;
  const context = { ...given, host: { ...given.host, newObjectsBehind } };
  const mayStay = new Map<ResourceChange, Staying>();
  for (const change of plan.changes.filter((each) => replaces(each.action) && !made.has(each)))
    mayStay.set(change, { forcing: spreads ? unknownForcers(change) : [], lasting: change.condition?.lasting ?? [] });
  const newObjects = new NewObjects(context, { changes: plan.changes, stored: state, mayStay });
  const { replay, forced } = await withOldValues(context, plan, newObjects);
  return { outputs: outputsOf(replay), forced };
}

/** A plan's prior state, with what other root modules have noted of their replacements in `stored` since it was made. */
export function priorStateWithOwed(plan: Plan, stored: State): State {
  const { priorState, changes } = plan;
  const edits: StateEdit[] = [];
  const note = (address: InstanceAddress, fields: Partial<StoredObject>): void => {
    edits.push(...amendingEdits(priorState, address, () => fields));
  };
  for (const { condition, outright, address, previousAddress } of changes)
    if ((condition ?? outright) && stored.object(previousAddress ?? address)?.replacementOwed === "attached")
      note(address, { replacementOwed: "attached" });
  for (const { address, preview } of deferredAndStored(plan)) {
    const readsSince = stored.object(preview?.previousAddress ?? address)?.readsSince;
    if (readsSince !== undefined) note(address, { readsSince });
  }
  // The plan has judged the reads that awaited a renewal when it was made.
  const last = priorState.renewedReads.at(-1)?.number ?? 0;
  const added = stored.renewedReads.filter(({ number, awaits }) => number > last && !awaits);
  if (added.length > 0) edits.push({ kind: "setRenewedReads", reads: [...priorState.renewedReads, ...added] });
  const state = edits.length > 0 ? priorState.clone() : priorState;
  for (const edit of edits) state.apply(edit);
  return state;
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
