export * from "./testing/index.ts";
export { Engine } from "./engine.ts";
export * from "./explain/index.ts";
export { findTransfers, type SearchedRoot } from "./found-moves/roots/find-transfers.ts";
export {
  formatInvocation,
  occasionOf,
  runsBefore,
  runsOnDestroy,
  type Invocation,
  type InvocationTrigger,
} from "./model/actions.ts";
export type * from "./model/causes.ts";
export type * from "./model/events.ts";
export type { Provisioner, ProvisionRequest } from "@swale/provider";
export type * from "./model/found-moves.ts";
export type * from "./model/host.ts";
export { laterDestroys, replaces, worstCase } from "./model/later-destroys.ts";
export type * from "./model/order.ts";
export { decidingArguments, hasChanges, isInvokePlan, leavesWork, lateVariables, unknownInputs } from "./model/plan.ts";
export type * from "./model/plan.ts";
export type * from "./model/query.ts";
export type * from "./model/requests.ts";
export { totalOf } from "./model/tally.ts";
export { decodePlan, encodePlan, isPlanFile, type DecodedPlan } from "./plan-file/file.ts";
export { ProviderPool } from "./providers/pool.ts";
export type { ImportOptions } from "./apply/adopt.ts";
export { plannedOutputs, readableOutputs } from "./secrets/readable-outputs.ts";
export { isRemoteState, isSourceOfSecrets, mayLackRecord } from "./secrets/recorded.ts";
export { DEFAULT_PARALLELISM } from "./walk/walk.ts";
export { lastingWarnings } from "./walk/contents/check.ts";
export { shownOutputs, shownPlan, StateSecrets } from "./secrets/shown.ts";
export { DYNAMIC_BLOCK } from "./blocks/dynamic.ts";
export { blocksAllowedIn } from "./blocks/shape.ts";
export type { MissingOutputs } from "./replay/missing-outputs.ts";
export type { FollowedRenewals, OldOutputsOptions, AssumedRenewals } from "./conditional/across-roots.ts";
export { deferredAndStored, type Elsewhere, type ReadPart } from "./conditional/renewed-reads.ts";
export { createsAgain, isPartlyNew } from "./conditional/new-objects.ts";
export { blockOf } from "./static/lookup.ts";
export { schemaOnlyHost, type SurveyWorld } from "./survey/host.ts";
export { SurveyMemory } from "./survey/memory/memory.ts";
export type * from "./survey/model.ts";
export { textsIn } from "./secrets/text/spellings.ts";
