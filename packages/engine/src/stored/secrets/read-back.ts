import type { Resource } from "@swale/config";
import type { State } from "@swale/state";
import type { Path, Value } from "@swale/values";
import { ReadBack } from "../../secrets/read-back.ts";
import { isRemoteState, recordPaths } from "../../secrets/recorded.ts";
import { blockOf } from "../../static/lookup.ts";
import type { Context } from "../../walk/walk.ts";
import { searchableValue } from "./stored-values.ts";

/** Gives the parts of a data block's result that repeat a secret, also one that is short if an object of the state has it. */
export function readBackFinder(
  { secrets, rules }: Context,
  state: State,
): (block: Resource | undefined, result: Value) => Path[] {
  let readBack: ReadBack | undefined;
  return (block, result) => [
    ...secrets.pathsInAnyValue(result),
    ...(readBack ??= new ReadBack(secrets, state.objects())).pathsIn(result, block ? rules.dependencies(block) : []),
  ];
}

/** Records those parts of the results that a state holds. Another state says by itself which of its outputs are sensitive. */
export function recordReadBack(context: Context, state: State): void {
  const readBackIn = readBackFinder(context, state);
  const results = [...state.objects()].filter(({ address }) => address.mode === "data" && !isRemoteState(address));
  for (const placed of results) {
    const value = searchableValue(context, placed);
    recordPaths(state, placed, value, readBackIn(blockOf(context.configuration.root, placed.address), value));
  }
}
