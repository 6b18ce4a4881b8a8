import { closestName } from "@swale/syntax";
import type { CallExpression } from "@swale/syntax";
import { deepMarks, isSequence, values, withMarks } from "@swale/values";
import type { Value } from "@swale/values";
import { operandsOf } from "../../analysis/operands.ts";
import { FunctionError, type FunctionDefinition } from "../../functions/definition.ts";
import { invoke, Refusal } from "../../functions/invoke.ts";
import { builtinFunctions } from "./builtins.ts";
import { isSequenceType, isPartlyUnknownSet, spelledOut } from "../../knowledge/partial.ts";
import type { Operand } from "../../scope.ts";
import { operandOf, valueOf } from "../dispatch.ts";
import type { Evaluation } from "../evaluation.ts";
import { callOnHandle } from "./handle-calls.ts";
import { specialForm } from "./special-forms.ts";
import { passOver, usesSecretIterator } from "../lazy/unread.ts";

function refuse(call: CallExpression, summary: string, detail: string, run: Evaluation, subject = call.range): Value {
  for (const argument of operandsOf(call)) passOver(argument, run, false);
  return run.fail(summary, detail, { subject, context: call.range });
}

function unknownFunction(call: CallExpression, run: Evaluation): Value {
  const { name } = call;
  if (builtinFunctions.get(name)) {
    return refuse(call, "Function calls not allowed", "Functions may not be called here. Write the value itself.", run);
  }
  const nearest = run.discardsErrors
    ? undefined
    : closestName(name.replace(/^core::/, ""), builtinFunctions.all().keys());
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

/** Reports a wrong number of arguments, and returns the unknown that stands for the call. Undefined if it is right. */
function refuseWrongArity(
  call: CallExpression,
  { params, variadic }: FunctionDefinition,
  count: number,
  run: Evaluation,
): Value | undefined {
  if (variadic ? count >= params.length : count === params.length) return undefined;
  const missing = params[count];
  const expects = `Function "${call.name}" expects ${variadic ? "at least " : ""}${params.length} argument${params.length === 1 ? "" : "s"}.`;
  if (missing)
    return refuse(call, "Not enough function arguments", `${expects} Missing value for "${missing.name}".`, run);
  return refuse(call, "Too many function arguments", expects, run, call.args[params.length]?.range);
}

/** The arguments with the last one spread out, or an unknown where that cannot be done. */
function expand(call: CallExpression, args: readonly Value[], run: Evaluation): Value[] | Value {
  const given = args.at(-1) ?? values.dynamic;
  const last = run.precision === "sharp" ? spelledOut(given) : given;
  if (given.kind === "unknown" || isPartlyUnknownSet(given)) run.doubts++;
  if (isSequence(last) && !(run.precision === "sharp" && isPartlyUnknownSet(last))) {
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
    const result = refuseWrongArity(call, definition, call.args.length, run) ?? specialForm(definition, call, run);
    if (result) return result;
  }

  const reported = run.diagnostics.length;
  const before = run.budget.used;
  // Some functions, such as `length`, can use a handle as their first argument without reading all of it.
  const first = call.args[0] ? operandOf(call.args[0], run) : values.dynamic;
  let args = call.args.map((argument, position) => {
    if (position > 0) return valueOf(argument, run);
    return first.kind === "handle" ? values.dynamic : first;
  });
  if (first.kind === "handle") {
    // As with a key that is marked, picking one element would tell the key.
    const hasSecretKey = call.args[1] !== undefined && usesSecretIterator(call.args[1], run);
    const picked = call.expandFinal || hasSecretKey ? undefined : callOnHandle(definition, first, args, run);
    if (picked) return picked;
    args[0] = first.force();
  }
  if (run.failedSince(reported)) return values.dynamic;
  if (call.expandFinal) {
    const expanded = expand(call, args, run);
    if (!Array.isArray(expanded)) return expanded;
    args = expanded;
    const refused = refuseWrongArity(call, definition, args.length, run);
    if (refused) return refused;
  }

  const result = invoke(definition, args, run);
  if (Array.isArray(result)) {
    for (const failure of result) reportFailure(call, definition, args, failure, run);
    return values.dynamic;
  }
  if (run.bindings) run.budget.addResult(result, args, before);
  run.scope.noteComputed?.(args, result);
  return result;
}
