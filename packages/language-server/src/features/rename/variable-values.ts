// Refusals for the values that a variable may get from outside its module. Any variable file can be given to any root
// module with `-var-file`, so its readers are judged by where it lies and by who declares the variable.
import { describeRange, hasErrors } from "@swale/syntax";
import { folderOf, isWithin, kindOf, relativePath, resolvePath } from "../../files/paths.ts";
import type { Name } from "../../names/occurrence.ts";
import { occurrencesOf, type NameSearch, type Scanned } from "../../names/search.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { RenameRefusal } from "./refusal.ts";

/** Tells which modules may take a variable from a file. */
class Readers {
  readonly #workspace: Workspace;
  readonly #search: NameSearch;
  readonly #modules: ReadonlySet<string>;
  readonly #callers: ReadonlyMap<string, ReadonlySet<string>>;

  constructor(workspace: Workspace, search: NameSearch) {
    const paths = workspace.index.allPaths.filter((path) => kindOf(path) === "configuration");
    this.#workspace = workspace;
    this.#search = search;
    this.#modules = new Set(paths.map(folderOf));
    this.#callers = workspace.index.callers(() => true, paths);
  }

  /** The modules that declare the variable, and in which the file lies or for which it is chosen. */
  owners(path: string, key: string): string[] {
    const { index, variableFiles } = this.#workspace;
    const home = index.homeOf(path);
    const isChosen = (folder: string): boolean => variableFiles.some((each) => resolvePath(folder, each) === path);
    return [...this.#modules].filter((folder) => (folder === home || isChosen(folder)) && this.#declares(folder, key));
  }

  /** The root modules that declare the variable, below the module in which the file lies. */
  rootsBelow(path: string, key: string): string[] {
    const home = this.#workspace.index.homeOf(path);
    const below = [...this.#modules].filter((folder) => folder !== home && isWithin(folder, home));
    return below.filter((folder) => this.#declares(folder, key) && this.mayBeRoot(folder));
  }

  /** False only of a module that is called from outside its own folder, and shows no sign of being used by itself. */
  mayBeRoot(folder: string): boolean {
    const isCalled = [...(this.#callers.get(folder) ?? [])].some((caller) => !isWithin(caller, folder));
    return !isCalled || this.#workspace.isRoot(folder) || this.#workspace.hasState(folder);
  }

  /** Whether a file that is not a module's own may set `key` for it, if the module declares that or comes to. */
  mayReach(path: string, key: string, folder: string): boolean {
    if (this.owners(path, key).every((owner) => owner === folder)) return true;
    const home = this.#workspace.index.homeOf(path);
    const isBesideOthers = this.#modules.has(home) && !isWithin(folder, home);
    return !isBesideOthers && this.mayBeRoot(folder);
  }

  #declares(folder: string, key: string): boolean {
    return this.#search.moduleAt(folder).module.variables.has(key);
  }
}

/** Where a variable file sets a key, as a file and line. It is the file alone where a value may be there unseen. */
function placeOfValue(
  workspace: Workspace,
  search: NameSearch,
  folder: string,
  path: string,
  key: string,
): string | undefined {
  const { files } = search.moduleAt(folder).analysis;
  const shown = relativePath(folder, path);
  if (!files.mayRead(path) || workspace.documents.text(path) === undefined) return `${shown}, which cannot be read,`;
  const { file, body, diagnostics } = files.syntaxOf(path);
  const value = body.attributes.find(({ name }) => name === key);
  if (value) return describeRange(value.nameRange);
  return hasErrors(diagnostics) && file.text.includes(key) ? `${shown}, which has a syntax error,` : undefined;
}

/**
 * Refuses where the variable may lose a value under its old name or gain one under `newName`, and where another module may
 * lose one because a file that it reads is edited.
 */
export function requireOwnValues(
  workspace: Workspace,
  search: NameSearch,
  name: Name,
  newName: string,
  files: readonly Scanned[],
): void {
  const { index, documents, variableFiles, environment } = workspace;
  const { folder, key } = name;
  const readers = new Readers(workspace, search);
  const chosen = variableFiles
    .map((each) => resolvePath(folder, each))
    .filter((path) => documents.stamp(path) !== undefined);
  const all = new Set([...index.allPaths.filter((path) => kindOf(path) === "variables"), ...chosen]);

  for (const path of new Set(occurrencesOf(name, files).map((each) => each.path))) {
    if (!all.has(path)) continue;
    const other = [...readers.owners(path, key), ...readers.rootsBelow(path, key)].find((each) => each !== folder);
    if (other !== undefined)
      throw new RenameRefusal(
        `${relativePath(folder, path)} may also set ${key} for ${relativePath(folder, other)}. Give each its own file first, or rename it by hand.`,
      );
  }

  const own = new Set(files.filter((each) => each.folder === folder).map(({ path }) => path));
  for (const each of [key, newName]) {
    if (environment[`TF_VAR_${each}`] !== undefined && readers.mayBeRoot(folder))
      throw new RenameRefusal(`TF_VAR_${each} is set, so the variable's value would change. Rename it by hand.`);
    for (const path of all) {
      const place = own.has(path) ? undefined : placeOfValue(workspace, search, folder, path, each);
      if (place === undefined || !readers.mayReach(path, each, folder)) continue;
      throw new RenameRefusal(
        each === key
          ? `A value in ${place} may be meant for this variable. Add that file to the server's variableFiles, or rename it by hand.`
          : `A value in ${place} may then set this variable. Choose another name.`,
      );
    }
  }
}
