import { formatInstance, type InstanceAddress } from "@swale/addresses";
import { formatSlot, type State } from "@swale/state";
import type { OwedActions } from "../actions/planner.ts";
import { leavesWork, type Plan, type ResourceChange } from "../model/plan.ts";
import type { Draft } from "./draft.ts";

/** What the earlier rounds of a command have done. */
export interface History {
  readonly rounds: number;
  readonly timestamp: string;
  /** Every instance that one of them planned, with its change if it had one. None is planned again. */
  readonly planned: ReadonlyMap<string, ResourceChange | undefined>;
  /** The moves that no plan has shown yet. The first round makes them all, but shows none of a deferred instance. */
  readonly moved: ReadonlyMap<string, InstanceAddress>;
  /** The objects that were deposed before this command. One that it deposed is deleted even if `-target` leaves it out. */
  readonly deposedEarlier: ReadonlySet<string>;
  readonly owedActions: OwedActions;
}

/** The history that the next round starts from, once this plan has been applied. */
export function historyAfter(draft: Draft, plan: Plan): History {
  return {
    rounds: plan.round,
    timestamp: plan.timestamp,
    planned: plannedSoFar(draft, plan),
    moved: unshownMoves(draft, plan),
    deposedEarlier: draft.history?.deposedEarlier ?? deposedIn(draft.beforeRefresh, plan),
    owedActions: new Map(
      draft.actions.occasions.flatMap(({ instance, event, trace }) =>
        trace.deferral ? [[instance.trace.name, event]] : [],
      ),
    ),
  };
}

function unshownMoves({ moved }: Draft, { changes }: Plan): History["moved"] {
  const rest = new Map(moved);
  for (const { address, previousAddress } of changes) if (previousAddress) rest.delete(formatInstance(address));
  return rest;
}

function plannedSoFar(draft: Draft, plan: Plan): History["planned"] {
  if (!leavesWork(plan)) return new Map();
  const planned = new Map(draft.history?.planned);
  for (const name of draft.read) planned.set(name, undefined);
  for (const { change, trace } of draft.changes) if (trace) planned.set(trace.name, change);
  return planned;
}

function deposedIn(state: State, plan: Plan): History["deposedEarlier"] {
  const objects = leavesWork(plan) ? [...state.objects()] : [];
  return new Set(objects.filter(({ deposed }) => deposed !== undefined).map(formatSlot));
}
