import type { Expression, NumberExpression, Step } from "@swale/syntax";
import { numbers, values } from "@swale/values";
import type { Value } from "@swale/values";
import type { Operand } from "../scope.ts";
import { evaluateCall } from "./call.ts";
import { evaluateConditional } from "./conditional.ts";
import { evaluateObject, evaluateTuple } from "./constructors.ts";
import { rethrowLimit } from "./evaluate.ts";
import type { Evaluation } from "./evaluation.ts";
import { evaluateFor } from "./for.ts";
import { isStatic } from "./notes.ts";
import { evaluateBinary, evaluateUnary } from "./operators.ts";
import { siteOf } from "./sites/site.ts";
import { evaluateTemplate, evaluateTemplateFor } from "./template.ts";
import { evaluateName, evaluateTraversal } from "./traversal.ts";

const NO_STEPS: readonly Step[] = [];

export function valueOf(expression: Expression, run: Evaluation): Value {
  const operand = run.sites && run.bindings ? siteOf(expression, run)() : interpret(expression, run, true);
  return operand.kind === "handle" ? operand.force() : operand;
}

/** Evaluates an expression, and lets a handle through. */
export function operandOf(expression: Expression, run: Evaluation): Operand {
  return run.sites && run.bindings ? siteOf(expression, run)() : interpret(expression, run, true);
}

/** Evaluates a node from its syntax alone. `offer` says whether to let the scope share it. */
export function interpret(expression: Expression, run: Evaluation, offer: boolean): Operand {
  switch (expression.kind) {
    case "string":
      return values.string(expression.value);
    case "number":
      return numberOf(expression);
    case "bool":
      return values.bool(expression.value);
    case "null":
      return values.null();
    case "variable":
      return evaluateName(expression, expression, NO_STEPS, run);
    case "traversal":
      if (expression.source.kind === "variable" && expression.steps.every(isStatic)) {
        return evaluateName(expression, expression.source, expression.steps, run);
      }
      return sharedOperand(expression, run, offer) ?? evaluateTraversal(expression, run);
    case "parentheses":
    case "wrap":
      return sharedOperand(expression, run, offer) ?? operandOf(expression.expression, run);
    case "template":
      return sharedOperand(expression, run, offer) ?? evaluateTemplate(expression, run);
    case "templateFor":
      return sharedOperand(expression, run, offer) ?? evaluateTemplateFor(expression, run);
    case "conditional":
    case "templateIf":
      return sharedOperand(expression, run, offer) ?? evaluateConditional(expression, run, operandOf);
    case "tuple":
      return sharedOperand(expression, run, offer) ?? evaluateTuple(expression, run);
    case "object":
      return sharedOperand(expression, run, offer) ?? evaluateObject(expression, run);
    case "for":
      return sharedOperand(expression, run, offer) ?? evaluateFor(expression, run);
    case "call":
      return sharedOperand(expression, run, offer) ?? evaluateCall(expression, run);
    case "unary":
      return sharedOperand(expression, run, offer) ?? evaluateUnary(expression, run);
    case "binary":
      return sharedOperand(expression, run, offer) ?? evaluateBinary(expression, run);
    case "invalid":
      if (expression.diagnostic) run.diagnostics.push(expression.diagnostic);
      return values.dynamic;
  }
}

function sharedOperand(expression: Expression, run: Evaluation, offer: boolean): Operand | undefined {
  // Sharp `try` has to see each operation for itself, to know whether it may still fail.
  if (!offer || !run.scope.shared || (run.swallowed && run.precision === "sharp")) return undefined;
  const outcome = run.scope.shared(expression, run.swallowed, run.bindings !== undefined);
  if (outcome && outcome.diagnostics.length > 0) {
    rethrowLimit(outcome.diagnostics);
    run.report(outcome.diagnostics);
  }
  return outcome?.operand;
}

/** By their text, since a configuration writes the same few numbers many times. */
const literals = new Map<string, Value>();
const MAX_LITERALS = 10_000;

function numberOf({ text }: NumberExpression): Value {
  let value = literals.get(text);
  if (!value) {
    const parsed = numbers.parse(text);
    if (!parsed) throw new Error(`The parser accepted ${text} as a number.`);
    if (literals.size === MAX_LITERALS) literals.clear();
    literals.set(text, (value = values.number(parsed)));
  }
  return value;
}
