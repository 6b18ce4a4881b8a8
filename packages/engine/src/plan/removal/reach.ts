import { sharedDepth } from "@swale/state";
import { peersReach, type Reach } from "../../order/groups.ts";
import { blockOf } from "../../static/lookup.ts";
import type { Context } from "../../walk/walk.ts";

/**
 * Limits a stored dependency to a module instance, where it decides which objects are deleted or kept. It gives how many
 * leading module instances of an object's address the dependency shares. For `module.env["a"].module.db.x` and the block
 * `module.env.network` that is 1: only the network in `module.env["a"]` is meant.
 *
 * If the call's arguments pass one instance's output to another instance, the dependency may be on a sibling. It then
 * reaches as far as in the peers.
 */
export function instanceReach({ configuration, rules }: Context): Reach {
  return (address, block) => {
    const depth = sharedDepth(address, block);
    const resource = depth > 0 ? blockOf(configuration.root, address) : undefined;
    return resource && rules.dependenciesFromOutside(resource, depth).has(block) ? peersReach(address, block) : depth;
  };
}
