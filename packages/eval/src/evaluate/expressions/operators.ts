import { rangeBetween } from "@swale/syntax";
import type { BinaryExpression, BinaryOperator, BinaryTerm, Expression, UnaryExpression } from "@swale/syntax";
import { convert, isNotNull, numbers, SENSITIVE, types, unmark, values, withMarks } from "@swale/values";
import type { Num, Type, Value } from "@swale/values";
import { equalsAt, isBelow } from "../../knowledge/compare.ts";
import { boundedResult } from "../../knowledge/intervals.ts";
import { NOT_NULL, unknownBool } from "../../knowledge/partial.ts";
import { operandOf, valueOf } from "../dispatch.ts";
import type { Evaluation, Place } from "../evaluation.ts";
import { isCircular, passOver, skipsSpeculation } from "../lazy/unread.ts";

type Side = "left" | "right" | "unary";

/** An operand in the operator's type, or undefined after reporting that it does not convert. */
function asOperand(value: Value, type: Type, side: Side, place: () => Place, run: Evaluation): Value | undefined {
  if (value.kind === type.kind) return value;
  if (value.kind === "unknown" && (!isNotNull(value) || value.type.kind !== type.kind)) run.doubts++;
  const converted = convert(value, type);
  if (converted.ok) return converted.value;
  run.fail("Invalid operand", `Unsuitable value for ${side} operand: ${converted.error.message}.`, place());
  return undefined;
}

function failed(type: Type, reason: string, expression: Expression, run: Evaluation): Value {
  run.fail("Operation failed", `Error during operation: ${reason}.`, { subject: expression.range, about: expression });
  return values.unknown(type);
}

const NULL_OPERAND = "an operand must not be null";

export function evaluateUnary(expression: UnaryExpression, run: Evaluation): Value {
  const type = expression.operator === "!" ? types.bool : types.number;
  const place = (): Place => ({
    subject: expression.operand.range,
    context: expression.range,
    about: expression.operand,
  });
  const operand = asOperand(valueOf(expression.operand, run), type, "unary", place, run);
  if (!operand) return values.unknown(type);
  if (operand.kind === "null") return failed(type, NULL_OPERAND, expression, run);
  if (operand.kind === "bool") return withMarks(values.bool(!operand.value), operand.marks);
  if (operand.kind === "number") return withMarks(values.number(numbers.negate(operand.value)), operand.marks);
  const bounded = run.precision === "sharp" && type.kind === "number";
  return withMarks(
    bounded ? boundedResult("-", values.number(0), operand) : values.unknown(type, NOT_NULL),
    operand.marks,
  );
}

export function evaluateBinary(expression: BinaryExpression, run: Evaluation): Value {
  const reported = run.diagnostics.length;
  const first = isCircularNullTest(expression, run) ? operandOf(expression.first, run) : valueOf(expression.first, run);
  if (first.kind === "handle") {
    first.note("measured");
    return values.bool(expression.rest[0]?.operator === "!=");
  }
  let left = first;
  let last = expression.first;
  for (const term of expression.rest) {
    const operation = { whole: expression, last, term, reported };
    const { operator } = term;
    if (operator === "&&" || operator === "||") left = logical(operation, left, run);
    else if (operator === "==" || operator === "!=") left = equality(operation, left, run);
    else left = numeric(operation, left, run);
    last = term.operand;
  }
  return left;
}

/** A handle is never null, so in a cycle `x != null` need not read its elements. */
function isCircularNullTest({ first, rest }: BinaryExpression, run: Evaluation): boolean {
  const term = rest.length === 1 ? rest[0] : undefined;
  return term?.operand.kind === "null" && (term.operator === "==" || term.operator === "!=") && isCircular(first, run);
}

/** One operator of a run. Its left side is all that came before it. */
interface Operation {
  readonly whole: BinaryExpression;
  /** The last operand of the left side. */
  readonly last: Expression;
  readonly term: BinaryTerm;
  /** How many diagnostics there were before the left side. */
  readonly reported: number;
}

function placeOf({ whole, last, term }: Operation, side: Side): Place {
  if (side === "right") return { subject: term.operand.range, context: whole.range, about: term.operand };
  return { subject: rangeBetween(whole.first.range, last.range), context: whole.range, about: last };
}

function operandOn(side: Side, operation: Operation, value: Value, type: Type, run: Evaluation): Value | undefined {
  return value.kind === type.kind ? value : asOperand(value, type, side, () => placeOf(operation, side), run);
}

function equality({ term, reported }: Operation, left: Value, run: Evaluation): Value {
  const right = valueOf(term.operand, run);
  if (run.failedSince(reported)) return withMarks(values.unknown(types.bool), left.marks | right.marks);
  const compared = equalsAt(run.precision, left, right);
  const equal = run.partMarks ? withoutUnreadMarks(compared, left, right) : compared;
  return equal.kind === "bool" && term.operator === "!=" ? withMarks(values.bool(!equal.value), equal.marks) : equal;
}

/** A comparison with null reads no part of the other value, so a sensitive part does not decide it. */
function withoutUnreadMarks(result: Value, left: Value, right: Value): Value {
  if (left.kind !== "null" && right.kind !== "null") return result;
  return withMarks(unmark(result, SENSITIVE), left.marks | right.marks);
}

function arithmeticOf(operator: BinaryOperator): ((a: Num, b: Num) => Num | undefined) | undefined {
  switch (operator) {
    case "+":
      return numbers.add;
    case "-":
      return numbers.subtract;
    case "*":
      return numbers.multiply;
    case "/":
      return numbers.divide;
    case "%":
      return numbers.modulo;
    default:
      return undefined;
  }
}

function numeric(operation: Operation, given: Value, run: Evaluation): Value {
  const { operator, operand } = operation.term;
  const arithmetic = arithmeticOf(operator);
  const type = arithmetic ? types.number : types.bool;
  const left = operandOn("left", operation, given, types.number, run);
  const right = operandOn("right", operation, valueOf(operand, run), types.number, run);
  if (!left || !right) return values.unknown(type);
  const marks = left.marks | right.marks;
  if (left.kind === "null" || right.kind === "null") return failed(type, NULL_OPERAND, operation.whole, run);
  if (!arithmetic) {
    const [low, high] = operator.startsWith("<") ? [left, right] : [right, left];
    const answer = isBelow(low, high, operator.endsWith("="), run.precision);
    return withMarks(answer === undefined ? unknownBool() : values.bool(answer), marks);
  }
  if (left.kind === "number" && right.kind === "number") {
    const number = arithmetic(left.value, right.value);
    if (!number) {
      const reason = `the result of ${operator} is not defined for these zeros or infinities`;
      return failed(type, reason, operation.whole, run);
    }
    const result = withMarks(values.number(number), marks);
    run.scope.noteComputed?.([left, right], result);
    return result;
  }
  run.doubts++;
  return withMarks(
    run.precision === "sharp" ? boundedResult(operator, left, right) : values.unknown(type, NOT_NULL),
    marks,
  );
}

/** Either side can decide the result, and the other's errors are then discarded. The peers count a null as false. */
function logical(operation: Operation, given: Value, run: Evaluation): Value {
  const { term, reported } = operation;
  const decisive = term.operator === "||";
  const decides = (side: Value): boolean =>
    side.kind === "bool" ? side.value === decisive : side.kind === "null" && !decisive;
  const left = operandOn("left", operation, given, types.bool, run);
  const leftDecides = left !== undefined && decides(left);
  if (leftDecides && isCircular(term.operand, run)) {
    passOver(term.operand, run, false);
    return withMarks(values.bool(decisive), left.marks);
  }

  const middle = run.diagnostics.length;
  const { discardsErrors, doubts } = run;
  run.discardsErrors ||= leftDecides;
  const givenRight =
    left?.kind === "unknown" && skipsSpeculation(term.operand, run) ? values.dynamic : valueOf(term.operand, run);
  run.discardsErrors = discardsErrors;
  if (leftDecides) run.doubts = doubts;
  const right = operandOn("right", operation, givenRight, types.bool, run);
  if (!left || !right) return values.unknown(types.bool);

  const marks = left.marks | right.marks;
  const discardLeft = (): unknown => run.diagnostics.splice(reported, middle - reported);
  if (leftDecides || decides(right)) {
    if (leftDecides) run.discardSince(middle);
    else discardLeft();
    return withMarks(values.bool(decisive), marks);
  }
  if (left.kind === "unknown") {
    const leftFailed = run.diagnostics.slice(reported, middle).some(({ severity }) => severity === "error");
    // An unknown side may yet decide, and discard the errors of the other.
    if (!leftFailed) run.discardSince(middle);
    else if (run.precision === "sharp" && right.kind === "unknown" && !run.failedSince(middle)) discardLeft();
  }
  if (left.kind === "unknown" || right.kind === "unknown") return withMarks(unknownBool(), marks);
  if (left.kind === "null" || right.kind === "null") return failed(types.bool, NULL_OPERAND, operation.whole, run);
  return withMarks(values.bool(!decisive), marks);
}
