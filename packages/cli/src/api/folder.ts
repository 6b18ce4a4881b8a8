import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { hasChanges } from "@swale/engine";
import {
  convergeFolder,
  copyEnvironment,
  encryptionOf,
  folderBackend,
  LATER_ROUNDS,
  loadPlanFile,
  peekState,
  stateForShow,
  planFolder,
  readStateBlocks,
  Refusal,
  requireComplete,
  validateFolder,
  type Project,
} from "@swale/project";
import { hasErrors } from "@swale/syntax";
import { unlessAborted } from "./abort.ts";
import { Call, type OpenedFolder } from "./call.ts";
import { checkChoice, planOptionsOf } from "./convert/options.ts";
import { outputsOf } from "./convert/values.ts";
import { init } from "./init.ts";
import type { ApplyOptions, Folder } from "./model/folder.ts";
import type { FolderOptions } from "./model/options.ts";
import type { ApplyResult } from "./model/results.ts";
import { planOf, planView } from "./plan.ts";
import { runQuery } from "./query.ts";
import { stateOf } from "./state.ts";
import { runTests } from "./tests.ts";
import { workspacesOf } from "./workspaces.ts";

function converge(opened: OpenedFolder, options: ApplyOptions): Promise<ApplyResult> {
  const { approve, laterRounds } = options;
  return Call.run(opened, options, async (project, call) => {
    checkChoice("laterRounds", laterRounds, LATER_ROUNDS);
    const result = await convergeFolder(project, call.inputs(), {
      ...planOptionsOf(options),
      laterRounds,
      async approve(plan, unseen) {
        const warnings = call.report(unseen);
        if (!approve || !hasChanges(plan)) return true;
        const view = planView(opened, { plan, versions: {}, backend: undefined }, warnings);
        const answer = Promise.resolve(view)
          .then(approve)
          .catch((fault: unknown) => call.callerThrew(fault));
        return (await unlessAborted(answer, call.signal)) === true;
      },
    });
    return call.finishApply(
      result,
      result.outcome === "declined" ? "declined" : result.outcome === "stopped" ? "deferred" : "complete",
    );
  });
}

/** Opens a root module. A relative path is resolved now, and nothing is read until a call needs it. */
export function openFolder(path: string | URL, { environment = process.env, workspace }: FolderOptions = {}): Folder {
  const directory = resolve(typeof path === "string" ? path : fileURLToPath(path));
  const copy = copyEnvironment(process.platform, environment);
  const opened: OpenedFolder = { directory, environment: copy, workspace, schemas: new Map() };
  return {
    path: directory,
    init: (options = {}) => Call.run(opened, options, (project, call) => init(project, call, options)),
    validate: (options = {}) =>
      Call.run(opened, options, async (project, call) => {
        const found = await validateFolder(project, { variables: call.variables(), tests: {} });
        call.checkNotStopped();
        return { valid: !hasErrors(found), diagnostics: call.report(found) };
      }),
    plan: (options = {}) =>
      Call.run(opened, options, async (project, call) => {
        const { saved, encryption, diagnostics } = await planFolder(project, call.inputs(), planOptionsOf(options));
        if (!saved || hasErrors(diagnostics)) throw new Refusal(diagnostics);
        call.report(diagnostics);
        call.checkNotStopped();
        return planOf(opened, saved, call.diagnostics, () => encryption);
      }),
    loadPlan: (file, options = {}) =>
      Call.run(opened, options, async (project, call) => {
        const variables = call.variables();
        const saved = await loadPlanFile(project, variables, file);
        requireComplete(saved);
        return planOf(opened, saved, call.diagnostics, (later: Project) =>
          encryptionOf(later, readStateBlocks(later, variables)),
        );
      }),
    apply: (options = {}) => converge(opened, options),
    destroy: (options = {}) => converge(opened, { ...options, mode: "destroy" }),
    query: (options = {}) => runQuery(opened, options),
    test: (options = {}) => runTests(opened, options),
    outputs: (options = {}) =>
      Call.run(opened, options, async (project, call) => {
        const { state } = await peekState(project, folderBackend(project, call.variables()));
        if (options.showSensitive) return outputsOf(state, true);
        return outputsOf(await stateForShow(project, call.variables(), state, "workspace"));
      }),
    state: stateOf(opened),
    workspaces: workspacesOf(opened),
  };
}
