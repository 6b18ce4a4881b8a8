import type { VariableFlag } from "@swale/config";
import type { Network, RegistryHints } from "@swale/install";
import { StateError, type State } from "@swale/state";
import { readStateBlocks } from "../backend/blocks.ts";
import { backendWith, type ProjectBackend } from "../backend/open.ts";
import { recordedBackend } from "../backend/record.ts";
import { check, Refusal } from "../failures/refusal.ts";
import type { Project } from "../folder/project.ts";
import { findSwaleFile } from "../folder/swale-file.ts";
import { peekState } from "../session/session.ts";
import { wantedBackend } from "./backend.ts";

const quietly = (project: Project): Project => ({ ...project, report: (): void => {} });

/** The backend before it is set up, since modules are downloaded first. */
function earlyBackend(
  project: Project,
  variables: readonly VariableFlag[],
  overrides: readonly string[],
): ProjectBackend {
  const blocks = readStateBlocks(project, variables);
  return backendWith(project, wantedBackend(project, overrides, blocks, recordedBackend(project)), blocks);
}

/** Passes over a backend that cannot be used yet. Whatever uses it next reports why. */
function unlessUnusable(fault: unknown): undefined {
  if (fault instanceof Refusal || fault instanceof StateError) return undefined;
  throw fault;
}

/** The state, read before the backend is set up. It is undefined if it cannot be read yet. */
export async function earlyState(
  project: Project,
  variables: readonly VariableFlag[],
  overrides: readonly string[] = [],
): Promise<State | undefined> {
  const quiet = quietly(project);
  try {
    return (await peekState(quiet, earlyBackend(quiet, variables, overrides))).state;
  } catch (fault) {
    return unlessUnusable(fault);
  }
}

/** `network` for one root module, whose backend says which host `localterraform.com` stands for. */
export function networkFor(
  project: Project,
  network: Network,
  variables: readonly VariableFlag[],
  overrides: readonly string[] = [],
): Network {
  let host: string | undefined;
  return network.withBackendHost(() => {
    try {
      host ??= earlyBackend(quietly(project), variables, overrides).hosted?.host;
      return host;
    } catch (fault) {
      return unlessUnusable(fault);
    }
  });
}

/** What `swale.hcl` and the state say about the default registry. Without `readState`, the state has no say. */
export function registryHints(project: Project, readState?: () => Promise<State | undefined>): RegistryHints {
  let state: Promise<State | undefined> | undefined;
  return {
    setting() {
      const { registry, diagnostics } = findSwaleFile(project);
      check(diagnostics, project.report);
      return registry;
    },
    async stateNamesTerraformRegistry() {
      state ??= readState?.();
      return (await state)?.namesTerraformRegistry ?? false;
    },
  };
}
