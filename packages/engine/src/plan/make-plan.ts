import type { State } from "@swale/state";
import { error, hasErrors, type Diagnostic } from "@swale/syntax";
import { planDestroyActions } from "../actions/on-destroy.ts";
import type { Occasion } from "../actions/planner.ts";
import type { DeferralCause, Plan } from "../model/plan.ts";
import type { PlanOptions } from "../model/requests.ts";
import type { Arguments } from "../objects/unknown-parts.ts";
import { checkMovesLeave, checkMovesSelected } from "../refactoring/move-checks.ts";
import { applyMoves, unmoved } from "../refactoring/moves.ts";
import { withoutRefutedGuesses } from "../secrets/guesses.ts";
import { secretKeysIn } from "../secrets/keys.ts";
import { blockOf } from "../static/lookup.ts";
import { Selection } from "../static/selection.ts";
import { withSecretsRecorded } from "../stored/secrets/recover.ts";
import { Report } from "../support/report.ts";
import { Walk, type Context } from "../walk/walk.ts";
import { assemble, type Assembled } from "./result/assemble.ts";
import { searchForMoves } from "./result/move-search.ts";
import { doomedObjects } from "./removal/doomed.ts";
import { Draft } from "./draft.ts";
import { historyAfter, type History } from "./history.ts";
import { checkImportTargets, startImports } from "./instances/import-targets.ts";
import { planOrphans } from "./removal/orphans.ts";
import { PlanPhase } from "./phase.ts";
import { startEarlyRefreshes } from "./refresh/early.ts";
import { RefreshPhase } from "./refresh-phase.ts";
import { checkRequest, unmatchedReplacements } from "./request-checks.ts";
import { StoredObjects } from "./removal/stored-objects.ts";
import { remediesForUnreadable } from "./removal/unreadable.ts";

/** The error of a plan, or an import, that was interrupted. */
export const PLAN_CANCELLED: Diagnostic = error(
  "Operation cancelled",
  "The plan was interrupted, and nothing has been changed.",
);

/** What a plan starts from. `planRound` fills the last three fields from what an earlier try at the round found. */
export interface PlanRequest {
  readonly state: State;
  readonly options: PlanOptions;
  /** Undefined in the first round of a command. */
  readonly history: History | undefined;
  /** The instances to defer although nothing that they wait for is deferred, by name. */
  readonly deferredTogether: ReadonlyMap<string, DeferralCause>;
  /**
   * By name, the data instances whose read only held deletes would postpone. The deletes run in a later round, so the data
   * is read in this plan.
   */
  readonly readNow: ReadonlySet<string>;
  /** By name, what the arguments of undecided instances were before the objects that they depend on had been replaced. */
  readonly beforeRenewals: ReadonlyMap<string, Arguments>;
}

/** A plan, with the finished walk that it was made by. */
export interface Planned extends Assembled, Pick<Draft, "previewed" | "protections"> {
  /** What a later round needs to know, once this one is applied. */
  readonly history: History;
  readonly walk: Walk;
  readonly occasions: readonly Occasion[];
}

/** Refreshes and plans. The configuration is valid, and every provider's schema is loaded. */
export async function makePlan(context: Context, request: PlanRequest, report: Report): Promise<Planned> {
  const { state, options, history, deferredTogether, readNow, beforeRenewals } = request;
  const { graph, host } = context;
  const { mode = "normal", targets = [], excludes = [] } = options;
  // The first round has recorded every move.
  const moves = history
    ? { ...unmoved(state), moved: history.moved }
    : await applyMoves(context, state, options.parallelism);
  const { moved, journeys, diagnostics } = moves;
  const timestamp = history?.timestamp ?? new Date(host.now()).toISOString().replace(/\.\d+Z$/, "Z");
  const { variables, parallelism } = options;
  const recorded = history
    ? undefined
    : await withSecretsRecorded(context, moves.state, { variables, timestamp, isDestroy: mode === "destroy" });
  const beforeRefresh = recorded?.withGuesses ?? moves.state;
  const selection = new Selection(graph, targets, excludes);
  const draft = new Draft({
    options,
    report,
    selection,
    history,
    beforeRefresh,
    moved,
    deferredTogether,
    readNow,
    beforeRenewals,
  });
  const objects = new StoredObjects(draft);
  const phase = mode === "normal" ? new PlanPhase(draft) : new RefreshPhase(draft, objects);
  const includes = selection.includes.bind(selection);
  const walk = new Walk(context, {
    phase,
    report,
    variables,
    parallelism,
    timestamp,
    includes,
    uncreated: mode === "normal" ? selection.uncreatedIn(beforeRefresh) : undefined,
    observe: mode === "normal" ? context.observers?.plan : undefined,
    orderMode: options.order ?? "auto",
  });
  for (const key of secretKeysIn(beforeRefresh, context.secrets)) walk.noteSecretKey(key);
  if (history) walk.checks.adopt(state.checkResults);

  // With `-invoke`, a `-target` only picks callers, so its plan simply records every move.
  const unselectedMoves = options.invoke ? [] : checkMovesSelected(journeys, selection);
  report.add([...diagnostics, ...checkRequest(context, draft), ...unselectedMoves]);
  if (!report.failed) {
    if (phase instanceof PlanPhase) startNormal(walk, draft, objects, phase);
    else if (mode === "destroy") startDestroy(walk, draft, objects);
    else startRefresh(walk, draft, objects);
    if (options.invoke) draft.actions.startRequested(walk, options.invoke, selection);
  }
  let foundMoves: Plan["foundMoves"];
  try {
    await objects.planAfterProviders(walk);
    await walk.runner.idle();
    await draft.protections.check(walk, beforeRefresh, draft.deferredObjects);
    draft.actions.onDestroy = await planDestroyActions(walk, draft.changes, beforeRefresh);
    foundMoves = await searchForMoves(walk, draft, state);
  } finally {
    await walk.finish();
  }
  if (host.signal?.aborted) report.add([PLAN_CANCELLED]);
  if (mode !== "normal") report.add(remediesForUnreadable(draft, objects.unreadable));
  const mistakes = mode === "destroy" && !selection.isPartial ? [] : checkMovesLeave(walk);
  if (phase instanceof PlanPhase && !report.failed)
    mistakes.push(...checkImportTargets(walk, draft, phase.imports(walk)), ...unmatchedReplacements(draft));
  // A mistaken `moved` or `import` block makes the planned changes misleading, so they are dropped.
  if (report.addAndHasErrors(mistakes)) draft.changes.length = 0;
  const { plan: assembled, orderInputs } = assemble(walk, draft, timestamp);
  const hasGuesses = recorded !== undefined && recorded.withGuesses !== recorded.certain;
  const checked = hasGuesses
    ? withoutRefutedGuesses(assembled, recorded.certain, context.configuration.root)
    : assembled;
  const plan = { ...checked, ...(foundMoves && !hasErrors(mistakes) && { foundMoves }) };
  const { previewed, protections, actions } = draft;
  return {
    plan,
    orderInputs,
    history: historyAfter(draft, plan),
    walk,
    occasions: actions.occasions,
    previewed,
    protections,
  };
}

function startNormal(walk: Walk, draft: Draft, objects: StoredObjects, phase: PlanPhase): void {
  walk.root.start();
  startImports(walk, draft, phase.imports(walk));
  planOrphans(walk, draft, objects, phase);
  startEarlyRefreshes(walk, draft, () => phase.pendingChanges(walk));
}

/** Of the configuration, only the root variables and what providers read are evaluated. */
function startDestroy(walk: Walk, draft: Draft, objects: StoredObjects): void {
  const { configuration } = walk.context;
  for (const variable of configuration.root.variables.values()) walk.root.named(variable).start();
  for (const { address, deposed } of doomedObjects(walk.context, draft.selection, draft.beforeRefresh))
    if (address.mode === "managed") objects.remove(walk, { address, deposed }, undefined);
}

function startRefresh(walk: Walk, draft: Draft, objects: StoredObjects): void {
  walk.root.start();
  const { configuration, graph } = walk.context;
  for (const slot of draft.beforeRefresh.objects()) {
    const { address, deposed } = slot;
    const block = blockOf(configuration.root, address);
    if (!draft.selection.includesStored(block && graph.vertex(block), slot)) continue;
    if (address.mode === "managed") walk.runner.start(objects.refreshCell(walk, { address, deposed }));
    else if (!block) draft.afterRefresh.apply({ kind: "remove", address });
  }
}
