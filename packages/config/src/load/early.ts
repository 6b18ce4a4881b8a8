import { constantScope, evaluate, type FunctionHost, type Outcome, type Resolution, type Scope } from "@swale/eval";
import {
  error,
  hasErrors,
  textOf,
  type Diagnostic,
  type Expression,
  type SourceRange,
  type VariableExpression,
} from "@swale/syntax";
import { values, type Value } from "@swale/values";
import { MAX_EARLY_DEPTH } from "../limits.ts";
import type { Module, ModuleCall } from "../model/module.ts";
import type { Local, Variable } from "../model/named-values.ts";
import type { Reference } from "../model/reference.ts";
import { resolveName } from "../references/resolve.ts";
import { scan } from "../references/scan.ts";
import type { GivenVariable } from "../variables/collect.ts";
import { prepareVariable } from "../variables/prepare.ts";

type GivenVariables = ReadonlyMap<string, Pick<GivenVariable, "value" | "range">>;

/** One instance of a repeated block. For `count`, the key is the index. */
export interface EarlyInstance {
  readonly key: Value;
  readonly value: Value;
}

/** What is known before any provider runs. */
export interface EarlyOptions {
  /** The root's given values. A function is called at most once, and only if a value is needed. */
  readonly variables?: GivenVariables | ((root: Module) => GivenVariables) | undefined;
  /** Called for a root variable that is needed and has neither a value nor a default. */
  readonly askVariable?: ((variable: Variable) => Value | undefined) | undefined;
  /** `terraform.workspace`; by default, "default". */
  readonly workspace?: string | undefined;
  /** `path.cwd`, which cannot be used without it. */
  readonly cwd?: string | undefined;
  /** What functions such as `file` see. */
  readonly host?: FunctionHost | undefined;
  /** Which instance of each repeated call is meant. Without one, its arguments cannot use `each` or `count`. */
  readonly callInstances?: ReadonlyMap<ModuleCall, EarlyInstance> | undefined;
}

function failure(diagnostic: Diagnostic): Outcome {
  return { value: values.dynamic, diagnostics: [diagnostic] };
}

function known(value: Value): Outcome {
  return { value, diagnostics: [] };
}

function notAvailable(range: SourceRange): Diagnostic {
  const detail = `${textOf(range)} is not known until planning, and this value is needed before that. Use only constants, variables and locals in the source or version of a module or a provider, and in backend settings.`;
  return error("Value not available before planning", detail, range);
}

/** Provider requirements are evaluated before resources and calls are declared, so a name of one may well be right. */
function unresolved({ name, range }: VariableExpression, mistake: Diagnostic): Diagnostic {
  const mayBeDeclaredLater = "undeclared" in mistake && name !== "var" && name !== "local";
  return mayBeDeclaredLater ? notAvailable(mistake.subject ?? range) : mistake;
}

/** Evaluates what is needed before planning, such as a module's source or a backend's settings. */
export class EarlyEvaluator {
  readonly #options: EarlyOptions;
  readonly #computed = new Map<Variable | Local, Outcome>();
  readonly #open = new Set<Variable | Local>();
  #given: GivenVariables | undefined;

  constructor(options: EarlyOptions = {}) {
    this.#options = options;
  }

  /** The expression may use variables, locals, `path`, `terraform.workspace` and built-in functions, and `instance` as `each` or `count`. */
  evaluate(expression: Expression, module: Module, instance?: EarlyInstance): Outcome {
    const { host } = this.#options;
    const names = new Map(scan([expression]).names.map((free) => [free.node, free]));
    // `try` must not hide that a value is not available yet: the plan would compute another result.
    const unavailable = new Set<Diagnostic>();
    const scope: Scope = {
      ...constantScope({ functions: true, ...(host && { host }) }),
      resolve: (node): Resolution | undefined => {
        const free = names.get(node);
        if (!free) return undefined;
        const found = resolveName(free, module, { anyKey: true });
        const { value, diagnostics } =
          "severity" in found ? failure(unresolved(free.node, found)) : this.#read(found, module, instance);
        if (hasErrors(diagnostics)) for (const diagnostic of diagnostics) unavailable.add(diagnostic);
        return { operand: value, consumed: "severity" in found ? 0 : found.consumed };
      },
    };
    const { value, diagnostics } = evaluate(expression, scope);
    return { value, diagnostics: [...unavailable, ...diagnostics] };
  }

  #read(reference: Reference, module: Module, instance: EarlyInstance | undefined): Outcome {
    const { cwd, workspace = "default" } = this.#options;
    if (reference.kind === "variable") return this.#once(reference.variable);
    if (reference.kind === "local") return this.#once(reference.local);
    if (reference.kind === "each" && instance) return known(instance[reference.attribute]);
    if (reference.kind === "count" && instance) return known(instance.key);
    if (reference.kind === "terraform" && reference.attribute === "workspace") return known(values.string(workspace));
    if (reference.kind === "path") {
      let root = module;
      while (root.parent) root = root.parent;
      const path = { module: module.directory, root: root.directory, cwd }[reference.attribute];
      if (path !== undefined) return known(values.string(path));
    }
    return failure(notAvailable(reference.range));
  }

  #once(named: Variable | Local): Outcome {
    const done = this.#computed.get(named);
    if (done) return done;
    if (this.#open.has(named)) {
      return failure(error("Circular reference", `"${named.name}" depends on itself. Break the cycle.`, named.range));
    }
    if (this.#open.size >= MAX_EARLY_DEPTH) {
      const detail = `A value that is needed before planning may pass through at most ${MAX_EARLY_DEPTH} variables and locals.`;
      return failure(error("Chain of values too long", detail, named.range));
    }
    this.#open.add(named);
    const outcome = named.kind === "local" ? this.evaluate(named.expression, named.module) : this.#variable(named);
    this.#open.delete(named);
    this.#computed.set(named, outcome);
    return outcome;
  }

  #variable(variable: Variable): Outcome {
    const { call } = variable.module;
    if (call) {
      const argument = call.arguments.get(variable.name);
      // A missing argument is reported at the call.
      if (!argument) return variable.default ? prepareVariable(variable, undefined) : known(values.dynamic);
      const given = this.evaluate(argument.expression, call.parent, this.#options.callInstances?.get(call));
      return hasErrors(given.diagnostics) ? given : prepareVariable(variable, given.value, argument.expression.range);
    }
    const { variables, askVariable } = this.#options;
    this.#given ??= typeof variables === "function" ? variables(variable.module) : variables;
    const given = this.#given?.get(variable.name);
    return prepareVariable(
      variable,
      given?.value ?? (variable.default ? undefined : askVariable?.(variable)),
      given?.range,
    );
  }
}
