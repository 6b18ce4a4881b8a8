import type { Encryption } from "@swale/backends";
import type { VariableFlag } from "@swale/config";
import type { Backend } from "@swale/state";
import { warning } from "@swale/syntax";
import { refuse } from "../failures/refusal.ts";
import type { Project } from "../folder/project.ts";
import { readStateBlocks } from "./blocks.ts";
import { encryptionOf } from "./encryption.ts";
import { backendOf, type BackendSettings, type StatePaths } from "./kinds.ts";
import { isRecordOf, recordedBackend } from "./record.ts";
import { blockSettings, type StateBlocks } from "./settings.ts";

/** A root module's backend, with what a saved plan and `terraform_remote_state` need to know of it. */
export interface ProjectBackend extends Backend {
  readonly settings: BackendSettings | undefined;
  readonly encryption: Encryption;
}

/** The backend with these settings, whatever the folder was set up with. */
export function backendWith(
  project: Project,
  settings: BackendSettings | undefined,
  blocks: StateBlocks,
  paths: StatePaths = {},
): ProjectBackend {
  if (settings && settings.type !== "local" && (paths.state || paths.stateOut || paths.backup)) {
    const detail = `-state, -state-out and -backup are for the local backend, and this one is "${settings.type}".`;
    project.report([warning("Flags have no effect on this backend", detail)]);
  }
  const encryption = encryptionOf(project, blocks);
  return { ...backendOf(project, settings, encryption.state(), paths), settings, encryption };
}

/** The backend of a root module, which must be the one that `init` last set up. */
export function openBackend(project: Project, blocks: StateBlocks, paths: StatePaths = {}): ProjectBackend {
  const block = blockSettings(blocks);
  const recorded = recordedBackend(project);
  if (!isRecordOf(block, recorded)) {
    const reason = recorded
      ? `The backend settings are not those of the "${recorded.type}" backend that this folder was set up with.`
      : "This folder has not been set up for its backend.";
    const remedy = 'Run "swale init", with the -backend-config that this folder needs, if any.';
    refuse("Backend initialization required", `${reason} ${remedy}`, (blocks.backend ?? blocks.cloud)?.range);
  }
  return backendWith(project, recorded, blocks, paths);
}

/** The folder's backend, found without loading the whole configuration. */
export function folderBackend(
  project: Project,
  variables: readonly VariableFlag[],
  paths?: StatePaths,
): ProjectBackend {
  return openBackend(project, readStateBlocks(project, variables), paths);
}

/** Like {@link folderBackend}, except that `paths.state` names a local file whatever the backend is. */
export function backendOrFile(project: Project, variables: readonly VariableFlag[], paths: StatePaths): ProjectBackend {
  const blocks = readStateBlocks(project, variables);
  return paths.state ? backendWith(project, undefined, blocks, paths) : openBackend(project, blocks, paths);
}
