import type { Module, ModuleCall, ProviderConfig, Resource } from "@swale/config";
import type { State } from "@swale/state";
import type { Diagnostic, Expression } from "@swale/syntax";
import type { Value } from "@swale/values";
import type { Schemas, VariableValues } from "../model/requests.ts";
import type { SurveyMemory } from "./memory/memory.ts";

/** What a survey takes as known. */
export interface SurveyOptions {
  /** A root variable that has neither a value here nor a default is unknown. */
  readonly variables: VariableValues;
  readonly state: State | undefined;
  /** Shared by the surveys of one root module as it is edited. It saves work, and changes no answer. */
  readonly memory?: SurveyMemory | undefined;
}

/** A `for` expression or a `dynamic` block around an expression. */
export interface EnclosingLoop {
  /** A `dynamic` block binds `valueName` to an object with `key` and `value`. */
  readonly kind: "for" | "dynamic";
  readonly keyName?: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
  /** The filter that an element must pass before the expression is evaluated for it. */
  readonly condition?: Expression | undefined;
}

/** Where an expression stands, which gives its names their meaning. The expression need not be part of the module. */
export interface Standpoint {
  readonly module: Module;
  /** The block whose instances give `count`, `each` and `self`. */
  readonly owner?: Resource | ModuleCall | ProviderConfig | undefined;
  /** Outermost first. */
  readonly loops?: readonly EnclosingLoop[];
  /** Whether `output.NAME` is one of the module's outputs, and `run` is unknown, as in a test's assertion. */
  readonly seesOutputs?: boolean;
}

/** Something that an unknown value waits for. */
export interface Awaited {
  readonly kind: "variable" | "resource" | "data" | "ephemeral" | "module" | "function" | "provider function";
  /** With the module instance that it is in, as in `module.net.aws_vpc.main.id`. */
  readonly name: string;
}

/** An expression's value in one instance and one iteration. */
export interface Sample {
  /** The instance of the owner if that is repeated, and otherwise of the module. Empty for the root module. */
  readonly instance: string;
  /** The key in each enclosing loop. Undefined where the loop has no known element, and a made-up one stands in. */
  readonly keys: readonly (Value | undefined)[];
  /** Every secret in it is marked. */
  readonly value: Value;
  readonly mistake: Diagnostic | undefined;
  readonly awaited: readonly Awaited[];
}

/** How many instances a block makes in one instance of its module. */
export interface InstanceCount {
  /** Empty for the root module. */
  readonly module: string;
  /** Undefined where it is not known. */
  readonly count: number | undefined;
}

/** A configuration evaluated as far as it can be without a provider. It may have mistakes, and missing modules. */
export interface Survey {
  /** What validation finds without a provider, and what evaluation finds with the known values. */
  diagnose(): Promise<Diagnostic[]>;
  /** Undefined for a provider whose schema the host lacks. */
  readonly schemas: Schemas;
  /** The expression's first values, at most `limit` of them. A block without instances gives one for a representative. */
  sample(expression: Expression, standpoint: Standpoint, limit: number): Promise<Sample[]>;
  /** The counts in the first instances of the block's module, at most `limit` of them. */
  count(block: Resource | ModuleCall, limit: number): Promise<InstanceCount[]>;
}
