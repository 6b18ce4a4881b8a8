import { discardedAttributes, typeConstraint } from "@swale/eval";
import type { Block, BodySchema } from "@swale/syntax";
import type { Output } from "../model/named-values.ts";
import { constantBool, constantString } from "./constants.ts";
import type { Context } from "./context.ts";
import { decodeConditions, decodeDependsOn } from "./meta-arguments.ts";

export const OUTPUT: BodySchema = {
  attributes: [
    { name: "value", required: true },
    "description",
    "type",
    "sensitive",
    "ephemeral",
    "deprecated",
    "depends_on",
  ],
  blocks: [{ type: "precondition" }, { type: "postcondition" }],
};

export function decodeOutput(context: Context, block: Block): Output {
  const { attributes, blocks } = context.read(block.body, OUTPUT);
  const range = block.headerRange;
  const expression = attributes.get("value")?.expression ?? { kind: "invalid", range };
  const typeAttribute = attributes.get("type");
  const constraint = typeAttribute && typeConstraint(typeAttribute.expression);
  if (constraint) context.report([...constraint.diagnostics, ...discardedAttributes(expression, constraint.type)]);

  const deprecated = constantString(context, attributes.get("deprecated"));
  // Terraform refuses any message in the root module, and OpenTofu an empty one in any module.
  if (deprecated?.trim() === "" && !context.module.parent) {
    const detail = 'The "deprecated" argument must not be empty. Say what to use instead, or remove it.';
    context.error('Invalid "deprecated" value', detail, attributes.get("deprecated")?.range ?? range);
  }
  const ephemeral = constantBool(context, attributes.get("ephemeral")) ?? false;
  for (const { type, typeRange } of blocks) {
    if (type !== "postcondition") continue;
    context.error("Postconditions are not allowed", "An output can have precondition blocks only.", typeRange);
  }
  return {
    kind: "output",
    name: context.label(block, 0, "output name"),
    range,
    bodyRange: block.body.range,
    module: context.module,
    ...context.formula(expression, { deprecated: deprecated !== undefined }),
    description: constantString(context, attributes.get("description")),
    type: constraint?.type,
    defaults: constraint?.defaults,
    sensitive: constantBool(context, attributes.get("sensitive")) ?? false,
    ephemeral,
    deprecated,
    dependsOn: decodeDependsOn(context, attributes.get("depends_on"), {}),
    preconditions: decodeConditions(context, blocks, "precondition", {}),
  };
}
