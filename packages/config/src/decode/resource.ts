import { formatResourceName } from "@swale/addresses";
import type { Block, Body, BodyContent, BodySchema } from "@swale/syntax";
import type { Draft } from "../model/draft.ts";
import type { Check } from "../model/named-values.ts";
import type { Resource } from "../model/resource.ts";
import { bindProvider } from "./providers/binding.ts";
import { decodeProviderName, impliedProviderName } from "./providers/names.ts";
import type { Context, DecodedBlocks } from "./context.ts";
import { decodeLifecycle, readLifecycle } from "./lifecycle.ts";
import {
  decodeConditions,
  decodeDependsOn,
  decodeRepetition,
  refuseReserved,
  remainingBody,
} from "./meta-arguments.ts";
import { decodeProvisioning } from "./provisioner.ts";

const META_ARGUMENTS = ["count", "for_each", "provider", "depends_on"];
const META_BLOCKS = [{ type: "lifecycle" }, { type: "locals" }, { type: "_" }];
export const READ_ONLY: BodySchema = { attributes: META_ARGUMENTS, blocks: META_BLOCKS };
export const MANAGED: BodySchema = {
  attributes: META_ARGUMENTS,
  blocks: [...META_BLOCKS, { type: "connection" }, { type: "provisioner", labels: ["type"] }],
};
export const CHECK: BodySchema = { blocks: [{ type: "data", labels: ["type", "name"] }, { type: "assert" }] };

type Header = Pick<Resource, "kind" | "name" | "range" | "module" | "mode" | "type" | "typeRange" | "address">;

/** What the labels of a block with a type and a name say. `noun` is what an error calls the block. */
export function decodeHeader(context: Context, block: Block, mode: Resource["mode"], noun: string): Header {
  const { module } = context;
  const type = context.label(block, 0, `${noun} type name`);
  const name = context.label(block, 1, `${noun} name`);
  const range = block.headerRange;
  const address = { module: module.path, mode, type, name };
  return { kind: "resource", name, range, module, mode, type, typeRange: block.labelRanges[0] ?? range, address };
}

/** A block's meta-arguments, and the body that is its provider's. */
interface Divided extends Pick<BodyContent, "attributes" | "blocks"> {
  readonly body: Body;
}

/** A block keeps one `body`, so what is worked out for that, such as its layout under a schema, is found again. */
const divided: DecodedBlocks<Divided> = new WeakMap();

function divide(context: Context, block: Block): Divided {
  const content = context.read(block.body, block.type === "resource" ? MANAGED : READ_ONLY, { partial: true });
  refuseReserved(context, content, ["locals"], block.type);
  return { attributes: content.attributes, blocks: content.blocks, body: remainingBody(context, content) };
}

/** Declares a `resource`, `data` or `ephemeral` block. The module's providers must be declared already. */
export function declareResource(context: Context, block: Block, check?: Check): Resource {
  const { module } = context;
  const mode = block.type === "data" || block.type === "ephemeral" ? block.type : "managed";
  const header = decodeHeader(context, block, mode, "resource");
  const { attributes, blocks, body } = context.once(divided, block, () => divide(context, block));

  const lifecycle = readLifecycle(context, blocks, mode);
  const repetition = decodeRepetition(context, {
    count: attributes.get("count"),
    for_each: attributes.get("for_each"),
    enabled: lifecycle?.attributes.get("enabled"),
  });
  const rules = { repetition, check: check?.name };
  const withSelf = { self: (): Resource => resource, ...rules };
  const written = attributes.get("provider");
  const providerName = written && decodeProviderName(context, written.expression, rules);

  const resource: Resource = {
    body,
    ...header,
    ...context.usesOf([body], rules),
    repetition,
    dependsOn: decodeDependsOn(context, attributes.get("depends_on"), rules),
    provider: bindProvider(context, providerName ?? impliedProviderName(header.type, header.typeRange)),
    lifecycle: decodeLifecycle(context, lifecycle, withSelf),
    ...decodeProvisioning(context, blocks, withSelf),
    check,
  };
  context.declare(module.resources, formatResourceName(resource), resource, "resource");
  return resource;
}

export function decodeCheck(context: Context, block: Block): Check {
  const name = context.label(block, 0, "check block name");
  const { blocks } = context.read(block.body, CHECK);
  const asserts = decodeConditions(context, blocks, "assert", { check: name });
  const range = block.headerRange;
  const check: Draft<Check> = {
    kind: "check",
    name,
    range,
    bodyRange: block.body.range,
    module: context.module,
    data: undefined,
    asserts,
  };
  if (!blocks.some(({ type }) => type === "assert")) {
    context.error("Zero assert blocks", 'A check needs at least one "assert" block. Add one.', range);
  }
  const data = context.single(blocks, "data");
  check.data = data && declareResource(context, data, check);
  const repetition = check.data?.repetition;
  if (repetition) {
    const detail = `The data source of a check cannot have "${repetition.kind}". Move it out of the check.`;
    context.error(`Invalid "${repetition.kind}" attribute`, detail, repetition.expression.range);
  }
  return check;
}
