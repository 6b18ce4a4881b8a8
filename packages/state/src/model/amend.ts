import type { InstanceAddress } from "@swale/addresses";
import type { StateEdit } from "./edit.ts";
import type { StoredObject } from "./object.ts";
import type { State } from "./state.ts";

/** The edit that gives the current object at an address other fields. There is none if the state has no such object. */
export function amendingEdits(
  state: State,
  address: InstanceAddress,
  fieldsOf: (object: StoredObject) => Partial<StoredObject>,
): StateEdit[] {
  const [object, provider] = [state.object(address), state.providerOf(address)];
  return object && provider ? [{ kind: "put", address, provider, object: { ...object, ...fieldsOf(object) } }] : [];
}
