import { formatInstance } from "@swale/addresses";
import type { Configuration, Resource } from "@swale/config";
import { isRemoteState, leavesWork, replaces } from "@swale/engine";
import type { NewObjectsElsewhere, Plan, ResourceChange, Step } from "@swale/engine";
import { reachable } from "@swale/graph";
import { isWhollyKnown, values, type Value } from "@swale/values";
import type { RootOrder } from "../order.ts";
import { expressionsOf, outputsUsed, usesBehind, type OutputUse } from "../reads/used-outputs.ts";
import type { Root } from "../root.ts";

/**
 * What an output can wait for: any operation, the create of an object, the create of a replacement, or that of a
 * replacement which is certain. The first three count conditional replacements as made.
 */
type Wait = "operation" | "create" | "replacement" | "certain replacement";

/** A root's first round, and what is known so far of its new objects. */
export interface Outlook {
  readonly plan: Plan;
  /** Its outputs, unknown only where they come from a new object. One that is missing here counts as wholly new. */
  readonly withOldValues: ReadonlyMap<string, Value>;
  /** Once it is applied: the addresses of the objects that it kept, and whether any of its rounds deleted an object. */
  readonly applied?: { readonly kept: ReadonlySet<string>; readonly hasDestroyed: boolean } | undefined;
}

/** What one root has yet to do, as its readers see it. */
interface Pending {
  /** The outputs with each kind of wait, in this root or upstream. Their values may well be known. */
  readonly outputs: Readonly<Record<Wait, ReadonlySet<string>>>;
  /** The outputs that are not wholly known and wait for a create. Each is unknown here where it comes from a new object. */
  readonly afterCreates: ReadonlyMap<string, Value>;
  /** Whether this root, or one upstream, changes an object. */
  readonly changesObjects: boolean;
  /** Whether this root, or one upstream, is certain to delete or replace an object. */
  readonly destroysObjects: boolean;
  /** Whether one of them might, by a conditional replacement or in a later round. */
  readonly mayDestroyObjects: boolean;
}

/** The roots whose state a reader's `terraform_remote_state` block reads. */
type Sources = (reader: Root, block: Resource) => ReadonlySet<Root> | undefined;

function isCertain({ condition, address }: ResourceChange, { applied }: Outlook): boolean {
  return !condition || (applied !== undefined && !applied.kept.has(formatInstance(address)));
}

function isOfKind(outlook: Outlook, step: Step, wait: Wait): boolean {
  if (wait === "operation") return step.kind === "create" || step.kind === "update" || step.kind === "read";
  const change = step.kind === "create" ? outlook.plan.changes[step.change] : undefined;
  if (!change) return false;
  return wait === "create" || (replaces(change.action) && (wait === "replacement" || isCertain(change, outlook)));
}

/** The root outputs that wait, within a plan, for a step of some kind. A deferred output may wait for any create. */
function outputsWaitingFor(outlook: Outlook, { root }: Configuration, wait: Wait): string[] {
  const { plan } = outlook;
  const { steps } = plan.order;
  const users = steps.map((): number[] => []);
  for (const [index, { waits }] of steps.entries()) for (const awaited of waits) users[awaited]?.push(index);
  const starts = steps.flatMap((step, index) => (isOfKind(outlook, step, wait) ? index : []));
  const following = [...reachable(starts, (index) => users[index] ?? [])].flatMap((index) => {
    const step = steps[index];
    const isRootOutput = step?.kind === "value" && step.subject.kind === "output" && step.subject.module.length === 0;
    return isRootOutput ? step.subject.name : [];
  });
  if (!leavesWork(plan) || wait === "replacement" || wait === "certain replacement") return following;
  const planned = new Set(plan.outputs.map(({ name }) => name));
  return [...following, ...[...root.outputs.keys()].filter((name) => !planned.has(name))];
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

  /** Takes a root's plan. Every root upstream of it has given its own. It may give it again once it is applied. */
  record(root: Root, outlook: Outlook, configuration: Configuration): void {
    const { plan, withOldValues, applied } = outlook;
    const upstream = this.#order.nearestUpstream(root, this.#chosen);
    const followsChanges = upstream.some((each) => this.#changesObjects(each));
    const changing = new Set(outputsWaitingFor(outlook, configuration, "operation"));
    // An object that this root changes may pass on what it is given. One that stays as it is passes nothing on.
    const passedOn = (followsChanges ? [...configuration.root.outputs.values()] : []).map((output) => ({
      name: output.name,
      uses: usesBehind([output], { throughResources: changing.has(output.name) }),
    }));
    const waitingFor = (wait: Wait): ReadonlySet<string> =>
      new Set([
        ...outputsWaitingFor(outlook, configuration, wait),
        ...passedOn.flatMap(({ name, uses }) => (this.#anyWaitsFor(root, uses, wait) ? name : [])),
      ]);
    const changesOwn = leavesWork(plan) || plan.changes.some(({ action }) => action !== "no-op" && action !== "read");
    const create = waitingFor("create");
    const known = new Set(plan.outputs.flatMap(({ name, after }) => (isWhollyKnown(after) ? name : [])));
    const unknown = [...create].filter((name) => !known.has(name));
    const deletes = plan.changes.filter(({ action }) => action.includes("delete"));
    const before = upstream.flatMap((each) => this.#pending.get(each) ?? []);
    this.#pending.set(root, {
      outputs: {
        operation: waitingFor("operation"),
        create,
        replacement: waitingFor("replacement"),
        "certain replacement": waitingFor("certain replacement"),
      },
      afterCreates: new Map(unknown.map((name) => [name, withOldValues.get(name) ?? values.dynamic])),
      changesObjects: changesOwn || followsChanges,
      destroysObjects:
        (applied?.hasDestroyed ?? deletes.some((change) => isCertain(change, outlook))) ||
        before.some(({ destroysObjects }) => destroysObjects),
      mayDestroyObjects:
        deletes.length > 0 || leavesWork(plan) || before.some(({ mayDestroyObjects }) => mayDestroyObjects),
    });
  }

  /** A data source waits for an output that it takes an argument from, and for all of a root that `depends_on` names. */
  postponesRead(reader: Root, block: Resource): boolean {
    if (isRemoteState(block)) return false;
    const changing = this.#order.upstreamOf(reader).filter((root) => this.#changesObjects(root));
    if (changing.length === 0) return false;
    return (
      changing.some(({ name }) => reader.dependsOn.includes(name)) ||
      this.#anyWaitsFor(reader, this.#usesOf(block), "operation")
    );
  }

  /** A read of a state gets the new parts of the outputs that it uses. Any other is new if it waits for a replacement. */
  newObjectsBehind(reader: Root, block: Resource): NewObjectsElsewhere {
    if (isRemoteState(block)) {
      const used = outputsUsed(block);
      const outputs = this.#behind(reader, block)
        .map(({ afterCreates }) => [...afterCreates].filter(([name]) => used?.has(name) ?? true))
        .filter(({ length }) => length > 0)
        .map((entries) => values.object(entries));
      const uses = used ? Array.from(used, (output) => ({ block, output })) : [{ block, output: undefined }];
      return { whole: false, outputs, mayGrow: outputs.length > 0 && this.#anyWaitsFor(reader, uses, "replacement") };
    }
    const named = this.#order
      .upstreamOf(reader)
      .flatMap((root) => (reader.dependsOn.includes(root.name) && this.#pending.get(root)) || []);
    const waitsFor = (wait: Wait): boolean => this.#anyWaitsFor(reader, this.#usesOf(block), wait);
    return {
      whole: named.some(({ destroysObjects }) => destroysObjects) || waitsFor("certain replacement"),
      outputs: [],
      mayGrow: named.some(({ mayDestroyObjects }) => mayDestroyObjects) || waitsFor("replacement"),
    };
  }

  #changesObjects(root: Root): boolean {
    return this.#pending.get(root)?.changesObjects ?? false;
  }

  #usesOf(block: Resource): readonly OutputUse[] {
    const uses = this.#uses.get(block) ?? usesBehind(expressionsOf(block), { throughResources: false });
    this.#uses.set(block, uses);
    return uses;
  }

  #behind(reader: Root, block: Resource): Pending[] {
    return [...(this.#sources(reader, block) ?? [])].flatMap((root) => this.#pending.get(root) ?? []);
  }

  #anyWaitsFor(reader: Root, uses: readonly OutputUse[], wait: Wait): boolean {
    return uses.some(({ block, output }) =>
      this.#behind(reader, block).some(({ outputs }) =>
        output === undefined ? outputs[wait].size > 0 : outputs[wait].has(output),
      ),
    );
  }
}
