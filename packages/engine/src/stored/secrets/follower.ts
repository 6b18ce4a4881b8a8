import { formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Connection, Provisioner } from "@swale/config";
import { FAILED } from "@swale/graph";
import type { State } from "@swale/state";
import { markPaths, SENSITIVE, values, withMarks, type Path, type Value } from "@swale/values";
import { addedMarks, markRecorded, withCopies, withOutputPaths } from "../../secrets/derived.ts";
import { isTerraformData, repeatedPaths } from "../../secrets/holders.ts";
import { sensitiveIn } from "../../secrets/marks.ts";
import { concealsParts } from "../../secrets/recorded.ts";
import { Report } from "../../support/report.ts";
import { gatherInputs } from "../../walk/contents/inputs.ts";
import { evaluateProvisioner, type ProvisionerInputs } from "../../walk/contents/provisioners.ts";
import type { ResourceInstance } from "../../walk/contents/resource-block.ts";
import type { Frame } from "../../walk/evaluation/frame.ts";
import type { Reader } from "../../walk/evaluation/reader.ts";
import { described } from "../../walk/identity.ts";
import { keyedBlocksTo, resourceInstanceAt } from "../../walk/instance-at.ts";
import type { InstanceValue } from "../../walk/phase.ts";
import { FROM_STATE, type Policies } from "../../walk/policies.ts";
import { Trace, type NodeAttempt, type NodeResult } from "../../walk/trace.ts";
import { Walk, type Context, type WalkOptions } from "../../walk/walk.ts";
import { StoredPhase } from "../phase.ts";
import { storedValue } from "../stored-value.ts";

/** What the walk that a follower goes beside evaluates the configuration with. */
export interface FollowerInputs extends Pick<WalkOptions, "variables" | "timestamp" | "uncreated"> {
  readonly isApplying?: boolean;
}

/**
 * Runs during the evaluation of an instance's arguments, and so may read. The function that it gives is then asked which
 * more parts of the stored object are to be taken for secrets.
 */
export type Guesser = (instance: ResourceInstance, reader: Reader, config: Value) => (stored: Value) => Path[];

/** A stored object whose block the configuration has. */
export interface FollowedObject {
  readonly value: Value;
  /** Its arguments as the configuration gives them now, with marks on the unmarked secrets. */
  readonly config: Value;
  /** The parts of `value` that come from an unmarked secret. */
  readonly paths: readonly Path[];
}

/** The `for_each` keys in the address of a stored object, those of its modules included. */
export interface FollowedKeys {
  /** Those that hold a secret. */
  readonly secret: readonly string[];
  /** Those that the configuration gives, and that hold none. */
  readonly public: readonly string[];
  /** Those of `public` whose `for_each` reads something that is marked. */
  readonly doubtful: readonly string[];
}

/**
 * Finds what is computed from an unmarked secret, through whatever functions. It evaluates the configuration on a state
 * as if those secrets had kept their marks, and sees where the marks arrive. It configures no provider, reports nothing,
 * and evaluates only what it is asked about.
 *
 * An apply may go on changing the state. Each object is read once, so ask only about what no longer waits for a change.
 */
export class SecretFollower extends StoredPhase {
  override readonly policies: Policies;
  readonly walk: Walk;
  readonly #objects = new Map<ResourceInstance, FollowedObject>();
  readonly #hasRecords: boolean;
  readonly #guess: Guesser | undefined;

  constructor(context: Context, state: State, { isApplying = false, ...inputs }: FollowerInputs, guess?: Guesser) {
    super(state);
    this.#guess = guess;
    this.policies = {
      ...FROM_STATE,
      acceptsSensitive: true,
      continuesAfterMistakes: true,
      readsOnSpeculation: isApplying,
      tracksWaits: false,
      providers: "ignored",
      opensEphemerals: false,
      isApplying,
    };
    this.#hasRecords = concealsParts(state);
    const silent = { ...context, host: { ...context.host, emit: () => undefined } };
    this.walk = new Walk(silent, { ...inputs, phase: this, report: new Report() });
  }

  /** Whether there is anything to follow, so far. */
  get hasSecrets(): boolean {
    return this.#hasRecords || !this.walk.context.secrets.isEmpty;
  }

  override instance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
    if (!this.state.object(instance.address)) return storedValue(instance, this.state);
    return this.walk.evaluate(
      instance.trace,
      attempt,
      (reader) => {
        const { config } = gatherInputs(instance, reader);
        return { config, guessIn: this.#guess?.(instance, reader, config) };
      },
      async ({ config, guessIn }) => {
        const stored = await storedValue(instance, this.state);
        if (stored === FAILED) return FAILED;
        const { value } = stored;
        const derived = this.#withCopies(instance, value, [...addedMarks(config, value), ...(guessIn?.(value) ?? [])]);
        this.#objects.set(instance, { value, config, paths: derived });
        return { value: this.#marked(instance.address, markPaths(value, derived, SENSITIVE)) };
      },
    );
  }

  /** The instance at an address whose block the configuration has. Its key need not be among the block's. */
  instanceAt(address: InstanceAddress): ResourceInstance {
    return resourceInstanceAt(this.walk, address);
  }

  /** Runs one evaluation. Undefined where something that it reads has failed. */
  async evaluate<T>(evaluate: (reader: Reader) => T): Promise<T | undefined> {
    const trace = new Trace(described("a search for secrets"));
    return (await this.walk.compute(trace, (reader) => ({ result: evaluate(reader) })))?.result;
  }

  /** Undefined where the object or its arguments cannot be read. */
  async object(address: InstanceAddress): Promise<FollowedObject | undefined> {
    const instance = this.instanceAt(address);
    await this.evaluate((reader) => reader.read(instance.node));
    return this.#objects.get(instance);
  }

  /** The configuration must have the block of this address. */
  async keys(address: InstanceAddress): Promise<FollowedKeys> {
    const levels = keyedBlocksTo(this.walk, address);
    const sortKeys = (reader: Reader): FollowedKeys => {
      const [secret, given, doubtful]: [string[], string[], string[]] = [[], [], []];
      for (const { repeater, key } of levels) {
        const expansion = repeater && reader.read(repeater.node);
        if (!expansion || typeof key !== "string") continue;
        const isSecret = repeater.isSecretKey(expansion, key);
        if (isSecret) secret.push(key);
        else if (expansion.has(key)) given.push(key);
        if (!isSecret && repeater.gives(key) === "marked") doubtful.push(key);
      }
      return { secret, public: given, doubtful };
    };
    return (await this.evaluate(sortKeys)) ?? { secret: [], public: [], doubtful: [] };
  }

  /** An instance's arguments, with marks on the unmarked secrets. */
  async config(address: InstanceAddress): Promise<Value | undefined> {
    const instance = this.instanceAt(address);
    const trace = new Trace(described(formatInstance(address)), instance.block.vertex);
    return (await this.walk.compute(trace, (reader) => gatherInputs(instance, reader)))?.config;
  }

  /** The parts of an instance that its arguments fill from an unmarked secret. `real` are those arguments. */
  async concealedArguments(address: InstanceAddress, real: Value): Promise<Path[]> {
    const config = await this.config(address);
    const paths = config ? addedMarks(config, real) : [];
    return isHolder(this.instanceAt(address)) ? withOutputPaths(paths) : paths;
  }

  /** The value of a root output, with marks on the unmarked secrets. Undefined where none has this name. */
  async output(name: string): Promise<Value | undefined> {
    const { root } = this.walk;
    const output = root.config.outputs.get(name);
    const value = output && (await this.evaluate((reader) => reader.read(root.named(output).node)));
    return value?.kind === "handle" ? undefined : value;
  }

  /** Whether a root output that is not declared as sensitive comes from an unmarked secret. */
  async concealsOutput(name: string): Promise<boolean> {
    const value = this.hasSecrets ? await this.output(name) : undefined;
    return value !== undefined && sensitiveIn(value).length > 0;
  }

  /** Marks what comes from an unmarked secret in the inputs of a provisioner, which were evaluated in `real`. */
  async markProvisioner(
    address: InstanceAddress,
    real: Frame,
    provisioner: Provisioner,
    shared: Connection | undefined,
    inputs: ProvisionerInputs,
  ): Promise<ProvisionerInputs> {
    const { secretKeys } = real.module.walk;
    if (!this.hasSecrets && secretKeys.size === 0) return inputs;
    // The frame of a destroy-time provisioner has no `for_each` that could tell of its key.
    const { key } = address;
    const isSecretKey = !real.repeater && typeof key === "string" && secretKeys.has(key);
    const frame = {
      ...real,
      ...(isSecretKey && { each: { key: withMarks(values.string(key), SENSITIVE), value: values.dynamic } }),
      module: this.walk.moduleInstanceAt(real.module.address),
      repeater: real.repeater && this.instanceAt(address).block.repeater,
      self: real.self && this.#marked(address, real.self),
    };
    const trace = new Trace(described(formatInstance(address)), frame.vertex);
    const followed = await this.walk.compute(trace, (reader) =>
      evaluateProvisioner(reader, frame, provisioner, shared),
    );
    const markLike = (value: Value, model: Value | undefined): Value =>
      markPaths(value, model ? sensitiveIn(model) : [], SENSITIVE);
    return {
      ...inputs,
      config: markLike(inputs.config, followed?.config),
      connection: inputs.connection && markLike(inputs.connection, followed?.connection),
    };
  }

  #withCopies(instance: ResourceInstance, value: Value, paths: readonly Path[]): Path[] {
    return withCopies(value, isHolder(instance) ? withOutputPaths(paths) : paths);
  }

  /** A stored object's value with marks on the parts that the state records, and on a holder's `output`. */
  #marked(address: InstanceAddress, value: Value): Value {
    const provider = this.state.providerOf(address);
    const repeated = provider && isTerraformData({ address, provider }) ? repeatedPaths(value) : [];
    return markPaths(
      markRecorded(address, value, this.state.object(address)?.concealedPaths ?? []),
      repeated,
      SENSITIVE,
    );
  }
}

function isHolder({ address, resource }: ResourceInstance): boolean {
  return isTerraformData({ address, provider: resource.provider });
}
