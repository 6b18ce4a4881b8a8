import { collectVariables, loadConfiguration, type LoadOptions } from "@swale/config";
import type { Configuration, GivenVariable, Module } from "@swale/config";
import { Engine, schemaOnlyHost, SurveyMemory } from "@swale/engine";
import type { Survey, SurveyOptions, SurveyWorld } from "@swale/engine";
import { defaultHost, type FileAccess } from "@swale/eval";
import type { Diagnostic, SourceFile } from "@swale/syntax";
import { values } from "@swale/values";
import type { Documents } from "../files/documents.ts";
import { resolvePath } from "../files/paths.ts";
import type { Host, RootSession } from "../host/host.ts";
import { variablesInDoubt } from "./doubt.ts";
import { RootFiles } from "./root-files.ts";

/** What a root module is loaded from. */
export interface Sources {
  readonly folder: string;
  readonly documents: Documents;
  readonly session: RootSession;
  readonly environment: Host["environment"];
  readonly variableFiles: readonly string[];
  readonly mayRead: RootFiles["mayRead"];
}

/** The same files, whose reading makes the load depend on them. */
function watching(access: FileAccess, files: RootFiles): FileAccess {
  const watched = <T>(path: string, use: () => T): T => {
    if (files.mayRead(access.absolute(path))) files.watch(access.absolute(path));
    return use();
  };
  return {
    ...access,
    read: (path) => watched(path, () => access.read(path)),
    stat: (path) => watched(path, () => access.stat(path)),
    list: (path) => watched(path, () => access.list(path)),
  };
}

/** One load of a root module with all that it calls. It is evaluated only when a question needs that. */
export class Analysis {
  readonly folder: string;
  readonly files: RootFiles;
  readonly configuration: Configuration;
  readonly loadDiagnostics: readonly Diagnostic[];
  readonly loadOptions: LoadOptions;
  readonly world: Omit<SurveyWorld, "schemas">;
  /** The chosen variable files that this root has, from its folder. */
  readonly variableFiles: readonly string[];
  readonly #sources: Sources;
  readonly #memory: SurveyMemory;
  #schemas: ReturnType<RootSession["schemas"]> | undefined;
  #survey: Promise<Survey> | undefined;

  constructor(sources: Sources, earlier?: Analysis) {
    const { folder, documents, session } = sources;
    this.#sources = sources;
    this.#memory = earlier ? earlier.#memory : new SurveyMemory();
    this.folder = folder;
    this.files = new RootFiles(folder, documents, sources.mayRead, earlier?.files);
    const chosen = sources.variableFiles.map((name) => ({ name, path: resolvePath(folder, name) }));
    for (const path of [...session.watched, ...chosen.map((each) => each.path)]) this.files.watch(path);
    this.variableFiles = chosen.filter(({ path }) => documents.stamp(path) !== undefined).map(({ name }) => name);

    const world = session.world();
    this.world = { ...world, files: world.files && watching(world.files, this.files) };
    this.loadOptions = {
      workspace: world.workspace,
      cwd: world.workingDirectory,
      host: defaultHost({ files: this.world.files }),
      locateModule: session.locateModule(),
      keepsMissingModules: true,
    };
    const loaded = loadConfiguration(this.files, {
      ...this.loadOptions,
      variables: (root) => this.#collectVariables(root),
    });
    this.configuration = loaded.configuration;
    this.loadDiagnostics = loaded.diagnostics;
  }

  pathOf({ name }: SourceFile): string {
    return resolvePath(this.folder, name);
  }

  folderOf({ directory }: Module): string {
    return resolvePath(this.folder, directory);
  }

  /** The modules that were loaded from a folder: one for each call of it. */
  modulesAt(folder: string): Module[] {
    return this.configuration.modules.filter((module) => !module.isMissing && this.folderOf(module) === folder);
  }

  /** The values that the environment and the variable files give. One that may be meant as a secret is unknown. */
  givenVariables(): ReadonlyMap<string, GivenVariable> {
    const given = new Map(this.#collectVariables(this.configuration.root));
    for (const name of variablesInDoubt(this.configuration.root, this.files, this.loadDiagnostics)) {
      const variable = given.get(name);
      if (variable) given.set(name, { ...variable, value: values.dynamic });
    }
    return given;
  }

  #collectVariables(root: Module): ReadonlyMap<string, GivenVariable> {
    const flags = this.variableFiles.map((path) => ({ kind: "var-file", path }) as const);
    return collectVariables(root, { environment: this.#sources.environment, files: this.files, flags }).values;
  }

  schemas(): ReturnType<RootSession["schemas"]> {
    this.#schemas ??= this.#sources.session.schemas(this.configuration);
    return this.#schemas;
  }

  /** The survey with the given variables and the local state. */
  survey(): Promise<Survey> {
    if (this.#survey) return this.#survey;
    const { session } = this.#sources;
    const variables = this.givenVariables();
    const state = session.state(this.configuration.root, variables);
    for (const path of session.watched) this.files.watch(path);
    this.#survey = this.surveyWith({ variables, state, memory: this.#memory });
    return this.#survey;
  }

  async surveyWith(options: SurveyOptions, configuration = this.configuration): Promise<Survey> {
    const { schemas } = await (configuration === this.configuration
      ? this.schemas()
      : this.#sources.session.schemas(configuration));
    return new Engine(configuration, schemaOnlyHost(configuration, { ...this.world, schemas })).survey(options);
  }
}
