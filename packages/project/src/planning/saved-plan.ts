import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { formatInstance } from "@swale/addresses";
import type { Configuration, VariableFlag } from "@swale/config";
import type { ApplyResult, Engine, Plan, VariableValues } from "@swale/engine";
import type { State } from "@swale/state";
import { stateBlocksOf } from "../backend/blocks.ts";
import { decryptedPlan, withFolderEncryption } from "../backend/encryption.ts";
import { backendWith, type ProjectBackend } from "../backend/open.ts";
import { requireLocalRuns } from "../backend/remote-runs.ts";
import { orRefuse, refuse } from "../failures/refusal.ts";
import { configurationOf } from "../folder/configuration.ts";
import type { Project } from "../folder/project.ts";
import { accessFor, type Inputs } from "../session/inputs.ts";
import { Session, withSession } from "../session/session.ts";
import { checkBasis, checkProviders, readPlan, type SavedPlan } from "./plan-file.ts";
import { valuesAtApply } from "./values-at-apply.ts";

/** The content of a file that should hold a plan. */
export function readPlanBytes(project: Project, name: string): Buffer {
  const path = resolve(project.directory, name);
  return orRefuse(`Failed to load "${name}" as a plan file`, () => {
    if (statSync(path).isDirectory()) refuse("Not a plan file", `To apply a folder, run "swale -chdir=${name} apply".`);
    return readFileSync(path);
  });
}

/** Reads a plan file, and decrypts it with the folder's settings if need be. */
export async function loadPlanFile(
  project: Project,
  variables: readonly VariableFlag[],
  name: string,
): Promise<SavedPlan> {
  return readPlan(project, await decryptedPlan(project, variables, readPlanBytes(project, name), name));
}

/** An engine for the configuration that a saved plan holds. Refuses other providers than those that made the plan. */
export async function openPlanEngine(
  session: Session,
  saved: SavedPlan,
): Promise<{ readonly engine: Engine; readonly configuration: Configuration }> {
  const configuration = configurationOf(session.project, saved.plan);
  const providers = session.openProviders(configuration);
  const engine = await providers.engine(saved.plan.priorState);
  checkProviders(session.project, saved, providers.installed);
  return { engine, configuration };
}

/** Refuses a plan that stopped at an error. Such a plan is saved only so that it can be shown. */
export function requireComplete({ plan }: SavedPlan): void {
  if (plan.errored) refuse("The saved plan is incomplete", "Planning stopped at an error. Mend it, and plan again.");
}

/** The addresses of all that a plan leaves to a later round. */
export function leftForLater({ deferred, held, unsettled }: Plan): string[] {
  const addresses = [...deferred, ...held.map(({ change }) => change)].map(({ address }) => formatInstance(address));
  return [...new Set([...addresses, ...unsettled.map(({ block }) => block)])];
}

/** What applying a saved plan needs besides the plan. */
export interface PreparedSaved {
  readonly configuration: Configuration;
  readonly variables: VariableValues;
  readonly backend: ProjectBackend;
}

/** Loads a saved plan's configuration and backend, and finds the values that it lacks. It starts and locks nothing. */
export async function prepareSaved(project: Project, inputs: Inputs, saved: SavedPlan): Promise<PreparedSaved> {
  const { plan } = saved;
  if (plan.errored) refuse("Cannot apply incomplete plan", "Planning stopped at an error. Mend it, and plan again.");
  const configuration = configurationOf(project, plan);
  const planned = new Map([...plan.variables].map(([name, value]) => [name, { value }]));
  const variables = await valuesAtApply(project, inputs, plan, configuration.root);
  const ownBlocks = stateBlocksOf(project, configuration.root, new Map([...planned, ...variables]));
  const blocks = ownBlocks.encryption ? ownBlocks : withFolderEncryption(project, inputs.variables, ownBlocks);
  const backend = backendWith(project, saved.backend, blocks, inputs.paths);
  await requireLocalRuns(project, backend);
  return { configuration, variables, backend };
}

/** How to apply a saved plan. */
export interface SavedRequest {
  readonly parallelism: number | undefined;
  /** Called once the plan is known to fit the state and the providers. */
  readonly begin?: () => void;
}

/** Does what the plan holds, and no more. It reports the diagnostics, and resolves once the state is saved. */
export async function applySavedPlan(
  project: Project,
  inputs: Inputs,
  saved: SavedPlan,
  { parallelism, begin }: SavedRequest,
): Promise<ApplyResult & { readonly state: State }> {
  const { plan } = saved;
  const { configuration, variables, backend } = await prepareSaved(project, inputs, saved);

  return withSession(project, async (session) => {
    const providers = session.openProviders(configuration, backend.encryption);
    await providers.warmUp(plan.priorState);
    const store = await session.openState(backend, accessFor(inputs.lock, "Apply"));
    checkBasis(project, saved, store.identity);
    const engine = await providers.engine(plan.priorState);
    checkProviders(project, saved, providers.installed);
    begin?.();
    const result = await engine.apply(plan, store, { variables, parallelism });
    project.report(result.diagnostics);
    return { ...result, state: store.state };
  });
}
