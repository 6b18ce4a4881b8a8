import { configurationUnderTest, runOrder, type TestFile, type TestRun, type UnderTest } from "@swale/config";
import { defaultHost } from "@swale/eval";
import { Limiter } from "@swale/graph";
import { hasErrors } from "@swale/syntax";
import { converge } from "../rounds/converge.ts";
import type { Host } from "../model/host.ts";
import { required } from "../support/collections.ts";
import { Report } from "../support/report.ts";
import { validate } from "../validate/validate.ts";
import { execute, type Executed } from "./execute.ts";
import { FileValues } from "./file-values.ts";
import type { FileResult, Remains, RunResult, Teardown, TesterOptions, TestStatus } from "./model.ts";
import { runVariables, type RunVariables } from "./run-variables.ts";
import { objectsIn, statesOf, type Maker, type TestState } from "./states.ts";
import { RunSubstitutes } from "./substitutes.ts";
import type { Workbench, Workshop } from "./workbench.ts";

/** Each run that is under way has provider processes of its own. */
const MAX_PARALLEL_RUNS = 10;

/** The status of a whole. Something that has no parts has passed. */
export function worstOf(statuses: readonly TestStatus[]): TestStatus {
  return (["error", "fail", "pass", "skip"] as const).find((status) => statuses.includes(status)) ?? "pass";
}

/** Runs one test file: its runs, and then the teardown of its states. */
export class FileRunner {
  readonly #file: TestFile;
  readonly #host: Host;
  readonly #workshop: Workshop;
  readonly #options: TesterOptions;
  readonly #values: FileValues;
  readonly #states: ReadonlyMap<string, TestState>;

  constructor(file: TestFile, host: Host, workshop: Workshop, options: TesterOptions) {
    this.#file = file;
    this.#host = host;
    this.#workshop = workshop;
    this.#states = statesOf(file.runs);
    this.#options = options;
    const functions = defaultHost({ files: host.files, now: () => host.now(), planTimestamp: host.now() });
    this.#values = new FileValues(file, options.given, functions);
  }

  async run(): Promise<FileResult> {
    const { path: file, warnings } = this.#file;
    const { emit } = this.#options;
    const runs: RunResult[] = [];
    const teardowns: Teardown[] = [];
    emit({ type: "file-start", file });
    const started = this.#start();
    const ended = Promise.allSettled(started);
    try {
      for (const pending of started) {
        const result = await pending;
        runs.push(result);
        emit({ type: "run-complete", file, result });
      }
    } finally {
      // Invariant: whatever ends the runs, even a bug, what they made is destroyed or named.
      await ended;
      if (started.length > 0) emit({ type: "file-teardown", file });
      for (const state of this.#states.values()) {
        if (state.maker && objectsIn(state).length > 0) teardowns.push(await this.#tearDown(state, state.maker));
      }
    }
    const isClean = teardowns.every(({ objects, diagnostics }) => objects.length === 0 && !hasErrors(diagnostics));
    const status = isClean ? worstOf(runs.map((run) => run.status)) : "error";
    const result = { path: file, status, runs, teardowns, diagnostics: warnings };
    emit({ type: "file-complete", result });
    return result;
  }

  remains(): Remains[] {
    return [...this.#states.values()].flatMap((state) => {
      const objects = objectsIn(state);
      return state.maker && objects.length > 0 ? { file: this.#file.path, run: state.maker.run.name, objects } : [];
    });
  }

  /** Each run's result, in the file's order. After an error no further run starts. */
  #start(): Promise<RunResult>[] {
    const results = new Map<TestRun, Promise<RunResult>>();
    const limiter = new Limiter(MAX_PARALLEL_RUNS);
    let hasErred = false;
    const attempt = async (run: TestRun): Promise<RunResult> => {
      if (hasErred || this.#host.signal?.aborted) return skipped(run);
      const result = await this.#run(run);
      hasErred ||= result.status === "error";
      return result;
    };
    for (const [run, earlier] of runOrder(this.#file.runs)) {
      const ready = Promise.all(earlier.map((each) => required(results.get(each), "an earlier run")));
      results.set(
        run,
        ready.then(() => limiter.run(() => attempt(run))),
      );
    }
    return [...results.values()];
  }

  #stateOf({ stateKey }: TestRun): TestState {
    return required(this.#states.get(stateKey), "a run's state");
  }

  async #run(run: TestRun): Promise<RunResult> {
    const start = this.#host.now();
    this.#options.emit({ type: "run-start", file: this.#file.path, run: run.name });
    const state = this.#stateOf(run);
    const underTest = configurationUnderTest(this.#file, run);
    const report = new Report();
    const variables = runVariables(run, this.#values);
    report.add([...underTest.diagnostics, ...variables.diagnostics]);

    const { status, diagnostics, plan, outputs, schemas } = await this.#workshop.use(
      underTest,
      true,
      async (bench) => ({
        ...(await this.#carryOut(bench, run, underTest, variables, report)),
        schemas: bench.schemas,
      }),
    );
    report.add(diagnostics);
    if (outputs) this.#values.finish(run, outputs);
    const { configuration } = underTest;
    const planned = run.command === "plan" ? plan : undefined;
    return {
      name: run.name,
      status,
      diagnostics: report.sorted(),
      assertions: run.asserts.length,
      time: { start, end: this.#host.now() },
      detail:
        this.#options.verbose && plan
          ? { plan: planned, state: state.store.state.clone(), configuration, schemas }
          : undefined,
    };
  }

  async #carryOut(
    bench: Workbench,
    run: TestRun,
    underTest: UnderTest,
    variables: RunVariables,
    report: Report,
  ): Promise<Executed> {
    const [values, state] = [this.#values, this.#stateOf(run)];
    const substitute = (duringPlan: boolean): RunSubstitutes =>
      new RunSubstitutes({
        providers: underTest.providers,
        overrides: [run.overrides, this.#file.overrides],
        scope: (node) => values.scope(node, variables.lookup),
        schemas: bench.schemas,
        seed: [this.#host.now(), this.#file.path, run.name].join(),
        duringPlan,
        rewrites: this.#file.isOpenTofu,
      });
    const broken = { status: "error", diagnostics: [] } as const;
    if (report.failed) return broken;
    const substitutes = substitute(false);
    report.add(substitutes.diagnostics);
    const context = await bench.context(underTest.configuration, substitutes, state.store.state, report);
    if (!report.failed) await validate(context, report);
    if (report.failed) return broken;

    const execution = {
      run,
      context,
      variables,
      store: state.store,
      runs: values.run,
      order: this.#options.order,
      parallelism: this.#options.parallelism,
      failedReads: bench.failedReads,
      applying: (): void => {
        state.maker = { run, underTest, substitutes, variables: variables.inputs };
      },
    };
    const executed = await execute(execution);
    if (run.command === "apply" || !executed.undecided || !substitutes.leftUnknown) return executed;
    // Terraform stops here. In OpenTofu made-up values are known in the plan, and its tests rely on that.
    return execute({ ...execution, context: { ...context, substitutes: substitute(true) } });
  }

  async #tearDown(state: TestState, { run, underTest, substitutes, variables }: Maker): Promise<Teardown> {
    const { emit, order, parallelism } = this.#options;
    const { store } = state;
    const place = { file: this.#file.path, run: run.name };
    emit({ type: "teardown-start", ...place });
    const report = new Report();
    await this.#workshop.use(underTest, false, async (bench) => {
      const context = await bench.context(underTest.configuration, substitutes, store.state, report);
      if (report.failed) return;
      const options = { store, variables, order, approve: async () => true, ...(parallelism && { parallelism }) };
      report.add((await converge(context, { ...options, mode: "destroy" }, new Report())).diagnostics);
    });
    const result = { ...place, objects: objectsIn(state), diagnostics: report.sorted() };
    emit({ type: "teardown-complete", result });
    return result;
  }
}

function skipped({ name, asserts }: TestRun): RunResult {
  return { name, status: "skip", diagnostics: [], assertions: asserts.length };
}
