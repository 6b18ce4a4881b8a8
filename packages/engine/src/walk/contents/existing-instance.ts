import type { ModuleInstanceAddress } from "@swale/addresses";
import type { Reader } from "../evaluation/reader.ts";
import type { ModuleInstance } from "./module-instance.ts";

/**
 * The module instance at an address, unless a call or a key on the way is missing or not known yet. The reader waits for
 * each expansion on the way.
 */
export function readModuleInstance(reader: Reader, address: ModuleInstanceAddress): ModuleInstance | undefined {
  let module = reader.walk.root;
  for (const { name, key } of address) {
    const declared = module.config.calls.get(name);
    if (!declared) return undefined;
    const call = module.call(declared);
    const hasKey = call.repeater ? reader.read(call.repeater.node)?.has(key) : key === undefined;
    if (!hasKey) return undefined;
    module = call.child(key);
  }
  return module;
}
