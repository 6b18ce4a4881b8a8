import type { Expression, Step, VariableExpression } from "@swale/syntax";
import type { Value } from "@swale/values";
import type { Operand } from "../../scope.ts";
import { type Evaluation, force } from "../evaluation.ts";
import { isStatic, type Reading } from "../notes.ts";
import { plainPart } from "../select.ts";
import { applySteps, evaluateName, followResolution } from "../traversal.ts";
import { type Site, siteOf } from "./site.ts";

/** One step, for as long as it finds a part of a known, unmarked value. */
class Picker {
  /** An index's key. Undefined for an attribute. */
  readonly key: Site | undefined;
  readonly #name: string;
  /** Where the attribute was in the last mapping. The next mostly has the same names. */
  #names: readonly string[] | undefined;
  #position = -1;

  constructor(step: Step, run: Evaluation) {
    this.key = step.kind === "index" ? siteOf(step.key, run) : undefined;
    this.#name = step.kind === "attribute" ? step.name : "";
  }

  pick(source: Value, key: Value | undefined): Value | undefined {
    if (key) return plainPart(source, key);
    if ((source.kind !== "object" && source.kind !== "map") || source.marks !== 0) return undefined;
    const { entries } = source;
    if (entries.names !== this.#names) {
      this.#names = entries.names;
      this.#position = entries.positionOf(this.#name);
    }
    return this.#position < 0 ? undefined : entries.items[this.#position];
  }
}

/** A name and its steps, none of which is a splat. */
class Traversal {
  readonly #whole: Expression;
  readonly #variable: VariableExpression;
  readonly #steps: readonly Step[];
  readonly #run: Evaluation;
  readonly #pickers: readonly Picker[];
  /** How many leading steps are the same in every evaluation. */
  readonly #fixed: number;
  #reading: Reading | undefined;

  constructor(whole: Expression, variable: VariableExpression, steps: readonly Step[], run: Evaluation) {
    this.#whole = whole;
    this.#variable = variable;
    this.#steps = steps;
    this.#run = run;
    this.#pickers = steps.map((step) => new Picker(step, run));
    const computed = steps.findIndex((step) => !isStatic(step));
    this.#fixed = computed < 0 ? steps.length : computed;
  }

  /** What the fixed steps from `first` on pick. It has no effects, so the general code can start again without it. */
  pickFixed(start: Value, first: number): Value | undefined {
    let current: Value | undefined = first <= this.#fixed ? start : undefined;
    for (let i = first; current && i < this.#fixed; i++) {
      const picker = this.#pickers[i];
      current = picker?.pick(current, picker.key && force(picker.key()));
    }
    return current;
  }

  /** Goes on from what the fixed steps picked. */
  finish(picked: Value, secret: boolean): Operand {
    const run = this.#run;
    if (!run.swallowed) {
      const reading = (this.#reading ??= run.readingOf(this.#variable));
      reading.value = picked;
      reading.steps = this.#fixed;
      reading.secret = secret;
    }
    let current = picked;
    for (let i = this.#fixed; i < this.#pickers.length; i++) {
      const picker = this.#pickers[i];
      const key = picker?.key && force(picker.key());
      const part = picker?.pick(current, key);
      if (!part) return applySteps(current, this.#steps, i, this.#whole, run, undefined, key);
      current = part;
    }
    return current;
  }
}

/** For a name with any steps but splats. One with a computed key that uses no iterator is left for the scope to share. */
export function nameSite(whole: Expression, varies: boolean, run: Evaluation): Site | undefined {
  const variable = whole.kind === "traversal" ? whole.source : whole;
  const steps = whole.kind === "traversal" ? whole.steps : [];
  if (variable.kind !== "variable" || steps.some((step) => (varies ? step.kind === "splat" : !isStatic(step))))
    return undefined;
  const traversal = new Traversal(whole, variable, steps, run);

  let depth = 0;
  let found = run.bindings;
  for (; found && found.name !== variable.name; found = found.outer) depth++;
  if (found) {
    return () => {
      let binding = run.bindings;
      for (let i = 0; i < depth; i++) binding = binding?.outer;
      const bound = binding?.bound;
      const picked = bound && bound.kind !== "unpicked" ? traversal.pickFixed(bound, 0) : undefined;
      return picked ? traversal.finish(picked, run.secret) : evaluateName(whole, variable, steps, run);
    };
  }

  let kept: Value | undefined;
  return () => {
    if (kept) return traversal.finish(kept, false);
    const resolution = run.scope.resolve(variable);
    // A handle must see each read, and an unknown may stand in for a value that the scope lacks.
    if (resolution && !resolution.diagnostics && resolution.operand.kind !== "handle") {
      const picked = traversal.pickFixed(resolution.operand, resolution.consumed);
      if (picked && picked.kind !== "unknown") kept = picked;
    }
    return followResolution(resolution, whole, variable, steps, run);
  };
}
