import { formatResourceName, type InstanceAddress, type InstanceKey } from "@swale/addresses";
import { required } from "../support/collections.ts";
import type { Repeater } from "./contents/expansion.ts";
import type { ResourceInstance } from "./contents/resource-block.ts";
import type { Walk } from "./walk.ts";

/** The resource instance at an address. Its block must be in the configuration. */
export function resourceInstanceAt(walk: Walk, address: InstanceAddress): ResourceInstance {
  const module = walk.moduleInstanceAt(address.module);
  return module
    .block(required(module.config.resources.get(formatResourceName(address)), "a planned block"))
    .instance(address.key);
}

/** A call or a resource block on the way to an instance, with the key that leads on. */
interface KeyedBlock {
  readonly repeater: Repeater | undefined;
  readonly key: InstanceKey;
}

/** Those of an address whose block the configuration has, from the root on. */
export function keyedBlocksTo(walk: Walk, address: InstanceAddress): KeyedBlock[] {
  const calls = address.module.map(({ key }, depth): KeyedBlock => {
    const { caller } = walk.moduleInstanceAt(address.module.slice(0, depth + 1));
    return { repeater: caller?.repeater, key };
  });
  return [...calls, { repeater: resourceInstanceAt(walk, address).block.repeater, key: address.key }];
}
