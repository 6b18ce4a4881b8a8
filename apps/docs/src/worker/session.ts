import { joinPath } from "@swale/config";
import { Engine, isRemoteState, readableOutputs, type EngineEvent } from "@swale/engine";
import { SimulatedCloud, type Clock, type RemoteStates } from "@swale/provider";
import { MemoryStore, parseState, stringifyState } from "@swale/state";
import type { Value } from "@swale/values";
import { slowBuiltinProvider } from "./cloud/builtin.ts";
import { VirtualClock } from "./cloud/clock.ts";
import { latency } from "./cloud/latency.ts";
import { waitFor } from "./cloud/wait-for.ts";
import { functionFiles, WORKING_DIRECTORY } from "./files.ts";
import { isSimulated, type LoadedProject, type LoadedRoot } from "./load.ts";
import type { Project, World } from "./protocol.ts";

export interface OpenRoot extends LoadedRoot {
  readonly engine: Engine;
  readonly store: MemoryStore;
}

/** What `terraform_remote_state` gets when one root reads another. */
export interface Handover {
  outputs(reader: OpenRoot, upstream: OpenRoot): Promise<ReadonlyMap<string, Value> | undefined>;
  /** Whether a root that this one reads has yet to create an object. */
  awaitsNewObject(reader: OpenRoot): boolean;
}

const STORED_OUTPUTS: Handover = {
  outputs: async (_, { store }) => readableOutputs(store.state),
  awaitsNewObject: () => false,
};

/** One command's engines, on its own copy of the project's states and cloud. */
export class Session {
  readonly loaded: LoadedProject;
  readonly roots: readonly OpenRoot[];
  readonly clock: Clock = new VirtualClock();
  onEvent: ((event: EngineEvent) => void) | undefined;
  handover = STORED_OUTPUTS;
  readonly #project: Project;
  // Like the AWS provider, it is on the legacy SDK, whose new ids are known not to be empty.
  readonly #cloud = new SimulatedCloud({ clock: this.clock, latency, legacyTypeSystem: true });

  private constructor(project: Project, loaded: LoadedProject) {
    if (project.world) this.#cloud.restore(project.world.cloud);
    this.#project = project;
    this.loaded = loaded;
    this.roots = loaded.roots.map((root) => this.#open(root));
  }

  /** The project must have loaded without errors. */
  static async with<T>(project: Project, loaded: LoadedProject, use: (session: Session) => Promise<T>): Promise<T> {
    const session = new Session(project, loaded);
    try {
      return await use(session);
    } finally {
      for (const { engine } of session.roots) await engine.close();
    }
  }

  /** The state of a root whose files are gone stays as it was. */
  world(): World {
    const rootStates = new Map(this.#project.world?.rootStates);
    let state = this.#project.world?.state ?? "";
    for (const { name, store } of this.roots) {
      const text = stringifyState({ state: store.state, lineage: "playground", serial: 1 });
      if (name === undefined) state = text;
      else rootStates.set(name, text);
    }
    return { state, rootStates, cloud: this.#cloud.snapshot() };
  }

  #open(loaded: LoadedRoot): OpenRoot {
    const { files, world } = this.#project;
    const { name, configuration } = loaded;
    const { file, diagnostic } = parseState((name === undefined ? world?.state : world?.rootStates.get(name)) ?? "");
    if (diagnostic) throw new Error(diagnostic.detail);
    const remoteStates: RemoteStates = {
      outputs: async ({ backend, config, workspace }) => {
        const given = config.entries.get("path");
        const path = given?.kind === "string" ? joinPath(name ?? ".", given.value) : undefined;
        const upstream = this.roots.find((each) => each !== root && path === `${each.name}/terraform.tfstate`);
        if (backend === "local" && workspace === "default" && upstream) return this.handover.outputs(root, upstream);
        throw new Error('Only the local state of another root can be read here, as in the example "Plan two roots".');
      },
    };
    const engine = new Engine(configuration, {
      provider: (source) =>
        isSimulated(source)
          ? this.#cloud.provider
          : (needs) => slowBuiltinProvider({ ...needs, remoteStates }, this.clock),
      provisioners: new Map([["wait-for", waitFor(this.#cloud, this.clock)]]),
      files: functionFiles(files),
      workingDirectory: WORKING_DIRECTORY,
      workspace: "default",
      now: () => this.clock.now(),
      emit: (event) => this.onEvent?.(event),
      newObjectsBehind: (block) => {
        return { whole: isRemoteState(block) && this.handover.awaitsNewObject(root), mayGrow: false };
      },
    });
    const root: OpenRoot = { ...loaded, engine, store: new MemoryStore(file?.state) };
    return root;
  }
}
