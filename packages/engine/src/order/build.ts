import { reachable } from "@swale/graph";
import { formatSlot, type State } from "@swale/state";
import type { OperationKind, Order, Reconsideration, StepWork } from "../model/order.ts";
import type { Action } from "../model/plan.ts";
import { entry, required } from "../support/collections.ts";
import type { Report } from "../support/report.ts";
import type { Node, Trace } from "../walk/trace.ts";
import { addDeleteEdges, type Operations } from "./delete-edges.ts";
import { addDestroyActionEdges } from "./destroy-actions.ts";
import {
  addInvocationEdges,
  invocationCycles,
  waitForLaterActions,
  type InvocationStep,
  type PlannedInvocation,
} from "./invocations.ts";
import type { PlannedChange } from "./planned-change.ts";
import { joinSketch, type Sketch } from "./sketch.ts";
import { untangle } from "./untangle.ts";

const MAKERS: Partial<Record<Action, OperationKind>> = {
  create: "create",
  update: "update",
  read: "read",
  "delete-then-create": "create",
  "create-then-delete": "create",
  "forget-then-create": "create",
};

export interface OrderInputs {
  /** In the order of the plan's `changes`. */
  readonly changes: readonly PlannedChange[];
  /** The replacements whose delete is left to a later round. */
  readonly held: { has(planned: PlannedChange): boolean };
  /** In the order of the plan's `invocations`. */
  readonly invocations: readonly PlannedInvocation[];
  readonly nodes: readonly Node[];
  readonly state: State;
  readonly report: Report;
  /** The conditional replacements, each with the cell that waits for the values which decide it. */
  readonly conditional?: ReadonlyMap<PlannedChange, Trace>;
}

/** Turns the waits that a plan's cells recorded into data, and adds those of deletes. */
export function buildOrder({ changes, held, invocations, nodes, state, report, conditional }: OrderInputs): Order {
  const sketches = new Map<Trace, Sketch>();
  const sketchOf = (trace: Trace, work: StepWork = workOf(trace)): Sketch =>
    entry(sketches, trace, () => ({ name: trace.name, work, edges: [] }));

  const needed: Sketch[] = [];
  const operations = changes.map((planned, index): Operations => {
    const { change, trace, provider } = planned;
    const kind = MAKERS[change.action];
    const own = trace?.needsApply ? sketchOf(trace, { kind: kind ?? "unchanged", change: index }) : undefined;
    const removes = change.action === "forget" || (change.action.includes("delete") && !held.has(planned));
    const remover: Sketch | undefined = removes
      ? {
          name: formatSlot(change),
          work: { kind: change.action === "forget" ? "forget" : "delete", change: index },
          edges: [],
        }
      : undefined;
    if (remover?.work.kind === "delete" && provider?.label.needsApply && !change.usesFormerProvider)
      remover.edges.push({ to: sketchOf(provider.label), strength: "firm" });
    if (remover) needed.push(remover);
    if (own) needed.push(own);
    const deciding = conditional?.get(planned);
    const condition = deciding && {
      values: sketchOf(deciding),
      beforeCreate: joinSketch(`the replacement of ${formatSlot(change)}`),
    };
    if (condition) {
      needed.push(condition.values);
      own?.edges.push({ to: condition.beforeCreate, strength: "firm" });
    }
    return { planned, maker: kind && own, deleter: remover?.work.kind === "delete" ? remover : undefined, condition };
  });
  const actions = invocations.map((planned, invocation) => {
    return { ...planned, step: sketchOf(planned.trace, { kind: "invoke", invocation }) };
  });
  for (const { step } of actions) needed.push(step);
  for (const { label, status } of nodes) {
    if (label.stepSubject && label.needsApply && !label.deferral && status === "done") needed.push(sketchOf(label));
  }
  // Sketches made here are visited too, since a Map's iteration sees later entries.
  sketches.forEach((sketch, trace) => {
    trace.waits.forEach((via, { label }) => {
      if (label.needsApply) sketch.edges.push({ to: sketchOf(label), via, strength: "firm" });
    });
  });

  addInvocationEdges(actions, operations);
  addDeleteEdges(operations, state);
  addDestroyActionEdges(actions, operations);
  if (report.addAndHasErrors(invocationCycles(actions))) return { steps: [] };
  readChecksLast(operations, actions);
  const steps = [...reachable(needed, (step) => step.edges.map((edge) => edge.to))];
  waitForLaterActions(steps, actions, operations);
  if (actions.length > 0 || operations.some(({ deleter }) => deleter)) report.add(untangle(steps));
  const indexes = new Map(steps.map((step, index) => [step, index]));
  const indexOf = (step: Sketch): number => required(indexes.get(step), "a step of the order");
  const reconsiderations = operations.flatMap(({ maker, deleter, condition }): Reconsideration[] => {
    if (!condition || !maker) return [];
    const replacing = [condition.beforeCreate, ...(deleter ? [deleter] : [])].map(indexOf);
    return [{ after: indexOf(condition.values), maker: indexOf(maker), replacing }];
  });
  return {
    steps: steps.map(({ name, work, edges }) => {
      return { ...work, name, waits: edges.map((edge) => indexOf(edge.to)), via: edges.map((edge) => edge.via) };
    }),
    ...(reconsiderations.length > 0 && { reconsiderations }),
  };
}

/** The work of a cell that is no instance with a change. */
function workOf({ stepSubject: subject, keys }: Trace): StepWork {
  return subject ? { kind: "value", subject, keys } : { kind: "join" };
}

/** A check's data source sees the world after every change and every action. */
function readChecksLast(operations: readonly Operations[], actions: readonly InvocationStep[]): void {
  const isCheck = ({ planned }: Operations): boolean => {
    const subject = planned.trace?.vertex?.subject;
    return subject?.kind === "resource" && subject.check !== undefined;
  };
  const reads = operations.filter(isCheck);
  if (reads.length === 0) return;
  const everything = joinSketch("every change");
  for (const { maker, deleter } of operations.filter((each) => !isCheck(each))) {
    for (const to of [maker, deleter]) if (to) everything.edges.push({ to, strength: "firm" });
  }
  for (const { step } of actions) everything.edges.push({ to: step, strength: "firm" });
  for (const { maker } of reads) maker?.edges.push({ to: everything, strength: "firm" });
}
