import type { AttributeSchema, BlockSchema, NestedBlockSchema } from "@swale/provider";
import {
  error,
  readBody,
  suggest,
  type Attribute,
  type Block,
  type Body,
  type Diagnostic,
  type SourceRange,
} from "@swale/syntax";
import type { Type } from "@swale/values";
import { entry } from "../support/collections.ts";
import { readDynamic, type Generator } from "./dynamic.ts";
import { constraintOf, shapeOf } from "./shape.ts";

/** A body read against a schema: all that does not depend on values. It lists only what is written. */
export interface Layout {
  readonly schema: BlockSchema;
  readonly arguments: readonly Argument[];
  readonly groups: readonly BlocksOfType[];
  /** The mistakes at this level alone. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface Argument {
  readonly attribute: Attribute;
  readonly schema: AttributeSchema;
  readonly constraint: Type;
}

/** All the blocks of one type, in source order. */
export interface BlocksOfType {
  readonly name: string;
  readonly nested: NestedBlockSchema;
  readonly sources: Source[];
  /** The opening of the enclosing body. */
  readonly within: SourceRange;
}

/** One written block, or one `dynamic` block with the layout of its content. */
export interface Source {
  readonly block: Block;
  readonly layout: Layout;
  readonly generator: Generator | undefined;
}

const layouts = new WeakMap<Body, Map<BlockSchema, Layout>>();

export function layoutOf(body: Body, schema: BlockSchema): Layout {
  const bySchema = entry(layouts, body, () => new Map<BlockSchema, Layout>());
  return entry(bySchema, schema, () => analyse(body, schema));
}

/** Checks the number of blocks of one type. `headers` has one range for each. */
export function checkCount(
  { name, nested, within }: BlocksOfType,
  headers: readonly SourceRange[],
): Diagnostic | undefined {
  const { nesting, minItems } = nested;
  if (nesting === "map") return undefined;
  const maxItems = nesting === "single" || nesting === "group" ? 1 : nested.maxItems;
  const blocks = (count: number): string => `${count} "${name}" ${count === 1 ? "block" : "blocks"}`;
  if (headers.length < minItems) {
    const detail = `This block needs at least ${blocks(minItems)}, and has ${headers.length}. Add what is missing.`;
    return error(`Insufficient ${name} blocks`, detail, within);
  }
  if (maxItems === 0 || headers.length <= maxItems) return undefined;
  const detail = `There may be at most ${blocks(maxItems)} here, and there are ${headers.length}. Remove the rest.`;
  return error(`Too many ${name} blocks`, detail, headers[maxItems]);
}

function readGroups(
  blocks: readonly Block[],
  schema: BlockSchema,
  within: SourceRange,
  diagnostics: Diagnostic[],
): Map<string, BlocksOfType> {
  const allowed = shapeOf(schema).blocks;
  const groups = new Map<string, BlocksOfType>();
  for (const block of blocks) {
    const isDynamic = block.type === "dynamic";
    const name = isDynamic ? (block.labels[0] ?? "") : block.type;
    const nested = allowed.get(name);
    if (!nested) {
      const otherwise = suggest(name, allowed.keys(), "Remove it.");
      const remedy = schema.attributes.has(name) ? `It is an argument: write "${name} = ...".` : otherwise;
      diagnostics.push(
        error(
          "Unsupported block type",
          `There are no "${name}" blocks to generate here. ${remedy}`,
          block.labelRanges[0],
        ),
      );
      continue;
    }
    const { sources } = entry(groups, name, () => ({ name, nested, sources: [], within }));
    const generator = isDynamic ? readDynamic(block, nested.nesting === "map", diagnostics) : undefined;
    if (isDynamic && !generator) continue;
    sources.push({ block, layout: layoutOf(generator?.content ?? block.body, nested.block), generator });
  }
  return groups;
}

function analyse(body: Body, schema: BlockSchema): Layout {
  const shape = shapeOf(schema);
  const content = readBody(body, shape.body);
  const diagnostics = [...content.diagnostics];
  const within = { ...body.range, end: Math.min(body.range.end, body.range.start + 1) };
  const groups = readGroups(content.blocks, schema, within, diagnostics);

  for (const [name, nested] of shape.blocks) {
    const group = groups.get(name);
    const argument = content.attributes.get(name);
    if (group && argument) {
      const detail = `"${name}" is written both as an argument and as a block. Use one form only.`;
      diagnostics.push(error("Conflicting argument and block", detail, argument.nameRange));
    } else if (!group && !argument && schema.attributes.get(name)?.required) {
      diagnostics.push(error("Missing required argument", `The argument "${name}" is required. Add it.`, within));
    } else if (group ? isStatic(group) && group.sources.length > 0 : nested.minItems > 0) {
      const headers = group?.sources.map(({ block }) => block.headerRange) ?? [];
      const problem = checkCount(group ?? { name, nested, sources: [], within }, headers);
      if (problem) diagnostics.push(problem);
    }
  }
  const written = [...content.attributes.values()].flatMap((attribute) => {
    const declared = schema.attributes.get(attribute.name);
    return declared ? { attribute, schema: declared, constraint: constraintOf(declared) } : [];
  });
  return { schema, arguments: written, groups: [...groups.values()], diagnostics };
}

/** Whether the number of blocks is known without evaluating anything. */
export function isStatic({ sources }: BlocksOfType): boolean {
  return sources.every(({ generator }) => !generator);
}
