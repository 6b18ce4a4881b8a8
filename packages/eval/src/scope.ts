import type { Diagnostic, DiagnosticValue, Expression, VariableExpression } from "@swale/syntax";
import type { Value } from "@swale/values";
import type { FunctionDefinition, FunctionHost } from "./functions/definition.ts";
import type { PartMarks, Precision } from "./knowledge/precision.ts";

/**
 * How a handle was used, other than by picking an element or forcing it.
 * - `measured`: given to `length` or `keys`.
 * - `iterated`: the collection of a `for`, a splat or `values`. Elements are still picked one by one, when read.
 * - `unpredictable`: what is picked hangs on an unknown, so a later evaluation may read any part of it.
 * - `secret`: what is picked hangs on a sensitive or ephemeral key. Outside a cycle, the handle is then forced.
 */
export type HandleUse = "measured" | "iterated" | "unpredictable" | "secret";

/** A known, unmarked object or tuple whose elements are read only on demand, so that `x[k]` never builds all of `x`. */
export interface Handle {
  readonly kind: "handle";
  readonly shape: "object" | "tuple";
  readonly size: number;
  /** Set where its elements are declared to have one type, so that it stands for a list or a map. */
  readonly uniform?: boolean | undefined;
  /** An object's keys in the peers' order, in O(1). Empty for a tuple. */
  keys(): readonly string[];
  /** The element at a key or position, or undefined where there is none. */
  element(key: string | number): Operand | undefined;
  /** Reads every element. */
  force(): Value;
  note(use: HandleUse): void;
}

/** What an expression comes to: a value, or a handle whose elements are not read yet. */
export type Operand = Value | Handle;

/** Diagnostics are returned, not reported, because `try` and an untaken branch discard them. */
export interface LazyOutcome {
  readonly operand: Operand;
  readonly diagnostics: readonly Diagnostic[];
}

/** The value of an expression, with the mistakes that were found while evaluating it. */
export interface Outcome {
  readonly value: Value;
  readonly diagnostics: readonly Diagnostic[];
  /** What the names that `evaluate` read came to, for the message of a condition that does not hold. No secret shows. */
  readonly notes?: () => readonly DiagnosticValue[];
}

/** A scope's answer for a name. */
export interface Resolution {
  readonly operand: Operand;
  /** How many leading steps of the traversal were part of the name: 1 for `var.x`, 2 for `data.a.b`. */
  readonly consumed: number;
  /** Set where the name cannot be read here. The operand is then an unknown. */
  readonly diagnostics?: readonly Diagnostic[];
}

/**
 * Everything that an expression can see.
 *
 * A scope that lacks a value answers with an unknown, remembers what it lacked and discards the outcome. One attempt
 * therefore collects all that an expression needs, and the evaluator never has to wait.
 */
export interface Scope {
  readonly precision: Precision;
  /** Absent, values are marked as in Terraform. */
  readonly partMarks?: PartMarks | undefined;
  readonly host: FunctionHost;
  /** Resolves a name that no `for` binds. Undefined where there is no such name. */
  resolve(variable: VariableExpression): Resolution | undefined;
  lookupFunction(name: string): FunctionDefinition | undefined;
  /**
   * Told of each free name in a subexpression that was passed over, in any iteration, other than by a filter that is
   * known to be false. `mayBeRead` is true where that was due to an unknown, so that a later evaluation may read it.
   */
  unreached?(variable: VariableExpression, mayBeRead: boolean): void;
  /**
   * Offers the outcome of a subexpression that is the same in every repetition (see `invariantSubexpressions`).
   * Undefined means "evaluate it here". `discardsErrors` is true inside `try`, `can` or an untaken branch, and
   * `looping` inside the body of a `for`.
   */
  shared?(expression: Expression, discardsErrors: boolean, looping: boolean): LazyOutcome | undefined;
  /** Told of each result of a function, of arithmetic or of a template, with the values that it was computed from. */
  readonly noteComputed?: ((operands: readonly Value[], result: Value) => void) | undefined;
  /** Told of a conditional whose chosen branch has an attribute that Terraform's conversion would drop. */
  noteExtraAttribute?(conditional: Expression): void;
  /** Whether such an attribute is dropped, as in Terraform. By default it is kept. */
  readonly dropsAttributes?: boolean | undefined;
  /** Present where the expression is part of a static cycle, in which only what is really read may be read. */
  readonly cycle?: Cycle;
}

/**
 * An expression is *circular* if it holds a name that `includes` accepts, or an iterator that is bound to an element of
 * a handle. With a known condition, a circular untaken branch is not evaluated and the chosen one is returned as it is.
 */
export interface Cycle {
  includes(variable: VariableExpression): boolean;
  /**
   * Whether to read circular expressions that hang on an unknown condition. When false they are reported as
   * `unreached` and give an unknown. Asked each time, since it turns false once the scope lacks a value.
   */
  readsOnSpeculation(): boolean;
  /**
   * Makes a circular element of a tuple, object or `for` into a computation of its own, which runs once, with a scope
   * of its own, when the returned function is first called. Only `evaluateLazily` suspends.
   */
  suspend(element: Expression, compute: (scope: Scope) => LazyOutcome): () => Operand;
  /** Is told of a sensitive key that picks one element of a circular collection, so that no other is read. */
  noteSensitiveKey?(key: Expression): void;
}
