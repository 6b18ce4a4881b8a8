import { abs, add, ceil, divide, floor, modulo, multiply, negate, subtract } from "./arithmetic.ts";
import { compareNumbers, numbersEqual, sign } from "./compare.ts";
import { fromBigInt, fromDouble, isInfinite, isInteger, toBigInt, toDouble, toSafeInteger } from "./num.ts";
import { parseNumber } from "./parse.ts";
import { formatFloat, formatNumber } from "./print.ts";

/**
 * The operations on `Num`, the payload of a number value. Arithmetic gives undefined where there is no answer
 * (0 / 0, Inf - Inf), and throws a `LimitError` when a result passes `MAX_EXPONENT`.
 */
export const numbers = {
  parse: parseNumber,
  fromDouble,
  fromBigInt,
  format: formatNumber,
  formatFloat,
  toDouble,
  toBigInt,
  toSafeInteger,
  isInteger,
  isInfinite,
  sign,
  compare: compareNumbers,
  equal: numbersEqual,
  add,
  subtract,
  multiply,
  divide,
  modulo,
  negate,
  abs,
  floor,
  ceil,
} as const;
