import type { Module } from "@swale/config";
import { values } from "@swale/values";
import type { VariableValues } from "../model/requests.ts";

/** For a command that asks for no variable: the given values, and an unknown for each variable that has none. */
export function withUnsetAsUnknown(root: Module, given: VariableValues | undefined): VariableValues {
  const variables = new Map(given);
  for (const variable of root.variables.values())
    if (!variable.default && !variables.has(variable.name)) variables.set(variable.name, { value: values.dynamic });
  return variables;
}
