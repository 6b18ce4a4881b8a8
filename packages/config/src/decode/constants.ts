import { constantScope, evaluate } from "@swale/eval";
import { asKeyword, asList, asLiteral, asNative, type Attribute, type Expression, type Step } from "@swale/syntax";
import { attributeStep, convert, friendlyName, indexStep, types } from "@swale/values";
import type { Path, PathStep, Type, Value } from "@swale/values";
import { parseConstraints, type VersionConstraints } from "../versions/constraints.ts";
import type { SourceRange } from "@swale/syntax";
import type { Context } from "./context.ts";

/** The value of an expression that may use no names or functions. Undefined after a mistake, which is reported. */
export function constant(context: Context, expression: Expression): Value | undefined {
  const { value, diagnostics } = evaluate(asLiteral(expression), constantScope());
  context.report(diagnostics);
  return diagnostics.length > 0 || value.kind === "unknown" ? undefined : value;
}

function constantOf(context: Context, attribute: Attribute | undefined, type: Type): Value | undefined {
  const value = attribute && constant(context, attribute.expression);
  if (!value) return undefined;
  const converted = convert(value, type);
  if (converted.ok && converted.value.kind !== "null") return converted.value;
  const detail = `"${attribute.name}" must be ${type.kind === "bool" ? "true or false" : `a ${friendlyName(type)}`}.`;
  return context.error("Unsuitable value type", detail, attribute.expression.range);
}

export function constantString(context: Context, attribute: Attribute | undefined): string | undefined {
  const value = constantOf(context, attribute, types.string);
  return value?.kind === "string" ? value.value : undefined;
}

export function constantBool(context: Context, attribute: Attribute | undefined): boolean | undefined {
  const value = constantOf(context, attribute, types.bool);
  return value?.kind === "bool" ? value.value : undefined;
}

export function constraintsIn(context: Context, text: string, range: SourceRange): VersionConstraints | undefined {
  const detail = `${JSON.stringify(text)} is no version constraint. Write it like "~> 1.2" or ">= 1.2.0, < 2.0.0".`;
  return parseConstraints(text) ?? context.error("Invalid version constraint", detail, range);
}

export function constantConstraints(
  context: Context,
  attribute: Attribute | undefined,
): VersionConstraints | undefined {
  const text = constantString(context, attribute);
  return attribute && text !== undefined ? constraintsIn(context, text, attribute.expression.range) : undefined;
}

/** Reads a reference or keyword that JSON, or the language before 0.12, writes in a string. */
export function unquoted(context: Context, expression: Expression, what: "references" | "keywords"): Expression {
  if (expression.kind !== "string" || expression.jsonText !== undefined || expression.bare) return asNative(expression);
  context.warn(`Quoted ${what} are deprecated`, "Remove the quotes.", expression.range);
  return asNative({ ...expression, jsonText: expression.value });
}

export function keyword<Word extends string>(
  context: Context,
  attribute: Attribute | undefined,
  words: readonly Word[],
): Word | undefined {
  if (!attribute) return undefined;
  const { name, expression } = attribute;
  const written = asKeyword(unquoted(context, expression, "keywords"));
  const word = words.find((each) => each === written);
  return word ?? context.error(`Invalid "${name}" keyword`, `Write ${words.join(" or ")}.`, expression.range);
}

/** The items of an argument that must be written as a list. */
export function listItems(context: Context, attribute: Attribute | undefined): readonly Expression[] {
  if (!attribute) return [];
  const items = asList(attribute.expression);
  if (!items) {
    const detail = `"${attribute.name}" must be written out as a list in brackets. It cannot be computed.`;
    context.error("Invalid expression", detail, attribute.expression.range);
  }
  return items ?? [];
}

/** Undefined where a step is a splat or has a computed key. */
export function constantPath(steps: readonly Step[]): Path | undefined {
  const path: PathStep[] = [];
  for (const step of steps) {
    if (step.kind === "splat") return undefined;
    if (step.kind === "attribute") path.push(attributeStep(step.name));
    else if (step.key.kind === "string") path.push(indexStep(step.key.value));
    else if (step.key.kind === "number") path.push(indexStep(Number(step.key.text)));
    else return undefined;
  }
  return path;
}
