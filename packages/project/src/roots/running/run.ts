import { formatInstance } from "@swale/addresses";
import type { Configuration } from "@swale/config";
import type { StateSession } from "@swale/state";
import { closestName, type Diagnostic } from "@swale/syntax";
import { compareStrings } from "@swale/values";
import type { ProjectBackend } from "../../backend/open.ts";
import { diagnosticsOf } from "../../failures/failure.ts";
import { Refusal, refuse } from "../../failures/refusal.ts";
import type { Project } from "../../folder/project.ts";
import type { Providers } from "../../providers/providers.ts";
import { accessFor, type Inputs } from "../../session/inputs.ts";
import { Session } from "../../session/session.ts";
import { sharedState } from "../reads/survey.ts";
import { DEFAULT_PARALLEL_ROOTS, projectOf, variablesOf, type Root } from "../root.ts";
import { Handover, type RunRoots } from "./handover.ts";
import { HoldingStore } from "./holding-store.ts";
import type { RunRequest } from "./model.ts";
import { Places, placesFor } from "./places.ts";

/** A root that has loaded without errors. */
export interface LoadedRoot {
  readonly root: Root;
  readonly project: Project;
  readonly configuration: Configuration;
  readonly backend: ProjectBackend;
  readonly location: string;
}

/** Such a root with its state open. None of its providers runs outside `Run.inTurn`. */
export interface OpenRoot extends LoadedRoot {
  readonly store: StateSession;
  /** The way to `store` that the engine must take when it applies. */
  readonly holding: HoldingStore;
  readonly providers: Providers;
}

/** Waits for all, and only then throws the first fault, so that no state is closed under a root that still works. */
export async function allFinished<T>(jobs: Iterable<Promise<T>>): Promise<T[]> {
  return (await Promise.allSettled(jobs)).map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
}

/** One command on many roots. It owns their states, locks and providers until `close`. */
export class Run {
  readonly outer: Project;
  readonly request: RunRequest;
  readonly roots: RunRoots;
  readonly handover: Handover;
  readonly #places: Places;
  readonly #projects = new Map<Root, Project>();
  readonly #sessions: Session[] = [];
  readonly #kept = new Map<Root, Set<string>>();

  constructor(outer: Project, request: RunRequest, roots: RunRoots) {
    this.outer = outer;
    this.request = request;
    this.roots = roots;
    this.handover = new Handover(roots);
    this.#places = new Places(request.parallelRoots ?? DEFAULT_PARALLEL_ROOTS);
  }

  projectOf(root: Root): Project {
    const known = this.#projects.get(root);
    if (known) return known;
    const listeners = this.request.listen(root);
    const kept = new Set<string>();
    this.#kept.set(root, kept);
    const emit: Project["emit"] = (event) => {
      if (event.type === "object-kept") kept.add(formatInstance(event.address));
      // A read that came too early is no failure: the root is planned again.
      if (event.type !== "operation-failed" || !this.handover.tooEarly.has(root)) listeners.emit(event);
    };
    const project = { ...projectOf(this.outer, root, { ...listeners, emit }), otherRoots: this.handover.forRoot(root) };
    this.#projects.set(root, project);
    return project;
  }

  /** The addresses of the objects whose conditional replacement a root's apply has dropped so far. */
  keptIn(root: Root): ReadonlySet<string> {
    return this.#kept.get(root) ?? new Set();
  }

  inputsOf(root: Root): Inputs {
    const { lock, ask } = this.request;
    return {
      lock,
      variables: variablesOf(this.outer, root, this.request),
      ask: ask && ((variable) => ask(root, variable)),
    };
  }

  /**
   * Locks and reads every state. All runs take their locks in the order of the states' locations, so no two can each
   * wait for the other. A lock that cannot be had ends the command.
   */
  async open<Loaded extends LoadedRoot>(
    loaded: readonly Loaded[],
    operation: "Plan" | "Apply",
  ): Promise<(Loaded & OpenRoot)[]> {
    const opened: (Loaded & OpenRoot)[] = [];
    for (const each of loaded.toSorted((a, b) => compareStrings(a.location, b.location))) {
      const { root, project, configuration, backend, location } = each;
      if (project.signal?.aborted) refuse("Interrupted", "Nothing was changed.");
      const session = new Session(project);
      this.#sessions.push(session);
      const store = await session
        .openState(backend, accessFor(this.request.lock, operation))
        .catch((fault: unknown) => {
          throw new Refusal(diagnosticsOf(fault).map((diagnostic) => inRoot(root, diagnostic)));
        });
      this.handover.join(root, configuration, store, { backend, workspace: project.workspace, location });
      const providers = session.openProviders(configuration, backend.encryption);
      opened.push({ ...each, store, holding: new HoldingStore(store), providers });
    }
    const sharing = await this.handover.sharingState();
    if (sharing) throw new Refusal([sharedState(...sharing)]);
    return opened;
  }

  /** Runs a job once the root has its share of the `parallelRoots` places, and then ends the root's providers. */
  inTurn<T>({ root, configuration, providers }: OpenRoot, job: () => Promise<T>): Promise<T> {
    return this.#places.run(placesFor(configuration), async () => {
      this.request.onTurn?.(root, "begin");
      try {
        return await job();
      } finally {
        await providers.rest();
        this.request.onTurn?.(root, "end");
      }
    });
  }

  /** Saves and unlocks every state. Each failure is reported by its root. Resolves to whether there was none. */
  async close(): Promise<boolean> {
    const closings = this.#sessions.splice(0).map((session) =>
      this.#places.run(1, async () => {
        try {
          await session.close();
          return true;
        } catch (fault) {
          session.project.report(diagnosticsOf(fault));
          return false;
        }
      }),
    );
    return (await allFinished(closings)).every(Boolean);
  }
}

/** A diagnostic without a place in the source, made to say which root it is about. */
export function inRoot({ name }: Root, diagnostic: Diagnostic): Diagnostic {
  return { ...diagnostic, detail: `In the root "${name}": ${diagnostic.detail}` };
}

/** Runs `use`, and closes the run however that ends. It resolves only once every state is saved. */
export async function withRun<T>(run: Run, use: () => Promise<T>): Promise<T> {
  let result: T;
  try {
    result = await use();
  } catch (fault) {
    await run.close();
    throw fault;
  }
  if (!(await run.close())) refuse("A state was not saved or unlocked", "The errors of its root say what to do.");
  return result;
}

/** Refuses a `-var` that no root declares, since each root passes over those that it does not. */
export function requireDeclared({ variables }: RunRequest, configurations: readonly Configuration[]): void {
  const declared = new Set(configurations.flatMap(({ root }) => [...root.variables.keys()]));
  for (const flag of variables) {
    const name = flag.kind === "value" ? flag.name : flag.kind === "var" ? /^([^=]+)=/.exec(flag.text)?.[1] : undefined;
    if (name === undefined || declared.has(name)) continue;
    const nearest = closestName(name, declared);
    refuse(
      "Value for undeclared variable",
      `No root declares a variable "${name}".${nearest ? ` Did you mean "${nearest}"?` : ""}`,
    );
  }
}
