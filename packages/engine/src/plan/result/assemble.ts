import { compareInstances, formatInstance } from "@swale/addresses";
import { compareStrings, unmarkDeep } from "@swale/values";
import type { Deferral, DeferralCause, Plan, ResourceChange, Triggered } from "../../model/plan.ts";
import { buildOrder, type OrderInputs } from "../../order/build.ts";
import { findEarlyStarts } from "../../order/early-starts.ts";
import { CheckLog } from "../../walk/check-log.ts";
import type { Walk } from "../../walk/walk.ts";
import { holdDeletes } from "../deferral/held-deletes.ts";
import type { Draft } from "../draft.ts";
import { planOutputs } from "./outputs.ts";
import { relevantAttributes } from "./relevant.ts";

function byAddress(
  a: Pick<ResourceChange, "address" | "deposed">,
  b: Pick<ResourceChange, "address" | "deposed">,
): number {
  return compareInstances(a.address, b.address) || compareStrings(a.deposed ?? "", b.deposed ?? "");
}

/** A plan, and what its order was built from. */
export interface Assembled {
  readonly plan: Plan;
  readonly orderInputs: OrderInputs;
}

/** Turns what the cells of a finished walk have found into a plan, with everything sorted. */
export function assemble(walk: Walk, draft: Draft, timestamp: string): Assembled {
  const { configuration, graph, host } = walk.context;
  const { options, report, afterRefresh: prior, selection } = draft;
  const outputs = planOutputs(walk, draft);
  const held = holdDeletes(walk.context, draft);
  const changes = draft.changes
    .filter((planned) => !(held.has(planned) && planned.change.action === "delete"))
    .sort((a, b) => byAddress(a.change, b.change));

  const given = [...(options.variables ?? [])].filter(([name]) => configuration.root.variables.has(name));
  const isEphemeral = (name: string): boolean => configuration.root.variables.get(name)?.ephemeral ?? false;
  const mode = options.mode ?? "normal";
  // The actions of a delete that is held run with it, in a later round.
  const onDestroy = draft.actions.onDestroy.filter(({ removal }) => removal && !held.has(removal.planned));
  const invocations = [...draft.actions.planned, ...onDestroy];
  const actionsDeferredFor = draft.actions.occasions.flatMap(({ instance, trace }) =>
    trace.deferral ? instance.address : [],
  );
  const orderInputs = { changes, held, invocations, nodes: walk.nodes, state: draft.beforeRefresh, report };
  const plan: Plan = {
    mode,
    round: (draft.history?.rounds ?? 0) + 1,
    timestamp,
    workspace: host.workspace,
    configuration: configuration.snapshot,
    variables: new Map(
      given.filter(([name]) => !isEphemeral(name)).map(([name, { value }]) => [name, unmarkDeep(value)]),
    ),
    ephemeralVariables: given.map(([name]) => name).filter(isEphemeral),
    targets: options.targets ?? [],
    excludes: options.excludes ?? [],
    // The caller knows which stored state was read, and fills this in before it saves the plan.
    basis: { lineage: "", serial: 0 },
    priorState: prior,
    changes: changes.map(({ change }) => change),
    drift: mode === "destroy" ? [] : draft.drift.sort(byAddress),
    ...(draft.refreshes.unreadCount > 0 && { unreadCount: draft.refreshes.unreadCount }),
    relevantAttributes: relevantAttributes(walk, draft, outputs),
    outputs,
    deferred: draft.deferred.sort((a, b) => byAddress(slotOf(a), slotOf(b))),
    unsettled: unsettledCauses(walk, draft),
    held: [...held.values()].sort((a, b) => byAddress(a.change, b.change)),
    checks:
      mode === "destroy"
        ? new CheckLog().results(graph.vertices(), () => false)
        : walk.checks.results(
            graph.vertices(),
            (vertex) => selection.includes(vertex) && draft.deferred.length === 0 && !report.failed,
          ),
    order: report.failed ? { steps: [] } : buildOrder(orderInputs),
    orderMode: walk.orderMode,
    earlyStarts: report.failed ? [] : findEarlyStarts(changes, walk.nodes),
    triggered: sortedTriggers(draft),
    ...(invocations.length > 0 && { invocations: invocations.map(({ invocation }) => invocation) }),
    ...(actionsDeferredFor.length > 0 && { actionsDeferredFor }),
    ...(walk.secretKeys.size > 0 && { secretKeys: [...walk.secretKeys].sort(compareStrings) }),
    errored: report.failed,
  };
  return { plan, orderInputs };
}

function sortedTriggers({ triggered }: Draft): Triggered[] {
  const named = [...triggered].map(([sources, instances]) => {
    const sorted = { sources, instances: instances.toSorted(compareInstances) };
    return { sorted, name: [...sorted.instances, ...sources].map(formatInstance).join() };
  });
  return named.sort((a, b) => compareStrings(a.name, b.name)).map(({ sorted }) => sorted);
}

/** The causes of deferral that no deferred instance has, such as the unknown `count` of a module with only outputs. */
function unsettledCauses({ nodes }: Walk, { deferred, actions }: Draft): DeferralCause[] {
  const causes = new Set(nodes.flatMap(({ label }) => (label.stepSubject && label.deferral) || []));
  for (const { trace } of actions.occasions) if (trace.deferral) causes.add(trace.deferral);
  for (const { cause } of deferred) causes.delete(cause);
  return [...causes].sort((a, b) => compareStrings(a.block, b.block));
}

function slotOf({ address, existing }: Deferral): Pick<ResourceChange, "address" | "deposed"> {
  return { address, deposed: existing?.deposed };
}
