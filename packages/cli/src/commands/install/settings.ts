import type { CliConfig, RegistryHints } from "@swale/install";
import { check, cliConfigOf, earlyState, networkFor, registryHints, type Steps } from "@swale/project";
import { printable } from "@swale/render";
import { watchInterrupts } from "../../terminal/interrupts.ts";
import type { View } from "../../terminal/view.ts";
import type { Context } from "../context.ts";

/** The CLI configuration, and where an installation reports its steps. */
export interface InstallSettings extends CliConfig {
  readonly registryHints: RegistryHints;
  readonly report: (line: string) => void;
}

/** Shows an installation's progress in a view. */
export function stepsIn(view: View): Steps {
  return {
    stage: ({ heading, code }) => view.note(heading, "bold", code),
    line: (text) => view.note(printable(text)),
  };
}

/**
 * A context in which a signal stops the downloads and removes what they have written, instead of ending the process.
 */
export function interruptible<Name extends string>(context: Context<Name>): Context<Name> {
  return { ...context, project: { ...context.project, signal: watchInterrupts(context.terminal, context.view) } };
}

/** The CLI configuration, with a way to tell the user of each step. */
export function installSettings({ project, view }: Context<never>): InstallSettings {
  const config = cliConfigOf(project);
  check(config.diagnostics, project.report);
  const hints = registryHints(project, () => earlyState(project, []));
  const network = networkFor(project, config.network, []);
  return { ...config, network, registryHints: hints, report: (line) => view.note(printable(`- ${line}`)) };
}
