import { totalOf, shownOutputs, TimelineRecorder } from "@swale/engine";
import type { ConvergeResult, PlanMode, PlanOptions, Tally } from "@swale/engine";
import { paint, planText, stateText, TextProgress } from "@swale/render";
import { hasErrors } from "@swale/syntax";
import { withBrowserAdvice } from "./advice.ts";
import { barsOf, type RootTimeline } from "./bars.ts";
import { load, missingConfiguration } from "./load.ts";
import { clipped, diagnosed, refusal, STYLE } from "./output.ts";
import type { Answer, Applied, Bar, Project, Round, Run } from "./protocol.ts";
import { planRoots } from "./roots/plan-roots.ts";
import { Session, type OpenRoot } from "./session.ts";

const MAX_BARS = 60;
/** For the plans and progress of all rounds together. */
const MAX_LOG = 100_000;

interface RootRun extends ConvergeResult {
  readonly rounds: readonly Round[];
  readonly timed: RootTimeline | undefined;
}

/** What `apply -auto-approve` does and prints in one root. `offset` is the time that the roots before it have taken. */
async function converge(session: Session, root: OpenRoot, options: PlanOptions, offset: number): Promise<RootRun> {
  const { name, engine, store, variables } = root;
  const [recorder, progress] = [new TimelineRecorder(), new TextProgress(STYLE)];
  const logs: { plan: string; progress: string }[] = [];
  session.onEvent = (event) => {
    recorder.event(event);
    const [line, log] = [progress.event(event), logs.at(-1)];
    if (log) log.progress += line;
  };
  const result = await engine.converge({
    ...options,
    variables,
    store,
    async approve(plan, warnings) {
      const { schemas } = await engine.schemas(plan.priorState);
      const text = planText(plan, schemas, STYLE) + diagnosed(warnings, session.loaded.secretVariables);
      logs.push({ plan: text, progress: "" });
      recorder.begin(plan, session.clock.now());
      return true;
    },
  });
  const timeline = recorder.finish();
  const rounds = logs.map((log, index) => ({
    ...log,
    root: name,
    number: index + 1,
    start: offset + (timeline?.rounds[index] ?? 0),
  }));
  return {
    ...result,
    rounds,
    timed: timeline && { root: name, offset, timeline, failed: result.outcome !== "complete" },
  };
}

function summaryOf({ added, changed, destroyed }: Tally, mode: PlanMode, failed: boolean): string {
  const ending = failed ? "failed." : "complete!";
  if (mode === "destroy") return `Destroy ${ending} ${destroyed} destroyed.`;
  return `Apply ${ending} ${added} added, ${changed} changed, ${destroyed} destroyed.`;
}

/** Applies the named roots one after another, until one fails. */
async function run(session: Session, names: readonly (string | undefined)[], options: PlanOptions): Promise<Run> {
  const roots = names.flatMap((name) => session.roots.find((root) => root.name === name) ?? []);
  const runs: RootRun[] = [];
  const bars: Bar[] = [];
  let [duration, operations] = [0, 0];
  for (const root of roots) {
    const done = await converge(session, root, options, duration);
    runs.push(done);
    if (done.timed) bars.push(...barsOf(done.timed, MAX_BARS - bars.length));
    duration += done.timed?.timeline.duration ?? 0;
    operations += done.timed?.timeline.operations.length ?? 0;
    if (done.outcome !== "complete") break;
  }

  const { mode = "normal" } = options;
  const failed = runs.some(({ outcome }) => outcome !== "complete");
  const tally = totalOf(runs.map((each) => each.tally));
  const progress = new TextProgress(STYLE);
  const outputs = roots.map(({ name, store }) =>
    name === undefined ? progress.outputs(shownOutputs(store.state)) : "",
  );
  const success = failed ? "" : progress.summary(tally, mode) + outputs.join("");
  const diagnostics = runs.flatMap((each) => each.diagnostics);
  const rounds = runs.flatMap((each) => each.rounds);
  const shown = (text: string): string => clipped(withBrowserAdvice(text), MAX_LOG / (2 * rounds.length));
  return {
    failed,
    duration,
    bars,
    more: operations - bars.length,
    rounds: rounds.map((round) => ({ ...round, plan: shown(round.plan), progress: shown(round.progress) })),
    summary: summaryOf(tally, mode, failed),
    ending: clipped(diagnosed(diagnostics, session.loaded.secretVariables) + success),
  };
}

async function statesText({ roots }: Session): Promise<string> {
  let text = "";
  for (const { name, engine, store } of roots) {
    const { schemas } = await engine.schemas(store.state);
    if (name !== undefined) text += `\n${paint(STYLE, "bold", `Root ${name}`)}\n\n`;
    text += stateText(store.state, schemas, STYLE);
  }
  return clipped(text);
}

export async function apply(project: Project, mode: PlanMode): Promise<Applied | Answer> {
  const loaded = load(project.files);
  const mistakes = [...loaded.diagnostics, ...(mode === "destroy" ? [] : missingConfiguration(loaded))];
  if (hasErrors(mistakes)) return refusal(mistakes, loaded.secretVariables);
  let names = loaded.roots.map(({ name }) => name);
  if (names.length > 1) {
    // Only their plans tell which root reads which.
    const { plans, diagnostics } = await Session.with(project, loaded, planRoots);
    if (!plans) return refusal(diagnostics, loaded.secretVariables);
    names = plans.map(({ root }) => root.name);
    if (mode === "destroy") names.reverse();
  }
  const byBlocks = await Session.with(project, loaded, (session) => run(session, names, { mode, order: "blocks" }));
  return Session.with(project, loaded, async (session) => ({
    run: await run(session, names, { mode, order: loaded.order }),
    byBlocks,
    world: session.world(),
    stateText: await statesText(session),
  }));
}
