import type { Backend, OpenOptions, StateSession } from "@swale/state";
import { explain } from "../explain.ts";
import type { Project } from "../project.ts";
import { refuse } from "../refusal.ts";
import { backendKind, type StatePaths } from "./kinds.ts";
import { recordBackend, recordedBackend, sameBackend } from "./record.ts";
import { readBackendSettings, type BackendSettings, type StateBlocks } from "./settings.ts";

function backendOf(project: Project, settings: BackendSettings | undefined, paths: StatePaths = {}): Backend {
  return backendKind(settings?.type ?? "local").open(settings?.arguments ?? new Map(), project.directory, paths);
}

/** The backend of a root module, which must be the one that `init` last set up. */
export function openBackend(project: Project, blocks: StateBlocks, paths: StatePaths = {}): Backend {
  const settings = readBackendSettings(blocks, project);
  const recorded = recordedBackend(project);
  if (!sameBackend(settings, recorded)) {
    const reason = recorded
      ? `The backend settings are not those of the "${recorded.type}" backend that this folder was set up with.`
      : "This folder has not been set up for its backend.";
    refuse("Backend initialization required", `${reason} Run "swale init".`, settings?.range);
  }
  return backendOf(project, settings, paths);
}

/** Opens the workspace's state for `use`, then saves and unlocks it however `use` ends. */
export async function withState<T>(
  project: Project,
  backend: Backend,
  options: OpenOptions,
  use: (session: StateSession) => T | Promise<T>,
): Promise<T> {
  const session = await backend.open(project.workspace, options);
  let result: T;
  try {
    project.report(session.warnings);
    result = await use(session);
  } catch (fault) {
    await session.close().catch((second: unknown) => project.report(explain(second)));
    throw fault;
  }
  await session.close();
  return result;
}

/** Whether using `next` in place of `previous` would lose sight of stored objects. */
async function leavesStateBehind(project: Project, previous: Backend, next: Backend): Promise<boolean> {
  const peek = (backend: Backend): Promise<StateSession> =>
    withState({ ...project, report: () => {} }, backend, { access: "read" }, (session) => session);
  const before = await peek(previous);
  return !before.state.isEmpty() && before.identity?.lineage !== (await peek(next)).identity?.lineage;
}

/** Sets up the root module's backend for later commands. */
export async function initializeBackend(project: Project, blocks: StateBlocks, reconfigure: boolean): Promise<Backend> {
  const settings = readBackendSettings(blocks, project);
  const backend = backendOf(project, settings);
  if (!reconfigure) {
    const recorded = recordedBackend(project);
    if (sameBackend(settings, recorded)) return backend;
    const unreadable = recorded !== undefined && recorded.type !== "local";
    if (unreadable || (await leavesStateBehind(project, backendOf(project, recorded), backend))) {
      const detail =
        `The state is in the "${recorded?.type ?? "local"}" backend under its earlier settings, and swale cannot ` +
        'migrate it yet. Move it yourself, then run "swale init -reconfigure".';
      refuse("Backend configuration changed", detail, settings?.range);
    }
  }
  recordBackend(project, settings);
  return backend;
}
