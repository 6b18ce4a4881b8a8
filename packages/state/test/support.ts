import { formatInstance, parseInstance, parseProviderConfig } from "@swale/addresses";
import { formatSlot, objectId, State, storedObject } from "@swale/state";

export const at = (text) => parseInstance(text).value;
export const provider = (suffix = "") => parseProviderConfig(`provider["example.com/a/b"]${suffix}`).value;

export function put(address, id = address, fields = {}) {
  return {
    kind: "put",
    address: at(address),
    provider: provider(),
    object: storedObject({ attributes: { id }, ...fields }),
  };
}

export function stateOf(...edits) {
  const state = new State();
  for (const edit of edits) state.apply(edit);
  return state;
}

export const addresses = (state) => state.instances().map(({ address }) => formatInstance(address));
export const ids = (state) =>
  Object.fromEntries([...state.objects()].map((it) => [formatSlot(it), objectId(it.object)]));
