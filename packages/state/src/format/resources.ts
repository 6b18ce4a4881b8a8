import { compareKeys, formatProviderConfig, instanceOf, sameProviderConfig } from "@swale/addresses";
import type { ProviderConfigAddress } from "@swale/addresses";
import type { Json, WritableJson } from "@swale/values";
import type { StateEdit } from "../model/edit.ts";
import type { StoredResource } from "../model/entries.ts";
import { objectsIn, providerOf } from "../model/instance.ts";
import type { State } from "../model/state.ts";
import { readKey, withStoredHost, writeResourceAddress, type AddressReader } from "./addresses.ts";
import { asObject, FormatError, list, optionalText, otherFields, text } from "./fields.ts";
import { readObject, writeObject } from "./objects.ts";

export type PutEdit = Extract<StateEdit, { kind: "put" }>;

// `each` is known so that it is dropped: the keys say the same, and it would go stale.
const KNOWN = ["module", "mode", "type", "name", "provider", "instances", "each"];

/** One entry of `resources`, as the edits that put its objects into a state. */
export function readResource(entry: Json, addresses: AddressReader): readonly PutEdit[] {
  const json = asObject(entry);
  const resource = addresses.resource(json);
  const shared = optionalText(json, "provider");
  const resourceFields = otherFields(json, KNOWN);
  let first: ProviderConfigAddress | undefined;
  return list(json, "instances", (item): PutEdit => {
    const instance = asObject(item);
    const provider = addresses.provider(optionalText(instance, "provider") ?? shared ?? text(instance, "provider"));
    first ??= provider;
    if (provider !== first && !sameProviderConfig({ ...provider, key: first.key }, first)) {
      throw new FormatError("names another provider block than the other instances do", "provider");
    }
    const address = instanceOf(resource, readKey(instance));
    const deposed = optionalText(instance, "deposed");
    return { kind: "put", address, deposed, provider, object: readObject(instance, addresses), resourceFields };
  });
}

/** The provider is named on the resource or, where OpenTofu's provider `for_each` is in use, on every instance. */
export function writeResource(resource: StoredResource, state: State): WritableJson {
  const instances = [...resource.instances.values()].sort((a, b) => compareKeys(a.address.key, b.address.key));
  const keyed = instances.some((instance) => instance.providerKey !== undefined);
  const objects: WritableJson[] = [];
  for (const instance of instances) {
    const provider = keyed ? formatProviderConfig(withStoredHost(providerOf(resource, instance), state)) : undefined;
    for (const [deposed, object] of objectsIn(instance)) {
      objects.push(writeObject(object, instance.address.key, deposed, provider));
    }
  }
  const { module, mode, type, name } = writeResourceAddress(resource.address);
  const provider = keyed ? undefined : formatProviderConfig(withStoredHost(resource.provider, state));
  return { module, mode, type, name, provider, instances: objects, ...resource.unknownFields };
}
