import { resolve } from "node:path";
import type { InstanceAddress } from "@swale/addresses";
import { folderBackend } from "../backend/open.ts";
import { requireLocalRuns, requireLocalRunsEarly } from "../backend/remote-runs.ts";
import { check, refuse } from "../failures/refusal.ts";
import { readConfiguration } from "../folder/configuration.ts";
import type { Project } from "../folder/project.ts";
import { requireKnownInputs } from "../folder/unknown-inputs.ts";
import { accessFor, variableValues, type Inputs } from "../session/inputs.ts";
import { withSession } from "../session/session.ts";

interface ImportRequest {
  readonly address: InstanceAddress;
  readonly id: string;
  readonly parallelism: number | undefined;
  /** Another folder to take the configuration from. The backend and the installed providers stay the project's. */
  readonly configurationFolder?: string | undefined;
}

/** Puts an existing object into the state, at an address that the configuration declares. */
export function importIntoState(
  project: Project,
  inputs: Inputs,
  { configurationFolder = ".", ...object }: ImportRequest,
): Promise<void> {
  return withSession(project, async (session) => {
    const source = { ...project, directory: resolve(project.directory, configurationFolder) };
    const configuration = readConfiguration(source, inputs.variables);
    if (configuration.root.files.length === 0)
      refuse(
        "No configuration files",
        "An import needs a resource block. Go to its folder, or name that with -config.",
      );
    await requireLocalRunsEarly(project, configuration.root, inputs.variables);
    const variables = await variableValues(project, inputs, configuration.root);
    requireKnownInputs(variables);
    const backend = folderBackend(project, inputs.variables, inputs.paths);
    await requireLocalRuns(project, backend);
    const store = await session.openState(backend, accessFor(inputs.lock, "Apply"));
    const engine = await session.openEngine(configuration, store.state, backend.encryption);
    check(await engine.import({ ...object, store, variables }), project.report);
  });
}
