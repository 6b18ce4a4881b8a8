import { parseVariableText, type GivenVariable, type Module, type VariableFlag } from "@swale/config";
import type { Flags } from "../arguments/flags.ts";
import type { VariableFlagName } from "../catalog/flag-tables.ts";
import { givenVariables } from "../project/configuration.ts";
import { check, refuse } from "../project/refusal.ts";
import type { Context } from "./context.ts";

export function variableFlags(flags: Flags<VariableFlagName>): VariableFlag[] {
  return flags
    .all("var", "var-file")
    .map(({ name, value }) => (name === "var" ? { kind: "var", text: value } : { kind: "var-file", path: value }));
}

/** The values from every source. It asks for each of `needed` that has none; the engine reports what stays missing. */
export async function gatherVariables(
  { project, flags, ask }: Context<VariableFlagName>,
  root: Module,
  needed: readonly string[] = [...root.variables.values()].filter((each) => !each.default).map(({ name }) => name),
): Promise<ReadonlyMap<string, GivenVariable>> {
  const collected = givenVariables(project, root, variableFlags(flags));
  check(collected.diagnostics, project.report);
  const values = new Map(collected.values);
  for (const name of needed.toSorted()) {
    const variable = root.variables.get(name);
    if (!ask || !variable || values.has(name)) continue;
    const { description, sensitive, ephemeral } = variable;
    const answer = await ask({ title: `var.${name}`, description, hidden: sensitive || ephemeral });
    if (project.signal?.aborted) refuse("Interrupted", "Nothing was changed.");
    if (answer === undefined) break;
    const { value, diagnostics } = parseVariableText(variable, answer);
    check(diagnostics, project.report);
    values.set(name, { value, origin: "var" });
  }
  return values;
}
