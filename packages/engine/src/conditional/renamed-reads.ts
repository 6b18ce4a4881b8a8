// A note names the data instance that reads from a new object, and a `terraform_remote_state` can be renamed without a
// `moved` block. Its notes then go to the instances that read the same state.
import { formatInstance } from "@swale/addresses";
import type { State } from "@swale/state";
import { attributeStep, identical, unmarkDeep, valueAt, values, type Value } from "@swale/values";
import type { Plan } from "../model/plan.ts";
import { isRemoteState } from "../secrets/recorded.ts";
import { searchableValue } from "../stored/secrets/stored-values.ts";
import type { Context } from "../walk/walk.ts";

/** The arguments that say which state is read. */
const LOCATION = ["backend", "config", "workspace"];

/** `plan` is made from `state`. It is the same state if that plan has every instance that a note names. */
export function withRenamedReadsFollowed(context: Context, state: State, plan: Plan): State {
  if (state.renewedReads.length === 0) return state;
  const before = remoteStatesIn(context, state);
  const now = remoteStatesIn(context, plan.priorState);
  for (const { address, action, after } of plan.changes)
    if (action === "read" && isRemoteState(address)) now.set(formatInstance(address), after);
  const successors = new Map<string, string[]>();
  for (const [name, old] of before) {
    const found = now.has(name) ? [] : [...now].flatMap(([other, value]) => (readSameState(old, value) ? other : []));
    if (found.length > 0) successors.set(name, found);
  }
  if (!state.renewedReads.some(({ data }) => successors.has(data))) return state;
  const reads = state.renewedReads.flatMap(
    (read) => successors.get(read.data)?.map((data) => ({ ...read, data })) ?? read,
  );
  const followed = state.clone();
  followed.apply({ kind: "setRenewedReads", reads });
  return followed;
}

function remoteStatesIn(context: Context, state: State): Map<string, Value> {
  const stored = [...state.objects()].filter(({ address }) => isRemoteState(address));
  return new Map(stored.map((placed) => [formatInstance(placed.address), searchableValue(context, placed)]));
}

function readSameState(a: Value, b: Value): boolean {
  const argument = (read: Value, name: string): Value =>
    unmarkDeep(valueAt(read, [attributeStep(name)]) ?? values.null());
  return LOCATION.every((name) => identical(argument(a, name), argument(b, name)));
}
