import type { Configuration } from "@swale/config";
import { referencesOf } from "@swale/eval";
import type { AttributeSchema, BlockSchema } from "@swale/provider";
import type { Expression, SourceRange } from "@swale/syntax";
import { layoutOf, type Layout } from "../blocks/layout.ts";
import type { ProviderPool } from "../providers/pool.ts";
import { append, entry } from "../support/collections.ts";

/** By file name, where the configuration writes out the value of an argument that its provider calls sensitive or write-only. */
export function sensitiveLiterals({ modules }: Configuration, providers: ProviderPool): Map<string, SourceRange[]> {
  const layouts = new Set<Layout>();
  for (const module of modules) {
    for (const { body, source } of module.providers.values()) {
      const block = providers.schema(source)?.provider;
      if (block) layouts.add(layoutOf(body, block));
    }
    for (const { body, provider, mode, type } of [...module.resources.values(), ...module.actions.values()]) {
      const block = providers.schema(provider.source)?.resource(mode, type)?.block;
      if (block && takesSecret(block)) layouts.add(layoutOf(body, block));
    }
  }
  const byFile = new Map<string, SourceRange[]>();
  for (const range of [...layouts].flatMap(inLayout)) append(byFile, range.file.name, range);
  return byFile;
}

const secretTakers = new WeakMap<BlockSchema, boolean>();

/** Most types of resource have no secret argument, and their blocks need not be read. */
function takesSecret(schema: BlockSchema): boolean {
  return entry(
    secretTakers,
    schema,
    () =>
      [...schema.attributes.values()].some(isSecret) ||
      [...schema.blocks.values()].some(({ block }) => takesSecret(block)),
  );
}

function inLayout(layout: Layout): SourceRange[] {
  return [
    ...layout.arguments.flatMap(({ attribute, schema }) => inArgument(attribute.expression, schema)),
    ...layout.groups.flatMap(({ sources }) => sources.flatMap((source) => inLayout(source.layout))),
  ];
}

function inArgument(expression: Expression, schema: AttributeSchema): SourceRange[] {
  if (!isSecret(schema)) return [];
  return referencesOf(expression).length === 0 ? [expression.range] : [];
}

function isSecret({ sensitive, writeOnly, nested }: AttributeSchema): boolean {
  return sensitive || writeOnly || [...(nested?.block.attributes.values() ?? [])].some(isSecret);
}
