import { schedule, type Task, type TaskStatus, type Turn } from "@swale/graph";
import { forgettingEdits, type StateEdit, type StateStore } from "@swale/state";
import { error, warning, type Diagnostic } from "@swale/syntax";
import { isWhollyKnown, unknownAsNull, type Value } from "@swale/values";
import { forcedByOtherRoots, priorStateWithOwed } from "../conditional/across-roots.ts";
import type { InvocationWork, OperationWork, Step, UnchangedWork } from "../model/order.ts";
import { isInvokePlan, lateVariables, type OutputChange, type Plan, type ResourceChange } from "../model/plan.ts";
import type { ApplyOptions, Tally, VariableValues } from "../model/requests.ts";
import { doomedObjects } from "../plan/removal/doomed.ts";
import { outputValue } from "../plan/result/outputs.ts";
import { isConcealedOutput } from "../secrets/recorded.ts";
import { blockOf } from "../static/lookup.ts";
import { Selection } from "../static/selection.ts";
import { FormerProviders } from "../stored/former-providers.ts";
import { SecretFollower } from "../stored/secrets/follower.ts";
import { required } from "../support/collections.ts";
import type { Report } from "../support/report.ts";
import { resourceInstanceAt } from "../walk/instance-at.ts";
import { DEFAULT_PARALLELISM, Walk, type Context } from "../walk/walk.ts";
import { deleteObject } from "./delete.ts";
import { configureFormer, type FormerProviderOf } from "./former.ts";
import { Invoker } from "./invoker.ts";
import { ApplyPhase } from "./phase.ts";
import { Reconsiderer } from "./reconsider.ts";
import { Recorder } from "./recorder.ts";
import { computeCell, runValueStep } from "./steps.ts";
import { noteUndecided, unneededReadEdits } from "./undecided.ts";

export const NOTHING_DONE: Tally = { added: 0, changed: 0, destroyed: 0, imported: 0, forgotten: 0 };

/** Carries out one plan, in the order that it holds. `options` has a value for every variable that the plan was given. */
export async function applyPlan(
  context: Context,
  plan: Plan,
  store: StateStore,
  options: ApplyOptions,
  report: Report,
): Promise<Tally> {
  const { variables = new Map() } = options;
  if (report.addAndHasErrors(refusals(plan, variables))) return NOTHING_DONE;
  const { parallelism = DEFAULT_PARALLELISM } = options;
  const former = new FormerProviders(context, plan.priorState, { variables, parallelism, timestamp: plan.timestamp });
  try {
    const formerProviders = await configureFormer(plan, former, report);
    const forced = await forcedByOtherRoots(context, plan, store.state);
    const { state, renewals } = noteUndecided(context, plan, priorStateWithOwed(plan, store.state), store.state);
    const recorder = new Recorder(store, report, plan.triggered, renewals);
    if (!formerProviders || !(await recorder.replace(state))) return NOTHING_DONE;
    return await runOrder(context, plan, { recorder, formerProviders, forced, variables, parallelism }, report);
  } finally {
    await former.close();
  }
}

interface Prepared {
  readonly recorder: Recorder;
  readonly formerProviders: FormerProviderOf;
  /** See {@link forcedByOtherRoots}. */
  readonly forced: ReadonlySet<ResourceChange>;
  readonly variables: VariableValues;
  readonly parallelism: number;
}

async function runOrder(context: Context, plan: Plan, prepared: Prepared, report: Report): Promise<Tally> {
  const { recorder, variables, parallelism } = prepared;
  const selection = new Selection(context.graph, plan.targets, plan.excludes);
  const uncreated = plan.mode === "normal" ? selection.uncreatedIn(plan.priorState) : undefined;
  const inputs = { variables, timestamp: plan.timestamp, uncreated, isApplying: true };
  const phase = new ApplyPhase(plan, recorder, new SecretFollower(context, recorder.state, inputs));
  const walk = new Walk(context, {
    phase,
    report,
    variables,
    parallelism,
    timestamp: plan.timestamp,
    computesImpure: true,
    observe: context.observers?.apply,
    includes: (vertex) => selection.includes(vertex),
    uncreated,
  });
  walk.checks.adopt(plan.checks);
  for (const key of plan.secretKeys ?? []) walk.noteSecretKey(key);
  const imported = announceImports(context, plan);
  const { steps } = plan.order;
  const invoker = new Invoker(walk, phase, plan, recorder, prepared.formerProviders);
  const reconsiderer = new Reconsiderer(walk, phase, plan, recorder, prepared.forced);
  const signal = {
    get aborted(): boolean {
      return recorder.broken || (context.host.signal?.aborted ?? false);
    },
  };
  let statuses: TaskStatus[];
  try {
    const run = (task: number, turn: Turn): boolean | Promise<boolean> => {
      const reconsideration = reconsiderer.at(task);
      // A reconsideration that fails is told of as the failure of its object's change.
      const step = reconsideration?.maker ?? task;
      const announce = (succeeded: boolean): boolean => {
        if (succeeded) return true;
        const errors = report.takeErrors(steps[step]?.name ?? "");
        // A step that only gave way to an interruption has not failed.
        if (errors.length > 0 || !signal.aborted)
          context.host.emit({ type: "step-failed", step, errors, time: context.host.now() });
        return false;
      };
      if (reconsideration) return reconsiderer.reconsider(reconsideration, turn).then(announce);
      const work = required(steps[step], "a step");
      const result =
        work.kind === "invoke"
          ? invoker.invoke(work.invocation, step, turn)
          : invoker.announcing(work, () => runStep(walk, phase, prepared, work, plan, step, turn));
      return typeof result === "boolean" ? announce(result) : result.then(announce);
    };
    statuses = await schedule([...steps.map((step) => taskOf(context, plan, step)), ...reconsiderer.tasks], {
      parallelism,
      signal,
      run,
    });
    const succeeded = steps.filter((_, index) => statuses[index] === "succeeded");
    await invoker.finish(succeeded, phase.made);
    if (context.host.signal?.aborted && statuses.some((status) => status === "failed" || status === "skipped")) {
      report.add([error("Operation cancelled", "The apply was interrupted. All that had finished is in the state.")]);
    }
    const edits = [
      ...(await outputEdits(walk, plan, statuses, recorder, phase.follower)),
      ...closingEdits(walk, plan, selection),
      ...unneededReadEdits(recorder.state),
    ];
    if (!recorder.broken) await recorder.commit(edits);
  } finally {
    await walk.finish();
  }
  await recorder.flush();
  if (selection.isPartial && !isInvokePlan(plan)) {
    report.add([
      warning(
        "Applied changes may be incomplete",
        'The plan was limited by -target or -exclude. Run "swale plan" to see what remains.',
      ),
    ]);
  }

  const count = (kind: Step["kind"]): number =>
    steps.filter((step, index) => step.kind === kind && statuses[index] === "succeeded").length;
  const made = [...phase.made].map((change) => change.action);
  const added = made.filter((action) => action.includes("create")).length;
  return {
    added,
    changed: made.filter((action) => action === "update").length,
    destroyed: count("delete"),
    imported,
    forgotten: count("forget") + made.filter((action) => action === "forget-then-create").length,
    ...(count("invoke") > 0 && { invoked: count("invoke") }),
  };
}

/** The variables of a saved plan: those that it holds, and the ephemeral and unknown ones that are given again. */
export function variablesOf(plan: Plan, options: ApplyOptions): VariableValues {
  const lacking = lateVariables(plan);
  const given = [...(options.variables ?? [])].filter(([name]) => lacking.includes(name));
  return new Map([...[...plan.variables].map(([name, value]) => [name, { value }] as const), ...given]);
}

/** Why a plan cannot be applied with these variables, whatever their values are. */
export function refusals(plan: Plan, variables: VariableValues): Diagnostic[] {
  if (plan.errored)
    return [error("Cannot apply incomplete plan", "This plan stopped at an error. Mend that, and plan again.")];
  if (plan.changes.some(({ generatedConfig, action }) => generatedConfig !== undefined && action !== "no-op"))
    return [error("Cannot apply generated configuration", "It would change an object. Review it, and plan again.")];
  return plan.ephemeralVariables
    .filter((name) => !variables.has(name))
    .map((name) =>
      error(
        "No value for required variable",
        `The ephemeral variable "${name}" was set for the plan, which does not keep it. Set it again.`,
      ),
    );
}

/** An imported object enters the state with the plan's prior state, so there is nothing left to do but say so. */
function announceImports({ host }: Context, plan: Plan): number {
  const imports = plan.changes.filter((change) => change.importing);
  for (const { address, provider, importing } of imports) {
    for (const type of ["import-start", "import-complete"] as const)
      host.emit({ type, address, provider, id: importing?.id, time: host.now() });
  }
  return imports.length;
}

function changeOf(plan: Plan, step: OperationWork | UnchangedWork): ResourceChange {
  return required(plan.changes[step.change], "a step's change");
}

function taskOf({ configuration }: Context, plan: Plan, step: Step): Task {
  const { kind, waits } = step;
  if (kind === "join" || kind === "value" || kind === "unchanged" || kind === "forget") return { waits, slot: "none" };
  if (kind === "invoke") return { waits, slot: "working" };
  const when = kind === "create" ? "create" : kind === "delete" ? "destroy" : undefined;
  const provisioners = blockOf(configuration.root, changeOf(plan, step).address)?.provisioners;
  return { waits, slot: provisioners?.some((each) => each.when === when) ? "polling" : "working" };
}

function runStep(
  walk: Walk,
  phase: ApplyPhase,
  { recorder, formerProviders }: Prepared,
  step: Exclude<Step, InvocationWork>,
  plan: Plan,
  index: number,
  turn: Turn,
): boolean | Promise<boolean> {
  if (step.kind === "join") return true;
  if (step.kind === "value") return runValueStep(walk, step, plan.mode);
  const change = changeOf(plan, step);
  if (step.kind === "forget") return recorder.commit(forgettingEdits(recorder.state, [change]));
  if (step.kind === "delete")
    return deleteObject({
      walk,
      change,
      deposed: phase.deposedKey(change),
      step: index,
      turn,
      recorder,
      follower: phase.follower,
      formerProvider: formerProviders.get(change),
    });
  phase.release(change, { step: index, turn });
  return computeCell(walk, resourceInstanceAt(walk, change.address).node);
}

/** As in the peers, an output that waits for something that failed gets its planned value, if that was known. */
async function outputEdits(
  walk: Walk,
  plan: Plan,
  statuses: readonly TaskStatus[],
  { state }: Recorder,
  follower: SecretFollower,
): Promise<StateEdit[]> {
  const unfinished = new Set(
    plan.order.steps.flatMap((step, index) => {
      const isRootOutput = step.kind === "value" && step.subject.kind === "output" && step.subject.module.length === 0;
      return isRootOutput && statuses[index] !== "succeeded" ? [step.subject.name] : [];
    }),
  );
  const finalValue = async ({ name, after }: OutputChange): Promise<Value | undefined> => {
    const output = walk.root.config.outputs.get(name);
    if (!output) return undefined;
    if (unfinished.has(name)) return isWhollyKnown(after) ? after : undefined;
    if (plan.mode === "refresh-only") return unknownAsNull(after);
    const { node } = walk.root.named(output);
    if (node.status !== "done" && isWhollyKnown(after)) return after;
    await computeCell(walk, node);
    if (!node.value || node.value.kind === "handle") return undefined;
    // As in the peers, an instance that -target left uncreated is null.
    const value = plan.targets.length > 0 ? unknownAsNull(node.value) : node.value;
    return isWhollyKnown(value) ? outputValue(walk, value, state.outputs.get(name), isWhollyKnown(after)) : undefined;
  };
  // A plan can follow only the secrets that it knows.
  const isConcealed = async (change: OutputChange, value: Value): Promise<boolean> => {
    const { name, after, afterSensitive, concealed } = change;
    const { secrets } = walk.context;
    if (afterSensitive || concealed) return !afterSensitive;
    if (plan.mode !== "normal") return isConcealedOutput(secrets, value, state.outputs.get(name));
    return !isWhollyKnown(after) && (isConcealedOutput(secrets, value, undefined) || follower.concealsOutput(name));
  };
  const edits: StateEdit[] = [];
  for (const change of plan.outputs) {
    const { name, afterSensitive: sensitive } = change;
    const value = change.action === "delete" ? change.after : await finalValue(change);
    if (value?.kind === "null") edits.push({ kind: "removeOutput", name });
    else if (value)
      edits.push({
        kind: "setOutput",
        name,
        value,
        sensitive,
        concealed: (await isConcealed(change, value)) || undefined,
      });
  }
  return edits;
}

function closingEdits(walk: Walk, plan: Plan, selection: Selection): StateEdit[] {
  if (plan.mode !== "destroy") {
    const known = new Set(plan.checks.flatMap(({ address, status }) => (status === "unknown" ? [] : [address])));
    const results = walk.checks.results(walk.context.graph.vertices(), () => false);
    return [
      {
        kind: "setCheckResults",
        results: results.map((each) =>
          each.objects.length === 0 && known.has(each.address) ? { ...each, status: "pass" } : each,
        ),
      },
    ];
  }
  const doomed = walk.report.failed ? [] : doomedObjects(walk.context, selection, plan.priorState);
  const reads = doomed.filter(({ address }) => address.mode === "data");
  const edits = reads.map(({ address }): StateEdit => ({ kind: "remove", address }));
  return [...edits, { kind: "setCheckResults", results: plan.checks }];
}
