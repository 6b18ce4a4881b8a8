import type { TestFile } from "@swale/config";
import type { Host } from "../model/host.ts";
import { FileRunner, worstOf } from "./file-runner.ts";
import type { FileResult, Remains, SuiteResult, TesterOptions } from "./model.ts";
import { Workshop } from "./workbench.ts";

/**
 * Runs test files that loaded without errors, each with states of its own in memory. Once the host's signal is aborted,
 * the current run stops, the others are skipped, and what was made is still destroyed.
 */
export class Tester {
  readonly #host: Host;
  readonly #options: TesterOptions;
  #current: FileRunner | undefined;

  constructor(host: Host, options: TesterOptions) {
    this.#host = host;
    this.#options = options;
  }

  async run(files: readonly TestFile[]): Promise<SuiteResult> {
    const { emit } = this.#options;
    emit({ type: "suite-start", runs: new Map(files.map(({ path, runs }) => [path, runs.map(({ name }) => name)])) });
    const workshop = new Workshop(this.#host);
    const results: FileResult[] = [];
    try {
      for (const file of files) {
        this.#current = new FileRunner(file, this.#host, workshop, this.#options);
        results.push(await this.#current.run());
      }
    } finally {
      await workshop.close();
    }
    const interrupted = this.#host.signal?.aborted ?? false;
    const worst = worstOf(results.map(({ status }) => status));
    // Runs that never ran have not passed.
    const isCutShort = interrupted && results.some(({ runs }) => runs.some(({ status }) => status === "skip"));
    const result = { status: isCutShort && worst !== "fail" ? "error" : worst, interrupted, files: results };
    emit({ type: "suite-complete", result });
    return result;
  }

  /** What the current file has made and not destroyed yet, for a caller that must leave at once. */
  remains(): Remains[] {
    return this.#current?.remains() ?? [];
  }
}
