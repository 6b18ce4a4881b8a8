import { readCliConfig, type CliConfig } from "@swale/install";
import { printable } from "@swale/render";
import type { Stage, Steps } from "../../operations/init/steps.ts";
import { check } from "../../project/refusal.ts";
import { watchInterrupts } from "../../terminal/interrupts.ts";
import type { View } from "../../terminal/view.ts";
import type { Context } from "../context.ts";

export interface InstallSettings extends CliConfig {
  readonly report: (line: string) => void;
}

/** Each with Terraform's code for it in the event stream. */
const HEADINGS: Readonly<Record<Stage, readonly [string, string]>> = {
  modules: ["Initializing modules...", "initializing_modules_message"],
  upgrade: ["Upgrading modules...", "upgrading_modules_message"],
  backend: ["Initializing the backend...", "initializing_backend_message"],
  providers: ["Initializing provider plugins...", "initializing_provider_plugin_from_config_message"],
};

export function stepsIn(view: View): Steps {
  return {
    stage: (stage) => view.note(HEADINGS[stage][0], "bold", HEADINGS[stage][1]),
    line: (text) => view.note(printable(text)),
  };
}

/** A signal then stops the downloads and removes what they have written, and does not just end the process. */
export function interruptible<Name extends string>(context: Context<Name>): Context<Name> {
  return { ...context, project: { ...context.project, signal: watchInterrupts(context.terminal, context.view) } };
}

/** The CLI configuration, with a way to tell the user of each step. */
export function installSettings({ project, view }: Context<never>): InstallSettings {
  const config = readCliConfig(project.directory, project.environment, project.signal);
  check(config.diagnostics, project.report);
  return { ...config, report: (line) => view.note(printable(`- ${line}`)) };
}
