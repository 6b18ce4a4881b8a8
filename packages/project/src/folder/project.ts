import { join, resolve, sep } from "node:path";
import type { ProgramSettings } from "@swale/backends";
import type { InstanceAddress } from "@swale/addresses";
import type { Configuration, Files, Resource } from "@swale/config";
import type { EngineEvent, NewObjectsElsewhere, OutputCauses, RenewalOutcome } from "@swale/engine";
import type { FileAccess } from "@swale/eval";
import type { Folders } from "@swale/install";
import { cacheFolder, type SchemaLoads, type SharedSchemas } from "@swale/plugin";
import { DEFAULT_WORKSPACE } from "@swale/state";
import type { Backend } from "@swale/state";
import type { ParsedFile } from "@swale/syntax";
import type { Value } from "@swale/values";
import type { Report } from "../failures/refusal.ts";
import { readIfPresent } from "./files.ts";

/** All that this package knows of its caller. It never prints, asks or exits, and reads no setting of the process. */
export interface ProjectOptions {
  /** The absolute path of the root module. */
  readonly directory: string;
  /** What `path.cwd` gives: where the user was before `-chdir`. `abspath` starts here too if it is the same folder. */
  readonly workingDirectory: string;
  readonly environment: NodeJS.ProcessEnv;
  /** Defaults to `TF_WORKSPACE`, or else to the workspace that was last selected in the folder. */
  readonly workspace?: string | undefined;
  /** Takes the place of the disk for modules, variable files, tests and `swale.hcl`. Paths start at `directory`. */
  readonly files?: Files | undefined;
  /** Takes the place of the disk for `file()` and the other functions that read files. */
  readonly functionFiles?: FileAccess | undefined;
  /** Give several projects one map, and they keep one copy of each cached provider schema between them. */
  readonly schemas?: SharedSchemas | undefined;
  /**
   * Lets providers and the programs that print credentials read this process's standard input, so that they can ask the
   * user. Those programs then write to its standard error too.
   */
  readonly shareInput?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly report: Report;
  /** Told of the configuration before any diagnostic about it, since it says which variables are secret. */
  readonly loaded: (configuration: Configuration) => void;
  readonly emit: (event: EngineEvent) => void;
  /** Takes a line for the user that is no part of a command's result, such as what a slow backend is being asked for. */
  readonly onNotice?: ((text: string) => void) | undefined;
  /** Told of each instance key that holds a secret, before anything names its instance. */
  readonly onSecretKey?: ((key: string) => void) | undefined;
  /** Takes the engine's log. */
  readonly log?: ((text: string) => void) | undefined;
  readonly providerLog?: ((provider: string, text: string) => void) | undefined;
}

/** One workspace's state in a backend. */
export interface StateAddress {
  readonly backend: Backend;
  readonly workspace: string;
  /** What `backend.locate` gives for it. */
  readonly location: string;
}

/** The outputs of another root. */
export interface HandedOutputs {
  /** Undefined where no state is stored. */
  readonly outputs: ReadonlyMap<string, Value> | undefined;
}

/** What a root module learns from the others that are planned or applied with it. */
export interface OtherRoots {
  /**
   * What the `terraform_remote_state` instance at `address` gets of a state. Undefined where that is not
   * the state of another root of the run.
   */
  read(state: StateAddress, address: string): Promise<HandedOutputs | undefined>;
  /** Whether a data or ephemeral block may look at something that another root has yet to change. */
  postponesRead(block: Resource): boolean;
  /** What a data block that is read during apply gets from the objects that other roots create or replace. */
  readonly newObjectsBehind: (block: Resource, address: InstanceAddress) => NewObjectsElsewhere;
  /** What has come of a renewal that was announced. Undefined unless it was by another root of the run. */
  outcomeOf(note: string): RenewalOutcome | undefined;
  /** Where the planned changes start in the outputs that an instance of `terraform_remote_state` reads. */
  readonly causesBehind: (address: InstanceAddress) => readonly OutputCauses[];
}

/** A root module on disk, and the surroundings that it runs in. */
export interface Project extends ProjectOptions, Folders {
  readonly workspace: string;
  readonly schemaCache: string;
  /** Syntax trees by text and path. A command may load the folder several times, and many roots share modules. */
  readonly parsed: Map<string, Map<string, ParsedFile>>;
  /** What each AWS `credential_process` has printed, since a command may connect to its backend several times. */
  readonly credentialAnswers?: ProgramSettings["answers"];
  /** How long a `terraform_remote_state` may take, for a command that can do without the answer. */
  readonly remoteStateTimeoutMs?: number | undefined;
  /** The rest is set only for one of many roots. */
  readonly otherRoots?: OtherRoots | undefined;
  readonly schemaLoads?: SchemaLoads | undefined;
  /** The name of the file, in the data folder, in which `init` records the backend, if that is not the usual one. */
  readonly backendRecord?: string | undefined;
}

/** Finds a root module's data folder, caches and workspace. It opens nothing that needs closing. */
export function openProject(options: ProjectOptions): Project {
  const { directory, environment } = options;
  const dataDirectoryAsGiven = environment.TF_DATA_DIR || ".terraform";
  const dataDirectory = resolve(directory, dataDirectoryAsGiven);
  const selected = (): string | undefined =>
    environment.TF_WORKSPACE || readIfPresent(join(dataDirectory, "environment"))?.toString().trim();
  const cache = cacheFolder(environment);
  const hashCache = join(cache, "hashes");
  const schemaCache = join(cache, "schemas");
  return {
    ...options,
    workingDirectory: options.workingDirectory.replaceAll(sep, "/"),
    dataDirectory,
    dataDirectoryAsGiven,
    hashCache,
    schemaCache,
    parsed: new Map(),
    credentialAnswers: new Map(),
    workspace: options.workspace ?? (selected() || DEFAULT_WORKSPACE),
  };
}
