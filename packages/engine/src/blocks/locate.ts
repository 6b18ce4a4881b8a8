import type { BlockSchema } from "@swale/provider";
import type { Body, Expression, SourceRange } from "@swale/syntax";
import { numbers, type Path, type PathStep } from "@swale/values";
import { layoutOf, type BlocksOfType, type Layout, type Source } from "./layout.ts";

function keyOf(step: PathStep | undefined): string | number | undefined {
  if (step?.kind !== "index") return step?.name;
  const { key } = step;
  return key.kind === "string" ? key.value : key.kind === "number" ? numbers.toSafeInteger(key.value) : undefined;
}

/** Follows a path for as long as the expression is written out as objects and lists. */
function inExpression(expression: Expression, [step, ...rest]: Path): SourceRange {
  const wanted = keyOf(step);
  let part: Expression | undefined;
  if (expression.kind === "tuple" && typeof wanted === "number") part = expression.items[wanted];
  if (expression.kind === "object")
    part = expression.items.findLast(({ key }) => key.kind === "string" && key.value === wanted)?.value;
  return part ? inExpression(part, rest) : expression.range;
}

/** The block that gave an element, where that can be told without values. */
function sourceAt({ nested, sources }: BlocksOfType, key: string | number | undefined): Source | undefined {
  if (sources.length === 1) return sources[0];
  if (nested.nesting === "map") return sources.find(({ block, generator }) => !generator && block.labels[0] === key);
  if (nested.nesting !== "list" || typeof key !== "number") return undefined;
  const firstDynamic = sources.findIndex(({ generator }) => generator);
  if (firstDynamic < 0 || key < firstDynamic) return sources[key];
  return firstDynamic === sources.length - 1 ? sources[firstDynamic] : undefined;
}

function inLayout(layout: Layout, [step, ...rest]: Path): SourceRange | undefined {
  const name = keyOf(step);
  const argument = layout.arguments.find(({ attribute }) => attribute.name === name);
  // The step into a set is a member, not a position.
  if (argument) return inExpression(argument.attribute.expression, argument.schema.type.kind === "set" ? [] : rest);
  const group = layout.groups.find((each) => each.name === name);
  if (!group) return undefined;
  const picksElement =
    group.nested.nesting !== "single" && group.nested.nesting !== "group" && rest[0]?.kind === "index";
  const source = sourceAt(group, keyOf(rest[0]));
  if (!source) return group.sources[0]?.block.headerRange;
  return inLayout(source.layout, rest.slice(picksElement ? 1 : 0)) ?? source.block.headerRange;
}

/** The closest place in a body to a path into its value. Undefined where not even the first step is written. */
export function locate(body: Body, schema: BlockSchema, path: Path): SourceRange | undefined {
  return inLayout(layoutOf(body, schema), path);
}
