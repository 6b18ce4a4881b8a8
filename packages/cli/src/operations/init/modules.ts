import { helpersOf, withHelpers } from "@swale/config";
import type { Configuration, LocateModule, TestFile, VariableFlag } from "@swale/config";
import { installModules, recordModules, type CliConfig } from "@swale/install";
import { loadFolder, readConfiguration } from "../../project/configuration.ts";
import type { Project } from "../../project/project.ts";
import { check } from "../../project/refusal.ts";
import { loadTestsOf, readTests } from "../../project/tests.ts";

/** Tells of an installation's progress. A line may hold a server's or a configuration's text. */
export interface Steps {
  readonly heading: (text: string) => void;
  readonly line: (text: string) => void;
}

export interface TestedRequest {
  readonly variables: readonly VariableFlag[];
  readonly testDirectory?: string | undefined;
}

/** A root module with all that it calls, and its tests. */
export interface Tested {
  readonly configuration: Configuration;
  readonly files: readonly TestFile[];
}

export function loadTested(project: Project, { variables, testDirectory }: TestedRequest): Tested {
  const configuration = readConfiguration(project, variables);
  return { configuration, files: readTests(project, configuration, testDirectory).files };
}

export interface ModulesRequest extends TestedRequest {
  readonly upgrade: boolean;
  readonly steps: Steps;
}

/** Downloads what is missing, the tests' helper modules included. */
export async function initModules(
  project: Project,
  { network }: CliConfig,
  { variables, testDirectory, upgrade, steps }: ModulesRequest,
): Promise<Tested> {
  let started = false;
  const report = (line: string): void => {
    if (!started) steps.heading(upgrade ? "Upgrading modules..." : "Initializing modules...");
    started = true;
    steps.line(line);
  };
  const options = { network, upgrade, report };
  const load = (locate: LocateModule): Configuration => {
    const { configuration } = loadFolder(project, variables, locate);
    const { files } = loadTestsOf(project, configuration, testDirectory, locate);
    return withHelpers(configuration, files);
  };
  const { diagnostics } = await installModules(project, load, options);
  check(diagnostics, project.report);
  const { configuration, files } = loadTested(project, { variables, testDirectory });
  const helpers = helpersOf(files);
  for (const { path, directory } of configuration.modules.slice(1)) report(`- ${path.join(".")} in ${directory}`);
  for (const helper of helpers) report(`- ${helper.path.join(".")} in ${helper.configuration.root.directory}`);
  recordModules(project, configuration, helpers);
  return { configuration, files };
}
