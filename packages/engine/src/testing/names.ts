import { builtinFunctions, referencesOf } from "@swale/eval";
import type { FunctionHost, Outcome, Resolution, Scope } from "@swale/eval";
import { error, rangeBetween, walk } from "@swale/syntax";
import type { Body, Expression, SourceRange, VariableExpression } from "@swale/syntax";
import { values } from "@swale/values";

/** Gives a meaning to the name after `var`, `run` or `output`. */
export type Lookup = (name: string, range: SourceRange) => Outcome;

export function failedOutcome(summary: string, detail: string, range: SourceRange): Outcome {
  return { value: values.dynamic, diagnostics: [error(summary, detail, range)] };
}

/** The name after each free name, by attribute or by a constant key. */
function secondNames(node: Expression | Body): Map<VariableExpression, { name: string; range: SourceRange }> {
  const found = new Map<VariableExpression, { name: string; range: SourceRange }>();
  walk(node, (each) => {
    if (each.kind !== "traversal" || each.source.kind !== "variable") return;
    const [step] = each.steps;
    const key = step?.kind === "index" && step.key.kind === "string" ? step.key.value : undefined;
    const name = step?.kind === "attribute" ? step.name : key;
    if (step && name !== undefined)
      found.set(each.source, { name, range: rangeBetween(each.source.range, step.range) });
  });
  return found;
}

/** Whether the expression reads `var.NAME`. */
export function readsVariable(expression: Expression, name: string): boolean {
  return referencesOf(expression).some(
    ({ variable, steps: [step] }) => variable.name === "var" && step?.kind === "attribute" && step.name === name,
  );
}

/** A scope for one expression or body of a test file. Names that are not among `lookups` are left to `outer`. */
export function testScope(node: Expression | Body, lookups: ReadonlyMap<string, Lookup>, outer: Scope): Scope {
  const names = secondNames(node);
  return {
    precision: outer.precision,
    host: outer.host,
    lookupFunction: (name) => outer.lookupFunction(name),
    noteComputed: outer.noteComputed,
    resolve(variable) {
      const lookup = lookups.get(variable.name);
      if (!lookup) return outer.resolve(variable);
      const second = names.get(variable);
      if (second) return resolution(lookup(second.name, second.range), 1);
      const detail = `"${variable.name}" is not a value. Follow it with a dot and a name.`;
      return resolution(failedOutcome("Invalid reference", detail, variable.range), 0);
    },
  };
}

/** What lies around a test file's variables, providers and mocks: functions, and no module. */
export function bareScope(host: FunctionHost): Scope {
  const detail = "Outside an assert block, a test file can refer only to var.NAME and run.NAME.";
  return {
    precision: "standard",
    host,
    lookupFunction: builtinFunctions.get,
    resolve: ({ range }) => resolution(failedOutcome("Invalid reference", detail, range), 0),
  };
}

function resolution({ value, diagnostics }: Outcome, consumed: number): Resolution {
  return { operand: value, consumed, ...(diagnostics.length > 0 && { diagnostics }) };
}
