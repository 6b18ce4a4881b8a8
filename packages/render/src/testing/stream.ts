import { formatInstance } from "@swale/addresses";
import type { Remains, RunResult, TestEvent } from "@swale/engine";
import { sortDiagnostics, type Diagnostic } from "@swale/syntax";
import type { WritableJson } from "@swale/values";
import { diagnosticJson, type ExcerptOptions } from "../json/diagnostics.ts";
import { documentText, type Members } from "../json/document.ts";
import { detailJson } from "./detail-json.ts";
import { countRuns, statusWord, summaryOf, type Printed, type TestReporter } from "./reporter.ts";

const PROGRESS_MS = 2000;

interface Place {
  readonly file?: string;
  readonly run?: string;
}

interface Busy {
  readonly place: Place;
  readonly tearsDown: boolean;
  readonly since: number;
  told: number;
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function objectsJson({ objects }: Remains): Members[] {
  return objects.map(({ address, deposed }) => ({ instance: formatInstance(address), deposed_key: deposed }));
}

/** Terraform's `test -json` stream, after its `version` line. */
export class TestStream implements TestReporter {
  readonly #now: () => number;
  readonly #options: ExcerptOptions;
  /** By the run's name. */
  readonly #busy = new Map<string, Busy>();

  constructor(now: () => number, options: ExcerptOptions = {}) {
    this.#now = now;
    this.#options = options;
  }

  event(event: TestEvent): Printed[] {
    switch (event.type) {
      case "suite-start": {
        const files = [...event.runs].map(([path, runs]) => [path, runs.length > 0 ? runs : null] as const);
        const text = `Found ${counted(files.length, "file")} and ${counted([...event.runs.values()].flat().length, "run block")}`;
        return [this.#line("test_abstract", text, {}, Object.fromEntries(files))];
      }
      case "file-start":
        return [this.#file(event.file, "in progress", { progress: "starting" })];
      case "file-teardown":
        return [this.#file(event.file, "tearing down", { progress: "teardown" })];
      case "run-start":
      case "teardown-start": {
        const tearsDown = event.type === "teardown-start";
        this.#busy.set(event.run, { place: event, tearsDown, since: this.#now(), told: this.#now() });
        const progress = tearsDown ? "teardown" : "starting";
        return [this.#run(event, tearsDown ? "tearing down" : "in progress", { progress, elapsed: 0 })];
      }
      case "run-complete":
        this.#busy.delete(event.result.name);
        return this.#completed(event.file, event.result);
      case "teardown-complete": {
        const { result } = event;
        this.#busy.delete(result.run);
        const text = `Swale left some resources in state after executing ${result.file}/${result.run}, they need to be cleaned up manually.`;
        const left = this.#line("test_cleanup", text, result, { failed_resources: objectsJson(result) }, "error");
        return [...(result.objects.length > 0 ? [left] : []), ...this.#diagnostics(result.diagnostics, result)];
      }
      case "file-complete": {
        const { path: file, status, diagnostics } = event.result;
        const line = this.#file(file, statusWord(status), { progress: "complete", status });
        return [line, ...this.#diagnostics(diagnostics, { file })];
      }
      case "suite-complete": {
        const { verdict, counts } = summaryOf(event.result);
        const { pass: passed, fail: failed, error: errored, skip: skipped } = countRuns(event.result);
        const summary = { status: event.result.status, passed, failed, errored, skipped };
        return [this.#line("test_summary", `${verdict} ${counts}`, {}, summary)];
      }
    }
  }

  tick(): Printed[] {
    const now = this.#now();
    return [...this.#busy.values()].flatMap((busy) => {
      if (now - busy.told < PROGRESS_MS) return [];
      busy.told = now;
      const body = { progress: busy.tearsDown ? "teardown" : "running", elapsed: now - busy.since };
      return this.#run(busy.place, busy.tearsDown ? "tearing down" : "in progress", body);
    });
  }

  abandoned(remains: readonly Remains[]): Printed[] {
    const [first] = remains;
    if (!first) return [];
    const text =
      "Swale was interrupted during test execution, and may not have performed the expected cleanup operations.";
    const states = Object.fromEntries(remains.map((each) => [each.run, objectsJson(each)]));
    return [this.#line("test_interrupt", text, { file: first.file }, { states }, "error")];
  }

  #completed(file: string, { name: run, status, detail, diagnostics }: RunResult): Printed[] {
    const place = { file, run };
    const kind = detail?.plan ? "plan" : "state";
    return [
      this.#run(place, statusWord(status), { progress: "complete", status }),
      ...(detail
        ? [this.#line(`test_${kind}`, `-verbose flag enabled, printing ${kind}`, place, detailJson(detail))]
        : []),
      ...this.#diagnostics(diagnostics, place),
    ];
  }

  #file(file: string, text: string, body: Members): Printed {
    return this.#line("test_file", `${file}... ${text}`, { file }, { path: file, ...body });
  }

  #run(place: Place, text: string, body: Members): Printed {
    return this.#line("test_run", `  "${place.run}"... ${text}`, place, { path: place.file, run: place.run, ...body });
  }

  #diagnostics(list: readonly Diagnostic[], place: Place): Printed[] {
    return sortDiagnostics(list).map((each) => {
      const [title, level] = each.severity === "error" ? ["Error", "error"] : ["Warning", "warn"];
      return this.#line("diagnostic", `${title}: ${each.summary}`, place, diagnosticJson(each, this.#options), level);
    });
  }

  /** A message's body is under the name of its type. */
  #line(type: string, text: string, { file, run }: Place, body: WritableJson, level = "info"): Printed {
    const timestamp = new Date(this.#now()).toISOString().replace("Z", "000Z");
    const head = { "@level": level, "@message": text, "@module": "terraform.ui", "@testfile": file, "@testrun": run };
    return { text: documentText({ ...head, "@timestamp": timestamp, [type]: body, type }) };
  }
}
