import { formatInstance } from "@swale/addresses";
import type { Remains, RunDetail, Teardown, TestEvent, TestStatus } from "@swale/engine";
import { hasErrors, type Diagnostic } from "@swale/syntax";
import { diagnosticsText, type DiagnosticOptions } from "../diagnostics/text.ts";
import { planText } from "../plan/text.ts";
import { stateText } from "../state/text.ts";
import { printableLine } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";
import { wrap } from "../text/wrap.ts";
import { statusWord, summaryOf, type Printed, type TestReporter } from "./reporter.ts";

const INKS = { pass: "green", fail: "red", skip: "gray" } as const;

/** A test suite's progress for people, in Terraform's lines. */
export class TestText implements TestReporter {
  readonly #style: Style;
  readonly #options: DiagnosticOptions;

  constructor(style: Style, options: DiagnosticOptions = {}) {
    this.#style = style;
    this.#options = options;
  }

  event(event: TestEvent): Printed[] {
    switch (event.type) {
      case "file-start":
      case "file-teardown": {
        const doing = event.type === "file-start" ? "in progress" : "tearing down";
        return [{ text: `${printableLine(event.file)}... ${paint(this.#style, "gray", doing)}\n` }];
      }
      case "run-complete": {
        const { name, status, detail, diagnostics } = event.result;
        const shown = detail ? `\n${this.#detail(detail).replace(/^\n+/, "")}\n` : "";
        return [{ text: `  run "${name}"... ${this.#status(status)}\n${shown}` }, ...this.#diagnostics(diagnostics)];
      }
      case "teardown-complete":
        return this.#teardown(event.result);
      case "file-complete": {
        const { path, status, diagnostics } = event.result;
        return [{ text: `${printableLine(path)}... ${this.#status(status)}\n` }, ...this.#diagnostics(diagnostics)];
      }
      case "suite-complete": {
        const { verdict, counts } = summaryOf(event.result);
        return [{ text: `\n${paint(this.#style, INKS[statusWord(event.result.status)], verdict)} ${counts}\n` }];
      }
      default:
        return [];
    }
  }

  tick(): Printed[] {
    return [];
  }

  abandoned(remains: readonly Remains[]): Printed[] {
    return remains.map((each) => this.#left(each));
  }

  #status(status: TestStatus): string {
    return paint(this.#style, INKS[statusWord(status)], statusWord(status));
  }

  #detail({ plan, state, schemas }: RunDetail): string {
    return plan ? planText(plan, schemas, this.#style) : stateText(state, schemas, this.#style);
  }

  #diagnostics(list: readonly Diagnostic[]): Printed[] {
    return (["warning", "error"] as const).map((wanted) => {
      const chosen = list.filter(({ severity }) => severity === wanted);
      return { text: diagnosticsText(chosen, this.#style, this.#options), isError: wanted === "error" };
    });
  }

  #teardown(teardown: Teardown): Printed[] {
    const { file, run, diagnostics, objects } = teardown;
    const heading = `Swale encountered an error destroying resources created while executing ${printableLine(file)}/${run}.`;
    return [
      ...(hasErrors(diagnostics) ? [{ text: `${wrap(heading, this.#style.width)}\n`, isError: true }] : []),
      ...this.#diagnostics(diagnostics),
      ...(objects.length > 0 ? [this.#left(teardown)] : []),
    ];
  }

  #left({ file, run, objects }: Remains): Printed {
    const heading = `Swale left the following resources in state after executing ${printableLine(file)}/${run}, and they need to be cleaned up manually:`;
    const lines = objects.map(
      ({ address, deposed }) => `  - ${printableLine(formatInstance(address))}${deposed ? ` (${deposed})` : ""}\n`,
    );
    return { text: `\n${wrap(heading, this.#style.width)}\n${lines.join("")}`, isError: true };
  }
}
