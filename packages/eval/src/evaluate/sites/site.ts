// A loop asks the same things of its body in every iteration: what kind a node is, what a name or a function stands
// for, whether the scope shares it. Once an evaluation has iterated often, each node in a loop gets a *site*, a closure
// that has those answers. A site does only the plainest case itself, and hands every other to the general code.
import type { Expression, ObjectExpression } from "@swale/syntax";
import { values } from "@swale/values";
import type { Value } from "@swale/values";
import { referencesOf } from "../../analysis/references.ts";
import type { Operand } from "../../scope.ts";
import { counted } from "../constructors.ts";
import { interpret } from "../dispatch.ts";
import { type Evaluation, force } from "../evaluation.ts";
import { callSite } from "./call.ts";
import { nameSite } from "./name.ts";

/** Evaluates one node for one evaluation, with the iterators that are then bound. */
export type Site = () => Operand;

/** Invariant: a site is made only for a node that is about to be evaluated, since making it may ask the scope. */
export function siteOf(expression: Expression, run: Evaluation): Site {
  let site = run.sites?.get(expression);
  if (!site) {
    site = newSite(expression, run);
    run.sites?.set(expression, site);
  }
  return site;
}

function newSite(expression: Expression, run: Evaluation): Site {
  if (expression.kind === "string" || expression.kind === "number") {
    const literal = interpret(expression, run, false);
    return () => literal;
  }
  // What uses an iterator differs between iterations, so no scope can share it.
  const varies = referencesOf(expression).some(({ variable }) => run.boundTo(variable.name) !== undefined);
  return (
    nameSite(expression, varies, run) ??
    (varies ? compoundSite(expression, run) : undefined) ??
    (() => interpret(expression, run, !varies))
  );
}

function compoundSite(expression: Expression, run: Evaluation): Site | undefined {
  switch (expression.kind) {
    case "parentheses":
    case "wrap":
      return siteOf(expression.expression, run);
    case "call":
      return callSite(expression, run);
    case "object":
      return recordSite(expression, run);
    default:
      return undefined;
  }
}

/** For an object whose keys are all literals. In JSON, they still have to be checked for repeats. */
function recordSite({ items, json }: ObjectExpression, run: Evaluation): Site | undefined {
  const names = items.flatMap(({ key }) => (key.kind === "string" ? [key.value] : []));
  if (json || names.length < items.length) return undefined;
  const sites = items.map(({ value }) => siteOf(value, run));
  // The items are evaluated in the order written, and each is put straight into its place among the sorted names.
  const { entries } = values.zip(
    names,
    names.map(() => values.dynamic),
  );
  const places = names.map((name) => entries.positionOf(values.string(name).value));
  return () => {
    const parts = Array<Value>(entries.size);
    for (let i = 0; i < sites.length; i++) parts[places[i] ?? i] = force(sites[i]?.() ?? values.dynamic);
    return counted(values.object(entries.withItems(parts)), run);
  };
}
