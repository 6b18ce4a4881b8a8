import { prepareVariable, UNKNOWN_INPUT, type GivenVariable, type Module, type Variable } from "@swale/config";
import { lateVariables, unknownInputs, type Plan, type VariableValues } from "@swale/engine";
import { error, hasErrors, type Diagnostic } from "@swale/syntax";
import { identical, unmarkDeep } from "@swale/values";
import { check } from "../failures/refusal.ts";
import type { Project } from "../folder/project.ts";
import { requireKnownInputs } from "../folder/unknown-inputs.ts";
import { variableValues, type VariableInputs } from "../session/inputs.ts";
import { keepsTo } from "./keeps-to.ts";

/** A flag may repeat the planned value of a variable that the plan knows, and no more. */
function changedByFlag(plan: Plan, name: string, { value, origin }: GivenVariable): Diagnostic[] {
  const planned = plan.variables.get(name);
  if (origin === "environment" || origin === "automatic" || (planned && identical(planned, value))) return [];
  const detail = `The plan was not made with this value for "${name}". Leave it out, or make a new plan.`;
  return [error("Can't change variable when applying a saved plan", detail)];
}

/** The real value of an unknown input must be given, and must keep to all that the plan knew of it. */
function mistakesInRealValue(plan: Plan, variable: Variable, given: GivenVariable | undefined): readonly Diagnostic[] {
  const { name } = variable;
  if (!given) {
    const detail = `The plan was made with "${UNKNOWN_INPUT}" in var.${name}. Give the real value with -var, -var-file or TF_VAR_${name}.`;
    return [error("No value for required variable", detail)];
  }
  const actual = prepareVariable(variable, given.value, given.range);
  if (hasErrors(actual.diagnostics)) return actual.diagnostics;
  const planned = prepareVariable(variable, plan.variables.get(name));
  if (keepsTo(unmarkDeep(planned.value), unmarkDeep(actual.value))) return [];
  const detail = `The value of var.${name} differs from the planned one in more than what was "${UNKNOWN_INPUT}": in a key, a length or a known part. Make a new plan.`;
  return [error("An input differs from the plan", detail)];
}

/** The values that a saved plan takes at apply: those of its ephemeral variables and of its unknown inputs. */
export async function valuesAtApply(
  project: Project,
  inputs: VariableInputs,
  plan: Plan,
  root: Module,
): Promise<VariableValues> {
  const unknown = unknownInputs(plan);
  const lacking = lateVariables(plan);
  const given = await variableValues(project, inputs, root, lacking);
  const taken = new Map([...given].filter(([name]) => lacking.includes(name)));
  requireKnownInputs(taken);
  const diagnostics = [
    ...[...given].flatMap(([name, value]) => (taken.has(name) ? [] : changedByFlag(plan, name, value))),
    ...[...root.variables.values()].flatMap((variable) =>
      unknown.includes(variable.name) ? mistakesInRealValue(plan, variable, given.get(variable.name)) : [],
    ),
  ];
  check(diagnostics, project.report);
  return taken;
}
