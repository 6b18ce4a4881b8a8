import { stronglyConnected } from "@swale/graph";
import { error, type Diagnostic, type SourceRange } from "@swale/syntax";
import { runsBefore, type Invocation } from "../model/actions.ts";
import type { Trace } from "../walk/trace.ts";
import type { Operations } from "./delete-edges.ts";
import type { PlannedChange } from "./planned-change.ts";
import type { Edge, Sketch } from "./sketch.ts";

/** An invocation, with what its place in the order is worked out from. */
export interface PlannedInvocation {
  readonly invocation: Invocation;
  /** Has the waits of its arguments and its provider. */
  readonly trace: Trace;
  /** The instance that triggers it, and the entry of `actions` that does. */
  readonly source?: { readonly trace: Trace; readonly via: SourceRange };
  /** In place of `source` where a delete triggers it. `dependencies` are the blocks that the action depends on. */
  readonly removal?: {
    readonly planned: PlannedChange;
    readonly via: SourceRange;
    readonly dependencies: readonly string[];
  };
}

/** An invocation and its step. */
export interface InvocationStep extends PlannedInvocation {
  readonly step: Sketch;
}

/**
 * Chains the actions of each instance to its create or update, which must have only the waits of its references so far.
 * Those before it wait for the same, and it waits for them.
 */
export function addInvocationEdges(invocations: readonly InvocationStep[], operations: readonly Operations[]): void {
  if (invocations.length === 0) return;
  const byTrace = new Map(operations.map((each) => [each.planned.trace, each]));
  for (const [index, current] of invocations.entries()) {
    const { invocation, source, step } = current;
    if (!source) continue;
    const isSibling = (other: InvocationStep | undefined): other is InvocationStep =>
      other?.source?.trace === source.trace && runsBefore(other.invocation) === runsBefore(invocation);
    const { maker, deleter } = byTrace.get(source.trace) ?? {};
    const { via } = source;
    const previous = invocations[index - 1];
    if (isSibling(previous)) step.edges.push({ to: previous.step, via, strength: "firm" });
    else if (runsBefore(invocation)) step.edges = step.edges.concat(maker?.edges ?? []);
    else if (maker) step.edges.push({ to: maker, via, strength: "firm" });

    if (!runsBefore(invocation) || isSibling(invocations[index + 1])) continue;
    maker?.edges.push({ to: step, via, strength: "firm" });
    // Where it can, the old object of a replacement stays until then, so that an action which fails destroys nothing.
    deleter?.edges.push({ to: step, via, strength: "preferred" });
  }
}

/**
 * Has whatever waits for a change wait for the actions after it too: one of them may be what makes the object ready. The
 * wait gives way where such an action itself reads something that follows the change.
 */
export function waitForLaterActions(
  steps: readonly Sketch[],
  invocations: readonly InvocationStep[],
  operations: readonly Operations[],
): void {
  const later = invocations.filter(({ invocation }) => invocation.trigger && !runsBefore(invocation));
  if (later.length === 0) return;
  const makers = new Map(operations.map(({ planned, maker }) => [planned.trace, maker]));
  const deleters = new Map(operations.map(({ planned, deleter }) => [planned, deleter]));
  const changeBefore = new Map(
    later.map(({ step, source, removal }) => [
      step,
      removal ? deleters.get(removal.planned) : makers.get(source?.trace),
    ]),
  );
  const lastAfter = new Map(later.map((each) => [changeBefore.get(each.step), each]));
  for (const step of steps) {
    const added = step.edges.flatMap(({ to, via }): Edge[] => {
      const last = changeBefore.get(step) === to ? undefined : lastAfter.get(to);
      return last ? [{ to: last.step, via: via ?? (last.source ?? last.removal)?.via, strength: "preferred" }] : [];
    });
    if (added.length > 0) step.edges = step.edges.concat(added);
  }
}

/** An error for each action that must come before a change and yet needs its result. */
export function invocationCycles(invocations: readonly InvocationStep[]): Diagnostic[] {
  const before = invocations.filter(({ invocation }) => runsBefore(invocation));
  const firmWaits = (step: Sketch): Sketch[] =>
    step.edges.flatMap(({ to, strength }) => (strength === "firm" ? to : []));
  const starts = before.map(({ step }) => step);
  const cycles = stronglyConnected(starts, firmWaits).filter((members) => members.length > 1);
  const inCycle = new Set(cycles.flat());
  return before
    .filter(({ step, trace }) => inCycle.has(step) && trace.awaited.some(({ needsApply }) => needsApply))
    .map(({ step, source }) => {
      const detail = `${step.name} must run before that change, but it waits for the change, or for something that follows it. Trigger it with an after_ event, or give it its arguments from variables or locals.`;
      return error("Cycle", detail, source?.via);
    });
}
