import type { BinaryOperator } from "@swale/syntax";
import { numbers } from "@swale/values";
import type { NumberBound, Value } from "@swale/values";
import { intervalOf, numberBetween } from "./partial.ts";

/** Bounds stay small and whole, so that no precision rounds a result across one. */
const LARGEST_BOUND = 2 ** 26;

function whole(bound: NumberBound | undefined, round: typeof numbers.floor, otherwise: number): number {
  const value = bound && numbers.toSafeInteger(round(bound.value));
  return value !== undefined && Math.abs(value) <= LARGEST_BOUND ? value : otherwise;
}

/** Whole bounds around a number, infinite where there is none. */
function wholeBounds(value: Value): readonly [min: number, max: number] {
  const { min, max } = intervalOf(value);
  return [whole(min, numbers.floor, -Infinity), whole(max, numbers.ceil, Infinity)];
}

/** The bounds of arithmetic on numbers that are not both known. Sharp precision only. */
export function boundedResult(operator: BinaryOperator, left: Value, right: Value): Value {
  const [a, b] = wholeBounds(left);
  const [c, d] = wholeBounds(right);
  if (operator === "+") return numberBetween(a + c, b + d);
  if (operator === "-") return numberBetween(a - d, b - c);
  // A product that is bound to be zero stays unknown, since the sign of the zero shows in its text.
  if (operator === "*" && a >= 0 && c >= 0 && b > 0 && d > 0) return numberBetween(a * c, b * d);
  return numberBetween(-Infinity, Infinity);
}
