import {
  check,
  cliConfigOf,
  copyStates,
  initFolder,
  lockFor,
  refuse,
  type BackendRequest,
  type Project,
  type RootToInit,
} from "@swale/project";
import type { Call } from "./call.ts";
import { backendOverridesOf, checkChoice, invalidOption } from "./convert/options.ts";
import type { InitOptions } from "./model/options.ts";
import type { InitResult } from "./model/results.ts";

function backendRequest(project: Project, call: Call, options: InitOptions): BackendRequest {
  const { lock } = call.inputs();
  return {
    overrides: backendOverridesOf(options),
    reconfigure: options.backend === "reconfigure",
    migrating: options.backend === "migrate",
    copy(migration) {
      if (options.backend !== "migrate") {
        const remedy = 'Set the option "backend" to "migrate" to copy it, or to "reconfigure" to leave it.';
        refuse("State migration was not approved", `The previous backend holds a state. ${remedy}`);
      }
      return copyStates(project, migration, lockFor(lock, "migration"), (line) => call.say(line));
    },
  };
}

/** `folder.init`. With `inRoots`, it is the part of `roots.init` for one root. */
export async function init(
  project: Project,
  call: Call,
  options: InitOptions,
  inRoots?: RootToInit,
): Promise<InitResult> {
  const { upgrade = false, readonlyLockFile = false, backend } = options;
  checkChoice("backend", backend, ["migrate", "reconfigure", "skip"]);
  if (upgrade && readonlyLockFile) invalidOption("readonlyLockFile", 'It cannot be used with "upgrade".');
  const settings = cliConfigOf(project);
  check(settings.diagnostics, project.report);
  const say = (text: string): void => call.say(text, inRoots?.root.name);
  const asked = backend === "skip" ? undefined : backendRequest(project, call, options);
  const result = await initFolder(project, settings, {
    variables: inRoots?.variables ?? call.variables(),
    steps: { stage: ({ heading }) => say(heading), line: say },
    modules: true,
    backend: asked && (inRoots?.backend(asked) ?? asked),
    upgrade,
    readonlyLock: readonlyLockFile,
  });
  return { lockFile: result?.lockFile ?? "unchanged", warnings: call.diagnostics };
}
