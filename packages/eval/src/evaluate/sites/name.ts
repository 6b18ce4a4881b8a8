import type { Expression, Step, VariableExpression } from "@swale/syntax";
import type { Value } from "@swale/values";
import type { Operand } from "../../scope.ts";
import { type Evaluation, force } from "../evaluation.ts";
import { isStatic, type Reading } from "../notes.ts";
import { plainPart } from "../select.ts";
import { applySteps, evaluateName, followResolution } from "../traversal.ts";
import { type Site, siteOf } from "./site.ts";

/** An attribute or an index, with the steps that follow it. */
interface Link {
  /** Its place among the steps. */
  readonly position: number;
  /** An index's key. Undefined for an attribute. */
  readonly key: Site | undefined;
  readonly name: string;
  readonly next: Link | undefined;
  /** The names of the last mapping that it met, and the attribute's place there. The next mostly has the same. */
  names: readonly string[] | undefined;
  place: number;
}

function linksOf(steps: readonly Step[], from: number, to: number, run: Evaluation): Link | undefined {
  return steps.slice(from, to).reduceRight<Link | undefined>((next, step, i) => {
    const key = step.kind === "index" ? siteOf(step.key, run) : undefined;
    const name = step.kind === "attribute" ? step.name : "";
    return { position: from + i, key, name, next, names: undefined, place: -1 };
  }, undefined);
}

/** Undefined unless the source is known and unmarked, and has the attribute. */
function plainAttribute(source: Value, link: Link): Value | undefined {
  if ((source.kind !== "object" && source.kind !== "map") || source.marks !== 0) return undefined;
  const { entries } = source;
  if (entries.names !== link.names) {
    link.names = entries.names;
    link.place = entries.positionOf(link.name);
  }
  return link.place < 0 ? undefined : entries.items[link.place];
}

/** Follows steps whose keys are literals. It has no effects, so the general code can start again where it gives up. */
function followFixed(start: Value, first: Link | undefined): Value | undefined {
  let current: Value | undefined = start;
  for (let link = first; link && current; link = link.next)
    current = link.key ? plainPart(current, force(link.key())) : plainAttribute(current, link);
  return current;
}

/** Follows any steps but splats. The general code goes on from the first that is not plain, with its key. */
function follow(start: Value, first: Link, steps: readonly Step[], whole: Expression, run: Evaluation): Operand {
  let current = start;
  for (let link: Link | undefined = first; link; link = link.next) {
    const key = link.key && force(link.key());
    const part = key ? plainPart(current, key) : plainAttribute(current, link);
    if (!part) return applySteps(current, steps, link.position, whole, run, undefined, key);
    current = part;
  }
  return current;
}

/** For a name with any steps but splats. One with a computed key that uses no iterator is left for the scope to share. */
export function nameSite(whole: Expression, varies: boolean, run: Evaluation): Site | undefined {
  const variable = whole.kind === "traversal" ? whole.source : whole;
  const steps = whole.kind === "traversal" ? whole.steps : [];
  if (variable.kind !== "variable" || steps.some((step) => (varies ? step.kind === "splat" : !isStatic(step))))
    return undefined;
  const computed = steps.findIndex((step) => !isStatic(step));
  const name = { whole, variable, steps, fixed: computed < 0 ? steps.length : computed };
  return run.boundTo(variable.name) ? iteratorSite(name, run) : freeNameSite(name, run);
}

interface Name {
  readonly whole: Expression;
  readonly variable: VariableExpression;
  readonly steps: readonly Step[];
  /** How many leading steps have no computed key. A note tells what the name came to after those. */
  readonly fixed: number;
}

function iteratorSite({ whole, variable, steps, fixed }: Name, run: Evaluation): Site {
  let depth = 0;
  for (let binding = run.bindings; binding && binding.name !== variable.name; binding = binding.outer) depth++;
  const leading = linksOf(steps, 0, fixed, run);
  const rest = linksOf(steps, fixed, steps.length, run);
  let reading: Reading | undefined;
  return () => {
    let binding = run.bindings;
    for (let i = depth; i > 0; i--) binding = binding?.outer;
    const bound = binding?.bound;
    const picked = !bound || bound.kind === "unpicked" ? undefined : leading ? followFixed(bound, leading) : bound;
    if (!picked) return evaluateName(whole, variable, steps, run);
    if (!run.swallowed) {
      reading ??= run.readingOf(variable);
      reading.value = picked;
      reading.steps = fixed;
      reading.secret = run.secret;
    }
    return rest ? follow(picked, rest, steps, whole, run) : picked;
  };
}

function freeNameSite({ whole, variable, steps, fixed }: Name, run: Evaluation): Site {
  const rest = linksOf(steps, fixed, steps.length, run);
  let leading: Link | undefined;
  let kept: Value | undefined;
  let remembered = false;
  return () => {
    if (kept && (remembered || run.swallowed)) return rest ? follow(kept, rest, steps, whole, run) : kept;
    const resolution = run.scope.resolve(variable);
    // A handle must see each read, and an unknown may stand in for a value that the scope lacks.
    if (resolution && !resolution.diagnostics && resolution.consumed <= fixed) {
      const { operand, consumed } = resolution;
      if (operand.kind !== "handle" && operand.kind !== "unknown") {
        kept = followFixed(operand, (leading ??= linksOf(steps, consumed, fixed, run)));
        remembered = !run.swallowed;
      }
    }
    return followResolution(resolution, whole, variable, steps, run);
  };
}
