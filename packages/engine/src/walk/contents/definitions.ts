import { prepareOutput, prepareVariable, type Formula, type Output, type Variable } from "@swale/config";
import { evaluateLazily, type LazyOutcome, type Operand, type Outcome } from "@swale/eval";
import { error, hasErrors, type Diagnostic, type SourceRange } from "@swale/syntax";
import { deepMarks, EPHEMERAL, SENSITIVE, values, withMarks, type Value } from "@swale/values";
import { joined } from "../../support/collections.ts";
import { asWarnings } from "../../support/report.ts";
import { judge, type Verdict } from "../evaluation/conditions.ts";
import { waitForNamed } from "../evaluation/depends-on.ts";
import type { Frame } from "../evaluation/frame.ts";
import { holdsSensitive, type Precision } from "../evaluation/precision.ts";
import type { Reader } from "../evaluation/reader.ts";
import { ConvertedHandle, convertLazily } from "../groups/converted.ts";
import { GroupHandle } from "../groups/handle.ts";
import { forced, keepInCell } from "../groups/cell-values.ts";
import type { Policies } from "../policies.ts";
import type { NamedValue } from "./named-value.ts";

export interface Definition extends LazyOutcome {
  /** Of an output's preconditions. */
  readonly verdict?: Verdict | undefined;
}

/** What an incomplete attempt gives, which is discarded. */
const NOT_YET: Definition = { operand: values.dynamic, diagnostics: [] };

/** Evaluates what gives a variable, local or output its value. */
export function define({ module, declaration, vertex }: NamedValue, reader: Reader, precision: Precision): Definition {
  module.waitForOpening(reader);
  const frame = { module, vertex, precision };
  if (declaration.kind === "variable") return defineVariable(declaration, reader, frame);
  if (!module.overridden) {
    reader.requestSingleResources(frame, declaration.references);
    if (reader.attempt.incomplete) return NOT_YET;
  }
  if (declaration.kind === "output") return defineOutput(declaration, reader, frame);
  return keepInCell(evaluateIn(reader, frame, declaration), reader, vertex.component.cyclic);
}

/** Reads all of a value whose elements are suspended. */
export function defineWhole({ declaration, module }: NamedValue, cellValue: Operand): Outcome {
  if (!(cellValue instanceof ConvertedHandle) || declaration.kind !== "variable")
    return { value: forced(cellValue), diagnostics: [] };
  const subject = module.config.call?.arguments.get(declaration.name)?.expression.range;
  return prepareVariable(declaration, cellValue.unconverted(), subject);
}

function evaluateIn(reader: Reader, frame: Frame, formula: Formula): LazyOutcome {
  return evaluateLazily(formula.expression, reader.scope(frame, formula.references));
}

function defineVariable(variable: Variable, reader: Reader, { module, vertex, precision }: Frame): Definition {
  const { caller, walk } = module;
  if (!caller) {
    if (walk.policies.assumesAnyInputs)
      return { operand: prepareVariable(variable, values.dynamic).value, diagnostics: [] };
    const given = walk.variables.get(variable.name);
    return asDefinition(prepareVariable(variable, given?.value, given?.range), []);
  }
  const argument = caller.call.arguments.get(variable.name);
  if (!argument) return asDefinition(prepareVariable(variable, undefined), []);

  const frame = caller.frame(module.key, vertex, precision);
  reader.requestSingleResources(frame, argument.references);
  if (reader.attempt.incomplete) return NOT_YET;
  const outcome = evaluateIn(reader, frame, argument);
  const { operand } = outcome;
  const cyclic = vertex?.component.cyclic ?? false;
  if (operand.kind === "handle" && !variable.sensitive && !variable.ephemeral) {
    if (variable.type.kind === "dynamic") return keepInCell(outcome, reader, cyclic);
    // A resource or module from outside the cycle is waited for whole, so to convert it lazily would gain nothing.
    const isFromOutsideCycle = operand instanceof GroupHandle && !operand.access.onlyWhatIsRead;
    const isLazy = cyclic && !isFromOutsideCycle;
    const converted = isLazy && convertLazily(operand, variable.type, variable.defaults);
    if (converted) return { operand: converted, diagnostics: outcome.diagnostics };
  }
  const prepared = prepareOnce(variable, forced(operand), argument.expression.range);
  return asDefinition(prepared, joined(outcome.diagnostics, reader.diagnostics));
}

const lastPrepared = new WeakMap<Variable, { readonly given: Value; readonly outcome: Outcome }>();

/** Every instance of a call is often given the same large value, which is then converted only once. */
function prepareOnce(variable: Variable, given: Value, subject: SourceRange): Outcome {
  const last = lastPrepared.get(variable);
  if (last?.given === given) return last.outcome;
  const outcome = prepareVariable(variable, given, subject);
  // An unknown may only stand in for what an attempt lacks, and should not push out the real value.
  if (given.kind !== "unknown") lastPrepared.set(variable, { given, outcome });
  return outcome;
}

function defineOutput(output: Output, reader: Reader, frame: Frame): Definition {
  const marks = (output.sensitive ? SENSITIVE : 0) | (output.ephemeral ? EPHEMERAL : 0);
  const { overridden } = frame.module;
  if (overridden) return { operand: withMarks(overridden.get(output.name) ?? values.null(), marks), diagnostics: [] };
  const dependsOnMistakes = waitForNamed(reader, frame, output.dependsOn);
  const judged = judge(reader, frame, output.preconditions, "Module output value precondition failed");
  const verdict = output.preconditions.length > 0 ? judged : undefined;
  const outcome = evaluateIn(reader, frame, output);
  // A precondition often guards the very mistake that the value would run into.
  const guard = reader.walk.policies.conditionsOnlyWarn ? asWarnings(judged.diagnostics) : judged.diagnostics;
  if (hasErrors(guard)) return { operand: values.dynamic, diagnostics: guard, verdict };

  const before = joined(joined(dependsOnMistakes, guard), outcome.diagnostics);
  const isPlain = frame.module.caller && !output.sensitive && !output.ephemeral && !output.type;
  if (outcome.operand.kind === "handle" && isPlain) {
    return {
      ...keepInCell({ ...outcome, diagnostics: before }, reader, frame.vertex?.component.cyclic ?? false),
      verdict,
    };
  }
  const { value, diagnostics } = prepareOutput(output, exported(output, forced(outcome.operand), reader, frame));
  const marked = {
    value: withMarks(value, marks),
    diagnostics: joined(diagnostics, leaks(output, value, reader.walk.policies)),
  };
  return asDefinition(marked, joined(before, reader.diagnostics), verdict);
}

/** The value of an output. A root output that would be refused as sensitive is tried again at partwise precision. */
function exported(output: Output, value: Value, reader: Reader, frame: Frame): Value {
  if (frame.module.caller || output.sensitive || !holdsSensitive(value) || reader.attempt.incomplete) return value;
  const { operand, diagnostics } = evaluateIn(reader, { ...frame, precision: "partwise" }, output);
  const again = forced(operand);
  return hasErrors(diagnostics) || deepMarks(again) !== 0 ? value : again;
}

function leaks(output: Output, value: Value, { acceptsSensitive }: Policies): Diagnostic[] {
  const marks = deepMarks(value);
  if (marks & EPHEMERAL && !output.ephemeral) {
    const remedy = output.module.parent ? "Set ephemeral = true on the output" : "Wrap it in ephemeralasnull()";
    const detail = `The output "${output.name}" holds an ephemeral value, which must not be stored. ${remedy}, or leave that value out.`;
    return [error("Ephemeral value not allowed", detail, output.expression.range)];
  }
  if (!(marks & SENSITIVE) || output.sensitive || output.module.parent || acceptsSensitive) return [];
  const detail = `The output "${output.name}" holds a sensitive value. To export it on purpose, add this to the output block:\n    sensitive = true`;
  return [error("Output refers to sensitive values", detail, output.range)];
}

function asDefinition({ value, diagnostics }: Outcome, earlier: readonly Diagnostic[], verdict?: Verdict): Definition {
  return { operand: value, diagnostics: hasErrors(earlier) ? earlier : joined(earlier, diagnostics), verdict };
}
