import { prepareVariable, type GivenToTests, type TestFile, type TestRun, type Variable } from "@swale/config";
import { evaluate, type FunctionHost, type Outcome, type Scope } from "@swale/eval";
import { hasErrors, suggest, type Body, type Expression, type SourceRange } from "@swale/syntax";
import type { Value } from "@swale/values";
import { verdictOf } from "../walk/evaluation/conditions.ts";
import { bareScope, failedOutcome, testScope, type Lookup } from "./names.ts";

/** How many of a file's variables may be defined one by the next. Each link uses the stack. */
const MAX_VARIABLE_CHAIN = 100;

/** What `var` and `run` mean in one test file, as its runs finish one by one. */
export class FileValues {
  readonly #file: TestFile;
  readonly #given: GivenToTests | undefined;
  readonly #outer: Scope;
  readonly #outputs = new Map<string, Value>();
  /** A file's variable is evaluated once, so that `uuid()` gives every run the same value. */
  readonly #known = new Map<string, Outcome>();
  readonly #evaluating: string[] = [];

  constructor(file: TestFile, given: GivenToTests | undefined, host: FunctionHost) {
    this.#file = file;
    this.#given = given;
    this.#outer = bareScope(host);
  }

  finish(run: TestRun, outputs: Value): void {
    this.#outputs.set(run.name, outputs);
  }

  /** The scope of an expression or body outside `assert`. `variable` may give names a nearer meaning. */
  scope(node: Expression | Body, variable: Lookup = this.variable): Scope {
    const lookups = new Map([
      ["var", variable],
      ["run", this.run],
    ]);
    return testScope(node, lookups, this.#outer);
  }

  readonly run: Lookup = (name, range) => {
    const value = this.#outputs.get(name);
    if (value) return { value, diagnostics: [] };
    const names = this.#file.runs.map((run) => run.name);
    if (names.includes(name)) {
      const detail = `The run "${name}" has not finished at this point. Refer only to earlier runs.`;
      return failedOutcome("Reference to unavailable run block", detail, range);
    }
    const detail = `This file has no run named "${name}". ${suggest(name, names, "Refer to an earlier run.")}`;
    return failedOutcome("Reference to unknown run block", detail, range);
  };

  readonly variable: Lookup = (name, range) =>
    this.find(name, undefined) ?? this.moduleDefault(name) ?? this.#unavailable(name, range);

  /** As in OpenTofu, a name that nothing sets means the default in the root module. */
  moduleDefault(name: string): Outcome | undefined {
    const declared = this.#file.root.variables.get(name);
    return declared?.default && prepareVariable(declared, undefined);
  }

  /** The file's value for a name, else the one from outside. `wanted` is the module's variable that it is for. */
  find(name: string, wanted: Variable | undefined): Outcome | undefined {
    const { variables, declarations } = this.#file;
    const declaration = declarations.get(name);
    // Inside its own definition, a name means the value from outside.
    const written = this.#evaluating.at(-1) === name ? undefined : variables.get(name);
    if (written) return this.#once(name, written.expression);
    const outside = this.#given?.value(this.#file, name, declaration ?? wanted);
    if (!declaration || hasErrors(outside?.diagnostics ?? [])) return outside;
    return this.#checked(declaration, prepareVariable(declaration, outside?.value));
  }

  #once(name: string, expression: Expression): Outcome {
    const known = this.#known.get(name);
    if (known) return known;
    const chain = this.#evaluating;
    if (chain.includes(name)) {
      const detail = `These variables refer to each other: ${chain.slice(chain.indexOf(name)).join(", ")}. Give one a value of its own.`;
      return failedOutcome("Cycle in test variables", detail, expression.range);
    }
    if (chain.length >= MAX_VARIABLE_CHAIN) {
      const detail = `A value may pass through at most ${MAX_VARIABLE_CHAIN} of a file's variables. Shorten the chain.`;
      return failedOutcome("Test variables nested too deeply", detail, expression.range);
    }
    chain.push(name);
    const outcome = evaluate(expression, this.scope(expression));
    chain.pop();
    // An error ends the file, so it too can be kept.
    this.#known.set(name, outcome);
    return outcome;
  }

  #checked(declaration: Variable, outcome: Outcome): Outcome {
    if (hasErrors(outcome.diagnostics)) return outcome;
    const self: Lookup = (name, range) =>
      name === declaration.name
        ? outcome
        : failedOutcome("Invalid reference", `This validation can refer only to var.${declaration.name}.`, range);
    const compute = (expression: Expression): Outcome => evaluate(expression, this.scope(expression, self));
    const failures = declaration.validations.flatMap(
      (rule) =>
        verdictOf(rule, compute(rule.condition), compute(rule.errorMessage), "Invalid value for variable").diagnostics,
    );
    return { value: outcome.value, diagnostics: [...outcome.diagnostics, ...failures] };
  }

  #unavailable(name: string, range: SourceRange): Outcome {
    const { variables, declarations } = this.#file;
    const others = [...variables.keys(), ...declarations.keys()].filter((each) => each !== name);
    const remedy = suggest(name, others, "Set it in the file's variables block, or with -var.");
    return failedOutcome(
      "Reference to unavailable variable",
      `This test file has no variable "${name}". ${remedy}`,
      range,
    );
  }
}
