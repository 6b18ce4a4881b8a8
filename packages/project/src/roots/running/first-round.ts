import { formatConfigResource } from "@swale/addresses";
import type { Engine, Plan, PlanResult } from "@swale/engine";
import { error, hasErrors, type Diagnostic } from "@swale/syntax";
import { diagnosticsOf } from "../../failures/failure.ts";
import { check, refuse } from "../../failures/refusal.ts";
import type { Project } from "../../folder/project.ts";
import { savedPlanOf } from "../../planning/plan-file.ts";
import { cycleText } from "../order.ts";
import { chooseRoots, rootsNamed } from "../reads/choose.ts";
import { lateReads, storedReads } from "../reads/locations.ts";
import { surveyRoots, type Survey } from "../reads/survey.ts";
import { quotedNames, sharingSchemas, type Root } from "../root.ts";
import { loadRoot, type RootToPlan } from "./load.ts";
import type { PlannedRoot, RootPlan, RootsPlan, RootsPlanRequest, UnplannedRoot } from "./model.ts";
import { bareOutlook, outlookOfRound, type Outlook } from "./outlook.ts";
import { allFinished, requireDeclared, Run, withRun, type OpenRoot } from "./run.ts";
import { plansWithTransfers } from "./transfers.ts";
import { runWarnings, unknownAddresses } from "./warnings.ts";

/** A root with its state open, ready to be planned. */
export type OpenToPlan = RootToPlan & OpenRoot;

/** How a command gets one root's first plan. It may be called again for the same root, and the last call counts. */
export interface Planner {
  readonly operation: "Plan" | "Apply";
  plan(open: OpenToPlan, engine: Engine): Promise<PlanResult>;
}

interface Attempt {
  readonly shown?: RootPlan | undefined;
  /** Set where the plan has no error. */
  readonly outlook?: Outlook | undefined;
  readonly diagnostics: readonly Diagnostic[];
  /** The roots upstream whose errors kept it from being planned. */
  readonly behind: readonly Root[];
}

function hasPlan({ shown, diagnostics }: Attempt): boolean {
  return shown !== undefined && !hasErrors(diagnostics);
}

/** Plans the first round of each root, after those that it reads. */
class FirstRound {
  readonly #run: Run;
  readonly #planner: Planner;
  readonly #open: ReadonlyMap<Root, OpenToPlan>;
  readonly #survey: Survey;
  readonly #attempts = new Map<Root, Promise<Attempt>>();

  /** `failed` has the errors of the roots that did not load. */
  constructor(
    run: Run,
    planner: Planner,
    survey: Survey,
    open: readonly OpenToPlan[],
    failed: ReadonlyMap<Root, readonly Diagnostic[]>,
  ) {
    this.#run = run;
    this.#planner = planner;
    this.#survey = survey;
    this.#open = new Map(open.map((each) => [each.root, each]));
    for (const [root, diagnostics] of failed) this.#attempts.set(root, Promise.resolve({ diagnostics, behind: [] }));
  }

  attemptOf(root: Root): Promise<Attempt> {
    const open = this.#open.get(root);
    const attempt =
      this.#attempts.get(root) ?? (open ? this.#plan(open) : Promise.resolve({ diagnostics: [], behind: [] }));
    this.#attempts.set(root, attempt);
    return attempt;
  }

  async #plan(open: OpenToPlan): Promise<Attempt> {
    const { root } = open;
    const { handover, roots } = this.#run;
    for (;;) {
      const upstream = roots.order.nearestUpstream(root, roots.chosen);
      const attempts = await allFinished(upstream.map((each) => this.attemptOf(each)));
      // A destroy can do without their plans. It waits for them only to learn which of their outputs hold a secret.
      const needed = roots.mode === "destroy" ? [] : upstream;
      const behind = needed.filter((_, index) => attempts[index] && !hasPlan(attempts[index]));
      const attempt = await this.#run.inTurn(open, () => this.#try(open, behind));
      // To wait with its providers running would keep a place from the very root that it waits for.
      if (handover.tooEarly.delete(root)) continue;
      if (attempt.outlook) handover.offer(root, attempt.outlook);
      return attempt;
    }
  }

  async #try(open: OpenToPlan, behind: readonly Root[]): Promise<Attempt> {
    const { root, project, configuration, providers, store } = open;
    if (project.signal?.aborted) return { diagnostics: [], behind: [] };
    try {
      if (behind.length === 0) await providers.warmUp(store.state);
      const engine = await providers.engine(store.state);
      // Its own mistakes are still worth finding in this run.
      if (behind.length > 0) return { diagnostics: await engine.validate(), behind };
      const { plan, diagnostics } = await this.#planner.plan(open, engine);
      if (!plan) return { diagnostics, behind };
      const { schemas } = await engine.schemas(plan.priorState);
      const further = [
        ...(await this.#followLateReads(open, plan)),
        ...unknownAddresses(root, plan),
        ...this.#readsLeftOut(root),
      ];
      const all = [...diagnostics, ...further];
      const outlook = hasErrors(all) ? undefined : await this.#outlookOf(open, engine, plan);
      return { shown: { root, plan, configuration, schemas }, outlook, diagnostics: all, behind };
    } catch (fault) {
      return { diagnostics: diagnosticsOf(fault), behind: [] };
    }
  }

  /** A root that is named comes with all that it reads, and its plan may show a read that the survey could not. */
  #readsLeftOut(root: Root): Diagnostic[] {
    const { mode, order, chosen } = this.#run.roots;
    const leftOut = order.upstreamOf(root).filter((each) => !chosen.has(each));
    if (mode === "destroy" || leftOut.length === 0) return [];
    const all = [...this.#survey.roots.keys()];
    const named = (this.#run.request.names ?? []).flatMap((name) => rootsNamed(all, name));
    if (!order.withUpstream(named).has(root)) return [];
    const detail = `This root has turned out to read ${quotedNames(leftOut)}, which only its plan could tell. Add each with -root, or to the depends_on of a root block for "${root.name}" in swale.hcl.`;
    return [error("A root that is read is left out", detail)];
  }

  async #outlookOf(open: OpenToPlan, engine: Engine, plan: Plan): Promise<Outlook> {
    if (!this.#mayBeRead(open)) return bareOutlook(plan);
    const round = await outlookOfRound(engine, { plan, state: open.store.state });
    return { rounds: [round], isApplied: false, causes: await engine.outputCauses(plan) };
  }

  /** False only where the survey has shown that no root of the run reads this one. */
  #mayBeRead({ root, location }: OpenToPlan): boolean {
    const { order, chosen } = this.#run.roots;
    const { roots, uncertain } = this.#survey;
    if (roots.get(root)?.location !== location) return true;
    const downstream = order.withDownstream([root]);
    return [...chosen].some(
      (each) => each !== root && (downstream.has(each) || uncertain.has(each) || roots.get(each)?.hasOpenReads),
    );
  }

  /** A read that the plan leaves to apply has asked for nothing yet, and must follow its root all the same. */
  async #followLateReads({ root, project, backend }: OpenToPlan, plan: Plan): Promise<Diagnostic[]> {
    const { order } = this.#run.roots;
    const diagnostics: Diagnostic[] = [];
    for (const [address, state] of await lateReads(project, backend.encryption, plan)) {
      const { root: upstream } = await this.#run.handover.noteState(root, address, state);
      if (!upstream || upstream === root) continue;
      const cycle = order.cycleThrough(root, upstream);
      if (cycle) diagnostics.push(error("Cycle between roots", cycleText(cycle)));
      order.add(root, upstream);
    }
    return diagnostics;
  }
}

/** Tells the handover of the reads that the survey found. A destroy also follows what each state says that it read. */
async function noteReads({ handover, roots }: Run, survey: Survey, open: readonly OpenToPlan[]): Promise<void> {
  for (const { root, project, backend, store } of open) {
    for (const { block, location } of survey.roots.get(root)?.reads ?? []) {
      const upstream = roots.byLocation.get(location);
      if (upstream) handover.noteRead(root, { block: formatConfigResource(block.address), upstream });
    }
    if (roots.mode !== "destroy") continue;
    for (const [address, state] of await storedReads(project, backend.encryption, store.state)) {
      const { root: upstream } = await handover.noteState(root, address, state);
      if (upstream) roots.order.add(root, upstream);
    }
  }
}

/** The survey may have lacked a variable that was asked for since. */
function addFinalLocations(byLocation: Map<string, Root>, loaded: readonly RootToPlan[]): void {
  for (const { root, location } of loaded) {
    const other = byLocation.get(location) ?? root;
    if (other !== root)
      refuse("Two roots share one state", `Give "${root.name}" or "${other.name}" a state of its own.`);
    byLocation.set(location, root);
  }
}

async function planOpenRoots(
  run: Run,
  survey: Survey,
  round: FirstRound,
  open: readonly OpenToPlan[],
): Promise<RootsPlan> {
  const { mode, order, chosen } = run.roots;
  const attempts = new Map(
    await allFinished(order.sorted(chosen).map(async (root) => [root, await round.attemptOf(root)] as const)),
  );
  const byRoot = new Map(open.map((each) => [each.root, each]));
  const errored = ![...attempts.values()].every(hasPlan);
  const planned = [...attempts].flatMap(([root, { shown }]) => {
    const opened = byRoot.get(root);
    return shown && opened && !errored ? [{ open: opened, plan: shown.plan }] : [];
  });
  const withTransfers = await plansWithTransfers(run, planned, [...survey.roots.keys()]);
  const roots: PlannedRoot[] = [];
  const unplanned: UnplannedRoot[] = [];
  // Planning may have found further reads, so the roots are sorted again.
  for (const root of mode === "destroy" ? order.sorted(chosen).toReversed() : order.sorted(chosen)) {
    const [attempt, opened] = [attempts.get(root), byRoot.get(root)];
    if (!attempt?.shown || !opened) {
      unplanned.push({ root, behind: attempt?.behind ?? [] });
      continue;
    }
    const { store, providers, backend } = opened;
    const plan = withTransfers.get(root.name) ?? attempt.shown.plan;
    roots.push({
      ...attempt.shown,
      plan,
      saved: savedPlanOf(plan, store.identity, providers.installed, backend.settings),
      encryption: () => backend.encryption,
      upstream: order.nearestUpstream(root, chosen),
      reads: run.handover.readsOf(root),
    });
  }
  return {
    mode,
    roots,
    unplanned,
    errored,
    diagnostics: new Map(Array.from(attempts, ([root, { diagnostics }]) => [root, diagnostics])),
    warnings: runWarnings(run.roots, survey, roots),
  };
}

/** Finds, locks and plans the roots that a request asks for, and gives the plan to `use` while the locks are held. */
export async function withFirstRound<T>(
  given: Project,
  request: RootsPlanRequest,
  planner: Planner,
  use: (planned: RootsPlan, run: Run) => Promise<T>,
): Promise<T> {
  const outer = sharingSchemas(given);
  const { mode = "normal" } = request;
  const survey = await surveyRoots(outer, request, { asksStates: true });
  check(survey.diagnostics, outer.report);
  const chosen = await chooseRoots(outer, survey, request, { destroying: mode === "destroy" });
  const byLocation = new Map(survey.byLocation);
  const run = new Run(outer, request, { mode, chosen, order: survey.order, byLocation });

  const loaded: RootToPlan[] = [];
  const failed = new Map<Root, readonly Diagnostic[]>();
  for (const surveyed of [...survey.roots.values()].filter(({ root }) => chosen.has(root))) {
    if (outer.signal?.aborted) refuse("Interrupted", "Nothing was changed.");
    try {
      loaded.push(await loadRoot(run, surveyed, request, planner.operation));
    } catch (fault) {
      failed.set(surveyed.root, diagnosticsOf(fault));
    }
  }
  if (failed.size === 0)
    requireDeclared(
      request,
      [...survey.roots.values()].flatMap((each) => each.loaded?.configuration ?? []),
    );
  addFinalLocations(byLocation, loaded);

  return withRun(run, async () => {
    const open = await run.open(loaded, planner.operation).catch((fault: unknown) => {
      // A state that cannot be opened ends the command, and must not hide the mistakes that are known by now.
      for (const [root, diagnostics] of failed) run.projectOf(root).report(diagnostics);
      throw fault;
    });
    await noteReads(run, survey, open);
    const planned = await planOpenRoots(run, survey, new FirstRound(run, planner, survey, open, failed), open);
    if (outer.signal?.aborted) refuse("Interrupted", "Nothing was changed.");
    return use(planned, run);
  });
}

/** Plans one round of many roots, each against the planned outputs of those that it reads. */
export function planRoots(outer: Project, request: RootsPlanRequest): Promise<RootsPlan> {
  const planner: Planner = {
    operation: "Plan",
    plan: ({ store, options }, engine) => engine.plan(store.state, options),
  };
  return withFirstRound(outer, request, planner, async (planned) => planned);
}
