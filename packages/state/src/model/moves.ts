import { instanceOf, type ModuleInstanceAddress, type ResourceAddress } from "@swale/addresses";
import type { InstanceMove } from "./edit.ts";
import type { State } from "./state.ts";

/** The moves that take every instance of a resource to another, each with its key. */
export function resourceMoves(state: State, from: ResourceAddress, to: ResourceAddress): InstanceMove[] {
  const instances = state.resource(from)?.instances.values() ?? [];
  return Array.from(instances, ({ address }) => ({ from: address, to: instanceOf(to, address.key) }));
}

/** The moves that take everything in one module instance, and in those below it, to another. */
export function moduleMoves(state: State, from: ModuleInstanceAddress, to: ModuleInstanceAddress): InstanceMove[] {
  return [...state.resources()].flatMap(({ address }) => {
    const { module } = address;
    if (!from.every(({ name, key }, index) => module[index]?.name === name && module[index].key === key)) return [];
    return resourceMoves(state, address, { ...address, module: [...to, ...module.slice(from.length)] });
  });
}
