import {
  configResourceOf,
  formatConfigResource,
  formatInstance,
  formatModuleInstance,
  formatModulePath,
} from "@swale/addresses";
import { modulePathOf, type InstanceAddress } from "@swale/addresses";

// The state ties objects together by block. As in the peers, such a tie reaches all instances of that block, except
// that within one module it stays inside the module instance. A group is the set of objects at the far end of a tie.

/** The groups that an instance belongs to: its block everywhere, its block in its module instance, and itself. */
export function groupsOf(address: InstanceAddress): string[] {
  const block = formatConfigResource(configResourceOf(address));
  const own = `instance ${formatInstance(address)}`;
  return address.module.length === 0
    ? [block, own]
    : [block, `${block} in ${formatModuleInstance(address.module)}`, own];
}

/** The groups that an instance depends on, given the blocks and the instances that the state has for it. */
export function groupsNeededBy(
  address: InstanceAddress,
  blocks: readonly string[],
  instances: readonly string[],
): string[] {
  const own = formatConfigResource(configResourceOf(address));
  const prefix = `${formatModulePath(modulePathOf(address.module))}.`;
  const isSibling = (block: string): boolean => block.startsWith(prefix) && !block.startsWith("module.", prefix.length);
  return blocks
    .filter((block) => block !== own)
    .map((block) => (isSibling(block) ? `${block} in ${formatModuleInstance(address.module)}` : block))
    .concat(instances.map((instance) => `instance ${instance}`));
}
