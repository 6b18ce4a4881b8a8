import { readFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { BUILTIN_PROVIDER, formatProviderSource, sameProviderSource } from "@swale/addresses";
import {
  providerRequirements,
  type Configuration,
  type EarlyOptions,
  type LocateModule,
  type Module,
} from "@swale/config";
import type { SurveyWorld } from "@swale/engine";
import { installedModules } from "@swale/install";
import type { ProviderSchema } from "@swale/provider";
import { builtinProvisioners } from "@swale/provisioners";
import { DEFAULT_WORKSPACE, parseState, type State } from "@swale/state";
import { stateBlocksOf } from "../backend/blocks.ts";
import { backendOf } from "../backend/kinds.ts";
import { recordedBackend } from "../backend/record.ts";
import { blockSettings } from "../backend/settings.ts";
import { diagnosticsOf } from "../failures/failure.ts";
import { functionFiles } from "../folder/files.ts";
import { openProject, type Project, type ProjectOptions } from "../folder/project.ts";
import { platformHash } from "../providers/hash.ts";
import { InstalledSchemas } from "./installed-schemas.ts";
import { statusOf } from "./regular-files.ts";

/** The folder that an editor has open, and whether the providers that are installed in it may run. */
export interface EditingOptions extends Pick<ProjectOptions, "directory" | "environment" | "schemas"> {
  readonly isTrusted: boolean;
  /**
   * Whether the state, or the record of the selected workspace, may be read at an absolute path. The folder's own files
   * decide where those are. A path that is refused is never touched, and counts as missing.
   */
  readonly mayRead: (path: string) => boolean;
}

/** The schemas that are at hand. */
export interface FoundSchemas extends Pick<SurveyWorld, "schemas"> {
  /** Why any other is not, in sentences, by the provider's full source address. */
  readonly reasons: ReadonlyMap<string, string>;
}

const NOT_TRUSTED =
  "This folder is not trusted, so no provider is started for its schema. Trust it in the editor's settings.";

/**
 * A root module as an editor may use it. It takes no lock, writes nothing in the folder, contacts no service, and starts
 * a provider only for its schema. Each method reads the folder as it is then.
 */
export class EditingSession {
  readonly #options: EditingOptions;
  readonly #schemas: InstalledSchemas;
  readonly #provisioners: SurveyWorld["provisioners"];
  readonly #records: Readonly<Record<"lock" | "workspace" | "modules" | "providers" | "backend", string>>;
  #state: { readonly path: string; readonly stamp: string | undefined; readonly state: State | undefined } | undefined;

  constructor(options: EditingOptions) {
    this.#options = options;
    const project = this.#open(DEFAULT_WORKSPACE);
    this.#schemas = new InstalledSchemas(project);
    this.#provisioners = builtinProvisioners(project);
    const data = project.dataDirectory;
    this.#records = {
      lock: join(project.directory, ".terraform.lock.hcl"),
      workspace: join(data, "environment"),
      modules: join(data, "modules", "modules.json"),
      providers: join(data, "providers"),
      backend: join(data, "terraform.tfstate"),
    };
  }

  /** The files and folders whose change may change an answer: what `init` records, and the state that was last read. */
  get watched(): string[] {
    return [...Object.values(this.#records), ...(this.#state ? [this.#state.path] : [])];
  }

  /** All that a survey needs besides schemas. */
  world(): Omit<SurveyWorld, "schemas"> {
    const project = this.#project();
    const { workspace, workingDirectory } = project;
    return {
      workspace,
      workingDirectory,
      files: functionFiles(project),
      hash: platformHash,
      provisioners: this.#provisioners,
    };
  }

  /** Finds the modules that `init` has downloaded. */
  locateModule(): LocateModule {
    return statusOf(this.#records.modules)?.isFile ? installedModules(this.#project()) : () => undefined;
  }

  async schemas(configuration: Configuration): Promise<FoundSchemas> {
    const found = new Map<string, ProviderSchema>();
    const reasons = new Map<string, string>();
    const lock = statusOf(this.#records.lock);
    const needed = providerRequirements(configuration).filter(
      ({ source }) => !sameProviderSource(source, BUILTIN_PROVIDER),
    );
    const loads = needed.map(async (requirement) => {
      const name = formatProviderSource(requirement.source);
      if (!lock?.isFile) return { name, result: 'This folder is not initialised. Run "swale init".' };
      return {
        name,
        result: this.#options.isTrusted ? await this.#schemas.load(requirement, lock.stamp) : NOT_TRUSTED,
      };
    });
    for (const { name, result } of await Promise.all(loads)) {
      if (typeof result === "string") reasons.set(name, result);
      else found.set(name, result);
    }
    return { schemas: (source) => found.get(formatProviderSource(source)), reasons };
  }

  /** The selected workspace's state, if the backend is local and the file is neither encrypted nor damaged. */
  state(root: Module, variables: EarlyOptions["variables"]): State | undefined {
    if (root.cloud || (root.backend && root.backend.type !== "local")) return undefined;
    try {
      const project = this.#project();
      const recorded = root.backend && statusOf(this.#records.backend)?.isFile ? recordedBackend(project) : undefined;
      // The record has the arguments of `-backend-config` too.
      const settings = recorded?.type === "local" ? recorded : blockSettings(stateBlocksOf(project, root, variables));
      const path = backendOf(project, settings, undefined).fileOf?.(project.workspace);
      return path === undefined ? undefined : this.#readState(resolve(project.directory, path));
    } catch (fault) {
      // A mistake in the backend's settings only leaves the state unread. This throws on anything else.
      diagnosticsOf(fault);
      return undefined;
    }
  }

  #readState(path: string): State | undefined {
    if (!this.#options.mayRead(path)) {
      this.#state = undefined;
      return undefined;
    }
    const status = statusOf(path);
    if (this.#state?.path !== path || this.#state.stamp !== status?.stamp) {
      const state = status?.isFile ? parseState(readFileSync(path, "utf8")).file?.state : undefined;
      this.#state = { path, stamp: status?.stamp, state };
    }
    return this.#state.state;
  }

  #project(): Project {
    const { directory, environment, mayRead } = this.#options;
    const record = this.#records.workspace;
    // A record outside the folder is there by the user's own TF_DATA_DIR.
    const isAllowed = !record.startsWith(resolve(directory) + sep) || mayRead(record);
    const hasRecord = isAllowed && statusOf(record)?.isFile;
    return this.#open(hasRecord ? undefined : environment.TF_WORKSPACE || DEFAULT_WORKSPACE);
  }

  #open(workspace: string | undefined): Project {
    const { directory, environment, schemas } = this.#options;
    const silent = { report() {}, loaded() {}, emit() {} };
    return openProject({ directory, workingDirectory: directory, environment, schemas, workspace, ...silent });
  }
}
