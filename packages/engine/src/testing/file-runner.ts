import { configurationUnderTest, type TestFile, type TestRun, type UnderTest } from "@swale/config";
import { defaultHost } from "@swale/eval";
import { hasErrors } from "@swale/syntax";
import { converge } from "../apply/rounds.ts";
import type { Host } from "../model/host.ts";
import { Report } from "../support/report.ts";
import { validate } from "../validate/validate.ts";
import { execute, type Executed } from "./execute.ts";
import { FileValues } from "./file-values.ts";
import type { FileResult, Remains, RunResult, Teardown, TesterOptions, TestStatus } from "./model.ts";
import { runVariables, type RunVariables } from "./run-variables.ts";
import { objectsIn, TestStates, type Maker, type TestState } from "./states.ts";
import { RunSubstitutes } from "./substitutes.ts";
import type { Workbench } from "./workbench.ts";

/** The status of a whole. Something that has no parts has passed. */
export function worstOf(statuses: readonly TestStatus[]): TestStatus {
  return (["error", "fail", "pass", "skip"] as const).find((status) => statuses.includes(status)) ?? "pass";
}

/** Runs one test file: its runs in turn, and then the teardown of its states. */
export class FileRunner {
  readonly #file: TestFile;
  readonly #host: Host;
  readonly #bench: Workbench;
  readonly #options: TesterOptions;
  readonly #values: FileValues;
  readonly #states = new TestStates();

  constructor(file: TestFile, host: Host, bench: Workbench, options: TesterOptions) {
    this.#file = file;
    this.#host = host;
    this.#bench = bench;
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
    try {
      for (const run of this.#file.runs) {
        const isSkipped = this.#host.signal?.aborted || runs.some(({ status }) => status === "error");
        const result = isSkipped ? skipped(run) : await this.#run(run);
        runs.push(result);
        emit({ type: "run-complete", file, result });
      }
    } finally {
      // Invariant: whatever ends the runs, even a bug, what they made is destroyed or named.
      if (this.#file.runs.length > 0) emit({ type: "file-teardown", file });
      for (const state of this.#states.inTeardownOrder()) {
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
    return this.#states.inTeardownOrder().flatMap((state) => {
      const objects = objectsIn(state);
      return state.maker && objects.length > 0 ? { file: this.#file.path, run: state.maker.run.name, objects } : [];
    });
  }

  async #run(run: TestRun): Promise<RunResult> {
    const start = this.#host.now();
    this.#options.emit({ type: "run-start", file: this.#file.path, run: run.name });
    const state = this.#states.use(run.stateKey);
    const underTest = configurationUnderTest(this.#file, run);
    const { schemas } = this.#bench;
    const report = new Report();
    this.#values.runsRead.clear();
    const variables = runVariables(run, this.#values);
    report.add([...underTest.diagnostics, ...variables.diagnostics]);

    const { status, diagnostics, plan, outputs } = await this.#bench.use(underTest, true, () =>
      this.#carryOut(run, underTest, variables, report),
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

  async #carryOut(run: TestRun, underTest: UnderTest, variables: RunVariables, report: Report): Promise<Executed> {
    const [bench, values, state] = [this.#bench, this.#values, this.#states.get(run.stateKey)];
    const substitute = (early: boolean): RunSubstitutes =>
      new RunSubstitutes({
        providers: underTest.providers,
        overrides: [run.overrides, this.#file.overrides],
        scope: (node) => values.scope(node, variables.lookup),
        schemas: bench.schemas,
        seed: [this.#host.now(), this.#file.path, run.name].join(),
        early,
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
      parallelism: this.#options.parallelism,
      failedReads: bench.failedReads,
      applying: (): void => {
        state.maker = { run, underTest, substitutes, variables: variables.inputs };
        for (const { name, stateKey } of this.#file.runs)
          if (values.runsRead.has(name)) state.sources.add(this.#states.get(stateKey));
      },
    };
    const executed = await execute(execution);
    if (run.command === "apply" || !executed.undecided || !substitutes.heldBack) return executed;
    // Terraform stops here. In OpenTofu made-up values are known in the plan, and its tests rely on that.
    return execute({ ...execution, context: { ...context, substitutes: substitute(true) } });
  }

  async #tearDown(state: TestState, { run, underTest, substitutes, variables }: Maker): Promise<Teardown> {
    const { emit, parallelism } = this.#options;
    const { store } = state;
    const place = { file: this.#file.path, run: run.name };
    emit({ type: "teardown-start", ...place });
    const report = new Report();
    await this.#bench.use(underTest, false, async () => {
      const context = await this.#bench.context(underTest.configuration, substitutes, store.state, report);
      if (report.failed) return;
      const options = { store, variables, approve: async () => true, ...(parallelism && { parallelism }) };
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
