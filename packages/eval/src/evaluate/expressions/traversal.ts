import type { Expression, Step, TraversalExpression, VariableExpression } from "@swale/syntax";
import { SENSITIVE, values, withMarks } from "@swale/values";
import type { Marks } from "@swale/values";
import { withSplatAsSource } from "../../analysis/operands.ts";
import { unknownVariable } from "../scopes.ts";
import type { Handle, Operand } from "../../scope.ts";
import { operandOf, valueOf } from "../dispatch.ts";
import { type Evaluation, force } from "../evaluation.ts";
import { isStatic } from "../notes.ts";
import { marksResult, selectAttribute, selectIndex } from "./select.ts";
import { applySplat } from "./splat.ts";
import { isCircular, usesSecretIterator } from "../lazy/unread.ts";

export function evaluateTraversal(expression: TraversalExpression, run: Evaluation): Operand {
  const { source, steps } = withSplatAsSource(expression);
  if (source.kind === "variable") return evaluateName(expression, source, steps, run);
  return applySteps(operandOf(source, run), steps, 0, expression, run);
}

/** Evaluates a name and the steps that follow it, which together are `whole`. */
export function evaluateName(
  whole: Expression,
  variable: VariableExpression,
  steps: readonly Step[],
  run: Evaluation,
): Operand {
  const bound = run.boundTo(variable.name);
  if (bound) {
    const operand = bound.kind === "unpicked" ? (bound.handle.element(bound.key) ?? values.dynamic) : bound;
    return applySteps(operand, steps, 0, whole, run, variable);
  }
  const resolution = run.scope.resolve(variable);
  if (!resolution || resolution.diagnostics) run.report(resolution?.diagnostics ?? [unknownVariable(variable, [])]);
  if (!resolution) return applySteps(values.dynamic, steps, 0, whole, run);
  const named = resolution.diagnostics?.some(({ severity }) => severity === "error") ? undefined : variable;
  return applySteps(resolution.operand, steps, resolution.consumed, whole, run, named);
}

/**
 * Applies the steps from `first` on. After an unknown or a failure the rest are applied to an unknown, so every key
 * is evaluated. `variable` is the name that the steps follow, if they follow one.
 */
export function applySteps(
  start: Operand,
  steps: readonly Step[],
  first: number,
  whole: Expression,
  run: Evaluation,
  variable?: VariableExpression,
): Operand {
  let current = start;
  let named = variable;
  // A handle carries no marks, so those of the keys wait here until the end.
  let marks: Marks = 0;
  for (let i = first; i < steps.length; i++) {
    const step = steps[i];
    if (!step) break;
    if (named && !isStatic(step)) {
      run.remember(named, i, current);
      named = undefined;
    }
    if (step.kind === "splat") {
      current = applySplat(current, step, whole, run);
      continue;
    }
    const reported = run.diagnostics.length;
    const key = step.kind !== "index" ? values.dynamic : valueOf(step.key, run);
    // A key that failed picks nothing, now or later, unlike one that is unknown.
    if (current.kind === "handle" && run.failedSince(reported)) current = values.dynamic;
    if (current.kind === "handle" && step.kind === "index" && key.kind === "unknown" && i + 1 < steps.length) {
      if (followEach(current, steps, i + 1, whole, run)) current = values.dynamic;
    }
    if (key.marks !== 0 && marksResult(current)) marks |= key.marks;
    if (current.kind === "handle" && !isStatic(step) && (key.marks !== 0 || run.secret)) {
      // Reading one instance would make a wait for it alone, and every graph of the plan would give the key away.
      current.note("secret");
      if (!isCircular(whole, run)) current = current.force();
      else if (step.kind === "index" && (key.marks & SENSITIVE || usesSecretIterator(step.key, run)))
        run.scope.cycle?.noteSensitiveKey?.(step.key);
    }
    const next = step.kind === "attribute" ? selectAttribute(current, step.name, run) : selectIndex(current, key, run);
    if (next.kind !== "miss") {
      current = next;
      continue;
    }
    if (named) run.remember(named, i, current);
    named = undefined;
    current = run.fail(next.summary, next.detail, { subject: step.range, context: whole.range, about: whole });
  }
  if (named) run.remember(named, steps.length, current);
  return marks === 0 ? current : withMarks(force(current), marks);
}

/**
 * In a cycle, an unknown key into a handle of handles may lead to any of them, but reads only what the later steps
 * pick. Returns false where that does not apply.
 */
function followEach(handle: Handle, steps: readonly Step[], next: number, whole: Expression, run: Evaluation): boolean {
  if (!run.scope.cycle?.readsOnSpeculation() || !isCircular(whole, run)) return false;
  const keys = handle.shape === "object" ? handle.keys() : Array.from({ length: handle.size }, (_, index) => index);
  const reported = run.diagnostics.length;
  for (const key of keys) {
    const element = handle.element(key);
    if (element?.kind !== "handle") return false;
    force(applySteps(element, steps, next, whole, run));
    run.discardSince(reported);
  }
  handle.note("measured");
  return true;
}
