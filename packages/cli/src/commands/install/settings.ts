import { readCliConfig, type CliConfig } from "@swale/install";
import { printable } from "@swale/render";
import type { Steps } from "../../operations/init/modules.ts";
import { check } from "../../project/refusal.ts";
import type { View } from "../../terminal/view.ts";
import type { Context } from "../context.ts";

export interface InstallSettings extends CliConfig {
  readonly report: (line: string) => void;
}

export function stepsIn(view: View): Steps {
  return { heading: (text) => view.note(text, "bold"), line: (text) => view.note(printable(text)) };
}

/** The CLI configuration, with a way to tell the user of each step. */
export function installSettings({ project, view }: Context<never>): InstallSettings {
  const config = readCliConfig(project.directory, project.environment, project.signal);
  check(config.diagnostics, project.report);
  return { ...config, report: (line) => view.note(printable(`- ${line}`)) };
}
