import { childrenOf } from "@swale/syntax";
import type { CallExpression, Expression, Step, TraversalExpression } from "@swale/syntax";

/** Whether the call is `convert(value, type)`, whose second argument is a type and not an expression. */
function takesType(call: CallExpression): boolean {
  return call.name === "convert" || call.name === "core::convert";
}

/** The key expressions of some steps, those inside splats too. */
export function keysOf(steps: readonly Step[]): Expression[] {
  const keys: Expression[] = [];
  for (const step of steps) {
    if (step.kind === "index") keys.push(step.key);
    else if (step.kind === "splat") for (const key of keysOf(step.each)) keys.push(key);
  }
  return keys;
}

/** The subexpressions that are evaluated once, with the names that the expression itself sees. */
export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "for":
    case "templateFor":
      return [expression.collection];
    case "call":
      return takesType(expression) ? expression.args.slice(0, 1) : expression.args;
    case "traversal":
      return [expression.source, ...keysOf(expression.steps)];
    default:
      return childrenOf(expression);
  }
}

/** The subexpressions that are evaluated for each element, and the names that are bound in them. */
export interface Loop {
  readonly names: readonly string[];
  readonly bodies: readonly Expression[];
}

export function loopOf(expression: Expression): Loop | undefined {
  if (expression.kind !== "for" && expression.kind !== "templateFor") return undefined;
  const bodies =
    expression.kind === "for" ? [expression.key, expression.value, expression.condition] : [expression.body];
  return {
    names: expression.keyName === undefined ? [expression.valueName] : [expression.keyName, expression.valueName],
    bodies: bodies.filter((body) => body !== undefined),
  };
}

const regrouped = new WeakMap<TraversalExpression, TraversalExpression>();

/**
 * Reads `x.*.id[i]` as `(x.*.id)[i]`, always with the same nodes. The splat is then an expression of its own, which
 * all instances of a block can share.
 */
export function withSplatAsSource(traversal: TraversalExpression): TraversalExpression {
  const { source, steps, range } = traversal;
  let cut = steps.length - 1;
  while (cut > 0 && steps[cut - 1]?.kind !== "splat") cut--;
  const splat = steps[cut - 1];
  if (!splat) return traversal;
  let result = regrouped.get(traversal);
  if (!result) {
    const head: Expression = {
      kind: "traversal",
      source,
      steps: steps.slice(0, cut),
      range: { ...range, end: splat.range.end },
    };
    result = { kind: "traversal", source: head, steps: steps.slice(cut), range };
    regrouped.set(traversal, result);
  }
  return result;
}
