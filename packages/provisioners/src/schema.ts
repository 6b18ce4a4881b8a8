import type { AttributeSchema, BlockSchema } from "@swale/provider";
import type { Type } from "@swale/values";

/** The schema of a provisioner block. Give the arguments in name order. */
export function argumentsSchema(types: Readonly<Record<string, Type>>, required: readonly string[] = []): BlockSchema {
  const attributes = Object.entries(types).map(([name, type]): [string, AttributeSchema] => [
    name,
    {
      type,
      required: required.includes(name),
      optional: !required.includes(name),
      computed: false,
      sensitive: false,
      writeOnly: false,
      deprecated: false,
      description: "",
    },
  ]);
  return { attributes: new Map(attributes), blocks: new Map(), description: "", deprecated: false };
}
