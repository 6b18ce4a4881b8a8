import { resolve } from "node:path";
import type { Configuration } from "@swale/config";
import { filesystemMirror, installProviders, LOCK_FILE, readCliConfig, recordModules } from "@swale/install";
import type { InstallMethod } from "@swale/install";
import { printable } from "@swale/render";
import { usageError } from "../arguments/usage-error.ts";
import type { INIT_FLAGS } from "../catalog/flag-tables.ts";
import { readConfiguration } from "../project/configuration.ts";
import { requirementsOf } from "../project/providers.ts";
import { check } from "../project/refusal.ts";
import type { Context } from "./context.ts";
import { initBackend } from "./init-backend.ts";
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

function installMethods({ flags, project }: InitContext): readonly InstallMethod[] {
  const folders = flags.all("plugin-dir").filter(({ value }) => value !== "");
  if (folders.length > 0) return folders.map(({ value }) => filesystemMirror(resolve(project.directory, value)));
  const { methods, diagnostics } = readCliConfig(project.directory, project.environment);
  check(diagnostics, project.report);
  return methods;
}

function initModules({ project, view }: InitContext, configuration: Configuration): void {
  if (configuration.modules.length === 1) return;
  view.note("Initializing modules...", "bold");
  for (const { path, directory } of configuration.modules.slice(1))
    view.note(printable(`- ${path.join(".")} in ${directory}`));
  recordModules(project, configuration);
}

export async function init(context: InitContext): Promise<number> {
  const { flags, project, view } = context;
  const readonlyLock = isLockReadonly(context);
  const configuration = readConfiguration(project, variableFlags(flags));
  if (flags.on("get")) initModules(context, configuration);
  const state = flags.on("backend") ? await initBackend(context, configuration) : undefined;
  if (configuration.root.files.length === 0 && (state?.isEmpty() ?? true)) {
    view.note('\nThis folder has no configuration yet. Write a .tf file, then run "swale init" again.');
    return 0;
  }

  view.note("Initializing provider plugins...", "bold");
  const { lockFile, diagnostics } = await installProviders(project, requirementsOf(configuration, state), {
    methods: installMethods(context),
    upgrade: flags.on("upgrade"),
    readonlyLock,
    report: (line) => view.note(`- ${line}`),
  });
  check(diagnostics, project.report);
  if (lockFile !== "unchanged") {
    view.note(`\nSwale has ${lockFile} ${LOCK_FILE}. Commit it, so that everyone gets the same providers.`);
  }
  view.note("\nSwale has been successfully initialized!", "bold green");
  if (context.advise) view.note('\nRun "swale plan" to see what would change.', "green");
  return 0;
}
