import { awaitingNotesIn, type State } from "@swale/state";
import { judgeDeferredActions } from "../actions/deferred.ts";
import { limitedToInvoked } from "../actions/requested.ts";
import { unjudgedNoteWarnings, withAwaitingNotesJudged } from "../conditional/awaiting-notes.ts";
import { argumentsBeforeRenewals } from "../conditional/deferred-attachments.ts";
import { withForeseenAttachments } from "../conditional/foreseen-attachments.ts";
import { withConditionalReplacements } from "../conditional/judge.ts";
import { withRenamedReadsFollowed } from "../conditional/renamed-reads.ts";
import { withCauses } from "../explain/causes/summary.ts";
import { laterDestroys } from "../model/later-destroys.ts";
import type { DeferralCause, Plan } from "../model/plan.ts";
import type { PlanOptions } from "../model/requests.ts";
import type { Arguments } from "../objects/unknown-parts.ts";
import type { History } from "../plan/history.ts";
import { makePlan } from "../plan/make-plan.ts";
import { ineffectiveEntries } from "../plan/result/ineffective-entries.ts";
import { annotated } from "../replay/annotate.ts";
import { Report } from "../support/report.ts";
import type { Context } from "../walk/walk.ts";
import { causeOfSplit, findSplits, indispensableTaker, refusalOfSplit } from "./ephemeral-splits.ts";
import { readsBeforeHeldDeletes } from "./reads-before-deletes.ts";

/** A round's plan, ready to be shown. */
export interface PlannedRound {
  readonly plan: Plan;
  /** What a later round needs to know, once this one is applied. */
  readonly history: History;
}

/**
 * Plans one round. The configuration is valid, and every provider's schema is loaded.
 *
 * Where the command may end after this round, the changes that share an ephemeral value with a deferred change are
 * deferred too. So is, in any round, a change whose actions are deferred. That defers what waits for them, so the round
 * is then planned again. It also is where a read was put off needlessly: see {@link readsBeforeHeldDeletes}.
 * And it is where an instance that was deferred may be attached to a new object: see {@link argumentsBeforeRenewals}.
 * The notes on that may change with what the plan has read: see {@link withAwaitingNotesJudged} and
 * {@link withRenamedReadsFollowed}.
 */
export async function planRound(
  context: Context,
  stored: State,
  asked: PlanOptions,
  report: Report,
  earlier?: History,
): Promise<PlannedRound> {
  const options = limitedToInvoked(context.configuration.root, asked);
  const { laterRounds = "none", mode = "normal" } = options;
  const hasAwaitingNotes = mode === "normal" && awaitingNotesIn(stored).length > 0;
  const withNotesJudged = (given: State): State =>
    hasAwaitingNotes ? withAwaitingNotesJudged(context.host, given) : given;
  let state = withNotesJudged(stored);
  const deferredTogether = new Map<string, DeferralCause>();
  const readNow = new Set<string>();
  let beforeRenewals: ReadonlyMap<string, Arguments> = new Map();
  for (;;) {
    const found = new Report();
    const request = { state, options, history: earlier, deferredTogether, readNow, beforeRenewals };
    const made = await makePlan(context, request, found);
    const { plan, history, walk, occasions } = made;
    const needless = found.failed ? [] : readsBeforeHeldDeletes(context, plan).filter((name) => !readNow.has(name));
    for (const name of needless) readNow.add(name);
    if (needless.length > 0) {
      deferredTogether.clear();
      continue;
    }
    if (!found.failed && mode !== "destroy") state = withRenamedReadsFollowed(context, withNotesJudged(state), plan);
    if (state !== request.state) continue;
    if (beforeRenewals.size === 0 && !found.failed) {
      beforeRenewals = await argumentsBeforeRenewals(made);
      if (beforeRenewals.size > 0) continue;
    }
    const mayBeLast = laterRounds === "none" || (laterRounds === "no-destroy" && mayDestroyLater(plan));
    const splits = mayBeLast && !found.failed && plan.deferred.length > 0 ? findSplits(walk.nodes) : [];
    const deferredBefore = deferredTogether.size;
    for (const split of splits) {
      const taker = indispensableTaker(split);
      if (!taker) for (const { name } of split.now) deferredTogether.set(name, causeOfSplit(split));
      else found.add([refusalOfSplit(split, taker)]);
    }
    const actions = judgeDeferredActions(found.failed ? [] : occasions, walk.nodes, laterRounds !== "none");
    for (const [name, cause] of actions.together) deferredTogether.set(name, cause);
    found.add(actions.diagnostics);
    if (deferredTogether.size > deferredBefore && !found.failed) continue;
    report.add([...found.sorted(), ...ineffectiveEntries(context.configuration, plan.changes)]);
    if (hasAwaitingNotes && !report.failed) report.add(unjudgedNoteWarnings(context.host, plan));
    const hasCandidates = !report.failed && made.orderInputs.changes.some(({ candidate }) => candidate);
    const judged = hasCandidates ? await withConditionalReplacements(made) : plan;
    const foreseen = report.failed ? judged : await withForeseenAttachments(made, judged, report);
    const finished = { ...(await annotated(walk, foreseen)), errored: report.failed };
    return { plan: await withCauses(context, finished, state), history };
  }
}

function mayDestroyLater(plan: Plan): boolean {
  return plan.held.length > 0 || laterDestroys(plan).length > 0;
}
