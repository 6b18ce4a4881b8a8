import type { CallExpression, Expression, SourceRange, Step, VariableExpression } from "@swale/syntax";
import { keysOf, loopOf, operandsOf } from "./operands.ts";

/** A use of a name that no `for` in the expression binds. */
export interface FreeVariable {
  /** The node that `Scope.resolve` is given. Its identity names the site. */
  readonly variable: VariableExpression;
  /** Every step that follows the name, computed keys and splats included. */
  readonly steps: readonly Step[];
  /** Covers the name and its steps. */
  readonly range: SourceRange;
}

const references = new WeakMap<Expression, readonly FreeVariable[]>();

function collect(expression: Expression, bound: readonly string[], found: FreeVariable[]): void {
  const variable = expression.kind === "traversal" ? expression.source : expression;
  if (variable.kind === "variable") {
    const steps = expression.kind === "traversal" ? expression.steps : [];
    if (!bound.includes(variable.name)) found.push({ variable, steps, range: expression.range });
    for (const key of keysOf(steps)) collect(key, bound, found);
    return;
  }
  for (const operand of operandsOf(expression)) collect(operand, bound, found);
  const loop = loopOf(expression);
  if (loop) for (const body of loop.bodies) collect(body, [...bound, ...loop.names], found);
}

/** What an expression refers to, in source order. */
export function referencesOf(expression: Expression): readonly FreeVariable[] {
  const cached = references.get(expression);
  if (cached) return cached;
  const found: FreeVariable[] = [];
  collect(expression, [], found);
  references.set(expression, found);
  return found;
}

/** Every function call in an expression, in source order. */
export function functionCallsOf(expression: Expression): CallExpression[] {
  const calls: CallExpression[] = [];
  const visit = (node: Expression): void => {
    if (node.kind === "call") calls.push(node);
    operandsOf(node).forEach(visit);
    loopOf(node)?.bodies.forEach(visit);
  };
  visit(expression);
  return calls;
}
