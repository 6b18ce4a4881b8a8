import { collectVariables, loadConfiguration, loadSettings, loadSnapshot } from "@swale/config";
import type { CollectedVariables, Configuration, Module, VariableFlag } from "@swale/config";
import type { Plan } from "@swale/engine";
import { defaultHost } from "@swale/eval";
import { installedModules } from "@swale/install";
import type { StateBlocks } from "./backend/settings.ts";
import { configurationFiles, functionFiles } from "./files.ts";
import type { Project } from "./project.ts";
import { check } from "./refusal.ts";

export function givenVariables(project: Project, root: Module, flags: readonly VariableFlag[]): CollectedVariables {
  return collectVariables(root, {
    environment: project.environment,
    files: configurationFiles(project.directory),
    flags,
  });
}

/** Loads the folder's modules. Variables are read only if a module's source needs one. */
export function readConfiguration(project: Project, flags: readonly VariableFlag[]): Configuration {
  const { directory, environment, workspace, workingDirectory } = project;
  let early: CollectedVariables | undefined;
  const { configuration, diagnostics } = loadConfiguration(configurationFiles(directory), {
    variables: (root) => (early = givenVariables(project, root, flags)).values,
    locateModule: installedModules(project),
    host: defaultHost({ files: functionFiles(directory, environment) }),
    cwd: workingDirectory,
    workspace,
  });
  project.loaded(configuration);
  check([...diagnostics, ...(early?.diagnostics.filter(({ severity }) => severity === "error") ?? [])], project.report);
  return configuration;
}

/** Enough to find the state, which works while the rest of the configuration has mistakes. */
export function readStateBlocks(project: Project): StateBlocks {
  const { diagnostics, ...blocks } = loadSettings(configurationFiles(project.directory));
  check(diagnostics, project.report);
  return blocks;
}

/** The configuration that a saved plan was made from, whatever the folder holds now. */
export function configurationOf(project: Project, plan: Plan): Configuration {
  const { configuration, diagnostics } = loadSnapshot(plan.configuration);
  project.loaded(configuration);
  // Its warnings were shown with the plan.
  check(diagnostics, () => {});
  return configuration;
}
