import type { CallExpression } from "@swale/syntax";
import { values } from "@swale/values";
import type { Value } from "@swale/values";
import { completeCall, takes } from "../call.ts";
import { type Evaluation, force } from "../evaluation.ts";
import { isSpecialForm } from "../special-forms.ts";
import { type Site, siteOf } from "./site.ts";

/** For a call of an ordinary function with the right number of arguments. */
export function callSite(call: CallExpression, run: Evaluation): Site | undefined {
  const definition = run.scope.lookupFunction(call.name);
  if (!definition || call.expandFinal || isSpecialForm(definition) || !takes(definition, call.args.length))
    return undefined;
  const sites = call.args.map((argument) => siteOf(argument, run));
  const { budget, diagnostics } = run;
  return () => {
    const reported = diagnostics.length;
    const { values: held, characters } = budget;
    const args = Array<Value>(sites.length);
    const first = sites[0]?.() ?? values.dynamic;
    if (sites.length > 0) args[0] = first.kind === "handle" ? values.dynamic : first;
    for (let i = 1; i < sites.length; i++) args[i] = force(sites[i]?.() ?? values.dynamic);
    const handle = first.kind === "handle" ? first : undefined;
    return completeCall(call, definition, handle, args, run, reported, held, characters);
  };
}
