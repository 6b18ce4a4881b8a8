import { formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Configuration, Resource } from "@swale/config";
import { blockOf, isPartlyNew, isRemoteState, leavesWork, replaces } from "@swale/engine";
import type { Host, NewObjectsElsewhere, Plan, ResourceChange, Step } from "@swale/engine";
import { reachable } from "@swale/graph";
import type { State } from "@swale/state";
import { isWhollyKnown, type Path, type Value } from "@swale/values";
import type { RootOrder } from "../order.ts";
import { expressionsOf, outputsUsed, usesBehind, type OutputUse } from "../reads/used-outputs.ts";
import type { Root } from "../root.ts";
import { outputsWithOldValues, type Outlook, type RoundOutlook } from "./outlook.ts";

/**
 * What an output can wait for.
 * - `operation`: any create, update or read.
 * - `create`: a create that is certain, that of a renewal included.
 * - `renewal`: a new object that is certain to take an old one's place, or a read that may find such an object.
 * - `possible renewal`: one that is certain, or that a conditional replacement or a later round may bring.
 */
type Wait = "operation" | "create" | "renewal" | "possible renewal";

/** What one root does in this run, as its readers see it. */
interface Pending {
  /** The outputs with each kind of wait, in this root or upstream. Their values may well be known. */
  readonly outputs: Readonly<Record<Wait, ReadonlySet<string>>>;
  /** Every output, unknown where it comes from a new object, and with its old or its final value elsewhere. */
  readonly withOldValues: ReadonlyMap<string, Value>;
  /** Those of `RoundOutlook`, for all rounds. */
  readonly renewedParts: readonly (readonly [string, readonly Path[]])[];
  /** Whether this root, or one upstream, changes an object. */
  readonly changesObjects: boolean;
  /** Whether one of them creates an object, or may. */
  readonly createsObjects: boolean;
  /** Whether one of them is certain to renew an object. */
  readonly renewsObjects: boolean;
  /** Whether one of them is certain to delete or renew an object. */
  readonly destroysObjects: boolean;
  /** Whether one of them might, by a conditional replacement or in a later round. */
  readonly mayDestroyObjects: boolean;
}

/** The roots whose state a reader's `terraform_remote_state` reads. */
export interface Sources {
  /** Those of all instances of a block, as far as they are known. */
  ofBlock(reader: Root, block: Resource): ReadonlySet<Root> | undefined;
  /** That of one instance. It is empty for a state of no root in the run, and undefined if it is not known yet. */
  ofInstance(reader: Root, address: string): readonly Root[] | undefined;
}

/** The root outputs that wait, within a plan, for one of some steps. */
function outputsAfter({ order: { steps } }: Plan, isStart: (step: Step) => boolean): string[] {
  const users = steps.map((): number[] => []);
  for (const [index, { waits }] of steps.entries()) for (const awaited of waits) users[awaited]?.push(index);
  const starts = steps.flatMap((step, index) => (isStart(step) ? index : []));
  return [...reachable(starts, (index) => users[index] ?? [])].flatMap((index) => {
    const step = steps[index];
    const isRootOutput = step?.kind === "value" && step.subject.kind === "output" && step.subject.module.length === 0;
    return isRootOutput ? step.subject.name : [];
  });
}

/** The root outputs that a plan leaves to a later round. */
function deferredOutputs(plan: Plan, { root }: Configuration): string[] {
  const planned = new Set(plan.outputs.map(({ name }) => name));
  return leavesWork(plan) ? [...root.outputs.keys()].filter((name) => !planned.has(name)) : [];
}

/** Tells a root's data sources what the planned roots upstream have yet to change, as if all were one configuration. */
export class PendingChanges {
  readonly #order: RootOrder;
  readonly #chosen: ReadonlySet<Root>;
  readonly #sources: Sources;
  readonly #pending = new Map<Root, Pending>();
  readonly #uses = new WeakMap<Resource, readonly OutputUse[]>();

  constructor(order: RootOrder, chosen: ReadonlySet<Root>, sources: Sources) {
    this.#order = order;
    this.#chosen = chosen;
    this.#sources = sources;
  }

  /**
   * Takes a root's plan, and its state as it is now. Every root upstream of it has given its own. A root may give it again
   * once it has been applied.
   */
  record(root: Root, { rounds, isApplied }: Outlook, configuration: Configuration, state: State): void {
    const [{ plan }] = rounds;
    const upstream = this.#order.nearestUpstream(root, this.#chosen).flatMap((each) => this.#pending.get(each) ?? []);
    const followsChanges = upstream.some(({ changesObjects }) => changesObjects);
    const deferred = isApplied ? [] : deferredOutputs(plan, configuration);
    const ownWaitingFor = (wait: Wait): string[] => [
      ...rounds.flatMap((round) =>
        outputsAfter(round.plan, (step) => this.#isOfKind(root, configuration, round, step, wait)),
      ),
      ...(wait === "operation" || wait === "possible renewal" ? deferred : []),
    ];
    const changing = new Set(ownWaitingFor("operation"));
    // An object that this root changes may pass on what it is given. One that stays as it is passes nothing on.
    const passedOn = (followsChanges ? [...configuration.root.outputs.values()] : []).map((output) => ({
      name: output.name,
      uses: usesBehind([output], { throughResources: changing.has(output.name) }),
    }));
    const waitingFor = (wait: Wait): ReadonlySet<string> =>
      new Set([
        ...ownWaitingFor(wait),
        ...passedOn.flatMap(({ name, uses }) => (this.#anyWaitsFor(root, uses, wait) ? name : [])),
      ]);
    const outputs = {
      operation: waitingFor("operation"),
      create: waitingFor("create"),
      renewal: waitingFor("renewal"),
      "possible renewal": waitingFor("possible renewal"),
    };
    // Readers have planned with every certain create. What the apply can add to those is a renewal.
    const fresh = isApplied ? outputs.renewal : outputs.create;
    const changes = rounds.flatMap((round) => round.plan.changes);
    const has = (holds: (change: ResourceChange) => boolean): boolean => leavesWork(plan) || changes.some(holds);
    const destroysObjects =
      rounds.some(({ renewals, deletes }) => renewals.size > 0 || deletes) ||
      upstream.some((each) => each.destroysObjects);
    this.#pending.set(root, {
      outputs,
      withOldValues: outputsWithOldValues({ rounds, isApplied }, deferred, fresh, state),
      renewedParts: rounds.flatMap(({ renewedParts }) => [...(renewedParts ?? [])]),
      changesObjects: followsChanges || has(({ action }) => action !== "no-op" && action !== "read"),
      createsObjects: has(({ action }) => action.includes("create")) || upstream.some((each) => each.createsObjects),
      renewsObjects: rounds.some(({ renewals }) => renewals.size > 0) || upstream.some((each) => each.renewsObjects),
      destroysObjects,
      mayDestroyObjects:
        destroysObjects || has(({ action }) => replaces(action)) || upstream.some((each) => each.mayDestroyObjects),
    });
  }

  /**
   * A data source waits for an output that it takes an argument from, and for all of a root that `depends_on` names. An
   * ephemeral resource is opened again during apply, and so waits only where its object may not exist yet.
   */
  postponesRead(reader: Root, block: Resource): boolean {
    if (isRemoteState(block)) return false;
    if (!this.#order.upstreamOf(reader).some((root) => this.#pending.get(root)?.changesObjects)) return false;
    const waitsFor = (wait: Wait): boolean => this.#anyWaitsFor(reader, this.#usesOf(block), wait);
    const named = this.#dependedOn(reader);
    return block.mode === "ephemeral"
      ? named.some(({ createsObjects }) => createsObjects) || waitsFor("create") || waitsFor("possible renewal")
      : named.some(({ changesObjects }) => changesObjects) || waitsFor("operation");
  }

  /** A read of a state gets the new parts of the outputs that it uses. Any other is new if it waits for a renewal. */
  newObjectsBehind(reader: Root, block: Resource, address: InstanceAddress): NewObjectsElsewhere {
    if (isRemoteState(block)) return this.#newOutputs(reader, block, address);
    const named = this.#dependedOn(reader);
    const waitsFor = (wait: Wait): boolean => this.#anyWaitsFor(reader, this.#usesOf(block), wait);
    return {
      whole: named.some(({ destroysObjects }) => destroysObjects) || waitsFor("renewal"),
      followsRenewal: named.some(({ renewsObjects }) => renewsObjects) || waitsFor("renewal"),
      mayGrow: named.some(({ mayDestroyObjects }) => mayDestroyObjects) || waitsFor("possible renewal"),
    };
  }

  /** A copy to record other outlooks in. */
  clone(): PendingChanges {
    const copy = new PendingChanges(this.#order, this.#chosen, this.#sources);
    for (const [root, pending] of this.#pending) copy.#pending.set(root, pending);
    return copy;
  }

  /** {@link newObjectsBehind} as the engine of one root asks for it. */
  seenBy(reader: Root): Required<Pick<Host, "newObjectsBehind">> {
    return { newObjectsBehind: (block, address) => this.newObjectsBehind(reader, block, address) };
  }

  #newOutputs(reader: Root, block: Resource, address: InstanceAddress): NewObjectsElsewhere {
    const roots = this.#sources.ofInstance(reader, formatInstance(address)) ?? this.#sources.ofBlock(reader, block);
    // A read whose address is not known yet may turn out to be of any root that `depends_on` names.
    const candidates = roots ? [...roots].flatMap((root) => this.#pending.get(root) ?? []) : this.#dependedOn(reader);
    const used = outputsUsed(block);
    const isUsed = (name: string): boolean => used?.has(name) ?? true;
    const outputs = new Map<string, Value>();
    for (const [name, value] of candidates.flatMap(({ withOldValues }) => [...withOldValues]))
      if (isUsed(name) && (!outputs.has(name) || !isWhollyKnown(value))) outputs.set(name, value);
    const mayBeRenewed = new Set(candidates.flatMap((each) => [...each.outputs["possible renewal"]]));
    const mayGrow = !roots || [...mayBeRenewed].some(isUsed);
    const renewedParts = new Map<string, readonly Path[]>();
    for (const [name, paths] of candidates.flatMap((each) => each.renewedParts))
      if (isUsed(name)) renewedParts.set(name, [...(renewedParts.get(name) ?? []), ...paths]);
    return { whole: false, outputs: candidates.length > 0 ? outputs : undefined, renewedParts, mayBeRenewed, mayGrow };
  }

  #isOfKind(root: Root, configuration: Configuration, round: RoundOutlook, step: Step, wait: Wait): boolean {
    if (step.kind !== "create" && step.kind !== "update" && step.kind !== "read") return false;
    const change = round.plan.changes[step.change];
    if (wait === "operation" || !change) return true;
    if (step.kind === "read") {
      const block = blockOf(configuration.root, change.address);
      if (!block) return false;
      // The outputs that a located read passes on are followed one by one instead.
      if (isRemoteState(block) && this.#sources.ofBlock(root, block)) return false;
      const behind = this.newObjectsBehind(root, block, change.address);
      return isPartlyNew(behind) || (wait === "possible renewal" && behind.mayGrow);
    }
    if (round.renewals.has(change)) return true;
    return wait === "create" ? change.action === "create" : wait === "possible renewal" && replaces(change.action);
  }

  /** What the roots in a root's `depends_on` do. */
  #dependedOn(reader: Root): Pending[] {
    const named = this.#order.upstreamOf(reader).filter(({ name }) => reader.dependsOn.includes(name));
    return named.flatMap((root) => this.#pending.get(root) ?? []);
  }

  #usesOf(block: Resource): readonly OutputUse[] {
    const uses = this.#uses.get(block) ?? usesBehind(expressionsOf(block), { throughResources: false });
    this.#uses.set(block, uses);
    return uses;
  }

  #anyWaitsFor(reader: Root, uses: readonly OutputUse[], wait: Wait): boolean {
    return uses.some(({ block, output }) =>
      [...(this.#sources.ofBlock(reader, block) ?? [])].some((root) => {
        const waiting = this.#pending.get(root)?.outputs[wait];
        return waiting !== undefined && (output === undefined ? waiting.size > 0 : waiting.has(output));
      }),
    );
  }
}
