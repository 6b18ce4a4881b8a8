import { BUILTIN_PROVIDER, compareInstances, sameProviderSource, type InstanceAddress } from "@swale/addresses";
import { FAILED } from "@swale/graph";
import { isWhollyKnown, valueAt, type Path, type Value } from "@swale/values";
import { destroys } from "../../model/later-destroys.ts";
import type { Action, ActionReason, ResourceChange } from "../../model/plan.ts";
import { leadsIntoUnknown, planObject, propose, type Decision } from "../../objects/planning.ts";
import { importObject, shownImport, type ImportKey } from "../../objects/reading.ts";
import { ObjectClient, type LiveObject } from "../../objects/client.ts";
import { mayTurnOutAs, withArguments, type Arguments } from "../../objects/unknown-parts.ts";
import type { Candidate } from "../../order/planned-change.ts";
import type { Inputs } from "../../walk/contents/inputs.ts";
import type { ResourceInstance } from "../../walk/contents/resource-block.ts";
import type { InstanceValue } from "../../walk/phase.ts";
import type { Draft } from "../draft.ts";
import type { Refreshed } from "../refresh/refreshes.ts";
import { noLongerManaged } from "../removal/forgetting.ts";
import { predecessorsInCycle } from "./follows.ts";
import { lostDependency, providerDeferral } from "../deferral/provider-causes.ts";
import type { Triggering } from "./triggers.ts";

/** What decides the change of a managed instance, besides its stored object. */
export interface ManagedInputs extends Inputs {
  /** Why it must be replaced, other than for being tainted. */
  readonly replaceReason: ActionReason | undefined;
  readonly importing: ImportKey | undefined;
  readonly triggers: Triggering;
}

/** Refreshes and plans one managed instance. Undefined where its provider's answer defers it. */
export async function planManaged(
  draft: Draft,
  instance: ResourceInstance,
  client: ObjectClient,
  inputs: ManagedInputs,
): Promise<InstanceValue | typeof FAILED | undefined> {
  const { trace, resource, address, walk } = instance;
  if (draft.report.addAndHasErrors(inputs.triggers.unknownKeys)) return FAILED;
  const stored = draft.beforeRefresh.object(address);
  const importing = stored ? undefined : inputs.importing;
  const replaceReason = stored?.tainted ? "replace_because_tainted" : inputs.replaceReason;
  let refreshed = stored && (await draft.refreshes.refresh(client, stored));
  const isMinimal = draft.options.refresh === "minimal";
  const beforeRenewals = replaceReason ? undefined : draft.beforeRenewals.get(trace.name);
  const mayStayUnread = isMinimal && !replaceReason && !beforeRenewals;
  const unchanged = mayStayUnread && refreshed && (await planUnread(client, refreshed, inputs.config));
  if (isMinimal && refreshed && !unchanged) refreshed = await draft.refreshes.readIfUnread(client, refreshed);
  const prior = importing ? await importObject(client, importing) : refreshed?.current;
  const refreshFailed = stored !== undefined && refreshed === undefined;
  const importFailed = importing !== undefined && prior === undefined;
  const isAttached = prior && beforeRenewals && (await forcesReplacement(client, prior, inputs.config, beforeRenewals));
  const decision =
    refreshFailed || importFailed
      ? undefined
      : unchanged ||
        (await planObject(client, prior, inputs.config, isAttached ? "replace_because_attached" : replaceReason));
  const cause = providerDeferral(client) ?? (refreshFailed ? lostDependency(draft, client, trace) : undefined);
  if (cause) {
    trace.defer(cause);
    return undefined;
  }
  if (draft.report.addAndHasErrors(client.diagnostics) || !decision) return FAILED;

  const { rules } = walk.context;
  const dependencies = rules.dependencies(resource);
  const createBeforeDestroy = walk.createsBeforeDestroy(resource);
  const skipDestroy = resource.lifecycle.destroy === false;
  const follows = predecessorsInCycle(trace);
  const change = draft.describeChange(client, actionOf(decision, instance), prior, decision.proposal, {
    // As in the peers, a trigger is the reason given even for an object that is tainted or new.
    reason: inputs.replaceReason === "replace_by_triggers" ? inputs.replaceReason : decision.reason,
    replacePaths: replacePathsOf(decision),
    importing: importing && shownImport(importing),
    follows,
  });
  if (prior || refreshed) {
    // A changed object goes on depending on what it did, until apply has changed it.
    const keepsOldDependencies = stored !== undefined && change.action !== "no-op";
    const waits = keepsOldDependencies
      ? { dependencies: draft.mergedDependencies(stored, dependencies) }
      : { dependencies, after: follows ?? [], replacementOwed: false };
    const bookkeeping = { ...waits, createBeforeDestroy, skipDestroy };
    if (refreshed) draft.recordRefresh(client, refreshed, bookkeeping);
    else if (prior) draft.put(client, prior, bookkeeping);
  }

  draft.changes.push({
    change,
    trace,
    provider: inputs.provider.node,
    plannedBy: client.bound,
    stored,
    dependencies,
    deletesLast: createBeforeDestroy,
    candidate: candidateOf(instance, inputs.config, change, decision),
  });
  trace.recordChange(change);
  draft.noteTriggers(address, inputs.triggers.fired);
  if (change.action === "forget-then-create")
    draft.report.add([noLongerManaged(`the present object of ${trace.name}`)]);
  const refusals = destroys(change.action) ? draft.protections.noteDestroy(resource, address) : [];
  if (draft.report.addAndHasErrors(refusals)) return FAILED;
  return { value: change.after, getsId: getsId(client, decision) };
}

/**
 * Plans from the object as it is stored, for a minimal refresh. Gives the decision only if that is to change nothing.
 * An object of an older schema is always read, since its provider may need the read to fill in new attributes.
 */
async function planUnread(client: ObjectClient, refreshed: Refreshed, config: Value): Promise<Decision | undefined> {
  if (refreshed.stored.schemaVersion !== client.schema.version) return undefined;
  // What the provider says of a stale object counts only if this plan stands.
  const tentative = new ObjectClient(client);
  const decision = await planObject(tentative, refreshed.upgraded, config, undefined);
  if (decision?.action !== "no-op") return undefined;
  client.adoptAnswersOf(tentative);
  return decision;
}

/** Whether the provider would replace an object for the unknowns in `overrides`. */
async function forcesReplacement(
  client: ObjectClient,
  prior: LiveObject,
  config: Value,
  overrides: Arguments,
): Promise<boolean> {
  // What the provider says of arguments that are not the real ones is not reported.
  const proposal = await propose(new ObjectClient(client), prior, withArguments(config, overrides));
  return proposal !== undefined && pathsForcedByUnknowns(proposal.value, proposal.replacePaths).length > 0;
}

/** Those of the paths that force a replacement at which the planned object is not known. */
export function pathsForcedByUnknowns(planned: Value, replacePaths: readonly Path[]): Path[] {
  return replacePaths.filter((path) => {
    const part = valueAt(planned, path);
    return part ? !isWhollyKnown(part) : leadsIntoUnknown(planned, path);
  });
}

/** Undefined unless the change is a replacement, and each value that forces it may turn out to be the old one. */
function candidateOf(
  instance: ResourceInstance,
  config: Value,
  { reason, before, replacePaths }: ResourceChange,
  { inPlace }: Decision,
): Candidate | undefined {
  if (!inPlace || reason !== "replace_because_cannot_update" || isWhollyKnown(config)) return undefined;
  const mayStay = (path: Path): boolean => {
    const [old, planned] = [valueAt(before, path), valueAt(inPlace, path)];
    if (!planned) return leadsIntoUnknown(inPlace, path);
    return old !== undefined && !isWhollyKnown(planned) && mayTurnOutAs(old, planned);
  };
  return replacePaths.every(mayStay) ? { instance, config, inPlace } : undefined;
}

export function isReplaceRequested(draft: Draft, address: InstanceAddress): boolean {
  return draft.options.replace?.some((each) => compareInstances(each, address) === 0) ?? false;
}

/** `instance` is undefined where the object has no block yet. */
export function actionOf({ action }: Decision, instance: ResourceInstance | undefined): Action {
  if (action !== "replace") return action;
  return instance ? replacementOf(instance) : "delete-then-create";
}

/** The way in which the lifecycle of an instance has it replaced. */
export function replacementOf({ walk, resource }: ResourceInstance): Action {
  if (resource.lifecycle.destroy === false) return "forget-then-create";
  return walk.createsBeforeDestroy(resource) ? "create-then-delete" : "delete-then-create";
}

export function replacePathsOf({ action, proposal }: Decision): readonly Path[] | undefined {
  return action === "replace" ? proposal.replacePaths : undefined;
}

/** The legacy SDK reports an object without an id as missing, so any that it creates has one. */
function getsId(client: ObjectClient, { action, proposal }: Decision): boolean {
  const hasId = proposal.legacy || sameProviderSource(client.bound.address.source, BUILTIN_PROVIDER);
  return hasId && (action === "create" || action === "replace");
}
