import { readCliConfig, type CliConfig } from "@swale/install";
import { printable } from "@swale/render";
import { check } from "../../project/refusal.ts";
import type { Context } from "../context.ts";

export interface InstallSettings extends CliConfig {
  readonly report: (line: string) => void;
}

/** The CLI configuration, with a way to tell the user of each step. */
export function installSettings({ project, view }: Context<never>): InstallSettings {
  const config = readCliConfig(project.directory, project.environment, project.signal);
  check(config.diagnostics, project.report);
  return { ...config, report: (line) => view.note(printable(`- ${line}`)) };
}
