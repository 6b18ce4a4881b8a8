// The `source` and `version` in `required_providers` may use variables and locals, as in Terraform 1.17.
import { hasErrors, type Expression } from "@swale/syntax";
import type { Context } from "../decode/context.ts";
import type { ComputeRequirement } from "../decode/providers/declarations.ts";
import type { Snapshot } from "../model/module.ts";
import { EarlyEvaluator } from "./early.ts";
import { earlyText } from "./locate.ts";

/** Evaluates them, and reports what cannot be evaluated yet. */
export function evaluatedRequirements(early: EarlyEvaluator): ComputeRequirement {
  return (context, { name, expression }) => earlyText(context, early, expression, "provider", name) ?? undefined;
}

/** For a module on its own: evaluates those that the defaults of its variables decide, and passes over the others. */
export function defaultRequirements(): ComputeRequirement {
  const early = new EarlyEvaluator();
  const isDecided = ({ module }: Context, expression: Expression): boolean =>
    !hasErrors(early.evaluate(expression, module).diagnostics);
  const evaluate = evaluatedRequirements(early);
  return (context, field) => (isDecided(context, field.expression) ? evaluate(context, field) : undefined);
}

/** Gives the results that a snapshot holds. */
export function storedRequirements({ modules }: Snapshot): ComputeRequirement {
  return ({ module }, { key }) => modules[module.path.join(".")]?.requirements?.[key];
}
