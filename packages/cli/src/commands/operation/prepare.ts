import type { Configuration } from "@swale/config";
import type { Engine, PlanOptions, VariableValues } from "@swale/engine";
import type { InstalledProvider } from "@swale/install";
import type { StateSession } from "@swale/state";
import type { PlanningFlag } from "../../catalog/flag-tables.ts";
import { openBackend, withState, type ProjectBackend } from "../../project/backend/open.ts";
import { stateBlocksOf } from "../../project/configuration.ts";
import { readValidated, withEngine } from "../../project/engine.ts";
import { refuse } from "../../project/refusal.ts";
import type { Context } from "../context.ts";
import { gatherVariables, variableFlags } from "../variables.ts";
import { stateAccess, statePaths } from "./options.ts";

export interface Prepared {
  readonly engine: Engine;
  readonly backend: ProjectBackend;
  readonly session: StateSession;
  readonly providers: readonly InstalledProvider[];
  readonly variables: VariableValues;
}

function requireFiles({ root }: Configuration, { mode }: PlanOptions): void {
  if (root.files.length > 0 || mode === "destroy") return;
  const detail =
    "This folder has no .tf file, and a plan for it would delete everything in the state. " +
    "If you mean that, use -destroy. Otherwise go to the configuration's folder, or name it with -chdir.";
  refuse("No configuration files", detail);
}

/** Loads the folder, asks for missing variables, locks the state and finds the providers, for as long as `use` runs. */
export async function withPrepared<T>(
  context: Context<PlanningFlag>,
  operation: "Plan" | "Apply",
  options: PlanOptions,
  use: (prepared: Prepared) => Promise<T>,
): Promise<T> {
  const { project, flags } = context;
  const access = stateAccess(context, operation);
  const configuration = await readValidated(project, variableFlags(flags));
  requireFiles(configuration, options);
  // Questions come before the lock, so nobody waits for someone who is looking up a value.
  const variables = await gatherVariables(context, configuration.root);
  const backend = openBackend(project, stateBlocksOf(project, configuration.root, variables), statePaths(flags));
  return withState(project, backend, access, (session) =>
    withEngine(
      project,
      configuration,
      session.state,
      (engine, providers) => use({ engine, backend, session, providers, variables }),
      backend.encryption,
    ),
  );
}
