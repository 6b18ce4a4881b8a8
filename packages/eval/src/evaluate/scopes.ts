import { closestName, error } from "@swale/syntax";
import type { Diagnostic, VariableExpression } from "@swale/syntax";
import { values } from "@swale/values";
import type { FunctionDefinition } from "../functions/definition.ts";
import { defaultHost, type FunctionHost } from "../functions/host.ts";
import { builtinFunctions } from "./calls/builtins.ts";
import type { Precision } from "../knowledge/precision.ts";
import type { Operand, Resolution, Scope } from "../scope.ts";

/** The names, functions and host of a scope that `createScope` makes. */
export interface ScopeOptions {
  readonly variables?: ReadonlyMap<string, Operand> | undefined;
  /** By default, the built-in functions. */
  readonly lookupFunction?: ((name: string) => FunctionDefinition | undefined) | undefined;
  readonly noteComputed?: Scope["noteComputed"];
  /** By default, `defaultHost()`, which has no files. */
  readonly host?: FunctionHost | undefined;
  /** By default, `standard`. */
  readonly precision?: Precision | undefined;
}

function refusal(diagnostic: Diagnostic): Resolution {
  return { operand: values.dynamic, consumed: 0, diagnostics: [diagnostic] };
}

export function unknownVariable({ name, range }: VariableExpression, names: Iterable<string>): Diagnostic {
  const nearest = closestName(name, names);
  const remedy = nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
  return error("Unknown variable", `There is no variable named "${name}".${remedy}`, range);
}

/** A scope in which each name stands for a given value. */
export function createScope(options: ScopeOptions = {}): Scope {
  const { variables, lookupFunction = builtinFunctions.get, host = defaultHost(), precision = "standard" } = options;
  return {
    precision,
    host,
    lookupFunction,
    noteComputed: options.noteComputed,
    resolve(variable) {
      const operand = variables?.get(variable.name);
      return operand ? { operand, consumed: 0 } : refusal(unknownVariable(variable, variables?.keys() ?? []));
    },
  };
}

/** A scope with no names, for defaults and variable files. It has no functions either, unless they are asked for. */
export function constantScope(options: { readonly functions?: boolean; readonly host?: FunctionHost } = {}): Scope {
  return {
    precision: "standard",
    host: options.host ?? defaultHost(),
    lookupFunction: options.functions ? builtinFunctions.get : () => undefined,
    resolve: ({ range }) =>
      refusal(error("Variables not allowed", "Variables may not be used here. Write the value itself.", range)),
  };
}
