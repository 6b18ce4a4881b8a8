import type { PlacedObject, State } from "@swale/state";
import type { Context } from "../walk/walk.ts";
import type { Selection } from "./selection.ts";
import { blockOf } from "./stored-objects.ts";

/** What a destroy takes out of a state, data sources included. As in the peers, none of those follows a target. */
export function doomedObjects({ configuration, rules }: Context, selection: Selection, state: State): PlacedObject[] {
  return selection.toDestroy([...state.objects()], ({ address, object }) => {
    const block = address.mode === "managed" ? blockOf(configuration.root, address) : undefined;
    return [...object.dependencies, ...(block ? rules.dependencies(block) : [])];
  });
}
