import { resolve } from "node:path";
import { copyModule, filesystemMirror, LOCK_FILE, type InstallMethod } from "@swale/install";
import { usageError } from "../arguments/usage-error.ts";
import type { INIT_FLAGS } from "../catalog/flag-tables.ts";
import { initFolder } from "../operations/init/init.ts";
import { check } from "../project/refusal.ts";
import type { Context } from "./context.ts";
import { backendRequest } from "./init-backend.ts";
import { installSettings, stepsIn } from "./install/settings.ts";
import { variableFlags } from "./variables.ts";

type InitContext = Context<keyof typeof INIT_FLAGS>;

function isLockReadonly({ flags }: InitContext): boolean {
  const mode = flags.text("lockfile");
  if (mode && mode !== "readonly")
    throw usageError("Invalid flag value", `The flag -lockfile takes "readonly", not "${mode}".`);
  if (mode && flags.on("upgrade"))
    throw usageError("Incompatible flags", "-upgrade must write the lock file, and -lockfile=readonly forbids that.");
  return Boolean(mode);
}

function pluginFolders({ flags, project }: InitContext): InstallMethod[] | undefined {
  const folders = flags.all("plugin-dir").filter(({ value }) => value !== "");
  if (folders.length === 0) return undefined;
  return folders.map(({ value }) => filesystemMirror(resolve(project.directory, value)));
}

export async function init(context: InitContext): Promise<number> {
  const { flags, project, view } = context;
  const readonlyLock = isLockReadonly(context);
  const settings = installSettings(context);
  const original = flags.text("from-module");
  if (original) check((await copyModule(project, original, settings)).diagnostics, project.report);
  const result = await initFolder(project, settings, {
    variables: variableFlags(flags),
    testDirectory: flags.text("test-directory"),
    steps: stepsIn(view),
    modules: flags.on("get"),
    backend: flags.on("backend") ? backendRequest(context) : undefined,
    methods: pluginFolders(context),
    upgrade: flags.on("upgrade"),
    readonlyLock,
  });
  if (!result) {
    view.note('\nThis folder has no configuration yet. Write a .tf file, then run "swale init" again.');
    return 0;
  }
  const { lockFile } = result;
  if (lockFile !== "unchanged") {
    view.note(`\nSwale has ${lockFile} ${LOCK_FILE}. Commit it, so that everyone gets the same providers.`);
  }
  view.note("\nSwale has been successfully initialized!", "bold green");
  if (context.advise) view.note('\nRun "swale plan" to see what would change.', "green");
  return 0;
}
