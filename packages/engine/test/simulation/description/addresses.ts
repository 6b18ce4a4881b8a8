import type { Layout } from "./layout.ts";
import type { Block, Endpoint } from "./program.ts";

/** The resource types that a program is written with. */
export interface Types {
  resource: string;
  data: string;
}

export const SIMULATED: Types = { resource: "sim_thing", data: "sim_lookup" };
export const BUILT_IN: Types = { resource: "terraform_data", data: "terraform_remote_state" };

export function localAddress({ kind, label }: Pick<Block, "kind" | "label">, types = SIMULATED): string {
  if (kind === "call") return `module.${label}`;
  return kind === "data" ? `data.${types.data}.${label}` : `${types.resource}.${label}`;
}

export const spellEndpoint = (end: Endpoint, types = SIMULATED): string => localAddress(end, types) + (end.key ?? "");

export function blockAddress(layout: Layout, block: Block, types = SIMULATED): string {
  return [...layout.pathOf(block), block].map((each) => localAddress(each, types)).join(".");
}

export const withoutKeys = (address: string): string => address.replace(/\[[^\]]*\]/g, "");

/** The module instance of a resource instance, with a final dot; empty for the root. */
export const moduleOfAddress = (address: string): string => /^(?:module\.[^.]+\.)*/.exec(address)![0];

/** Whether the address is `outer`, an instance of it, or inside it. */
export function isUnder(address: string, outer: string): boolean {
  return address.startsWith(outer) && /^(?:$|[.[])/.test(address.slice(outer.length));
}
