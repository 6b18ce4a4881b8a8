import { loadConfiguration, memoryFiles, type Configuration, type VariableFlag } from "@swale/config";
import { Engine, mayLackRecord, type RecordedState } from "@swale/engine";
import type { State } from "@swale/state";
import { readStateBlocks } from "../backend/blocks.ts";
import { encryptionOf } from "../backend/encryption.ts";
import { Refusal } from "../failures/refusal.ts";
import { givenVariables, loadFolder } from "../folder/configuration.ts";
import type { Project } from "../folder/project.ts";
import { hostOf } from "../providers/host.ts";
import { withSession } from "../session/session.ts";

/** Whether a state is the workspace's own, or comes from a file that anyone may have written. */
export type StateSource = "workspace" | "file";

/** A state can be shown without the others that it has read, so a backend that hangs must not hold the command. */
const REMOTE_STATE_TIMEOUT_MS = 5000;

const NO_CONFIGURATION =
  "Values that may come from a secret are hidden, since this folder's configuration or providers cannot be loaded " +
  'to tell. Run "swale validate" for the reason, or pass -show-sensitive.';

/** A state for show, which must not be stored. Whatever may hold a secret that has lost its mark is recorded as such. */
export async function stateForShow(
  project: Project,
  flags: readonly VariableFlag[],
  state: State,
  source: StateSource,
): Promise<State> {
  const { withGuesses, hasConfiguration } = await restoreRecord(project, flags, state, source);
  if (!hasConfiguration && withGuesses !== state) project.onNotice?.(NO_CONFIGURATION);
  return withGuesses;
}

/**
 * Terraform and OpenTofu drop the record of the secrets that have lost their mark, so this makes it again from the
 * folder's configuration. Where that cannot be used, every block counts as gone. No mistake is reported, since a state
 * can be read whatever is wrong with the folder.
 */
export async function restoreRecord(
  given: Project,
  flags: readonly VariableFlag[],
  state: State,
  source: StateSource,
): Promise<RecordedState & { readonly hasConfiguration: boolean }> {
  const project = silenced(given);
  const loaded = await unlessRefused(async () => loadFolder(project, flags));
  const found = loaded?.intact
    ? await unlessRefused(() => withConfiguration(project, loaded.configuration, flags, state, source))
    : undefined;
  return {
    ...(found ?? (await withoutConfiguration(project, loaded?.configuration, state))),
    hasConfiguration: found !== undefined,
  };
}

function unlessRefused<T>(attempt: () => Promise<T>): Promise<T | undefined> {
  return attempt().catch((fault: unknown) => {
    if (fault instanceof Refusal) return undefined;
    throw fault;
  });
}

function unchanged(state: State): RecordedState {
  return { certain: state, withGuesses: state };
}

function silenced(project: Project): Project {
  return { ...project, report: () => undefined, emit: () => undefined, remoteStateTimeoutMs: REMOTE_STATE_TIMEOUT_MS };
}

async function withConfiguration(
  project: Project,
  configuration: Configuration,
  flags: readonly VariableFlag[],
  state: State,
  source: StateSource,
): Promise<RecordedState | undefined> {
  if (!mayLackRecord(state, configuration)) return unchanged(state);
  const variables = givenVariables(project, configuration.root, flags).values;
  const encryption = encryptionOf(project, readStateBlocks(project, flags));
  return withSession(project, async (session) => {
    const engine = await session.openEngine(configuration, state, encryption);
    return engine.stateForShow(state, { variables, trustsStoredArguments: source === "workspace" });
  });
}

async function withoutConfiguration(
  project: Project,
  unevaluated: Configuration | undefined,
  state: State,
): Promise<RecordedState> {
  const { configuration } = loadConfiguration(memoryFiles({}));
  if (!mayLackRecord(state, unevaluated ?? configuration)) return unchanged(state);
  const engine = new Engine(
    configuration,
    hostOf(project, () => [], undefined),
  );
  try {
    return (await engine.stateForShow(state, { unevaluated })) ?? unchanged(state);
  } finally {
    await engine.close();
  }
}
