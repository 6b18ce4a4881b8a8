import type { Configuration, VariableFlag } from "@swale/config";
import { DEFAULT_WORKSPACE, type LockRequest, type State } from "@swale/state";
import { warning } from "@swale/syntax";
import { stateBlocksOf } from "../backend/blocks.ts";
import { backendType } from "../backend/kinds.ts";
import { backendWith } from "../backend/open.ts";
import { readOverrides } from "../backend/overrides.ts";
import { isRecordOf, recordBackend, recordedBackend, removeBackendRecord, sameBackend } from "../backend/record.ts";
import type { RecordedBackend } from "../backend/record.ts";
import { blockSettings, type StateBlocks } from "../backend/settings.ts";
import { ensureHostedWorkspace, ensureWorkspace } from "../backend/workspace.ts";
import { refuse } from "../failures/refusal.ts";
import { earlyVariables } from "../folder/configuration.ts";
import type { Project } from "../folder/project.ts";
import { peekState } from "../session/session.ts";
import { likelyPeer } from "./likely-peer.ts";
import { migrate, planMigration, type Migration } from "./migrate.ts";

/** How to set up the backend. */
export interface BackendRequest {
  /** Each is `NAME=VALUE` or a file. */
  readonly overrides: readonly string[];
  /** Forgets the backend that the folder was set up with. */
  readonly reconfigure: boolean;
  /** Accepts that the backend has changed. */
  readonly migrating: boolean;
  /** Creates the project's workspace if the backend lacks it, as for a root whose block names one. */
  readonly createsWorkspace?: boolean | undefined;
  /** Called where the earlier backend holds a state that the new one lacks. */
  readonly copy: (migration: Migration) => Promise<void>;
}

/** Without `-backend-config`, an unchanged block keeps what an earlier `init` was given. */
export function wantedBackend(
  project: Project,
  given: readonly string[],
  blocks: StateBlocks,
  recorded: RecordedBackend | undefined,
): RecordedBackend | undefined {
  const block = blockSettings(blocks);
  if (!block) {
    const detail = 'The configuration has no "backend" block, so -backend-config has no effect. Add an empty one.';
    if (given.some(Boolean)) project.report([warning("Missing backend configuration", detail)]);
    return undefined;
  }
  if (given.length === 0 && isRecordOf(block, recorded)) return recorded;
  const overrides = readOverrides(project, backendType(block.type), given, blocks.evaluate);
  const kept = Object.entries(block.arguments).filter(([name]) => !overrides.names.includes(name));
  const merged = { ...Object.fromEntries(kept), ...overrides.arguments };
  const wanted = { type: block.type, arguments: merged, overridden: overrides.names };
  // A peer's record stays while it is true, since swale cannot write the hash for every release.
  return recorded?.byPeer && sameBackend(wanted, recorded) && isRecordOf(block, recorded) ? recorded : wanted;
}

/** Copies states to a new backend, and warns of the workspaces that stay behind. */
export async function copyStates(
  project: Project,
  migration: Migration,
  lock: LockRequest | undefined,
  note: (line: string) => void,
): Promise<void> {
  await migrate(project, migration, lock, note);
  warnOfLeft(project, migration);
}

function warnOfLeft(project: Project, { left }: Migration): void {
  if (left.length === 0) return;
  const detail = `The new backend has no workspaces, so these are only in the previous one: ${left.join(", ")}.`;
  project.report([warning("Workspaces not copied", detail)]);
}

/** Sets up the root module's backend for later commands, and returns its state. */
export async function initBackend(
  project: Project,
  { root }: Configuration,
  variables: readonly VariableFlag[],
  { overrides, reconfigure, migrating, createsWorkspace, copy }: BackendRequest,
): Promise<State> {
  const blocks = stateBlocksOf(project, root, earlyVariables(project, variables));
  const recorded = reconfigure ? undefined : recordedBackend(project);
  const wanted = wantedBackend(project, overrides, blocks, recorded);
  const backend = backendWith(project, wanted, blocks);
  // With no record, the earlier backend is the default one, whose state must not be left behind unasked.
  const changed = !sameBackend(wanted, recorded);
  // As in the peers, a changed cloud block leads to other workspaces and copies nothing, unless that is asked for.
  const staysInCloud = recorded?.type === "cloud" && wanted?.type === "cloud" && !migrating;

  if (changed && recorded && !migrating && !staysInCloud) {
    const detail =
      `This folder was set up with other settings, for the "${recorded.type}" backend. Run "swale init ` +
      '-migrate-state" to copy its state to the new backend, or "swale init -reconfigure" to copy nothing.';
    refuse("Backend configuration changed", detail, (blocks.backend ?? blocks.cloud)?.range);
  }
  const migration =
    changed && !staysInCloud
      ? await planMigration(project, backendWith(project, recorded, blocks), backend)
      : undefined;
  if (migration?.copies.length) await copy(migration);
  else if (migration) warnOfLeft(project, migration);

  if (createsWorkspace && !(await backend.workspaces()).includes(project.workspace))
    await backend.createWorkspace(project.workspace, { operation: "init" });
  function record(state?: State): void {
    const block = blockSettings(blocks);
    if (!wanted || !block) removeBackendRecord(project);
    else if (wanted !== recorded) recordBackend(project, wanted, block, likelyPeer(project, state));
  }
  const stateOf = async (name: string): Promise<State> => (await peekState(project, backend, name)).state;
  if (backend.hosted) {
    // The record comes before the choice of a workspace, since "workspace select" needs it.
    if (backend.hosted.only === undefined) await backend.workspaces();
    else await backend.createWorkspace(backend.hosted.only);
    record();
    return stateOf(await ensureHostedWorkspace(project, backend));
  }
  const workspace = backend.singleWorkspace ? DEFAULT_WORKSPACE : project.workspace;
  // Settings are recorded once they are seen to work, so that a mistyped one is simply corrected.
  const state = await stateOf(workspace);
  record(state);
  const usable = await ensureWorkspace(project, backend);
  return usable === workspace ? state : stateOf(usable);
}
