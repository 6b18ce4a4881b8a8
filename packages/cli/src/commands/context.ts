import { openSync } from "node:fs";
import { resolve } from "node:path";
import type { Flags } from "../arguments/flags.ts";
import type { Invocation, Manner, Run } from "../catalog/command.ts";
import { explain } from "../project/explain.ts";
import { openProject, type Project } from "../project/project.ts";
import { watchInterrupts } from "../terminal/interrupts.ts";
import { Output } from "../terminal/output.ts";
import { prompter, type Ask } from "../terminal/prompt.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { JsonView, TextView, type View } from "../terminal/view.ts";

/** What a command that works on a root module is given. */
export interface Context<Name extends string> extends Invocation<Name> {
  readonly project: Project;
  readonly view: View;
  /** Undefined where questions are turned off. */
  readonly ask: Ask | undefined;
  /** Whether a person is likely to read advice on what to run next. */
  readonly advise: boolean;
}

function chooseView({ flags, terminal, environment }: Invocation<never>, manner: Manner): View {
  const style = { color: !flags.find("no-color") && !environment.NO_COLOR, width: terminal.width };
  if ((manner === "stream" || manner === "operation") && flags.find("json")) return new JsonView(terminal, style);
  return new TextView(terminal, style, {
    dataOnly: manner === "data" || manner === "query",
    compactWarnings: flags.find("compact-warnings") ?? false,
    consolidateWarnings: flags.find("consolidate-warnings") ?? true,
    consolidateErrors: flags.find("consolidate-errors") ?? false,
  });
}

export function mayAsk(flags: Flags<never>, { TF_INPUT = "" }: NodeJS.ProcessEnv): boolean {
  return flags.find("input") === true && !flags.find("json") && !/^(?:0|f|false)$/i.test(TF_INPUT);
}

function logger(terminal: Terminal, directory: string, { TF_LOG, TF_LOG_PATH }: NodeJS.ProcessEnv): Project["log"] {
  if (!TF_LOG || TF_LOG.toLowerCase() === "off") return undefined;
  if (!TF_LOG_PATH) return (text) => terminal.printError(text);
  const log = new Output(openSync(resolve(directory, TF_LOG_PATH), "a", 0o600));
  return (text) => {
    log.write(text);
    log.flush();
  };
}

export async function runInContext<Name extends string>(
  invocation: Invocation<Name>,
  manner: Manner,
  run: Run<Name>,
): Promise<number> {
  const { flags, terminal, environment, directory } = invocation;
  const view = chooseView(invocation, manner);
  // Other commands hold nothing that needs saving, so a signal simply ends them.
  const signal = manner === "operation" || manner === "query" ? watchInterrupts(terminal, view) : undefined;
  try {
    const project = openProject({
      directory,
      workingDirectory: process.cwd(),
      environment,
      signal,
      report: (diagnostics) => view.diagnostics(diagnostics),
      loaded: ({ root }) => view.keepSecretsOf(root.variables.values()),
      emit: (event) => (manner === "query" ? undefined : view.event(event)),
      log: logger(terminal, directory, environment),
    });
    // A question would go into the pipe that takes the data.
    const ask =
      signal && manner !== "query" && mayAsk(flags, environment) ? prompter(terminal, view.style, signal) : undefined;
    const advise = view instanceof TextView && !environment.TF_IN_AUTOMATION;
    return await run({ ...invocation, project, view, ask, advise });
  } catch (fault) {
    view.diagnostics(explain(fault));
    return 1;
  }
}
