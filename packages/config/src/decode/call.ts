import { readAttributes, type Block, type BodySchema, type Expression } from "@swale/syntax";
import type { Draft } from "../model/draft.ts";
import type { Argument, ModuleCall } from "../model/module.ts";
import { decodePassedProviders } from "./providers/passing.ts";
import { constantBool } from "./constants.ts";
import type { Context } from "./context.ts";
import { decodeDependsOn, decodeRepetition, refuseReserved, remainingBody } from "./meta-arguments.ts";

export const CALL: BodySchema = {
  attributes: [
    { name: "source", required: true },
    "version",
    "count",
    "for_each",
    "depends_on",
    "providers",
    "ignore_nested_deprecations",
  ],
  blocks: [{ type: "lifecycle" }, { type: "locals" }, { type: "provider", labels: ["type"] }, { type: "_" }],
};
export const LIFECYCLE: BodySchema = { attributes: ["enabled"] };

/** A call whose module is not loaded yet. */
export interface PendingCall {
  readonly call: Draft<ModuleCall>;
  readonly source: Expression | undefined;
  readonly version: Expression | undefined;
  readonly ignoresDeprecations: boolean;
}

export function decodeCall(context: Context, block: Block): PendingCall {
  const content = context.read(block.body, CALL, { partial: true });
  const { attributes, blocks } = content;
  refuseReserved(context, content, ["locals", "provider"], "module");
  const lifecycle = context.single(blocks, "lifecycle");
  const repetition = decodeRepetition(context, {
    count: attributes.get("count"),
    for_each: attributes.get("for_each"),
    enabled: lifecycle && context.read(lifecycle.body, LIFECYCLE).attributes.get("enabled"),
  });
  const rules = { repetition };

  const given = readAttributes(remainingBody(context, content));
  context.report(given.diagnostics);
  const checksKeysInPlan = (repetition ?? context.module.parent) !== undefined;
  const args = new Map<string, Argument>();
  for (const { name, nameRange, expression } of given.attributes.values()) {
    args.set(name, { name, range: nameRange, ...context.formula(expression, { ...rules, checksKeysInPlan }) });
  }

  const name = context.label(block, 0, "module instance name");
  const source = attributes.get("source")?.expression;
  const call: Draft<ModuleCall> = {
    kind: "call",
    name,
    range: block.headerRange,
    bodyRange: block.body.range,
    parent: context.module,
    module: undefined,
    source: "",
    sourceRange: source?.range ?? block.headerRange,
    version: undefined,
    arguments: args,
    repetition,
    dependsOn: decodeDependsOn(context, attributes.get("depends_on"), rules),
    providers: decodePassedProviders(context, attributes.get("providers"), rules, name),
  };
  const ignoresDeprecations = constantBool(context, attributes.get("ignore_nested_deprecations")) ?? false;
  return { call, source, version: attributes.get("version")?.expression, ignoresDeprecations };
}
