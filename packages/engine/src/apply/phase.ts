import { formatInstance } from "@swale/addresses";
import { FAILED, type Turn } from "@swale/graph";
import { impliedType } from "@swale/provider";
import { error, hasErrors } from "@swale/syntax";
import { isWhollyKnown, markPaths, SENSITIVE, values, type Path, type Value } from "@swale/values";
import { changesByInstance } from "../model/changes-by-instance.ts";
import type { Plan, ResourceChange } from "../model/plan.ts";
import { ObjectClient } from "../objects/client.ts";
import { readDataSource } from "../objects/reading.ts";
import { toStored } from "../objects/storage.ts";
import { ReadBack } from "../secrets/read-back.ts";
import { isRemoteState } from "../secrets/recorded.ts";
import { StoredPhase } from "../stored/phase.ts";
import type { SecretFollower } from "../stored/secrets/follower.ts";
import { storedValue } from "../stored/stored-value.ts";
import { entry, required } from "../support/collections.ts";
import { recordCheckFailures } from "../walk/contents/check.ts";
import type { Expansion, Repeater } from "../walk/contents/expansion.ts";
import { gatherInputs, type Inputs } from "../walk/contents/inputs.ts";
import { conclude, reportInputMistakes } from "../walk/contents/outcome.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import { described } from "../walk/identity.ts";
import type { InstanceValue, Phase } from "../walk/phase.ts";
import { APPLYING, type Policies } from "../walk/policies.ts";
import { Trace, type NodeAttempt, type NodeResult } from "../walk/trace.ts";
import { makeObject, objectToMake } from "./make.ts";
import type { Recorder } from "./recorder.ts";
import { mayStart } from "./turn.ts";
import { checkUnchanged } from "./unchanged.ts";

interface Release {
  readonly step: number;
  readonly turn: Turn;
}

/** The phase of an apply. An instance's cell is its operation, which starts when the scheduler releases it. */
export class ApplyPhase implements Phase {
  readonly policies: Policies = APPLYING;
  /** The instances whose operation has finished and was not idle, even if a postcondition then failed. */
  readonly made = new Set<ResourceChange>();
  readonly follower: SecretFollower;
  readonly #plan: Plan;
  readonly #recorder: Recorder;
  readonly #changes: Map<string, ResourceChange>;
  readonly #released = new Map<string, Release>();
  readonly #deposedKeys = new Map<ResourceChange, string>();
  /** The arguments that an action has seen before their change. The change keeps them, as `uuid()` would give others. */
  readonly #seenArguments = new Map<ResourceInstance, Value>();
  /** Made at the first read, and then told of each object that is stored. */
  #readBack: ReadBack | undefined;

  constructor(plan: Plan, recorder: Recorder, follower: SecretFollower) {
    this.follower = follower;
    this.#plan = plan;
    this.#recorder = recorder;
    this.#changes = changesByInstance(plan.changes);
  }

  /** Lets the create, update or read of an instance start. */
  release({ address }: ResourceChange, release: Release): void {
    this.#released.set(formatInstance(address), release);
  }

  /** Puts an update in the place of a conditional replacement that is not needed. */
  keep({ address }: ResourceChange, update: ResourceChange): void {
    this.#changes.set(formatInstance(address), update);
  }

  /** The key of the object that a change deletes, if that is deposed by then. */
  deposedKey(change: ResourceChange): string | undefined {
    if (change.action !== "create-then-delete") return change.deposed;
    return entry(this.#deposedKeys, change, () => this.#recorder.state.newDeposedKey(change.address));
  }

  /** What `caller` is before a create or an update: the object as the provider plans it, now that its arguments are known. */
  async plannedObject(instance: ResourceInstance): Promise<Value | undefined> {
    const { walk, trace, resource, block, address } = instance;
    const change = required(this.#changes.get(trace.name), "the change that an action comes before");
    const inputs = await walk.compute(new Trace(described(trace.name), block.vertex), (reader) =>
      gatherInputs(instance, reader),
    );
    if (!inputs || reportInputMistakes(instance, inputs) || !inputs.provider.bound) return undefined;
    const config = entry(this.#seenArguments, instance, () => inputs.config);
    const client = walk.clientFor(instance, inputs.provider.bound, resource);
    const concealed = this.follower.hasSecrets ? await this.follower.concealedArguments(address, config) : [];
    const planned = await objectToMake({ client, change, config, recorder: this.#recorder, concealed });
    // The change itself will report the same warnings.
    if (hasErrors(client.diagnostics)) walk.report.add(client.diagnostics);
    return planned && markPaths(planned, [...(change.concealed ?? []), ...concealed], SENSITIVE);
  }

  instance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
    const { walk, trace, resource } = instance;
    const change = this.#changes.get(trace.name);
    if (!change) return storedValue(instance, this.#plan.priorState);
    const release = this.#released.get(trace.name);
    if (change.action === "no-op")
      return release ? checkUnchanged(instance, change.after, attempt) : { value: change.after };
    if (!release) {
      const detail = `Something reads ${trace.name} that the plan did not have wait for it. A file that the configuration reads may have changed since. Plan again.`;
      walk.report.add([error("The configuration no longer matches the plan", detail, resource.range)]);
      return FAILED;
    }
    return walk.evaluate(
      trace,
      attempt,
      (reader) => gatherInputs(instance, reader),
      (inputs) => this.#operate(instance, change, release, inputs),
    );
  }

  whenKeysUnknown(repeater: Repeater): Expansion | undefined {
    if (this.#plan.mode !== "normal") return new StoredPhase(this.#plan.priorState).whenKeysUnknown(repeater);
    const { node, repetition, module } = repeater;
    const detail = `The ${repetition.kind} of ${node.label.name} was known in the plan, and is not known now. Plan again.`;
    module.walk.report.add([error(`Invalid ${repetition.kind} argument`, detail, repetition.expression.range)]);
    return undefined;
  }

  async #operate(
    instance: ResourceInstance,
    change: ResourceChange,
    { step, turn }: Release,
    inputs: Inputs,
  ): Promise<Awaited<NonNullable<NodeResult<InstanceValue>>>> {
    const { walk, resource } = instance;
    const { provider, preconditions } = inputs;
    const config = this.#seenArguments.get(instance) ?? inputs.config;
    if (reportInputMistakes(instance, inputs) || !provider.bound) return FAILED;
    const client = walk.clientFor(instance, provider.bound, resource);
    const deposeAs = this.deposedKey(change);
    const recorder = this.#recorder;
    const { follower } = this;
    const concealed = follower.hasSecrets ? await follower.concealedArguments(instance.address, config) : [];
    if (change.action === "read" && !(await mayStart(client, turn, recorder))) return FAILED;
    const made =
      change.action === "read"
        ? { value: await this.#read(instance, client, config, step, concealed), idle: false }
        : await makeObject({ instance, client, change, config, step, turn, recorder, deposeAs, follower, concealed });
    if (walk.report.addAndHasErrors(recordCheckFailures(instance, client.diagnostics))) return FAILED;
    if (!made?.value) return resource.check ? { value: values.unknown(impliedType(client.schema.block)) } : FAILED;
    if (!made.idle) this.made.add(change);
    const object = this.#readBack && recorder.state.object(instance.address);
    if (object) this.#readBack?.add({ address: instance.address, object });
    return conclude(instance, preconditions, { value: made.value });
  }

  async #read(
    instance: ResourceInstance,
    client: ObjectClient,
    config: Value,
    step: number,
    concealed: readonly Path[],
  ): Promise<Value | undefined> {
    if (!isWhollyKnown(config))
      return client.fail("Configuration is not known", `${client.name} reads a value that does not exist.`);
    const { value, concealedPaths: found } = (await readDataSource(client, config, step, concealed)) ?? {};
    const readBack = value ? this.#readBackIn(instance, value) : [];
    const concealedPaths = readBack.length > 0 ? [...(found ?? []), ...readBack] : found;
    const secretKeys = instance.walk.secretKeysOf(client.address);
    const object = value && toStored(client.schema, { value }, { concealedPaths, secretKeys });
    const recorded =
      object &&
      (await this.#recorder.commit([{ kind: "put", address: client.address, provider: client.bound.address, object }]));
    return recorded ? value : undefined;
  }

  #readBackIn({ walk, resource }: ResourceInstance, result: Value): Path[] {
    if (!this.follower.hasSecrets || isRemoteState(resource)) return [];
    const { secrets, rules } = walk.context;
    this.#readBack ??= new ReadBack(secrets, this.#recorder.state.objects());
    return this.#readBack.pathsIn(result, rules.dependencies(resource));
  }
}
