import type { Configuration } from "@swale/config";
import { installModules, recordModules } from "@swale/install";
import { printable } from "@swale/render";
import type { GET_FLAGS, VariableFlagName } from "../../catalog/flag-tables.ts";
import { loadFolder, readConfiguration } from "../../project/configuration.ts";
import { check } from "../../project/refusal.ts";
import type { Context } from "../context.ts";
import { variableFlags } from "../variables.ts";
import { installSettings, type InstallSettings } from "./settings.ts";

/** Downloads what is missing, and gives the whole configuration. */
export async function getModules(
  context: Context<VariableFlagName>,
  { network }: InstallSettings,
  upgrade: boolean,
): Promise<Configuration> {
  const { project, view } = context;
  const variables = variableFlags(context.flags);
  let started = false;
  const report = (line: string): void => {
    if (!started) view.note(upgrade ? "Upgrading modules..." : "Initializing modules...", "bold");
    started = true;
    view.note(printable(line));
  };
  const options = { network, upgrade, report };
  const { diagnostics } = await installModules(
    project,
    (locate) => loadFolder(project, variables, locate).configuration,
    options,
  );
  check(diagnostics, project.report);
  const configuration = readConfiguration(project, variables);
  for (const { path, directory } of configuration.modules.slice(1)) report(`- ${path.join(".")} in ${directory}`);
  recordModules(project, configuration);
  return configuration;
}

export async function get(context: Context<keyof typeof GET_FLAGS>): Promise<number> {
  await getModules(context, installSettings(context), context.flags.on("update"));
  return 0;
}
