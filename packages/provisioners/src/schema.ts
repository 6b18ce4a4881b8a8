import { defineBlock, type BlockSchema } from "@swale/provider";
import type { Type } from "@swale/values";

/** The schema of a block that has only arguments. */
export function argumentsSchema(types: Readonly<Record<string, Type>>, required: readonly string[] = []): BlockSchema {
  const attributes = Object.entries(types).map(([name, type]) => {
    return [name, { type, required: required.includes(name), optional: !required.includes(name) }] as const;
  });
  return defineBlock({ attributes: Object.fromEntries(attributes) });
}
