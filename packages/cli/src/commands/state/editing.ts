import type { StateSession } from "@swale/state";
import type { StateEditFlag } from "../../catalog/flag-tables.ts";
import { openBackendOrFile, withState } from "../../project/backend/open.ts";
import { readStateBlocks } from "../../project/configuration.ts";
import type { Context } from "../context.ts";
import { lockRequest } from "../operation/options.ts";
import { variableFlags } from "../variables.ts";

export interface StatePlace {
  readonly state: string | undefined;
  readonly stateOut?: string | undefined;
  readonly backup: string | undefined;
}

/** Locks the workspace's state, or a file, for a change by hand. A local one gets a backup that no apply replaces. */
export function editState<T>(
  context: Context<StateEditFlag>,
  operation: string,
  use: (session: StateSession) => Promise<T>,
  { state, stateOut, backup }: StatePlace = {
    state: context.flags.text("state"),
    backup: context.flags.text("backup"),
  },
): Promise<T> {
  const { project, flags } = context;
  const paths = { state, stateOut, backup: backup === "-" ? undefined : backup, datedBackup: true };
  const backend = openBackendOrFile(project, readStateBlocks(project, variableFlags(flags)), paths);
  return withState(project, backend, { access: "write", lock: lockRequest(context, operation) }, use);
}
