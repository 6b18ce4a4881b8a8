import {
  canonicalProviderSource,
  displayProviderSource,
  impliedProviderSource,
  parseProviderSource,
  sameProviderSource,
} from "@swale/addresses";
import { constantScope, evaluate } from "@swale/eval";
import { asList, asMap, asTraversal, isIdentifier, readAttributes, suggest } from "@swale/syntax";
import type { Attribute, Block, BodySchema, Expression, SourceRange } from "@swale/syntax";
import { constant, constantConstraints, constantString, constraintsIn } from "../constants.ts";
import type { Context } from "../context.ts";
import { decodeRepetition, refuseReserved, remainingBody } from "../meta-arguments.ts";
import type { ProviderConfig, RequiredProvider } from "../../model/provider.ts";
import { checkLocalName, providerSourceOf } from "./names.ts";

const REQUIREMENT_KEYS = ["source", "version", "configuration_aliases"];
export const PROVIDER: BodySchema = {
  attributes: ["alias", "version", "for_each", "count", "depends_on", "source"],
  blocks: [{ type: "lifecycle" }, { type: "locals" }, { type: "_" }],
};

/** A `source` or `version` in `required_providers` that uses a name or a function. */
interface ComputedField {
  readonly name: "source" | "version";
  /** The provider's local name and `name`, as in `aws.version`. */
  readonly key: string;
  readonly expression: Expression;
}

/** Gives the text of such a field. Undefined where it has none; a mistake is reported to the context. */
export type ComputeRequirement = (context: Context, field: ComputedField) => string | undefined;

function decodeSource(
  context: Context,
  text: string,
  range: SourceRange,
): Pick<RequiredProvider, "source" | "namedHost"> | undefined {
  const { value, diagnostic } = parseProviderSource(text, range);
  if (diagnostic) context.report([diagnostic]);
  const namedHost = text.split("/").length === 3 ? value?.host : undefined;
  return value && { source: canonicalProviderSource(value), ...(namedHost && { namedHost }) };
}

function decodeAliases(context: Context, name: string, list: Expression): string[] {
  const refuse = ({ range }: Expression): never[] =>
    context.error("Invalid configuration_aliases value", `Write a list of names such as [${name}.east].`, range) ?? [];
  return (asList(list) ?? refuse(list)).flatMap((item) => {
    const traversal = asTraversal(item);
    if (traversal?.root !== name || traversal.steps.length > 1) return refuse(item);
    return traversal.steps.flatMap((step) => (step.kind === "attribute" ? step.name : refuse(item)));
  });
}

function decodeRequirement(context: Context, entry: Attribute, compute: ComputeRequirement): RequiredProvider {
  const { name, nameRange: range } = entry;
  checkLocalName(context, name, range);
  const items = asMap(entry.expression);
  // The oldest form is a version constraint alone.
  const fields = new Map<string, Attribute>(items ? [] : [["version", entry]]);
  for (const { key, value } of items ?? []) {
    const field = key.kind === "string" ? key.value : "";
    if (REQUIREMENT_KEYS.includes(field)) fields.set(field, { ...entry, name: field, expression: value });
    else {
      const remedy = suggest(field, REQUIREMENT_KEYS, "To configure the provider, use a provider block.");
      const detail = `An entry can have only "source", "version" and "configuration_aliases". ${remedy}`;
      context.error("Invalid required_providers object", detail, key.range);
    }
  }
  function read<T>(
    field: ComputedField["name"],
    decode: (context: Context, text: string, range: SourceRange) => T,
  ): T | undefined {
    const attribute = fields.get(field);
    if (!attribute) return undefined;
    const { expression } = attribute;
    const isConstant = evaluate(expression, constantScope()).diagnostics.length === 0;
    const text = isConstant
      ? constantString(context, attribute)
      : compute(context, { name: field, key: `${name}.${field}`, expression });
    return text === undefined ? undefined : decode(context, text, expression.range);
  }
  const aliases = fields.get("configuration_aliases");
  return {
    name,
    range,
    ...(read("source", decodeSource) ?? { source: impliedProviderSource(name) }),
    version: read("version", constraintsIn),
    aliases: aliases ? decodeAliases(context, name, aliases.expression) : [],
  };
}

/** Each entry replaces an earlier one of its name, as an override file's must. */
export function decodeRequiredProviders(context: Context, block: Block, compute: ComputeRequirement): void {
  const { requiredProviders } = context.module;
  const { attributes, diagnostics } = readAttributes(block.body);
  context.report(diagnostics);
  for (const entry of attributes.values()) {
    const required = decodeRequirement(context, entry, compute);
    requiredProviders.set(required.name, required);
    const first = [...requiredProviders.values()].find(({ source }) => sameProviderSource(source, required.source));
    if (!first || first === required) continue;
    const detail = `${displayProviderSource(required.source)} is already required as "${first.name}". Use one local name for it.`;
    context.warn("Duplicate required provider", detail, required.range);
  }
}

export function decodeProviderMeta(context: Context, block: Block): void {
  const { module } = context;
  const { body, headerRange: range } = block;
  const name = block.labels[0] ?? "";
  checkLocalName(context, name, range);
  for (const { expression } of body.attributes) constant(context, expression);
  context.declare(
    module.providerMeta,
    name,
    { name, range, source: providerSourceOf(module, name), body },
    "provider_meta block",
  );
}

export function decodeProvider(context: Context, block: Block): ProviderConfig {
  const { module } = context;
  const name = block.labels[0] ?? "";
  const range = block.headerRange;
  checkLocalName(context, name, block.labelRanges[0] ?? range);
  const content = context.read(block.body, PROVIDER, { partial: true });
  const { attributes } = content;
  refuseReserved(context, content, ["count", "depends_on", "source", "lifecycle", "locals"], "provider");

  const alias = constantString(context, attributes.get("alias"));
  if (alias !== undefined && !isIdentifier(alias)) {
    const detail =
      "An alias starts with a letter or underscore, and goes on with letters, digits, underscores and dashes.";
    context.error("Invalid provider configuration alias", detail, attributes.get("alias")?.range ?? range);
  }
  const repetition = decodeRepetition(context, { for_each: attributes.get("for_each") });
  if (repetition && alias === undefined) {
    const detail = 'A default provider configuration has exactly one instance. Add an "alias".';
    context.error('Alias required when using "for_each"', detail, repetition.expression.range);
  }
  const versionAttribute = attributes.get("version");
  if (versionAttribute) {
    const summary = "Version constraints inside provider configuration blocks are deprecated";
    context.warn(summary, "Move the constraint to the required_providers block.", versionAttribute.range);
  }
  const body = remainingBody(context, content);
  return {
    kind: "provider",
    name,
    range,
    module,
    source: providerSourceOf(module, name),
    alias,
    repetition,
    version: constantConstraints(context, versionAttribute),
    body,
    ...context.usesOf([body], { repetition, errorIn: "evaluation" }),
  };
}
