import { prepareVariable, resolveReferences, type Condition, type Output } from "@swale/config";
import { evaluate, type Outcome } from "@swale/eval";
import type { State } from "@swale/state";
import { error, hasErrors, suggest, type Diagnostic, type Expression } from "@swale/syntax";
import { EPHEMERAL, SENSITIVE, values, withMarks, type Value } from "@swale/values";
import type { Plan } from "../model/plan.ts";
import { Report } from "../support/report.ts";
import { verdictOf, type Verdict } from "../walk/evaluation/conditions.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import { forced } from "../walk/groups/cell-values.ts";
import { described } from "../walk/identity.ts";
import type { Phase } from "../walk/phase.ts";
import { Trace } from "../walk/trace.ts";
import { Walk, type Context } from "../walk/walk.ts";
import { compare, sidesOf } from "./comparison.ts";
import { failedOutcome, testScope, type Lookup } from "./names.ts";
import type { RunVariables } from "./run-variables.ts";

const ASSERTION_FAILED = "Test assertion failed";

/** What a run left to look at. */
export interface Subject {
  readonly plan: Plan;
  /** Undefined where the plan was not applied. */
  readonly state: State | undefined;
  readonly phase: Phase;
  readonly variables: RunVariables;
  readonly runs: Lookup;
}

/** Evaluates a run's assertions in its root module, against the planned or the stored objects. */
export class Inspection {
  readonly #walk: Walk;
  readonly #subject: Subject;
  readonly #outputs = new Map<string, Value>();

  constructor(context: Context, subject: Subject) {
    const { plan, state, variables } = subject;
    this.#subject = subject;
    this.#walk = new Walk(context, {
      phase: subject.phase,
      report: new Report(),
      variables: variables.inputs,
      timestamp: plan.timestamp,
      computesImpure: state !== undefined,
    });
  }

  async inspect(asserts: readonly Condition[]): Promise<{ verdicts: Verdict[]; outputs: Value }> {
    try {
      for (const output of this.#walk.root.config.outputs.values())
        this.#outputs.set(output.name, await this.#outputValue(output));
      const verdicts: Verdict[] = [];
      for (const rule of asserts) verdicts.push(await this.#judge(rule));
      return { verdicts, outputs: values.object(this.#outputs) };
    } finally {
      await this.#walk.finish();
    }
  }

  /** What was planned or stored, since evaluating it again would call `uuid()` again. Only an ephemeral one is neither. */
  async #outputValue(output: Output): Promise<Value> {
    const { plan, state } = this.#subject;
    const { name, sensitive, ephemeral } = output;
    const access = { frame: undefined, via: undefined, precision: "standard", onlyWhatIsRead: false } as const;
    let value: Value | undefined;
    if (ephemeral) value = await this.#compute((reader) => forced(this.#walk.root.named(output).read(reader, access)));
    else if (state) value = state.outputs.get(name)?.value ?? values.null();
    else value = plan.outputs.find((each) => each.name === name)?.after;
    return withMarks(value ?? values.dynamic, (sensitive ? SENSITIVE : 0) | (ephemeral ? EPHEMERAL : 0));
  }

  async #judge(rule: Condition): Promise<Verdict> {
    const condition = await this.#evaluate(rule.condition);
    const verdict = verdictOf(rule, condition, await this.#evaluate(rule.errorMessage), ASSERTION_FAILED);
    if (verdict.status === "unknown") return { ...verdict, diagnostics: [this.#undecided(rule, condition)] };
    const sides = verdict.status === "fail" && sidesOf(rule.condition);
    if (!sides) return verdict;
    const comparison = compare((await this.#evaluate(sides[0])).value, (await this.#evaluate(sides[1])).value);
    const diagnostics = verdict.diagnostics.map((each) =>
      each.summary === ASSERTION_FAILED ? { ...each, comparison } : each,
    );
    return { ...verdict, diagnostics };
  }

  #undecided({ condition }: Condition, { notes }: Outcome): Diagnostic {
    const detail = this.#subject.state
      ? "This condition reads something that the run did not make, perhaps because of a target or an expected failure. Assert on something else."
      : "This condition is not known until after apply, and the run only plans. Use command = apply, assert on something else, or set override_during = plan if the value is mocked.";
    return { ...error("Unknown condition value", detail, condition.range), values: notes?.() };
  }

  async #evaluate(expression: Expression): Promise<Outcome> {
    const walk = this.#walk;
    const lookups = new Map([
      ["var", this.#variable],
      ["output", this.#output],
      ["run", this.#subject.runs],
    ]);
    const resolved = resolveReferences(expression, walk.root.config, [...lookups.keys()]);
    if (hasErrors(resolved.diagnostics)) return { value: values.dynamic, diagnostics: resolved.diagnostics };
    const frame = {
      module: walk.root,
      vertex: undefined,
      precision: "standard",
      references: new Map(resolved.references.map((reference) => [reference.node, reference])),
    } as const;
    const outcome = await this.#compute((reader) =>
      evaluate(expression, testScope(expression, lookups, reader.scope(frame, []))),
    );
    if (outcome) return outcome;
    const causes = walk.report.sorted().filter(({ severity }) => severity === "error");
    const detail = `This reads a value that has failed: ${[...new Set(causes.map(({ summary }) => summary))].join("; ")}. Assert on something else.`;
    return failedOutcome("Assertion cannot be evaluated", detail, expression.range);
  }

  #compute<T extends object>(work: (reader: Reader) => T): Promise<T | undefined> {
    return this.#walk.compute(new Trace(described("the assertion")), work);
  }

  /** It bypasses the variable's validation, whose failure the run may have expected. */
  readonly #variable: Lookup = (name, range) => {
    const { inputs, lookup } = this.#subject.variables;
    const declared = this.#walk.root.config.variables.get(name);
    if (!declared) return lookup(name, range);
    return { value: prepareVariable(declared, inputs.get(name)?.value).value, diagnostics: [] };
  };

  readonly #output: Lookup = (name, range) => {
    const value = this.#outputs.get(name);
    if (value) return { value, diagnostics: [] };
    const remedy = suggest(name, this.#outputs.keys(), `Add an output "${name}" block.`);
    const detail = `The module under test has no output named "${name}". ${remedy}`;
    return failedOutcome("Reference to undeclared output value", detail, range);
  };
}
