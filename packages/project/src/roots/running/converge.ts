import {
  hasChanges,
  lastingWarnings,
  type ConvergeResult,
  type Engine,
  type Plan,
  type PlanResult,
} from "@swale/engine";
import type { Diagnostic } from "@swale/syntax";
import type { Project } from "../../folder/project.ts";
import type { Root } from "../root.ts";
import { applyInOrder, NOTHING_DONE, waitsBetween, type Approved } from "./apply.ts";
import { withFirstRound, type OpenToPlan } from "./first-round.ts";
import { LaterRoundQuestions } from "./later-rounds.ts";
import type { AppliedRoots, RootPlan, RootsPlan, RootsPlanRequest } from "./model.ts";

/** What to plan in many roots, and who sees and approves each round. */
export interface RootsConvergeRequest extends RootsPlanRequest {
  /** Shows the first round of all roots, also one that has errors. The diagnostics are reported after it. */
  readonly show?: ((planned: RootsPlan) => void) | undefined;
  /** Shows a later round of one root. */
  readonly showLater?: ((plan: RootPlan) => void) | undefined;
  /** Asked once for the first round of all roots, and then for later rounds that have changes. Undefined approves all. */
  readonly approve?: ((plans: readonly RootPlan[]) => Promise<boolean>) | undefined;
  /** Told of each round just before it is applied, with the roots that its own had to wait for. */
  readonly onApply?: ((root: Root, plan: Plan, waited: readonly Root[]) => void) | undefined;
}

type Approve = (plan: Plan, warnings: readonly Diagnostic[]) => Promise<boolean>;

/** A root's rounds, stopped before the first is applied. */
interface Paused extends PlanResult {
  /** Applies that round, and goes on with the later ones that `approveLater` allows. */
  readonly resume: (approveLater: Approve) => Promise<ConvergeResult>;
}

/** Starts a root's rounds, and resolves once the first is planned or has failed. Until `resume`, nothing is held open. */
function pauseAtFirstRound({ options, holding }: OpenToPlan, engine: Engine): Promise<Paused> {
  return new Promise((resolve, reject) => {
    let approveLater: Approve | undefined;
    const approve: Approve = (plan, diagnostics) =>
      approveLater?.(plan, diagnostics) ??
      new Promise((answer) => {
        const resume: Paused["resume"] = (given) => {
          approveLater = given;
          answer(true);
          return converging;
        };
        resolve({ plan, diagnostics, resume });
      });
    const converging = engine.converge({ ...options, store: holding, approve });
    converging.then(({ plan, diagnostics }) => resolve({ plan, diagnostics, resume: () => converging }), reject);
  });
}

/** Plans many roots, and applies them in order under all their locks, each round after round. */
export function convergeRoots(outer: Project, request: RootsConvergeRequest): Promise<AppliedRoots> {
  const { show, showLater, approve, onApply } = request;
  const paused = new Map<Root, Paused & { readonly open: OpenToPlan }>();
  const plan = async (open: OpenToPlan, engine: Engine): Promise<PlanResult> => {
    const first = await pauseAtFirstRound(open, engine);
    paused.set(open.root, { ...first, open });
    return first;
  };

  return withFirstRound(outer, request, { operation: "Apply", plan }, async (planned, run) => {
    show?.(planned);
    for (const [root, diagnostics] of planned.diagnostics) {
      const first = paused.get(root)?.plan;
      const isUnasked = first && !approve && !planned.errored;
      run.projectOf(root).report(isUnasked ? lastingWarnings(first, diagnostics) : diagnostics);
    }
    outer.report(planned.warnings);
    if (planned.errored) return { outcome: "failed", roots: [], tally: NOTHING_DONE };
    const isApproved =
      !approve || !planned.roots.some((each) => hasChanges(each.plan)) || (await approve(planned.roots));
    if (!isApproved) return { outcome: "declined", roots: [], tally: NOTHING_DONE };

    const questions = new LaterRoundQuestions(async (plans) => (await approve?.(plans)) ?? true);
    const waits = waitsBetween(run);
    const approved = planned.roots.flatMap(({ root, plan: first, configuration, schemas }): Approved[] => {
      const rounds = paused.get(root);
      if (!rounds) return [];
      const approveLater: Approve = async (later, warnings) => {
        const shown = { root, plan: later, configuration, schemas };
        showLater?.(shown);
        rounds.open.project.report(approve ? warnings : lastingWarnings(later, warnings));
        if (approve && hasChanges(later) && !(await questions.approval(shown))) return false;
        onApply?.(root, later, []);
        return true;
      };
      const apply: Approved["apply"] = (onLaterRound) => {
        onApply?.(root, first, waits.get(root) ?? []);
        const approveAndTell: Approve = async (later, warnings) => {
          const isAllowed = await approveLater(later, warnings);
          if (isAllowed) onLaterRound(later);
          return isAllowed;
        };
        return questions.during(() => rounds.resume(approveAndTell));
      };
      return [{ open: rounds.open, plan: first, apply }];
    });
    return applyInOrder(run, approved);
  });
}
