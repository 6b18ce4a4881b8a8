import { kindOf, resolvePath } from "../files/paths.ts";
import { touches } from "../text/positions.ts";
import type { Analysis } from "../workspace/analysis.ts";
import { declaredRoots, swaleFilesAbove, type DeclaredRoots } from "../workspace/declared-roots.ts";
import { callersAbove } from "../workspace/file-index.ts";
import { sourcesOfMocks } from "../workspace/sources.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { scanConfigurationFile } from "./configuration-file.ts";
import { FileScan } from "./file-scan.ts";
import { isSameName, type LoadedModule, type Name, type Occurrence } from "./occurrence.ts";
import { scanTestFile } from "./test-file.ts";

/** A file that was scanned as part of the module in `folder`. */
export interface Scanned {
  readonly folder: string;
  readonly path: string;
  readonly scan: FileScan;
}

/** One question about names, asked from a file. */
export class NameSearch {
  readonly #workspace: Workspace;
  readonly #path: string;
  readonly #analysis: Analysis;
  readonly #modules = new Map<string, LoadedModule>();
  #declaredRoots: DeclaredRoots | undefined;

  constructor(workspace: Workspace, path: string) {
    this.#workspace = workspace;
    this.#path = path;
    this.#analysis = workspace.analysisOf(path);
  }

  /** The module in a folder: as the file's own root calls it, if it does, since that knows the downloaded modules. */
  moduleAt(folder: string): LoadedModule {
    const known = this.#modules.get(folder);
    if (known) return known;
    const [called] = this.#analysis.modulesAt(folder);
    const analysis = called ? this.#analysis : this.#workspace.load(folder);
    const loaded = { analysis, module: called ?? analysis.configuration.root };
    this.#modules.set(folder, loaded);
    return loaded;
  }

  /** What the `swale.hcl` files in the workspace and above it declare. */
  get declaredRoots(): DeclaredRoots {
    const workspace = this.#workspace;
    const { documents, index } = workspace;
    const { folder } = this.#analysis;
    if (this.#declaredRoots) return this.#declaredRoots;
    const above = swaleFilesAbove(folder).filter((path) => documents.stamp(path) !== undefined);
    const paths = [...new Set([...above, ...index.swaleFiles])];
    return (this.#declaredRoots = declaredRoots(documents, paths, (path) => workspace.mayRead(folder, path)));
  }

  /** The variable files that the server's settings or a `swale.hcl` name for the module in a folder. */
  namedFiles(folder: string): string[] {
    const { variableFiles, documents } = this.#workspace;
    const chosen = variableFiles
      .map((name) => resolvePath(folder, name))
      .filter((path) => documents.stamp(path) !== undefined);
    return [...chosen, ...(this.declaredRoots.variableFiles.get(folder) ?? [])];
  }

  /** What is written at an offset of the file. In a test, that may be a variable of several modules. */
  occurrencesAt(offset: number): Occurrence[] {
    const home = this.#workspace.index.homeOf(this.#path);
    const files = kindOf(this.#path) === "mocks" ? this.scanFolder(home) : [this.scanFile(home, this.#path)];
    const occurrences = files.flatMap(({ path, scan }) => (path === this.#path ? scan.occurrences : []));
    const under = occurrences.filter(({ extent }) => extent.start <= offset && offset < extent.end);
    return under.length > 0 ? under : occurrences.filter(({ extent }) => touches(extent, offset));
  }

  /** The files of a module, with its variable files, queries, tests and their mock files. */
  scanFolder(folder: string, paths = this.#workspace.index.paths): Scanned[] {
    const { index } = this.#workspace;
    // A file that is chosen for the root which calls this module sets that root's variables.
    const { analysis, module } = this.moduleAt(folder);
    const ofCaller = module.parent ? analysis.variableFiles.map((name) => resolvePath(analysis.folder, name)) : [];
    const declared = this.declaredRoots.variableFiles.get(folder) ?? [];
    const own = this.namedFiles(folder).filter((path) => declared.includes(path) || !ofCaller.includes(path));
    return [...new Set([...index.filesOf(folder, paths), ...own])].flatMap((path) => [
      this.scanFile(folder, path),
      ...this.#mockFilesOf(folder, path).map((mocks) => this.scanFile(folder, mocks, path)),
    ]);
  }

  /** Every file in which a name may be written. It searches the workspace anew, so that it misses no caller. */
  scanUsersOf({ folder, kind }: Name): Scanned[] {
    const { index } = this.#workspace;
    index.expire();
    this.#declaredRoots = undefined;
    const paths = index.allPaths;
    const callers = index.callers(() => true, paths);
    // Only a load tells where a computed `source` leads.
    const computing = index.computingSources(paths).flatMap((each) => [each, ...callersAbove(each, callers)]);
    for (const analysis of [this.#analysis, ...Array.from(new Set(computing), (each) => this.#workspace.load(each))]) {
      for (const module of analysis.configuration.modules) {
        if (!module.parent || module.isMissing) continue;
        const called = analysis.folderOf(module);
        callers.set(called, (callers.get(called) ?? new Set<string>()).add(analysis.folderOf(module.parent)));
      }
    }
    // A variable is named only by direct callers, and a local by a test that runs its module.
    const above =
      kind === "variable" || kind === "local" ? [...(callers.get(folder) ?? [])] : callersAbove(folder, callers);
    return [...new Set([folder, ...above])].flatMap((each) => this.scanFolder(each, paths));
  }

  /** `test` is the test file that reads a mock file. */
  scanFile(folder: string, path: string, test = path): Scanned {
    const within = this.moduleAt(folder);
    const { body } = within.analysis.files.syntaxOf(path);
    const scan = new FileScan(path);
    const kind = kindOf(path);
    const { files } = within.analysis;
    const testedAt = (source: string): LoadedModule | undefined => {
      const tested = resolvePath(folder, source);
      return files.mayRead(tested) ? this.moduleAt(tested) : undefined;
    };
    if (kind === "configuration" || kind === "query") scanConfigurationFile(scan, body, within);
    else if (kind === "test" || kind === "mocks") scanTestFile(scan, body, files.syntaxOf(test).body, testedAt);
    else for (const { name, nameRange } of body.attributes) scan.add(within, "variable", name, nameRange);
    return { folder, path, scan };
  }

  #mockFilesOf(folder: string, path: string): string[] {
    if (kindOf(path) !== "test") return [];
    const { files } = this.moduleAt(folder).analysis;
    return sourcesOfMocks(files.syntaxOf(path).body)
      .map((source) => resolvePath(folder, source))
      .filter((source) => files.mayRead(source))
      .flatMap((source) => this.#workspace.documents.list(source)?.map((name) => resolvePath(source, name)) ?? source)
      .filter((each) => kindOf(each) === "mocks");
  }
}

/** Each place once, although a mock file is scanned for every test that reads it. */
export function occurrencesOf(name: Name, files: readonly Scanned[]): Occurrence[] {
  const found = files.flatMap(({ scan }) => scan.occurrences.filter((each) => isSameName(each.name, name)));
  return [...new Map(found.map((each) => [`${each.range.start} ${each.path}`, each])).values()];
}
