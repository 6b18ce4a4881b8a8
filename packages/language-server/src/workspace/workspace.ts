import { Documents } from "../files/documents.ts";
import { downloaderOf, folderOf, isWithin, kindOf, resolvePath } from "../files/paths.ts";
import type { Host, RootSession, Settings } from "../host/host.ts";
import { Analysis } from "./analysis.ts";
import { callersAbove, FileIndex } from "./file-index.ts";

/** A folder with one of these is used as a root module, even if another calls it. */
const SIGNS_OF_A_ROOT = [".terraform.lock.hcl", ".terraform", "terraform.tfstate", "terraform.tfvars"];
const LOCAL_STATES = ["terraform.tfstate", "terraform.tfstate.d"];

/** The editor's files, and the root modules through which they are evaluated. */
export class Workspace {
  readonly documents: Documents;
  readonly #host: Host;
  readonly #sessions = new Map<string, RootSession>();
  readonly #analyses = new Map<string, Analysis>();
  #settings: Settings;
  #index: FileIndex;

  constructor(host: Host, settings: Settings, documents = new Documents(host.storage)) {
    this.#host = host;
    this.#settings = settings;
    this.documents = documents;
    this.#index = new FileIndex(documents, settings.folders);
  }

  get index(): FileIndex {
    return this.#index;
  }

  get variableFiles(): readonly string[] {
    return this.#settings.variableFiles;
  }

  get environment(): Host["environment"] {
    return this.#host.environment;
  }

  configure(settings: Settings): void {
    this.#settings = settings;
    this.#index = new FileIndex(this.documents, settings.folders);
    this.#analyses.clear();
  }

  /** The same workspace with some texts replaced, to try out an edit. */
  with(texts: ReadonlyMap<string, string>): Workspace {
    return new Workspace(this.#host, this.#settings, this.documents.with(texts));
  }

  /** Whether a path lies in one of the workspace's folders, or is the folder of an open file. */
  holds(path: string): boolean {
    const folders = [...this.#settings.folders, ...this.documents.openPaths.map(folderOf)];
    return folders.some((folder) => isWithin(path, folder));
  }

  /** Whether the module in a folder may have what is at a path read. What the user has opened always may be. */
  mayRead(folder: string, path: string): boolean {
    return this.documents.isOpen(path) || (this.#host.mayRead?.(folder, path) ?? true);
  }

  /** A folder loaded as a root module, as its files are now. */
  load(folder: string): Analysis {
    const earlier = this.#analyses.get(folder);
    if (earlier?.files.isCurrent) return earlier;
    const session = this.#sessions.get(folder) ?? this.#host.openRoot(folder);
    this.#sessions.set(folder, session);
    const { documents, variableFiles } = this;
    const mayRead = (path: string): boolean => this.mayRead(folder, path);
    const analysis = new Analysis(
      { folder, documents, session, variableFiles, mayRead, environment: this.#host.environment },
      earlier,
    );
    this.#analyses.set(folder, analysis);
    return analysis;
  }

  /** The root module through which a file is evaluated. */
  analysisOf(path: string): Analysis {
    const home = this.#index.homeOf(path);
    const root = kindOf(path) === "configuration" ? (downloaderOf(path) ?? this.#callingRoot(home)) : undefined;
    const called = root === undefined ? undefined : this.load(root);
    return called?.modulesAt(home).length ? called : this.load(home);
  }

  /** The root modules of the open files, each with one such file. All others are forgotten, so that memory follows what is open. */
  keepOpenRoots(): Map<Analysis, string> {
    const open = new Map(this.documents.openPaths.map((path) => [this.analysisOf(path), path]));
    for (const [folder, analysis] of this.#analyses) if (!open.has(analysis)) this.#analyses.delete(folder);
    for (const folder of this.#sessions.keys()) if (!this.#analyses.has(folder)) this.#sessions.delete(folder);
    return open;
  }

  /** Whether the module in a folder has a state of its own: a local one, or one that its settings name. */
  hasState(folder: string): boolean {
    const { backend, cloud } = this.load(folder).configuration.root;
    const hasLocal = LOCAL_STATES.some((name) => this.documents.stamp(resolvePath(folder, name)) !== undefined);
    return hasLocal || backend !== undefined || cloud !== undefined;
  }

  /** Whether a folder has a file that only the use as a root module leaves there. */
  isRoot(folder: string): boolean {
    return SIGNS_OF_A_ROOT.some((name) => this.documents.stamp(resolvePath(folder, name)) !== undefined);
  }

  /** Of the roots that call a folder, one with an open file, or else one in use. A module's own examples do not count. */
  #callingRoot(folder: string): string | undefined {
    if (this.isRoot(folder)) return undefined;
    const callers = this.#index.callers((path) => kindOf(path) === "configuration" && !isWithin(path, folder));
    const above = callersAbove(folder, callers, (each) => this.isRoot(each));
    const inUse = above.filter((each) => this.isRoot(each));
    const roots = [...inUse, ...above.filter((each) => !callers.has(each))];
    const open = new Set(this.documents.openPaths.map((path) => this.#index.homeOf(path)));
    return roots.find((each) => open.has(each)) ?? roots[0];
  }
}
