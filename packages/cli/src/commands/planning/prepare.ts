import type { PlanOptions } from "@swale/engine";
import type { PlanningFlag } from "../../catalog/flag-tables.ts";
import type { Inputs } from "../../workflows/inputs.ts";
import { prepare, type Prepared } from "../../workflows/prepare.ts";
import type { Context } from "../context.ts";
import { variableInputs } from "../variables.ts";
import { locking, statePaths } from "./options.ts";

export function inputsOf(context: Context<PlanningFlag>): Inputs {
  return { ...variableInputs(context), lock: locking(context), paths: statePaths(context.flags) };
}

/** {@link prepare}, with the inputs that the flags give. */
export function withPrepared<T>(
  context: Context<PlanningFlag>,
  operation: "Plan" | "Apply",
  options: PlanOptions,
  use: (prepared: Prepared) => Promise<T>,
): Promise<T> {
  return prepare(context.project, inputsOf(context), operation, options, use);
}
