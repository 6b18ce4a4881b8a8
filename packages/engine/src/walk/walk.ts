import type { InstanceAddress, ModuleInstanceAddress } from "@swale/addresses";
import type { Configuration, Module, Resource } from "@swale/config";
import { defaultHost, EarlierGzip, type FunctionHost } from "@swale/eval";
import { Cell, Continuation, FAILED, Limiter, Runner } from "@swale/graph";
import type { Slot } from "@swale/state";
import { error, type Diagnostic, type SourceRange } from "@swale/syntax";
import { LimitError, type Value } from "@swale/values";
import type { Host } from "../model/host.ts";
import type { OrderMode } from "../model/order.ts";
import type { VariableValues } from "../model/requests.ts";
import { ObjectClient } from "../objects/client.ts";
import type { BoundProvider } from "../providers/bound.ts";
import type { ProviderPool } from "../providers/pool.ts";
import { diagnosticConcealer } from "../secrets/diagnostics.ts";
import { keysOf } from "../secrets/keys.ts";
import type { PublicNames } from "../secrets/text/public-names.ts";
import { Transformations } from "../secrets/transformations.ts";
import type { UnmarkedSecrets } from "../secrets/unmarked-secrets.ts";
import type { BlockRules } from "../static/block-rules.ts";
import type { Connections } from "../static/connections.ts";
import type { StaticGraph } from "../static/graph.ts";
import type { Vertex } from "../static/vertex.ts";
import { required } from "../support/collections.ts";
import type { Report } from "../support/report.ts";
import { BlockWaits } from "./block-waits.ts";
import { CheckLog } from "./check-log.ts";
import type { CommandMemory } from "./command-memory.ts";
import { Leases } from "./contents/ephemeral.ts";
import { ModuleInstance } from "./contents/module-instance.ts";
import { ProviderChooser } from "./contents/provider-choice.ts";
import { CycleReports } from "./cycle-reports.ts";
import { Functions } from "./evaluation/functions.ts";
import { Reader } from "./evaluation/reader.ts";
import type { CellIdentity } from "./identity.ts";
import type { Phase } from "./phase.ts";
import type { Policies } from "./policies.ts";
import type { Observer, Substitutes } from "./substitutes.ts";
import { Trace, type Node, type NodeAttempt, type NodeCompute, type NodeResult } from "./trace.ts";

/** How many provider calls run at once unless `parallelism` says otherwise. */
export const DEFAULT_PARALLELISM = 10;

/** Checks that protect a real state, and that a module's test has no use for. */
export interface Exemptions {
  /** A root output may be ephemeral. */
  readonly ephemeralRootOutputs: boolean;
  /** A destroy plan ignores `prevent_destroy`. */
  readonly preventDestroy: boolean;
}

/** What all walks of one command share. */
export interface Context {
  readonly configuration: Configuration;
  readonly graph: StaticGraph;
  readonly rules: BlockRules;
  readonly connections: Connections;
  readonly providers: ProviderPool;
  readonly host: Host;
  readonly secrets: UnmarkedSecrets;
  readonly publicNames: PublicNames;
  /** What stands in for providers, objects and modules, if anything does. */
  readonly substitutes?: Substitutes;
  /** The checks that do not apply to this command. */
  readonly exemptions?: Exemptions;
  /** Told of the values that ordinary plans and applies compute. */
  readonly observers?: { readonly plan: Observer; readonly apply: Observer };
  /** Set once a command is known to have more than one round. */
  readonly memory?: CommandMemory;
}

export interface WalkOptions {
  readonly phase: Phase;
  readonly report: Report;
  readonly variables?: VariableValues | undefined;
  readonly parallelism?: number | undefined;
  readonly timestamp?: string | undefined;
  /** Whether functions such as `uuid()` give a value, rather than an unknown. */
  readonly computesImpure?: boolean;
  readonly observe?: Observer | undefined;
  /** A walk from which no order is read leaves this out, and gets the mode that adds the fewest waits. */
  readonly orderMode?: OrderMode | undefined;
  /**
   * Where the branches of a conditional are objects with different attributes, the peers may drop some of the chosen
   * branch's, and swale keeps them. This has the walk drop them too, to learn what difference that makes.
   */
  readonly dropsAttributes?: boolean | undefined;
  /** The declarations that `ModuleInstance.start` starts. Any other is computed only if it is read. */
  readonly includes?: ((vertex: Vertex) => boolean) | undefined;
  /** The resource instances that neither exist nor are planned, and so are no part of their block's value. */
  readonly uncreated?: ((vertex: Vertex, address: InstanceAddress) => boolean) | undefined;
}

/** One evaluation of a configuration: a cell for each thing in each module instance, computed on demand. */
export class Walk {
  readonly context: Context;
  readonly phase: Phase;
  readonly report: Report;
  readonly variables: VariableValues;
  readonly timestamp: string | undefined;
  readonly runner: Runner<Trace, SourceRange>;
  /** Bounds the provider calls that cells make. */
  readonly limiter: Limiter;
  readonly functionHost: FunctionHost;
  /** Matches the results of `base64gzip` with those that older states hold, so that these plan no change. */
  readonly earlierGzip = new EarlierGzip();
  readonly functions: Functions;
  readonly providerChooser: ProviderChooser;
  readonly blocks: BlockWaits;
  readonly checks = new CheckLog();
  readonly leases: Leases;
  readonly root: ModuleInstance;
  readonly policies: Policies;
  readonly observe: Observer | undefined;
  readonly orderMode: OrderMode;
  readonly includes: (vertex: Vertex) => boolean;
  readonly uncreated: WalkOptions["uncreated"];
  /** Every cell of a plan, for its order to be read from. */
  readonly nodes: Node[] = [];
  readonly dropsAttributes: boolean;
  /** By the cell that evaluates them, the conditionals whose chosen branch has an attribute that the peers drop. */
  readonly keepingConditionals = new Map<Trace, Set<SourceRange>>();
  /** The references that select an instance by a sensitive key. */
  readonly secretSelections = new Set<SourceRange>();
  /** The instance keys that have the text of an unmarked secret, and are hidden wherever an address is shown. */
  readonly secretKeys = new Set<string>();
  readonly #transformations: Transformations;
  /** The same for the keys of secret maps. */
  readonly #keyTransformations: Transformations;
  /** How many instances all expansions have so far. */
  instanceCount = 0;
  #reader: Reader | undefined;
  #createdFirst: ReadonlySet<Resource> | undefined;

  constructor(context: Context, options: WalkOptions) {
    this.context = context;
    this.phase = options.phase;
    this.report = options.report;
    this.report.concealWith(diagnosticConcealer(context));
    this.dropsAttributes = options.dropsAttributes ?? false;
    this.variables = options.variables ?? new Map();
    this.timestamp = options.timestamp;
    this.policies = options.phase.policies;
    // A walk that accepts sensitive keys has put marks on the unmarked secrets, so its marked results count too.
    this.#transformations = new Transformations(context.secrets, this.policies.acceptsSensitive);
    this.#keyTransformations = new Transformations(context.secrets.maps, true);
    context.publicNames.addVariables(this.variables);
    this.observe = options.observe;
    this.orderMode = options.orderMode ?? "instances";
    this.includes = options.includes ?? (() => true);
    this.uncreated = options.uncreated;
    const cycles = new CycleReports(this.report);
    this.runner = new Runner({
      onCycle: (steps) => cycles.add(steps),
      onThrow: (thrown, trace) => {
        if (!(thrown instanceof LimitError)) return false;
        this.report.add([limitExceeded(thrown, trace)]);
        return true;
      },
      isSaturated: () => this.limiter.isFull,
    });
    this.limiter = new Limiter(options.parallelism ?? DEFAULT_PARALLELISM);
    this.functionHost = defaultHost({
      files: context.host.files,
      hash: context.host.hash,
      earlierGzip: this.earlierGzip,
      now: () => context.host.now(),
      planTimestamp: options.timestamp === undefined ? undefined : Date.parse(options.timestamp),
      impureAsUnknown: !options.computesImpure,
    });
    this.functions = new Functions(this);
    this.providerChooser = new ProviderChooser(this);
    this.blocks = new BlockWaits(this);
    this.leases = new Leases(this);
    this.root = new ModuleInstance(this, context.configuration.root, undefined, undefined);
  }

  /** The reader of the evaluation that is running. Handles outlive an attempt, so they ask for it on each use. */
  get reader(): Reader {
    return required(this.#reader, "a running evaluation");
  }

  /** Runs synchronous work on behalf of a reader. */
  reading<T>(reader: Reader, work: (reader: Reader) => T): T {
    const outer = this.#reader;
    this.#reader = reader;
    try {
      return work(reader);
    } finally {
      this.#reader = outer;
    }
  }

  /**
   * The two stages that begin nearly every cell. `evaluate` is repeated until it lacks nothing, so it must do nothing
   * that a repeat could do wrongly: it may note what it has read, but not report a mistake or call a provider.
   * Then the cell waits for all that it refers to without having read it, and `finish` runs once.
   */
  evaluate<A, T>(
    trace: Trace,
    attempt: NodeAttempt,
    evaluate: (reader: Reader) => A,
    finish: (outcome: A, reader: Reader) => NodeResult<T>,
  ): NodeResult<T> {
    const reader = new Reader(this, trace, attempt);
    const outcome = this.reading(reader, evaluate);
    if (attempt.incomplete) return undefined;
    return new Continuation((next: NodeAttempt) =>
      reader.addRemainingWaits(next) ? finish(outcome, reader) : undefined,
    );
  }

  node<T>(trace: Trace, compute: NodeCompute<T>): Node<T> {
    const node = new Cell(trace, compute);
    if (this.policies.listsCells) this.nodes.push(node);
    return node;
  }

  /** A cell that goes through the two stages of `evaluate`, and whose value is what `finish` gives. */
  evaluatedNode<A, T>(trace: Trace, evaluate: (reader: Reader) => A, finish: (outcome: A) => NodeResult<T>): Node<T> {
    return this.node(trace, (attempt) => this.evaluate(trace, attempt, evaluate, finish));
  }

  /** A cell whose value is what one evaluation gives. */
  derive<T>(identity: CellIdentity, vertex: Vertex | undefined, evaluate: (reader: Reader) => T): Node<T> {
    return this.evaluatedNode(new Trace(identity, vertex), evaluate, (outcome) => outcome);
  }

  /** Runs one evaluation that no cell reads. Undefined where something that it reads has failed. */
  async compute<T extends object>(trace: Trace, evaluate: (reader: Reader) => T): Promise<T | undefined> {
    const result = await this.runner.run<T>(trace, (attempt) =>
      this.evaluate(trace, attempt, evaluate, (found) => found),
    );
    return result === FAILED ? undefined : result;
  }

  /** A cell that only waits. */
  join(identity: CellIdentity, vertex: Vertex | undefined, wait: (reader: Reader) => void): Node<true> {
    return this.derive(identity, vertex, (reader) => {
      wait(reader);
      return true;
    });
  }

  /**
   * The means to ask a provider about one object. `resource` is the object's block, if it still has one.
   * The first client in a module reports the mistakes of its `provider_meta` block.
   */
  clientFor({ address, deposed }: Slot, bound: BoundProvider, resource: Resource | undefined): ObjectClient {
    const { host, providers, secrets, substitutes } = this.context;
    const { source } = bound.address;
    const schema = required(providers.schema(source)?.resource(address.mode, address.type), "a checked schema");
    const provider = substitutes?.server(address, bound, schema) ?? bound.provider;
    const providerMeta = this.providerChooser.loadMeta(resource?.module, source);
    const { earlierGzip } = this;
    return new ObjectClient({
      host,
      address,
      deposed,
      bound,
      provider,
      schema,
      resource,
      providerMeta,
      earlierGzip,
      secrets,
    });
  }

  /** Has an instance key hidden wherever an address is shown. */
  noteSecretKey(key: string): void {
    this.secretKeys.add(key);
    this.context.host.secretKey?.(key);
  }

  /** Those of the keys in an address. */
  secretKeysOf(address: InstanceAddress): string[] {
    return keysOf(address).filter((key) => this.secretKeys.has(key));
  }

  /** Follows the unmarked secrets, and the keys of the maps among them, through one function call or template. */
  readonly noteComputed = (operands: readonly Value[], result: Value): void => {
    if (!this.context.secrets.maps.isEmpty) this.#keyTransformations.note(operands, result);
    this.#transformations.note(operands, result);
  };

  createsBeforeDestroy(resource: Resource): boolean {
    this.#createdFirst ??= this.context.rules.createdFirst(this.includes);
    return this.#createdFirst.has(resource);
  }

  /** The one instance of a module that no repeated call leads to, as is true of any that configures a provider. */
  onlyInstance({ call }: Module): ModuleInstance {
    return call ? this.onlyInstance(call.parent).call(call).child(undefined) : this.root;
  }

  /** The instance at an address whose calls the configuration has. */
  moduleInstanceAt(address: ModuleInstanceAddress): ModuleInstance {
    return address.reduce<ModuleInstance>(
      (instance, { name, key }) => instance.call(required(instance.config.calls.get(name), "a module call")).child(key),
      this.root,
    );
  }

  /**
   * Waits for all that was started, and closes the ephemeral resources that it opened. Those of an apply stay open for
   * the later rounds of its command, and no provider is ended while one of them may need it.
   */
  async finish(): Promise<void> {
    const { memory, providers } = this.context;
    try {
      await this.runner.idle();
    } finally {
      if (memory && this.policies.keepsEphemeralsOpen && this.leases.anyOpen) memory.leases.push(this.leases);
      else await this.leases.close();
      if (!memory?.leases.length) await providers.sweep();
    }
  }
}

function limitExceeded({ message }: LimitError, { name, vertex }: Trace): Diagnostic {
  const subject = vertex?.subject;
  const range = subject && "call" in subject ? subject.call.range : subject?.range;
  return error("Limit exceeded", `${message} Something in ${name} goes past that.`, range);
}
