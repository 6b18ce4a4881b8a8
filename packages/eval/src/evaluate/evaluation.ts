import type { Diagnostic, Expression, SourceRange, VariableExpression } from "@swale/syntax";
import { values } from "@swale/values";
import type { Value } from "@swale/values";
import type { CallContext, FunctionDefinition } from "../functions/definition.ts";
import type { FunctionHost } from "../functions/host.ts";
import type { PartMarks, Precision } from "../knowledge/precision.ts";
import type { Handle, Operand, Scope } from "../scope.ts";
import { Budget } from "./budget.ts";
import { notesOn, type Reading } from "./notes.ts";

/** An element of a handle that has not been picked. It is picked at each read, so that the scope sees every read. */
export interface Unpicked {
  readonly kind: "unpicked";
  readonly handle: Handle;
  readonly key: string | number;
}

/** The iterators in scope, innermost first. Immutable, so a suspended element can keep it. */
export interface Binding {
  readonly name: string;
  readonly bound: Value | Unpicked;
  readonly outer: Binding | undefined;
}

/** Where a mistake is. */
export interface Place {
  readonly subject: SourceRange;
  readonly context?: SourceRange;
  /** The expression whose names are worth a note. */
  readonly about?: Expression | undefined;
}

/** The state of one walk over an expression. */
export class Evaluation implements CallContext {
  readonly scope: Scope;
  readonly precision: Precision;
  readonly diagnostics: Diagnostic[] = [];
  readonly budget = new Budget();
  bindings: Binding | undefined = undefined;
  /** True inside `try`, `can` or an untaken branch, where an error is not shown to the user. */
  discardsErrors: boolean;
  /** True inside the branch that a known condition did not choose. */
  untaken = false;
  /** True inside a loop over a marked collection, whose iterators carry no marks but are as secret. */
  secret = false;
  /** Counts the operations that met an unknown, and so may still fail once it is known. Sharp `try` reads it. */
  doubts = 0;
  #readings: Map<VariableExpression, Reading> | undefined;

  constructor(scope: Scope, discardsErrors: boolean) {
    this.scope = scope;
    this.precision = scope.precision;
    this.discardsErrors = discardsErrors;
  }

  get partMarks(): PartMarks | undefined {
    return this.scope.partMarks;
  }

  get host(): FunctionHost {
    return this.scope.host;
  }

  get noteComputed(): Scope["noteComputed"] {
    return this.scope.noteComputed;
  }

  lookupFunction(name: string): FunctionDefinition | undefined {
    return this.scope.lookupFunction(name);
  }

  boundTo(name: string): Value | Unpicked | undefined {
    for (let binding = this.bindings; binding; binding = binding.outer) if (binding.name === name) return binding.bound;
    return undefined;
  }

  /** Remembers what a name and its first steps came to, so that a note never has to read anything again. */
  remember(variable: VariableExpression, steps: number, operand: Operand): void {
    if (this.discardsErrors || operand.kind === "handle") return;
    const secret = this.secret && this.boundTo(variable.name) !== undefined;
    this.#readings ??= new Map();
    this.#readings.set(variable, { value: operand, steps, secret });
  }

  notes(expression: Expression): NonNullable<Diagnostic["values"]> {
    return this.#readings ? notesOn(expression, this.#readings) : [];
  }

  /** Reports a mistake, and returns the unknown that stands for the failed result. */
  fail(summary: string, detail: string, { subject, context, about }: Place): Value {
    const notes = about && !this.discardsErrors ? this.notes(about) : [];
    this.diagnostics.push({
      severity: "error",
      summary,
      detail,
      subject,
      ...(context && { context }),
      ...(notes.length > 0 && { values: notes }),
    });
    return values.dynamic;
  }

  /** Whether an error was reported since there were `count` diagnostics. */
  failedSince(count: number): boolean {
    for (let i = count; i < this.diagnostics.length; i++) if (this.diagnostics[i]?.severity === "error") return true;
    return false;
  }

  /** Takes back the diagnostics that came after the first `count`. */
  discardSince(count: number): readonly Diagnostic[] {
    return count === this.diagnostics.length ? NONE : this.diagnostics.splice(count);
  }

  report(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) this.diagnostics.push(diagnostic);
  }
}

const NONE: readonly Diagnostic[] = [];

/** The operand as a value. For a handle, that reads every element. */
export function force(operand: Operand): Value {
  return operand.kind === "handle" ? operand.force() : operand;
}
