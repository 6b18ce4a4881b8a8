import { error, sortDiagnostics, type Diagnostic } from "@swale/syntax";
import type { PendingCall } from "../decode/call.ts";
import { Context } from "../decode/context.ts";
import { decodeDeclarations, decodeRefactorings } from "../decode/module.ts";
import type { ComputeRequirement } from "../decode/providers/declarations.ts";
import type { Files } from "../files/files.ts";
import { readFolder, type Folder } from "../files/folder.ts";
import { listSorted } from "../files/read.ts";
import { MAX_MODULE_DEPTH, MAX_MODULES } from "../limits.ts";
import type { Configuration, Snapshot, Module, ModuleCall, ModuleLocation } from "../model/module.ts";
import { checkProviderPassing } from "../decode/providers/passing.ts";
import { linkOutput } from "../references/outputs.ts";
import { checkArguments } from "./arguments.ts";
import { emptyModule } from "./empty-module.ts";
import { LOCAL_SOURCE, type Locator } from "./locate.ts";

/** A configuration, with the mistakes that were found while it was loaded. */
export interface Loaded {
  readonly configuration: Configuration;
  /** Sorted, and each only once, however often its module is called. */
  readonly diagnostics: readonly Diagnostic[];
  /** Whether every file parsed and every module was found. Then validation can add to the errors without echoing them. */
  readonly intact: boolean;
}

function distinct(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const byContent = new Map<string, Diagnostic>();
  for (const each of diagnostics) {
    byContent.set([each.summary, each.detail, each.subject?.file.name, each.subject?.start].join("\0"), each);
  }
  return sortDiagnostics([...byContent.values()]);
}

interface TreeOptions {
  readonly declarationsOnly?: boolean | undefined;
  readonly withQueries?: boolean | undefined;
  readonly keepsMissingModules?: boolean | undefined;
}

/** Walks the calls from the root down, and reads each folder once. */
export class TreeLoader {
  readonly #files: Files;
  readonly #locate: Locator;
  readonly #compute: ComputeRequirement;
  /** The results of `#compute`, for the snapshot. */
  readonly #requirements = new Map<Module, Record<string, string>>();
  readonly #diagnostics: Diagnostic[] = [];
  readonly #folders = new Map<string, Folder>();
  readonly #locations = new Map<Module, ModuleLocation>();
  /** Takes the mistakes in references. */
  readonly #ofReferences: Diagnostic[];
  readonly #declarationsOnly: boolean;
  readonly #withQueries: boolean;
  readonly #keepsMissingModules: boolean;
  #full = false;

  constructor(files: Files, locate: Locator, compute: ComputeRequirement, options: TreeOptions = {}) {
    const { declarationsOnly = false, withQueries = false, keepsMissingModules = false } = options;
    this.#keepsMissingModules = keepsMissingModules;
    this.#withQueries = withQueries;
    this.#declarationsOnly = declarationsOnly;
    this.#ofReferences = declarationsOnly ? [] : this.#diagnostics;
    this.#files = files;
    this.#locate = locate;
    this.#compute = compute;
  }

  /** `editRoot` changes what the root module is taken to hold. */
  load(directory: string, editRoot = (folder: Folder): Folder => folder): Loaded {
    let folder = this.#folder(directory, this.#withQueries);
    if ("problem" in folder) {
      this.#diagnostics.push(error("Failed to read module directory", folder.problem));
      folder = readFolder(this.#files, directory, [], this.#diagnostics);
    }
    const root = this.#module({ directory }, editRoot(folder), undefined, false).module;
    const configuration = { root, modules: [...this.#locations.keys()], snapshot: this.#snapshot() };
    const intact =
      [...this.#folders.values()].every((each) => each.intact) &&
      configuration.modules.every(
        (module) => !module.isMissing && [...module.calls.values()].every((call) => call.module),
      );
    return { configuration, diagnostics: distinct(this.#diagnostics), intact };
  }

  #snapshot(): Snapshot {
    const files = [...this.#folders.values()].flatMap((folder) => folder.files);
    const modules = [...this.#locations].map(([module, location]) => {
      const { path, call } = module;
      const requirements = this.#requirements.get(module);
      const stored = { ...location, ...(call && { source: call.source }), ...(requirements && { requirements }) };
      return [path.join("."), stored] as const;
    });
    return {
      files: Object.fromEntries(files.map(({ name, text }) => [name, text])),
      modules: Object.fromEntries(modules),
    };
  }

  #folder(directory: string, withQueries = false): Folder | { readonly problem: string } {
    const known = this.#folders.get(directory);
    if (known) return known;
    const names = listSorted(this.#files, directory);
    if ("problem" in names) return names;
    const folder = readFolder(this.#files, directory, names, this.#diagnostics, withQueries);
    this.#folders.set(directory, folder);
    return folder;
  }

  /** `quiet` is set below a call with `ignore_nested_deprecations`. */
  #module(location: ModuleLocation, folder: Folder, call: ModuleCall | undefined, quiet: boolean): Context {
    const module = emptyModule(location.directory, folder, call);
    const context = new Context(module, folder, this.#diagnostics, this.#ofReferences);
    this.#locations.set(context.module, location);
    const compute: ComputeRequirement = (_, field) => {
      const text = this.#compute(context, field);
      if (text !== undefined) this.#requirements.set(module, { ...this.#requirements.get(module), [field.key]: text });
      return text;
    };
    for (const pending of decodeDeclarations(context, compute)) {
      this.#child(context, pending, quiet);
      if (this.#keepsMissingModules) pending.call.module ??= this.#missingModule(pending.call);
    }
    decodeRefactorings(context);
    for (const use of context.outputUses) {
      const called = this.#folders.get(use.reference.call.module?.directory ?? "");
      const problem = linkOutput(
        quiet ? { ...use, warnsOfDeprecation: false } : use,
        (name) => called?.mayHaveLost(name) ?? true,
      );
      if (problem) this.#ofReferences.push(problem);
    }
    return context;
  }

  #child(context: Context, pending: PendingCall, quiet: boolean): void {
    const { call } = pending;
    let location = this.#full ? undefined : this.#locate(context, pending);
    // As in the peers, `path.module` and a local module's own calls start from where a link leads.
    if (location && this.#files.followLinks && LOCAL_SOURCE.test(call.source))
      location = { ...location, directory: this.#files.followLinks(location.directory) };
    if (!location || !this.#checkLimits(context, call, location)) return;
    const folder = this.#folder(location.directory);
    if ("problem" in folder) {
      const detail = `${folder.problem} Correct the source of the module "${call.name}".`;
      context.error("Unreadable module directory", detail, call.sourceRange);
      return;
    }
    const child = this.#module(location, folder, call, quiet || pending.ignoresDeprecations);
    call.module = child.module;
    if (!this.#declarationsOnly) checkArguments(context, call, child);
    checkProviderPassing(context, call, child.module);
  }

  #missingModule(call: ModuleCall): Module {
    const module = { ...emptyModule("", readFolder(this.#files, "", [], []), call), isMissing: true };
    this.#locations.set(module, { directory: "" });
    return module;
  }

  /** Reports a call that leads into itself or past a limit. Returns whether its module may be loaded. */
  #checkLimits(context: Context, call: ModuleCall, { directory }: ModuleLocation): boolean {
    for (let above: Module | undefined = call.parent; above; above = above.parent) {
      if (above.directory !== directory) continue;
      const detail = `The module "${call.name}" is the folder "${directory}", which this call is already inside. Remove the call.`;
      context.error("Module calls itself", detail, call.sourceRange);
      return false;
    }
    if (call.parent.path.length >= MAX_MODULE_DEPTH) {
      const detail = `Modules may nest at most ${MAX_MODULE_DEPTH} levels deep. Check whether a module calls itself.`;
      context.error("Modules nested too deeply", detail, call.sourceRange);
    } else if (this.#locations.size >= MAX_MODULES) {
      const detail = `A configuration may have at most ${MAX_MODULES} modules, counted by call. Use "for_each" in place of repeated calls, or split it.`;
      context.error("Too many modules", detail, call.range);
    } else return true;
    this.#full = true;
    return false;
  }
}
