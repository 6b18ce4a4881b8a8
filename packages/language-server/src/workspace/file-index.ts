import { configurationFiles, SWALE_FILE } from "@swale/config";
import { parseAs, type Documents } from "../files/documents.ts";
import { downloaderOf, folderOf, isWithin, kindOf, nameOf, resolvePath } from "../files/paths.ts";
import { runsIn, sourceOfRun, sourcesOfCalls, type Sources } from "./sources.ts";

/** How many folders of a workspace are searched. */
export const MAX_FOLDERS = 20_000;

/** These hold no files of the user's own, or only copies of them. */
const FOLDERS_OF_TOOLS = [".git", ".terraform", ".terragrunt-cache", "node_modules"];

/** The names of shell scripts, environment files, and the settings of Terragrunt, task runners and CI. */
const SCRIPT =
  /\.(?:hcl|sh|bash|zsh|ps1|bat|cmd|mk|ya?ml|toml|env)$|^(?:\.env|(?:GNUmake|make|just|jenkins|docker)file)/i;

interface Found {
  readonly paths: readonly string[];
  /** The files that hold settings or commands, and are of no kind that the server edits. */
  readonly scripts: readonly string[];
  readonly isComplete: boolean;
}

/** Knows the workspace's files, and which folders call which. It keeps no syntax trees. */
export class FileIndex {
  readonly #documents: Documents;
  readonly #folders: readonly string[];
  #saved: Found | undefined;
  #savedWithHidden: Found | undefined;
  /** By file, the local sources that it names. `isChecked` is true of a saved file until the next search. */
  readonly #sources = new Map<string, { stamp: string | undefined; isChecked: boolean; sources: Sources }>();

  constructor(documents: Documents, folders: readonly string[]) {
    this.#documents = documents;
    this.#folders = folders;
  }

  /** Has the next question search the saved files again. */
  expire(): void {
    this.#saved = undefined;
    this.#savedWithHidden = undefined;
    for (const known of this.#sources.values()) known.isChecked = false;
  }

  /** False where the workspace has more folders than are searched for `allPaths`. */
  get isComplete(): boolean {
    return this.#searchWithHidden().isComplete;
  }

  /** Every file of swale's in the workspace or open in the editor, but for downloaded modules and hidden folders. */
  get paths(): string[] {
    return this.#withOpen(this.#searchVisible());
  }

  /** `paths` and the files in hidden folders. It costs a search of its own, and is for questions that may miss no file. */
  get allPaths(): string[] {
    return this.#withOpen(this.#searchWithHidden());
  }

  /** The saved files that may run swale or give it settings, those in hidden folders included. */
  get scripts(): readonly string[] {
    return this.#searchWithHidden().scripts;
  }

  /** Every `swale.hcl` that `-all` would find. */
  get swaleFiles(): string[] {
    return this.#searchVisible().scripts.filter((path) => nameOf(path) === SWALE_FILE);
  }

  /** The folder of the module that a file belongs to. A variable file or a test may lie in a folder below it. */
  homeOf(path: string): string {
    if (kindOf(path) === "configuration" || kindOf(path) === "query") return folderOf(path);
    for (let folder = folderOf(path); ; folder = folderOf(folder)) {
      if (configurationFiles(this.#documents.list(folder) ?? []).length > 0) return folder;
      if (folder === folderOf(folder) || this.#folders.includes(folder)) return folderOf(path);
    }
  }

  /** The folders that call each folder, by the files that `counts` accepts. A test's `module` block is a call too. */
  callers(counts: (path: string) => boolean, paths = this.paths): Map<string, Set<string>> {
    const callers = new Map<string, Set<string>>();
    for (const path of paths) {
      if (kindOf(path) === "variables" || !counts(path)) continue;
      for (const source of this.#sourcesIn(path).local) {
        const caller = this.homeOf(path);
        const called = resolvePath(caller, source);
        if (called !== caller) callers.set(called, (callers.get(called) ?? new Set<string>()).add(caller));
      }
    }
    return callers;
  }

  /** The folders with a `module` block whose `source` is not written out. */
  computingSources(paths: readonly string[]): string[] {
    return paths.filter((path) => kindOf(path) === "configuration" && this.#sourcesIn(path).someComputed).map(folderOf);
  }

  /** The files of a module, with its variable files, queries and tests. Mock files belong to the tests that name them. */
  filesOf(folder: string, paths = this.paths): string[] {
    const beside = (this.#documents.list(folder) ?? []).map((name) => resolvePath(folder, name));
    const tests = (this.#documents.list(resolvePath(folder, "tests")) ?? []).map((name) =>
      resolvePath(folder, `tests/${name}`),
    );
    const candidates = new Set([...beside, ...tests, ...paths.filter((path) => isWithin(path, folder))]);
    const isOwn = (path: string): boolean =>
      kindOf(path) !== undefined &&
      kindOf(path) !== "mocks" &&
      !/\/\.[^/]*\.(?:tf|tofu)$/.test(path) &&
      this.homeOf(path) === folder;
    return [...candidates].filter(isOwn).sort();
  }

  #sourcesIn(path: string): Sources {
    const known = this.#sources.get(path);
    const isOpen = this.#documents.isOpen(path);
    if (known?.isChecked && !isOpen) return known.sources;
    const stamp = this.#documents.stamp(path);
    const sources = known && known.stamp === stamp ? known.sources : this.#readSources(path);
    this.#sources.set(path, { stamp, isChecked: !isOpen, sources });
    return sources;
  }

  #readSources(path: string): Sources {
    const text = this.#documents.text(path) ?? "";
    if (!text.includes("source")) return { local: [], someComputed: false };
    const { body } = parseAs(path, text);
    if (kindOf(path) === "test")
      return { local: runsIn(body).flatMap((run) => sourceOfRun(run) ?? []), someComputed: false };
    // A call through a symbolic link is also a call of the folder that the link leads to.
    const { storage } = this.#documents;
    const { local, someComputed } = sourcesOfCalls(body);
    const targets = local.map((source) => storage.followLinks?.(folderOf(path), source) ?? source);
    return { local: [...local, ...targets], someComputed };
  }

  #withOpen({ paths }: Found): string[] {
    const open = this.#documents.openPaths.filter((path) => kindOf(path) && downloaderOf(path) === undefined);
    return [...new Set([...paths, ...open])].sort();
  }

  #searchVisible(): Found {
    this.#saved ??= this.#search((name) => !name.startsWith("."));
    return this.#saved;
  }

  #searchWithHidden(): Found {
    this.#savedWithHidden ??= this.#search(() => true);
    return this.#savedWithHidden;
  }

  #search(enters: (name: string) => boolean): Found {
    const paths: string[] = [];
    const scripts: string[] = [];
    const folders = new Set(this.#folders);
    let searched = 0;
    for (const folder of folders) {
      if (++searched > MAX_FOLDERS) break;
      const listing = this.#documents.storage.list(folder);
      for (const name of listing?.files ?? []) {
        if (kindOf(name)) paths.push(resolvePath(folder, name));
        else if (SCRIPT.test(name)) scripts.push(resolvePath(folder, name));
      }
      for (const name of listing?.folders ?? [])
        if (enters(name) && !FOLDERS_OF_TOOLS.includes(name)) folders.add(resolvePath(folder, name));
    }
    return { paths, scripts, isComplete: searched <= MAX_FOLDERS };
  }
}

/** The folders from which calls lead to one, in any number of steps. `stopsAt` ends a chain at a folder. */
export function callersAbove(
  folder: string,
  callers: ReadonlyMap<string, ReadonlySet<string>>,
  stopsAt: (folder: string) => boolean = () => false,
): string[] {
  const found = new Set(callers.get(folder));
  for (const each of found) if (!stopsAt(each)) for (const caller of callers.get(each) ?? []) found.add(caller);
  return [...found].sort();
}
