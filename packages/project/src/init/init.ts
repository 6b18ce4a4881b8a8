import { withHelpers } from "@swale/config";
import { installProviders, type CliConfig, type InstallMethod } from "@swale/install";
import type { Project } from "../folder/project.ts";
import { requirementsOf } from "../providers/requirements.ts";
import { initBackend, type BackendRequest } from "./backend.ts";
import { initModules, loadTested, type ModulesRequest } from "./modules.ts";
import { earlyState, networkFor, registryHints } from "./registry.ts";
import { endStage, STAGES } from "./steps.ts";

/** What `init` is to do. */
export interface InitRequest extends ModulesRequest {
  /** False leaves modules as they are. */
  readonly modules: boolean;
  /** Undefined leaves the backend as it is. */
  readonly backend: BackendRequest | undefined;
  /** Takes the place of the CLI configuration's. */
  readonly methods?: readonly InstallMethod[] | undefined;
  readonly readonlyLock: boolean;
}

/** Installs modules, sets up the backend and installs providers. Undefined for a folder that has nothing yet. */
export async function initFolder(
  project: Project,
  settings: CliConfig,
  request: InitRequest,
): Promise<{ readonly lockFile: "created" | "updated" | "unchanged" } | undefined> {
  const { variables, backend, upgrade, readonlyLock, steps } = request;
  const network = networkFor(project, settings.network, variables, backend?.overrides);
  const hintsForModules = registryHints(project, backend && (() => earlyState(project, variables, backend.overrides)));
  const { configuration, files } = request.modules
    ? await initModules(project, { network, registryHints: hintsForModules }, request)
    : loadTested(project, request);
  if (backend) steps.stage(STAGES.backend);
  const state = backend && (await initBackend(project, configuration, variables, backend));
  if (configuration.root.files.length === 0 && files.length === 0 && (state?.isEmpty() ?? true)) return undefined;

  steps.stage(STAGES.providers);
  const requirements = requirementsOf(withHelpers(configuration, files), state);
  const { lockFile, diagnostics } = await installProviders(project, requirements, {
    ...settings,
    network,
    methods: request.methods ?? settings.methods,
    report: (line) => steps.line(`- ${line}`),
    registryHints: registryHints(project, async () => state),
    upgrade,
    readonlyLock,
  });
  endStage(project, { diagnostics });
  return { lockFile };
}
