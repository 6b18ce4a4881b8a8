// What the evaluator tells a scope about the parts of an expression that it does not read.
import type { Expression, VariableExpression } from "@swale/syntax";
import { loopOf, operandsOf } from "../analysis/operands.ts";
import { referencesOf } from "../analysis/references.ts";
import { evaluateAside } from "./conditional.ts";
import type { Evaluation } from "./evaluation.ts";
import { withUnknownIterators } from "./loop.ts";

/**
 * Invariant: every subexpression that is not evaluated comes through here, unless a known filter or an empty
 * collection left it out. The engine narrows a wait to what was read, so a later evaluation that reads something
 * which was neither read nor reported would race with it.
 */
export function passOver(expression: Expression | undefined, run: Evaluation, mayBeRead: boolean): void {
  if (!expression) return;
  const ruledOut = mayBeRead && run.scope.cycle?.readsOnSpeculation() ? new Set(untakenIn(expression, run)) : undefined;
  for (const { variable } of referencesOf(expression)) {
    const bound = run.boundTo(variable.name);
    if (!bound) run.scope.unreached?.(variable, mayBeRead && !ruledOut?.has(variable));
    else if (mayBeRead && bound.kind === "unpicked") bound.handle.note("unpredictable");
  }
}

/** The names in branches that are known already not to be taken. In a cycle, reading those ahead could close it. */
function untakenIn(expression: Expression, run: Evaluation): VariableExpression[] {
  if (!isCircular(expression, run)) return [];
  const within = (parts: readonly Expression[] = []): VariableExpression[] =>
    parts.flatMap((part) => untakenIn(part, run));
  if (expression.kind === "for" || expression.kind === "templateFor") {
    const inBodies = withUnknownIterators(expression, run, () => within(loopOf(expression)?.bodies));
    return [...within([expression.collection]), ...inBodies];
  }
  if (
    (expression.kind === "conditional" || expression.kind === "templateIf") &&
    !isCircular(expression.condition, run)
  ) {
    const { value } = evaluateAside(expression.condition, run);
    if (value.kind === "bool") {
      const { whenTrue, whenFalse } = expression;
      const [taken, untaken] = value.value ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
      return [...within([taken]), ...referencesOf(untaken).map(({ variable }) => variable)];
    }
  }
  return within(operandsOf(expression));
}

/** Whether an expression may lead back to the one that is being evaluated. See `Cycle`. */
export function isCircular(expression: Expression, run: Evaluation): boolean {
  const { cycle } = run.scope;
  if (!cycle) return false;
  return referencesOf(expression).some(({ variable }) => {
    const bound = run.boundTo(variable.name);
    return bound ? bound.kind === "unpicked" : cycle.includes(variable);
  });
}

/** For an expression that hangs on an unknown condition: passes over it, and says so, if it must not be read now. */
export function skipsSpeculation(expression: Expression, run: Evaluation): boolean {
  if (!isCircular(expression, run) || run.scope.cycle?.readsOnSpeculation()) return false;
  passOver(expression, run, true);
  return true;
}
