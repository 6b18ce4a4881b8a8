import { helpersOf, withHelpers, type Configuration, type LocateModule, type TestFile } from "@swale/config";
import { installModules, recordModules } from "@swale/install";
import { printable } from "@swale/render";
import type { GET_FLAGS, VariableFlagName } from "../../catalog/flag-tables.ts";
import { loadFolder, readConfiguration } from "../../project/configuration.ts";
import { check } from "../../project/refusal.ts";
import { loadTestsOf, readTests } from "../../project/tests.ts";
import type { Context } from "../context.ts";
import { variableFlags } from "../variables.ts";
import { installSettings, type InstallSettings } from "./settings.ts";

type ModulesContext = Context<VariableFlagName | "test-directory">;

/** A root module with all that it calls, and its tests. */
export interface Tested {
  readonly configuration: Configuration;
  readonly files: readonly TestFile[];
}

export function readTested({ project, flags }: ModulesContext): Tested {
  const configuration = readConfiguration(project, variableFlags(flags));
  return { configuration, files: readTests(project, configuration, flags.text("test-directory")).files };
}

/** Downloads what is missing, the tests' helper modules included. */
export async function getModules(
  context: ModulesContext,
  { network }: InstallSettings,
  upgrade: boolean,
): Promise<Tested> {
  const { project, view } = context;
  const variables = variableFlags(context.flags);
  let started = false;
  const report = (line: string): void => {
    if (!started) view.note(upgrade ? "Upgrading modules..." : "Initializing modules...", "bold");
    started = true;
    view.note(printable(line));
  };
  const options = { network, upgrade, report };
  const load = (locate: LocateModule): Configuration => {
    const { configuration } = loadFolder(project, variables, locate);
    const { files } = loadTestsOf(project, configuration, context.flags.text("test-directory"), locate);
    return withHelpers(configuration, files);
  };
  const { diagnostics } = await installModules(project, load, options);
  check(diagnostics, project.report);
  const { configuration, files } = readTested(context);
  const helpers = helpersOf(files);
  for (const { path, directory } of configuration.modules.slice(1)) report(`- ${path.join(".")} in ${directory}`);
  for (const helper of helpers) report(`- ${helper.path.join(".")} in ${helper.configuration.root.directory}`);
  recordModules(project, configuration, helpers);
  return { configuration, files };
}

export async function get(context: Context<keyof typeof GET_FLAGS>): Promise<number> {
  await getModules(context, installSettings(context), context.flags.on("update"));
  return 0;
}
