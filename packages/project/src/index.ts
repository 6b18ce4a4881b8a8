export { readStateBlocks, stateBlocksOf } from "./backend/blocks.ts";
export { decrypted, encryptionOf } from "./backend/encryption.ts";
export type { StatePaths } from "./backend/kinds.ts";
export { folderBackend, openBackend } from "./backend/open.ts";
export { requireLocalRuns, requireLocalRunsEarly } from "./backend/remote-runs.ts";
export { cliConfigOf } from "./backend/surroundings.ts";
export { readTests, testerFor, variablesInTests } from "./checking/tests.ts";
export { validateFolder } from "./checking/validate.ts";
export { EditingSession, type EditingOptions, type FoundSchemas } from "./editing/editing-session.ts";
export { statusOf, type PathStatus } from "./editing/regular-files.ts";
export { diagnosticsOf } from "./failures/failure.ts";
export { check, isSystemError, orRefuse, Refusal, refuse } from "./failures/refusal.ts";
export { readConfiguration, readDeclarations, secretNames } from "./folder/configuration.ts";
export { configurationFiles, readIfPresent } from "./folder/files.ts";
export { enteredPath, pathAsNamed } from "./folder/links.ts";
export { openProject, type Project, type ProjectOptions } from "./folder/project.ts";
export { chosenOrder } from "./folder/swale-file.ts";
export { copyStates, type BackendRequest } from "./init/backend.ts";
export { initFolder, type InitRequest } from "./init/init.ts";
export type { Migration } from "./init/migrate.ts";
export { initModules, loadTested, type Tested, type TestedRequest } from "./init/modules.ts";
export { earlyState, networkFor, registryHints } from "./init/registry.ts";
export { endStage, type Steps } from "./init/steps.ts";
export { answerIn } from "./planning/answer.ts";
export { convergeFolder, LATER_ROUNDS, refreshFolder } from "./planning/converge.ts";
export { isRootsPlan, readPlan, savePlan, type SavedPlan } from "./planning/plan-file.ts";
export { planFolder } from "./planning/plan.ts";
export { prepare } from "./planning/prepare.ts";
export { queryFolder } from "./planning/query.ts";
export { applySavedPlan, leftForLater, loadPlanFile, openPlanEngine, requireComplete } from "./planning/saved-plan.ts";
export { schemasOf } from "./providers/host.ts";
export { requirementsOf } from "./providers/requirements.ts";
export type { RootToInit } from "./roots/each.ts";
export { manyRoots } from "./roots/load.ts";
export type { Root, RootListeners, RootsRequest } from "./roots/root.ts";
export type { AppliedRoot, AppliedRoots, RootPlan, RootsPlan, RunRequest, SavedRoot } from "./roots/running/model.ts";
export { lockFor, variableValues, type Inputs, type Locking, type VariableInputs } from "./session/inputs.ts";
export { peekState, Session, withSession } from "./session/session.ts";
export { stateForShow } from "./state/for-show.ts";
export { importIntoState } from "./state/import.ts";
export { moveInState } from "./state/move.ts";
export { pushState } from "./state/push.ts";
export { matchingInstances, noState, parseStateFile, storedState } from "./state/read.ts";
export { removeFromState } from "./state/remove.ts";
export { replaceProviderInState } from "./state/replace-provider.ts";
export { setTainted } from "./state/taint.ts";
export {
  createWorkspace,
  deleteWorkspace,
  listWorkspaces,
  requireWorkspaceName,
  selectWorkspace,
} from "./state/workspaces.ts";
export { copyEnvironment } from "@swale/provider";
