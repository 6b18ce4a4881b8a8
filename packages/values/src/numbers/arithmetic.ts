// Each result is rounded to the greater precision of its operands, except where a comment says otherwise.
// Where IEEE 754 gives NaN (0 / 0, Inf - Inf, 0 × Inf), the result is undefined.
import { bitLength, fromBigInt, isInfinite, isInteger, LITERAL_PRECISION, magnitudeOf, type Num } from "./num.ts";
import { rounded, roundedRatio, signedMagnitudeOf, smallNum, toBigInt } from "./num.ts";

/** For an operation with a zero or an infinity, where only the sign of an ordinary operand matters. */
function standIn(n: Num): number {
  return Number.isNaN(n.small) ? (n.negative ? -1 : 1) : n.small;
}

function special(result: number, precision: number): Num | undefined {
  return Number.isNaN(result) ? undefined : smallNum(result, precision);
}

export function negate(n: Num): Num {
  return { small: -n.small, negative: !n.negative, mantissa: n.mantissa, exponent: n.exponent, precision: n.precision };
}

export function abs(n: Num): Num {
  return n.negative ? negate(n) : n;
}

export function add(a: Num, b: Num): Num | undefined {
  return sum(a, b, Math.max(a.precision, b.precision));
}

export function subtract(a: Num, b: Num): Num | undefined {
  return add(a, negate(b));
}

function sum(a: Num, b: Num, precision: number): Num | undefined {
  const quick = a.small + b.small;
  if (Number.isSafeInteger(quick)) return smallNum(quick, precision);
  if (isInfinite(a) || isInfinite(b)) return special(standIn(a) + standIn(b), precision);
  const low = Math.min(a.exponent, b.exponent);
  const total = (signedMagnitudeOf(a) << BigInt(a.exponent - low)) + (signedMagnitudeOf(b) << BigInt(b.exponent - low));
  return rounded(total < 0n, total < 0n ? -total : total, low, precision);
}

/** A product gains the precision that it needs, up to 512 bits. */
export function multiply(a: Num, b: Num): Num | undefined {
  const least = Math.max(a.precision, b.precision);
  const result = product(a, b, LITERAL_PRECISION);
  if (result === undefined || least === LITERAL_PRECISION) return result;
  return { ...result, precision: Math.max(least, bitLength(result.mantissa)) };
}

function product(a: Num, b: Num, precision: number): Num | undefined {
  const quick = a.small * b.small;
  if (Number.isSafeInteger(quick)) return smallNum(quick, precision);
  if (isInfinite(a) || isInfinite(b)) return special(standIn(a) * standIn(b), precision);
  return rounded(a.negative !== b.negative, magnitudeOf(a) * magnitudeOf(b), a.exponent + b.exponent, precision);
}

/** Dividing anything but zero by zero gives an infinity. */
export function divide(a: Num, b: Num): Num | undefined {
  const precision = Math.max(a.precision, b.precision);
  if (a.small % b.small === 0 || a.small === 0 || b.small === 0 || isInfinite(a) || isInfinite(b)) {
    return special(standIn(a) / standIn(b), precision);
  }
  return roundedRatio(a.negative !== b.negative, magnitudeOf(a), magnitudeOf(b), a.exponent - b.exponent, precision);
}

/** The remainder with the sign and precision of `a`, each step rounded as in the peers. `a % 0` is `a`. */
export function modulo(a: Num, b: Num): Num | undefined {
  if (b.small === 0) return a;
  if (Number.isFinite(a.small) && Number.isFinite(b.small) && a.small !== 0) {
    return smallNum((a.small % b.small) + 0, a.precision);
  }
  const ratio = divide(a, b);
  const times = ratio && toBigInt(ratio);
  const taken = times === undefined ? undefined : product(b, fromBigInt(times, a.precision), a.precision);
  return taken && sum(a, negate(taken), a.precision);
}

export function floor(n: Num): Num {
  return toWhole(n, n.negative ? -1n : 0n);
}

export function ceil(n: Num): Num {
  return toWhole(n, n.negative ? 0n : 1n);
}

function toWhole(n: Num, adjustment: bigint): Num {
  if (n.small === 0) return smallNum(0, n.precision);
  const whole = isInteger(n) ? undefined : toBigInt(n);
  return whole === undefined ? n : fromBigInt(whole + adjustment, n.precision);
}
