import { sameProviderConfig } from "@swale/addresses";
import type { StateEdit } from "./edit.ts";
import type { StoredInstance, StoredResource } from "./entries.ts";
import { sameAnnouncements, sameCheckResults, sameObject, sameOutput, sameRenewedReads } from "./equality.ts";
import { objectIn, objectsIn, providerOf } from "./instance.ts";
import type { State } from "./state.ts";

function* puts(resource: StoredResource, instance: StoredInstance, old?: StoredInstance): Generator<StateEdit> {
  for (const [deposed, object] of objectsIn(instance)) {
    const before = objectIn(old, deposed);
    if (before && old?.providerKey === instance.providerKey && sameObject(before, object)) continue;
    const provider = providerOf(resource, instance);
    yield { kind: "put", address: instance.address, deposed, provider, object, resourceFields: resource.unknownFields };
  }
}

/**
 * The edits that give `from` the content of `to`. What the two share since a `clone` is skipped unread.
 * Collect them all before applying any to `from`.
 */
export function* diffStates(from: State, to: State): Generator<StateEdit> {
  for (const resource of to.resources()) {
    const { address, provider } = resource;
    const old = from.resource(address);
    if (old === resource) continue;
    if (old && !sameProviderConfig(old.provider, provider)) yield { kind: "setProvider", address, provider };
    for (const [key, instance] of resource.instances) {
      const before = old?.instances.get(key);
      if (before !== instance) yield* puts(resource, instance, before);
    }
  }
  for (const old of from.resources()) {
    const resource = to.resource(old.address);
    if (old === resource) continue;
    for (const [key, before] of old.instances) {
      const instance = resource?.instances.get(key);
      if (before === instance) continue;
      for (const [deposed] of objectsIn(before)) {
        if (!objectIn(instance, deposed)) yield { kind: "remove", address: before.address, deposed };
      }
    }
  }
  for (const [name, output] of to.outputs) {
    const old = from.outputs.get(name);
    if (!old || !sameOutput(old, output)) yield { kind: "setOutput", name, ...output };
  }
  for (const name of from.outputs.keys()) if (!to.outputs.has(name)) yield { kind: "removeOutput", name };
  if (!sameCheckResults(from.checkResults, to.checkResults))
    yield { kind: "setCheckResults", results: to.checkResults };
  if (!sameRenewedReads(from.renewedReads, to.renewedReads)) yield { kind: "setRenewedReads", reads: to.renewedReads };
  if (!sameAnnouncements(from.announcements, to.announcements))
    yield { kind: "setAnnouncements", announcements: to.announcements };
}
