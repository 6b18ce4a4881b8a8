import type { Expression, SourceRange } from "@swale/syntax";
import type { Defaults, Type, Value } from "@swale/values";
import type { Declared, Module } from "./module.ts";
import type { Formula, Uses } from "./reference.ts";
import type { Resource } from "./resource.ts";

/** A `validation`, `precondition`, `postcondition` or `assert` block. Its uses are those of both expressions. */
export interface Condition extends Uses {
  readonly condition: Expression;
  readonly errorMessage: Expression;
  readonly range: SourceRange;
}

/** A `variable` block. */
export interface Variable extends Declared {
  readonly kind: "variable";
  /** Where the block's body is written. */
  readonly bodyRange: SourceRange;
  readonly module: Module;
  readonly description: string | undefined;
  /** Dynamic where none is declared. It may have optional attributes. */
  readonly type: Type;
  /** The defaults of the type's optional attributes. */
  readonly defaults: Defaults | undefined;
  /** Already converted, and without marks. Undefined where the variable is required. */
  readonly default: Value | undefined;
  readonly nullable: boolean;
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
  readonly const: boolean;
  /** The author's message. */
  readonly deprecated: string | undefined;
  readonly validations: readonly Condition[];
  /** How text from `-var`, the environment or a prompt is read. */
  readonly parsing: "literal" | "expression";
}

/** One entry of a `locals` block. */
export interface Local extends Declared, Formula {
  readonly kind: "local";
  readonly module: Module;
}

/** An `output` block. */
export interface Output extends Declared, Formula {
  readonly kind: "output";
  /** Where the block's body is written. */
  readonly bodyRange: SourceRange;
  readonly module: Module;
  readonly description: string | undefined;
  /** The declared type, if any. `prepareOutput` converts a value to it. */
  readonly type: Type | undefined;
  readonly defaults: Defaults | undefined;
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
  /** The author's message. */
  readonly deprecated: string | undefined;
  readonly dependsOn: readonly Formula[];
  readonly preconditions: readonly Condition[];
}

/** A `check` block, with its assertions and the data source that it may declare. */
export interface Check extends Declared {
  readonly kind: "check";
  /** Where the block's body is written. */
  readonly bodyRange: SourceRange;
  readonly module: Module;
  /** The data source that only this check can see. */
  readonly data: Resource | undefined;
  readonly asserts: readonly Condition[];
}
