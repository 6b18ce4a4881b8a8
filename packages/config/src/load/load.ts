import { joinPath, memoryFiles, type Files } from "../files/files.ts";
import type { Folder } from "../files/folder.ts";
import type { Snapshot } from "../model/module.ts";
import { parseConstraints } from "../versions/constraints.ts";
import { EarlyEvaluator, type EarlyOptions } from "./early.ts";
import { sourceLocator, type LocateModule, type Locator } from "./locate.ts";
import { defaultRequirements, evaluatedRequirements, storedRequirements } from "./requirements.ts";
import { TreeLoader, type Loaded } from "./tree.ts";

/** Where a configuration is, how its modules are found, and how much of it to check. */
export interface LoadOptions extends EarlyOptions {
  /** The root module's folder; by default, `.`. */
  readonly directory?: string | undefined;
  /** Finds a module whose source is no local path. */
  readonly locateModule?: LocateModule | undefined;
  /** Leaves out mistakes in references and in calls' arguments. That suffices to install, and never to plan. */
  readonly declarationsOnly?: boolean | undefined;
  /** Adds the root module's `.tfquery.hcl` files. The result serves to validate and to query, and never to plan. */
  readonly withQueries?: boolean | undefined;
  /** Gives an empty module to each call whose own could not be loaded. The result serves a survey, and never a plan. */
  readonly keepsMissingModules?: boolean | undefined;
}

/** Loads the root module and all that it calls, and reports every mistake that needs no provider to be seen. */
export function loadConfiguration(files: Files, options: LoadOptions = {}): Loaded {
  const early = new EarlyEvaluator(options);
  const locate = sourceLocator(early, options.locateModule);
  return new TreeLoader(files, locate, evaluatedRequirements(early), options).load(
    joinPath(options.directory ?? ".", ""),
  );
}

/** Loads one module and none that it calls, so nothing need be installed. A source that is no literal stays empty. */
export function loadModule(files: Files, directory: string): Loaded {
  const locate: Locator = (_, { call, source, version }) => {
    if (source?.kind === "string") call.source = source.value;
    if (version?.kind === "string") call.version = parseConstraints(version.value);
    return undefined;
  };
  return new TreeLoader(files, locate, defaultRequirements()).load(joinPath(directory, ""));
}

/** Loads the tree that a snapshot was taken of. It needs no files and no variables. */
export function loadSnapshot(snapshot: Snapshot): Loaded {
  return loadEditedSnapshot(snapshot, (root) => root);
}

export function loadEditedSnapshot(snapshot: Snapshot, editRoot: (root: Folder) => Folder): Loaded {
  const locations = new Map(Object.entries(snapshot.modules));
  const locate: Locator = (context, { call, version }) => {
    const found = locations.get([...context.module.path, call.name].join("."));
    if (!found) return context.error("Module missing from saved plan", "Create the plan again.", call.range);
    const { source = "", ...location } = found;
    call.source = source;
    call.version = version?.kind === "string" ? parseConstraints(version.value) : undefined;
    return location;
  };
  const stored = memoryFiles(snapshot.files);
  // A module's folder may hold no files at all.
  const files: Files = { ...stored, list: (directory) => stored.list(directory) ?? [] };
  return new TreeLoader(files, locate, storedRequirements(snapshot)).load(
    locations.get("")?.directory ?? ".",
    editRoot,
  );
}
