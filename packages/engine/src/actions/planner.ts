import { compareInstances, contains, formatInstance, formatResourceName, modulePathOf } from "@swale/addresses";
import type { InstanceAddress } from "@swale/addresses";
import type { TriggerEvent } from "@swale/config";
import { Continuation, FAILED } from "@swale/graph";
import { closestName, error, type SourceRange } from "@swale/syntax";
import type { Invocation } from "../model/actions.ts";
import type { PlannedInvocation } from "../order/invocations.ts";
import { moduleAt } from "../static/lookup.ts";
import type { Selection } from "../static/selection.ts";
import { entry } from "../support/collections.ts";
import type { ResourceBlock, ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import { described } from "../walk/identity.ts";
import { Trace, type Node, type NodeAttempt, type NodeResult } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";
import { callerUses, instancesOf, runsForCallers, type RequestedRun } from "./callers.ts";
import { invocationCell } from "./plan-invocation.ts";
import { TriggerEvaluation, type Called } from "./triggers.ts";

/** The event of each instance, by name, whose `after_` actions an earlier round has left to run. */
export type OwedActions = ReadonlyMap<string, TriggerEvent>;

/** The actions of one event of one instance. They all run in one round, in order. */
export interface Occasion {
  readonly instance: ResourceInstance;
  readonly event: TriggerEvent;
  /** It is deferred if a condition or any of the actions is. */
  readonly trace: Trace;
  readonly invocations: readonly PlannedInvocation[];
}

interface Evaluated {
  readonly event: TriggerEvent | undefined;
  readonly evaluation: TriggerEvaluation;
  readonly called: readonly Called[];
}

/** All instances of an action, and the runs of them that `-invoke` can ask for. */
interface Requestable {
  readonly instances: readonly ResourceInstance[];
  readonly runs: readonly RequestedRun[];
}

function compareRuns(a: RequestedRun, b: RequestedRun): number {
  const byCaller = a.caller && b.caller ? compareInstances(a.caller.address, b.caller.address) : 0;
  return compareInstances(a.action.address, b.action.address) || byCaller;
}

type Side = "before" | "after";

/** Finds the actions that one round runs. Each is planned after the instance that triggers it, which it may read. */
export class ActionPlanner {
  /** The actions of the round's deletes, which are planned apart from the others. */
  onDestroy: readonly PlannedInvocation[] = [];
  readonly #owed: OwedActions;
  readonly #occasions: Occasion[] = [];
  readonly #requested: Node<Invocation>[] = [];

  constructor(owed: OwedActions = new Map()) {
    this.#owed = owed;
  }

  /** By instance, and for each the one before its change first. */
  get occasions(): Occasion[] {
    const rank = ({ event }: Occasion): number => (event.startsWith("before_") ? 0 : 1);
    return this.#occasions.toSorted(
      (a, b) => compareInstances(a.instance.address, b.instance.address) || rank(a) - rank(b),
    );
  }

  /** The others that are not deferred, in the order of the plan's `invocations`. */
  get planned(): PlannedInvocation[] {
    const requested = this.#requested.flatMap(({ value, label }) => (value ? { invocation: value, trace: label } : []));
    const triggered = this.occasions.flatMap(({ trace, invocations }) => (trace.deferral ? [] : invocations));
    return [...requested, ...triggered];
  }

  /** The cell that plans, and waits for, the actions that a block's instances trigger. */
  triggersOf(block: ResourceBlock): Node<true> {
    const cells = new Map<ResourceInstance, Node<true>[]>();
    const cellsOf = (instance: ResourceInstance): Node<true>[] => [
      this.#occasionCell(instance, "before"),
      this.#occasionCell(instance, "after"),
    ];
    return block.module.walk.join(described(`the actions of ${block.name}`), undefined, (reader) => {
      const keys = block.repeater ? reader.read(block.repeater.node)?.keys : [undefined];
      for (const key of keys ?? []) for (const cell of entry(cells, block.instance(key), cellsOf)) reader.read(cell);
    });
  }

  /** Plans the runs of the action that `-invoke` names. `selection` names its callers, if it reads `caller`. */
  startRequested(walk: Walk, address: InstanceAddress, selection: Selection): void {
    const module = moduleAt(walk.root.config, modulePathOf(address.module));
    const name = formatResourceName(address);
    const action = module?.actions.get(name);
    const refuse = (remedy: string): void =>
      walk.report.add([error("No action to invoke", `-invoke names ${formatInstance(address)}. ${remedy}`)]);
    if (!module || !action) {
      const nearest = closestName(name, module?.actions.keys() ?? []);
      return refuse(`The configuration has no such action.${nearest ? ` Did you mean ${nearest}?` : ""}`);
    }
    const readsCaller = callerUses(action).length > 0;
    const find = (reader: Reader): Requestable => {
      const blocks = (reader.read(walk.blocks.instancesOf(module)) ?? []).map((each) => each.block(action));
      const instances = blocks.flatMap((block) => instancesOf(block, reader));
      const runs = readsCaller
        ? blocks.flatMap((block) => runsForCallers(block, reader, (caller) => selection.names(caller)))
        : instances.map((each) => ({ action: each }));
      return { instances, runs };
    };
    const isNamed = (each: ResourceInstance): boolean => contains({ kind: "resource", ...address }, each.address);
    const plan = ({ instances, runs }: Requestable): true => {
      const named = runs.filter((run) => isNamed(run.action)).sort(compareRuns);
      const [example] = instances;
      if (!example) refuse("It has no instances, or they are not known until more has been applied.");
      else if (!instances.some(isNamed))
        refuse(`That is none of its instances, of which one is ${example.trace.name}.`);
      else if (named.length === 0)
        refuse('It reads "caller", and no resource has an action_trigger for it, or none that -target names.');
      for (const run of named) this.#requested.push(invocationCell(run.action, { caller: run.caller?.address }));
      for (const cell of this.#requested) walk.runner.start(cell);
      return true;
    };
    const trace = new Trace(described(`the instances of ${name}`));
    walk.runner.start(walk.evaluatedNode(trace, find, plan));
  }

  /** A replacement is a create, as in Terraform. */
  #eventOf({ trace }: ResourceInstance, side: Side): TriggerEvent | undefined {
    const action = trace.change?.action;
    if (action === "update") return `${side}_update`;
    if (action?.includes("create")) return `${side}_create`;
    return side === "after" ? this.#owed.get(trace.name) : undefined;
  }

  #occasionCell(instance: ResourceInstance, side: Side): Node<true> {
    const { walk } = instance;
    const trace = new Trace(described(`the actions ${side} ${instance.trace.name}`));
    const evaluate = (reader: Reader): Evaluated => {
      const event = reader.read(instance.node) && this.#eventOf(instance, side);
      const evaluation = new TriggerEvaluation(instance, reader);
      return { event, evaluation, called: event ? evaluation.calledBy(event) : [] };
    };
    const finish = ({ event, evaluation, called }: Evaluated): NodeResult<true> => {
      if (!event) return true;
      if (walk.report.addAndHasErrors([...evaluation.mistakes, ...(trace.deferral ? [] : evaluation.unknowns)]))
        return FAILED;
      const cells = called.map(({ action, trigger, range }) => ({
        cell: invocationCell(action, { trigger }),
        via: range,
      }));
      return new Continuation((next: NodeAttempt) => this.#collect({ instance, event, trace }, cells, next));
    };
    return walk.evaluatedNode(trace, evaluate, finish);
  }

  #collect(
    occasion: Omit<Occasion, "invocations">,
    cells: readonly { readonly cell: Node<Invocation>; readonly via: SourceRange }[],
    attempt: NodeAttempt,
  ): NodeResult<true> {
    const { instance, trace } = occasion;
    const read = (reader: Reader): PlannedInvocation[] => {
      // A reader's waits take the place of the trace's, so those of the conditions are read again.
      trace.waits.forEach((via, node) => reader.read(node, via));
      return cells.flatMap(({ cell, via }) => {
        const invocation = reader.read(cell, via);
        return invocation ? { invocation, trace: cell.label, source: { trace: instance.trace, via } } : [];
      });
    };
    return instance.walk.evaluate<PlannedInvocation[], true>(trace, attempt, read, (invocations) => {
      this.#occasions.push({ ...occasion, invocations });
      return true;
    });
  }
}
