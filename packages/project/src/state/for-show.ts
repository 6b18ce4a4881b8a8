import { loadConfiguration, memoryFiles, type VariableFlag } from "@swale/config";
import { Engine, mayLackRecord } from "@swale/engine";
import type { State } from "@swale/state";
import { hasErrors } from "@swale/syntax";
import { readStateBlocks } from "../backend/blocks.ts";
import { encryptionOf } from "../backend/encryption.ts";
import { Refusal } from "../failures/refusal.ts";
import { givenVariables, loadFolder } from "../folder/configuration.ts";
import type { Project } from "../folder/project.ts";
import { hostOf } from "../providers/host.ts";
import { withSession } from "../session/session.ts";

/** Whether a state is the workspace's own, or comes from a file that anyone may have written. */
export type StateSource = "workspace" | "file";

/**
 * A state for show, which must not be stored. Terraform and OpenTofu drop the record of the secrets that have lost their
 * mark, so it is made again from the folder's configuration. Where that cannot be used, every output of another state
 * counts as a secret. Nothing is reported, since a state can be shown whatever is wrong with the folder.
 */
export async function stateForShow(
  given: Project,
  flags: readonly VariableFlag[],
  state: State,
  source: StateSource,
): Promise<State> {
  const project = { ...given, report: () => undefined, emit: () => undefined };
  const found = await withConfiguration(project, flags, state, source).catch((fault: unknown) => {
    if (!(fault instanceof Refusal)) throw fault;
  });
  return found ?? withoutConfiguration(project, state);
}

async function withConfiguration(
  project: Project,
  flags: readonly VariableFlag[],
  state: State,
  source: StateSource,
): Promise<State | undefined> {
  const { configuration, diagnostics } = loadFolder(project, flags);
  if (hasErrors(diagnostics)) return undefined;
  if (!mayLackRecord(state, configuration)) return state;
  const variables = givenVariables(project, configuration.root, flags).values;
  const encryption = encryptionOf(project, readStateBlocks(project, flags));
  return withSession(project, async (session) => {
    const engine = await session.openEngine(configuration, state, encryption);
    return engine.stateForShow(state, { variables, trustsStoredArguments: source === "workspace" });
  });
}

async function withoutConfiguration(project: Project, state: State): Promise<State> {
  const { configuration } = loadConfiguration(memoryFiles({}));
  if (!mayLackRecord(state, configuration)) return state;
  const engine = new Engine(
    configuration,
    hostOf(project, () => [], undefined),
  );
  try {
    return (await engine.stateForShow(state, {})) ?? state;
  } finally {
    await engine.close();
  }
}
