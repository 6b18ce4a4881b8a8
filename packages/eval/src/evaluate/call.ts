import { closestName } from "@swale/syntax";
import type { CallExpression } from "@swale/syntax";
import { deepMarks, isSequence, values, withMarks } from "@swale/values";
import type { Value } from "@swale/values";
import { operandsOf } from "../analysis/operands.ts";
import { FunctionError, type FunctionDefinition } from "../functions/definition.ts";
import { invoke, Refusal } from "../functions/invoke.ts";
import { builtinFunctions } from "../functions/table.ts";
import { isSequenceType, isUnsettledSet, spelledOut } from "../knowledge/partial.ts";
import type { Handle, Operand } from "../scope.ts";
import { operandOf, valueOf } from "./dispatch.ts";
import type { Evaluation } from "./evaluation.ts";
import { callOnHandle } from "./handle-calls.ts";
import { specialForm } from "./special-forms.ts";
import { passOver } from "./unread.ts";

function refuse(call: CallExpression, summary: string, detail: string, run: Evaluation, subject = call.range): Value {
  for (const argument of operandsOf(call)) passOver(argument, run, false);
  return run.fail(summary, detail, { subject, context: call.range });
}

function unknownFunction(call: CallExpression, run: Evaluation): Value {
  const { name } = call;
  if (builtinFunctions.get(name)) {
    return refuse(call, "Function calls not allowed", "Functions may not be called here. Write the value itself.", run);
  }
  const nearest = run.swallowed ? undefined : closestName(name.replace(/^core::/, ""), builtinFunctions.all().keys());
  let remedy = nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
  if (name === "list" || name === "map")
    remedy = ` Write to${name}(${name === "list" ? "[ ... ]" : "{ ... }"}) instead.`;
  if (name.startsWith("provider::"))
    remedy = " Check that the provider is in required_providers, and has this function.";
  return refuse(
    call,
    "Call to unknown function",
    `There is no function named "${name}".${remedy}`,
    run,
    call.nameRange,
  );
}

export function takes({ params, variadic }: FunctionDefinition, count: number): boolean {
  return variadic ? count >= params.length : count === params.length;
}

/** Reports a wrong number of arguments, and says whether it did. */
function wrongArity(call: CallExpression, definition: FunctionDefinition, count: number, run: Evaluation): boolean {
  if (takes(definition, count)) return false;
  const { params, variadic } = definition;
  const missing = params[count];
  const expects = `Function "${call.name}" expects ${variadic ? "at least " : ""}${params.length} argument${params.length === 1 ? "" : "s"}.`;
  if (missing) refuse(call, "Not enough function arguments", `${expects} Missing value for "${missing.name}".`, run);
  else refuse(call, "Too many function arguments", expects, run, call.args[params.length]?.range);
  return true;
}

/** The arguments with the last one spread out, or an unknown where that cannot be done. */
function expand(call: CallExpression, args: readonly Value[], run: Evaluation): Value[] | Value {
  const given = args.at(-1) ?? values.dynamic;
  const last = run.precision === "sharp" ? spelledOut(given) : given;
  if (given.kind === "unknown" || isUnsettledSet(given)) run.doubts++;
  if (isSequence(last) && !(run.precision === "sharp" && isUnsettledSet(last))) {
    return args
      .slice(0, -1)
      .concat(last.marks === 0 ? last.elements : last.elements.map((element) => withMarks(element, last.marks)));
  }
  if (last.kind !== "null" && (last.type.kind === "dynamic" || isSequenceType(last.type))) return values.dynamic;
  const detail = `The expanding argument (indicated by ...) must be a tuple, list or set${last.kind === "null" ? ", and not null" : ""}.`;
  const about = call.args.at(-1);
  return run.fail("Invalid expanding argument value", detail, {
    subject: about?.range ?? call.range,
    context: call.range,
    about,
  });
}

function reportFailure(
  call: CallExpression,
  definition: FunctionDefinition,
  args: readonly Value[],
  failure: FunctionError,
  run: Evaluation,
): Value {
  const secret = run.secret || args.some((argument) => deepMarks(argument) !== 0);
  const reason =
    secret && !(failure instanceof Refusal)
      ? "the reason is hidden, since an argument is sensitive"
      : failure.message.replace(/\.$/, "");
  const position = failure.argument;
  const parameter = position === undefined ? undefined : (definition.params[position] ?? definition.variadic);
  if (position === undefined || !parameter) {
    return run.fail("Error in function call", `Call to function "${call.name}" failed: ${reason}.`, {
      subject: call.range,
      about: call,
    });
  }
  const about = call.args[position] ?? call.args.at(-1) ?? call;
  const detail = `Invalid value for "${parameter.name}" parameter: ${reason}.`;
  return run.fail("Invalid function argument", detail, { subject: about.range, context: call.range, about });
}

export function evaluateCall(call: CallExpression, run: Evaluation): Operand {
  const definition = run.scope.lookupFunction(call.name);
  if (!definition) return unknownFunction(call, run);
  if (!call.expandFinal) {
    if (wrongArity(call, definition, call.args.length, run)) return values.dynamic;
    const special = specialForm(definition, call, run);
    if (special) return special;
  }

  const reported = run.diagnostics.length;
  const { values: held, characters } = run.budget;
  let handle: Handle | undefined;
  const args = call.args.map((argument, position) => {
    if (position > 0) return valueOf(argument, run);
    const first = operandOf(argument, run);
    if (first.kind !== "handle") return first;
    handle = first;
    return values.dynamic;
  });
  return completeCall(call, definition, handle, args, run, reported, held, characters);
}

/**
 * Goes on from the evaluated arguments. Where the first is a handle, `given` has an unknown in its place. The three
 * numbers are the count of diagnostics and the budget's readings from before the arguments.
 */
export function completeCall(
  call: CallExpression,
  definition: FunctionDefinition,
  handle: Handle | undefined,
  given: Value[],
  run: Evaluation,
  reported: number,
  held: number,
  characters: number,
): Operand {
  let args = given;
  if (handle) {
    const picked = call.expandFinal ? undefined : callOnHandle(definition, handle, args, run);
    if (picked) return picked;
    args[0] = handle.force();
  }
  if (run.failedSince(reported)) return values.dynamic;
  if (call.expandFinal) {
    const expanded = expand(call, args, run);
    if (!Array.isArray(expanded)) return expanded;
    args = expanded;
    if (wrongArity(call, definition, args.length, run)) return values.dynamic;
  }

  const result = invoke(definition, args, run);
  if (Array.isArray(result)) {
    for (const failure of result) reportFailure(call, definition, args, failure, run);
    return values.dynamic;
  }
  if (run.bindings) run.budget.addResult(result, args, held, characters);
  return result;
}
