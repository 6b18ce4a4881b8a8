import { localAddress } from "../description/addresses.ts";
import type { Layout } from "../description/layout.ts";
import { isBlock, spellKey, type Block, type Call, type Resource } from "../description/program.ts";

/** A module instance. */
export interface Scope {
  /** Its address with a final dot; empty for the root. */
  prefix: string;
  made?: { parent: Scope; call: Call; ordinal: number };
  /** Stands for the contents of a call without instances, which still pass their waits on. */
  vacant: boolean;
}

/** A block in one module instance. */
export interface Group {
  block: Block;
  scope: Scope;
}

/** A block that does not repeat has the one ordinal 0. */
export interface Instance {
  block: Resource;
  scope: Scope;
  ordinal: number;
}

export const ROOT: Scope = { prefix: "", vacant: false };

export function addressOf({ block, scope, ordinal }: Group & { ordinal: number }): string {
  return scope.prefix + localAddress(block) + spellKey(block.repeat?.shape, ordinal);
}

export function childScope(call: Call, parent: Scope, ordinal: number): Scope {
  const prefix = `${addressOf({ block: call, scope: parent, ordinal })}.`;
  return { prefix, made: { parent, call, ordinal }, vacant: false };
}

export function vacantScope(call: Call, parent: Scope): Scope {
  return { prefix: `${parent.prefix}${localAddress(call)}[none].`, made: { parent, call, ordinal: 0 }, vacant: true };
}

/** The block that a name stands for in a module instance, through any aliases. */
export function groupOf(layout: Layout, name: string, scope: Scope): Group {
  const found = layout.find(name)!;
  if (isBlock(found)) return { block: found, scope };
  return groupOf(layout, found.alias!, found.kind === "variable" ? scope.made!.parent : scope);
}
