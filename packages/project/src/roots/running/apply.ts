import { totalOf, type ConvergeResult, type Plan, type Tally } from "@swale/engine";
import { error, type Diagnostic } from "@swale/syntax";
import { diagnosticsOf } from "../../failures/failure.ts";
import { check } from "../../failures/refusal.ts";
import type { Root } from "../root.ts";
import { mayHaveAttachments, OwedAttachments } from "./attachments/owed-attachments.ts";
import { withdrawAnnouncements } from "./attachments/withdraw.ts";
import type { AppliedRoot, AppliedRoots } from "./model.ts";
import { outlookOfRound, type Round, type RoundOutlook } from "./outlook.ts";
import { allFinished, type OpenRoot, type Run } from "./run.ts";
import { importBeforeForgetting, releaseForgets } from "./transfers.ts";

/** A root whose first round is approved. */
export interface Approved {
  readonly open: OpenRoot;
  readonly plan: Plan;
  /** Resolves once all that it has done is in the stored state. `onLaterRound` is told of each just before it is applied. */
  apply(onLaterRound: (plan: Plan) => void): Promise<Omit<ConvergeResult, "plan">>;
}

export const NOTHING_DONE: Tally = { added: 0, changed: 0, destroyed: 0, imported: 0, forgotten: 0 };
const WORST_FIRST = ["failed", "declined", "stopped"] as const;

/** For each root, those that must finish before it starts: the ones that it reads or, in a destroy, its readers. */
export function waitsBetween({ roots: { mode, order, chosen } }: Run): Map<Root, Root[]> {
  const waits = new Map(Array.from(chosen, (root): [Root, Root[]] => [root, []]));
  for (const root of chosen) {
    for (const upstream of order.nearestUpstream(root, chosen)) {
      if (mode === "destroy") waits.get(upstream)?.push(root);
      else waits.get(root)?.push(upstream);
    }
  }
  return waits;
}

/** An error for each read whose plan counted on an output that has turned out null. */
async function reliedOnNulls(run: Run, { open, plan }: Approved): Promise<Diagnostic[]> {
  const missing = run.handover.missingOutputs(open.root);
  if (missing.size === 0) return [];
  const engine = await open.providers.engine(plan.priorState);
  if (!(await engine.reliesOnMissingOutputs(plan, missing))) return [];
  return Array.from(missing, ([block, names]) => {
    const listed = Array.from(names, (name) => `"${name}"`).join(", ");
    const detail = `This root was planned with outputs that have turned out null, which a state does not hold: ${listed}. Nothing here was changed. Plan again.`;
    return error("An output differs from the plan", detail, block.range);
  });
}

/** Whether a plan has a conditional replacement that may hang on what another root decides. */
function hasFollowingReplacement({ plan }: Approved): boolean {
  return plan.changes.some(({ condition }) => condition?.followsAnother);
}

/** Tells the readers of a root which of its outputs come from objects that these rounds have renewed. */
async function offerOutcome(run: Run, { root, providers }: OpenRoot, rounds: readonly Round[]): Promise<void> {
  const outlooks: RoundOutlook[] = [];
  for (const round of rounds)
    outlooks.push(await outlookOfRound(await providers.engine(round.plan.priorState), round, run.keptIn(root)));
  const [first, ...later] = outlooks;
  if (first) run.handover.offer(root, { rounds: [first, ...later], isApplied: true });
}

/** What hangs on the apply of one root. */
interface Followers {
  /** Whether a root's conditional replacement may hang on what this apply decides. */
  readonly isFollowed: boolean;
  /** Set where an object of another root may be attached to one that this apply renews. */
  readonly attachments: OwedAttachments | undefined;
}

async function applyRoot(
  run: Run,
  approved: Approved,
  before: readonly AppliedRoot[],
  { isFollowed, attachments }: Followers,
): Promise<AppliedRoot> {
  const { root, project, store } = approved.open;
  const behind = before.filter(({ outcome }) => outcome !== "complete").map((each) => each.root);
  const untouched = { root, behind, tally: NOTHING_DONE, state: store.state };
  if (behind.length > 0) return { ...untouched, outcome: "skipped" };
  const departures = run.handover.departures(root);
  if (departures.length > 0) {
    project.report(departures);
    return { ...untouched, outcome: "failed" };
  }
  return run.inTurn(approved.open, async () => {
    if (project.signal?.aborted) return { ...untouched, outcome: "skipped" };
    try {
      check(await reliedOnNulls(run, approved), project.report);
      const rounds: Round[] = [];
      const noteRound = (plan: Plan): void => {
        if (!isFollowed && !attachments) return;
        const round = { plan, state: store.state.clone() };
        rounds.push(round);
        attachments?.watch(approved.open, round);
      };
      noteRound(approved.plan);
      const { outcome, tally, diagnostics } = await approved.apply(noteRound);
      project.report(diagnostics);
      await attachments?.conclude(approved.open);
      if (outcome === "complete" && isFollowed) await offerOutcome(run, approved.open, rounds);
      return { ...untouched, outcome, tally };
    } catch (fault) {
      project.report(diagnosticsOf(fault));
      return { ...untouched, outcome: "failed" };
    }
  });
}

/** Applies each root once all that it waits for are complete. A failure stops only the roots that wait for it. */
export async function applyInOrder(run: Run, approved: readonly Approved[]): Promise<AppliedRoots> {
  const holds = await importBeforeForgetting(run, approved);
  if (!holds) return { outcome: "failed", roots: [], tally: NOTHING_DONE };
  run.handover.beginApply();
  const waits = waitsBetween(run);
  const byRoot = new Map(approved.map((each) => [each.open.root, each]));
  const upstreamOf = (readers: readonly Approved[]): ReadonlySet<Root> =>
    run.roots.order.withUpstream(readers.flatMap(({ open }) => waits.get(open.root) ?? []));
  const followed = upstreamOf(approved.filter(hasFollowingReplacement));
  const attachedTo = upstreamOf(approved.filter(({ plan }) => mayHaveAttachments(plan)));
  const attachments = new OwedAttachments(run, approved);
  const started = new Map<Approved, Promise<AppliedRoot>>();
  const start = (each: Approved): Promise<AppliedRoot> => {
    const known = started.get(each);
    if (known) return known;
    const before = (waits.get(each.open.root) ?? []).flatMap((root) => byRoot.get(root) ?? []);
    const applying = allFinished(before.map(start)).then((results) =>
      applyRoot(run, each, results, {
        isFollowed: followed.has(each.open.root),
        attachments: attachedTo.has(each.open.root) ? attachments : undefined,
      }),
    );
    started.set(each, applying);
    return applying;
  };
  const applied = await releaseForgets(holds, await allFinished(approved.map(start)));
  const roots = await withdrawAnnouncements(
    approved.map(({ open }) => open),
    applied,
  );
  const tally = totalOf(roots.map((each) => each.tally));
  if (run.outer.signal?.aborted && roots.some(({ outcome }) => outcome === "skipped")) {
    run.outer.report([
      error("Operation cancelled", "The apply was interrupted. All that had finished is in the states."),
    ]);
    return { outcome: "failed", roots, tally };
  }
  const outcome = WORST_FIRST.find((worst) => roots.some((each) => each.outcome === worst)) ?? "complete";
  return { outcome, roots, tally };
}
