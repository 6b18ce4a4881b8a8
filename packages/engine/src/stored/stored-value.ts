import { FAILED } from "@swale/graph";
import { impliedType } from "@swale/provider";
import type { State } from "@swale/state";
import { values } from "@swale/values";
import type { ObjectClient } from "../objects/client.ts";
import { decodeStored, upgradeStored } from "../objects/storage.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { InstanceValue } from "../walk/phase.ts";

/** An instance as a state holds it, without a refresh. One that the state lacks is unknown. */
export function storedValue(
  instance: ResourceInstance,
  state: State,
): InstanceValue | Promise<InstanceValue | typeof FAILED> {
  const { walk, address, block } = instance;
  const stored = state.object(address);
  const value = stored && decodeStored(block.schema, stored);
  if (value || !stored || address.mode !== "managed")
    return { value: value ?? values.unknown(impliedType(block.schema.block)) };

  const client = unconfiguredClient(instance);
  return upgradeStored(client, stored).then((object) =>
    walk.report.addAndHasErrors(client.diagnostics) || !object ? FAILED : { value: object.value },
  );
}

/** A client for the calls that a provider answers without its configuration, such as upgrading a stored object. */
export function unconfiguredClient(instance: ResourceInstance): ObjectClient {
  const { walk, resource } = instance;
  const { source, module, alias, config } = resource.provider;
  const provider = walk.context.providers.any(source);
  const bound = { provider, address: { module: module.path, source, alias }, config, provisional: false, usable: true };
  return walk.clientFor(instance, bound, resource);
}
