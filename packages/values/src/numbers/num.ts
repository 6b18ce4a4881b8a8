import { LimitError, MAX_EXPONENT } from "../limits.ts";

/**
 * A binary floating-point number with a precision of its own, as in the peers. Work on it through `numbers`.
 *
 * Invariant: a safe integer (or -0) or an infinity is always held in `small`, with a zero mantissa. Any other number
 * has NaN there, and is ± mantissa × 2^exponent with an odd mantissa. So each number has one form.
 */
export interface Num {
  readonly small: number;
  readonly negative: boolean;
  readonly mantissa: bigint;
  readonly exponent: number;
  /** In bits: 512 for a literal, 64 for a count, 53 for what came through a double. */
  readonly precision: number;
}

export const LITERAL_PRECISION = 512;
const INTEGER_PRECISION = 64;
const DOUBLE_PRECISION = 53;
const MAX_BINARY_EXPONENT = Math.ceil((MAX_EXPONENT + 1) * Math.log2(10));

export function exponentLimit(): LimitError {
  return new LimitError(`A number's exponent must lie between -${MAX_EXPONENT} and ${MAX_EXPONENT}.`);
}

/** `value` must be a safe integer or an infinity. */
export function smallNum(value: number, precision: number): Num {
  return { small: value, negative: value < 0 || Object.is(value, -0), mantissa: 0n, exponent: 0, precision };
}

export function bitLength(magnitude: bigint): number {
  if (magnitude === 0n) return 0;
  const hex = magnitude.toString(16);
  return hex.length * 4 - (Math.clz32(parseInt(hex.charAt(0), 16)) - 28);
}

/** ± magnitude × 2^exponent, rounded to the nearest number of `precision` bits, ties to even. */
export function rounded(negative: boolean, magnitude: bigint, exponent: number, precision: number): Num {
  if (magnitude === 0n) return smallNum(negative ? -0 : 0, precision);
  const excess = Math.max(bitLength(magnitude) - precision, 0);
  const kept = shiftRounding(magnitude, excess);
  const zeros = bitLength(kept & -kept) - 1;
  const mantissa = kept >> BigInt(zeros);
  const scale = exponent + excess + zeros;
  const top = bitLength(mantissa) + scale;
  if (Math.abs(top) > MAX_BINARY_EXPONENT) throw exponentLimit();
  if (scale >= 0 && top <= 53) return smallNum(Number(mantissa) * 2 ** scale * (negative ? -1 : 1), precision);
  return { small: NaN, negative, mantissa, exponent: scale, precision };
}

function shiftRounding(magnitude: bigint, bits: number): bigint {
  if (bits <= 0) return magnitude;
  const shift = BigInt(bits);
  const kept = magnitude >> shift;
  const twiceRest = (magnitude - (kept << shift)) << 1n;
  const unit = 1n << shift;
  return twiceRest > unit || (twiceRest === unit && (kept & 1n) === 1n) ? kept + 1n : kept;
}

/** ± (top / bottom) × 2^exponent, correctly rounded. */
export function roundedRatio(negative: boolean, top: bigint, bottom: bigint, exponent: number, precision: number): Num {
  const shift = Math.max(precision + 2 + bitLength(bottom) - bitLength(top), 0);
  const scaled = top << BigInt(shift);
  const quotient = scaled / bottom;
  // A last bit stands for any remainder, so that an inexact quotient is never taken for a tie.
  const sticky = quotient * bottom === scaled ? 0n : 1n;
  return rounded(negative, (quotient << 1n) | sticky, exponent - shift - 1, precision);
}

/** Of a finite number: its absolute value is this × 2^exponent. */
export function magnitudeOf(n: Num): bigint {
  return Number.isNaN(n.small) ? n.mantissa : BigInt(Math.abs(n.small));
}

export function signedMagnitudeOf(n: Num): bigint {
  return n.negative ? -magnitudeOf(n) : magnitudeOf(n);
}

export function isInfinite(n: Num): boolean {
  return n.small === Infinity || n.small === -Infinity;
}

export function isInteger(n: Num): boolean {
  return n.exponent >= 0 && !isInfinite(n);
}

/** Exact. By default a safe integer gets 64 bits of precision, and any other double 53. NaN throws a RangeError. */
export function fromDouble(value: number, precision?: number): Num {
  if (Number.isSafeInteger(value)) return smallNum(value, precision ?? INTEGER_PRECISION);
  if (Number.isNaN(value)) throw new RangeError("NaN is not a number that a value can hold.");
  if (!Number.isFinite(value)) return smallNum(value, precision ?? DOUBLE_PRECISION);
  let scaled = Math.abs(value);
  let exponent = 0;
  for (; !Number.isInteger(scaled); exponent -= 32) scaled *= 2 ** 32;
  return rounded(value < 0, BigInt(scaled), exponent, precision ?? DOUBLE_PRECISION);
}

/** By default exact, with 64 bits of precision or as many more as it takes. */
export function fromBigInt(value: bigint, precision?: number): Num {
  const magnitude = value < 0n ? -value : value;
  return rounded(value < 0n, magnitude, 0, precision ?? Math.max(bitLength(magnitude), INTEGER_PRECISION));
}

/** The nearest double; an infinity or zero beyond their range. */
export function toDouble(n: Num): number {
  if (!Number.isNaN(n.small)) return n.small;
  const excess = Math.max(bitLength(n.mantissa) - DOUBLE_PRECISION, -1074 - n.exponent, 0);
  const magnitude = Number(shiftRounding(n.mantissa, excess)) * 2 ** (n.exponent + excess);
  return n.negative ? -magnitude : magnitude;
}

/** Drops any fraction. Undefined for an infinity. */
export function toBigInt(n: Num): bigint | undefined {
  if (isInfinite(n)) return undefined;
  const whole = magnitudeOf(n) << BigInt(n.exponent);
  return n.negative ? -whole : whole;
}

/** The number if it is whole and within ±(2^53 - 1), or else undefined. */
export function toSafeInteger(n: Num): number | undefined {
  return Number.isFinite(n.small) ? n.small + 0 : undefined;
}
