// Any variable file can be given to any root module with `-var-file`. Unless `swale.hcl` or the server's settings say
// whose it is, its readers are judged by where it lies and by who declares the variable.
import { automaticFiles } from "@swale/config";
import { folderOf, isWithin, kindOf, nameOf } from "../../files/paths.ts";
import type { NameSearch } from "../../names/search.ts";
import type { Workspace } from "../../workspace/workspace.ts";

/** Tells which modules may take a variable from a file. */
export class FileReaders {
  readonly #workspace: Workspace;
  readonly #search: NameSearch;
  /** By the folder of each module, its configuration files. */
  readonly #modules = new Map<string, string[]>();
  readonly #callers: ReadonlyMap<string, ReadonlySet<string>>;
  readonly #declarers = new Map<string, readonly string[]>();

  constructor(workspace: Workspace, search: NameSearch) {
    const paths = workspace.index.allPaths.filter((path) => kindOf(path) === "configuration");
    this.#workspace = workspace;
    this.#search = search;
    for (const path of paths) this.#modules.set(folderOf(path), [...(this.#modules.get(folderOf(path)) ?? []), path]);
    this.#callers = workspace.index.callers(() => true, paths);
  }

  /** The modules that declare a variable. A root that `swale.hcl` names outside the workspace is taken to. */
  declarers(key: string): readonly string[] {
    const known = this.#declarers.get(key);
    if (known) return known;
    const { documents } = this.#workspace;
    const inside = [...this.#modules]
      .filter(([, paths]) => paths.some((path) => documents.text(path)?.includes(key)))
      .map(([folder]) => folder)
      .filter((folder) => this.#search.moduleAt(folder).module.variables.has(key));
    const outside = [...this.#search.declaredRoots.variableFiles.keys()].filter((each) => !this.#workspace.holds(each));
    this.#declarers.set(key, [...inside, ...outside]);
    return [...inside, ...outside];
  }

  /** Whether a file lies in a module, or is named for it. */
  isOwn(path: string, folder: string): boolean {
    return this.#workspace.index.homeOf(path) === folder || this.#search.namedFiles(folder).includes(path);
  }

  /** False only of a module that is called from outside its own folder, and shows no sign of being used by itself. */
  mayBeRoot(folder: string): boolean {
    const isCalled = [...(this.#callers.get(folder) ?? [])].some((caller) => !isWithin(caller, folder));
    const isDeclared = this.#search.declaredRoots.variableFiles.has(folder);
    return !isCalled || isDeclared || this.#workspace.isRoot(folder) || this.#workspace.hasState(folder);
  }

  /** Whether the module in `folder` may be given a file of other modules, for the sake of its variable `key`. */
  mayShare(path: string, owners: readonly string[], folder: string, key: string): boolean {
    if (!this.mayBeRoot(folder)) return false;
    const home = this.#workspace.index.homeOf(path);
    const isInModule = this.#modules.has(home);
    if (isInModule && isWithin(folder, home)) return true;
    if (owners.some((owner) => this.#search.namedFiles(owner).includes(path))) return false;
    // The values of a module's example are for that example.
    if (this.#callers.get(folder)?.has(home)) return false;
    return !(isInModule && this.#isAutomatic(path, home) && this.#hasOwnValue(folder, key));
  }

  #isAutomatic(path: string, home: string): boolean {
    const { files } = this.#search.moduleAt(home).analysis;
    return folderOf(path) === home && automaticFiles(files, home).map(nameOf).includes(nameOf(path));
  }

  #hasOwnValue(folder: string, key: string): boolean {
    const { files } = this.#search.moduleAt(folder).analysis;
    const paths = [...automaticFiles(files, folder), ...this.#search.namedFiles(folder)];
    return paths.some((path) => files.syntaxOf(path).body.attributes.some(({ name }) => name === key));
  }
}
