// What the evaluator tells a scope about the parts of an expression that it does not read.
import type { Expression } from "@swale/syntax";
import { referencesOf } from "../../analysis/references.ts";
import { evaluateAside } from "../expressions/conditional.ts";
import type { Evaluation } from "../evaluation.ts";

/**
 * Invariant: every subexpression that is not evaluated comes through here, unless a known filter or an empty
 * collection left it out. The engine narrows a wait to what was read, so a later evaluation that reads something
 * which was neither read nor reported would race with it.
 */
export function passOver(expression: Expression | undefined, run: Evaluation, mayBeRead: boolean): void {
  if (!expression) return;
  // In a cycle, waiting for all that its names stand for could close the cycle. A trial reads just what it may need.
  const isTried = mayBeRead && run.scope.cycle?.readsOnSpeculation() === true && isCircular(expression, run);
  if (isTried) evaluateAside(expression, run);
  const isOpen = mayBeRead && !isTried;
  for (const { variable } of referencesOf(expression)) {
    const bound = run.boundTo(variable.name);
    if (!bound) run.scope.unreached?.(variable, isOpen);
    else if (isOpen && bound.kind === "unpicked") bound.handle.note("unpredictable");
  }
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

/** Whether an expression uses an iterator inside a loop over a sensitive collection. Iterators carry no mark of their own. */
export function usesSecretIterator(expression: Expression, run: Evaluation): boolean {
  return run.secret && referencesOf(expression).some(({ variable }) => run.boundTo(variable.name) !== undefined);
}

/** For an expression that hangs on an unknown condition: passes over it, and says so, if it must not be read now. */
export function skipsSpeculation(expression: Expression, run: Evaluation): boolean {
  if (!isCircular(expression, run) || run.scope.cycle?.readsOnSpeculation()) return false;
  passOver(expression, run, true);
  return true;
}
