import { formatResourceName, type InstanceAddress } from "@swale/addresses";
import { required } from "../support/collections.ts";
import type { ResourceInstance } from "./contents/resource-block.ts";
import type { Walk } from "./walk.ts";

/** The resource instance at an address. Its block must be in the configuration. */
export function resourceInstanceAt(walk: Walk, address: InstanceAddress): ResourceInstance {
  const module = walk.moduleInstanceAt(address.module);
  return module
    .block(required(module.config.resources.get(formatResourceName(address)), "a planned block"))
    .instance(address.key);
}
