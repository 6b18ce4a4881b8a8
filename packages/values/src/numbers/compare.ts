import { bitLength, isInfinite, isInteger, magnitudeOf, type Num } from "./num.ts";
import { formatNumber } from "./print.ts";

/** -1, 0 or 1. */
export function sign(n: Num): number {
  return n.small === 0 ? 0 : n.negative ? -1 : 1;
}

/** -1, 0 or 1, by exact value. */
export function compareNumbers(a: Num, b: Num): number {
  if (!Number.isNaN(a.small) && !Number.isNaN(b.small)) return a.small < b.small ? -1 : a.small > b.small ? 1 : 0;
  if (sign(a) !== sign(b)) return Math.sign(sign(a) - sign(b));
  if (isInfinite(a) || isInfinite(b)) return isInfinite(a) ? sign(a) : -sign(b);
  const x = magnitudeOf(a);
  const y = magnitudeOf(b);
  const apart = bitLength(x) + a.exponent - bitLength(y) - b.exponent;
  if (apart !== 0) return Math.sign(apart) * sign(a);
  const low = Math.min(a.exponent, b.exponent);
  const difference = (x << BigInt(a.exponent - low)) - (y << BigInt(b.exponent - low));
  return difference === 0n ? 0 : difference > 0n ? sign(a) : -sign(a);
}

/** The peers' `==`: fractions are equal when they print alike, so a provider's double 0.1 equals the literal. */
export function numbersEqual(a: Num, b: Num): boolean {
  if (!Number.isNaN(a.small) || !Number.isNaN(b.small)) return a.small === b.small;
  if (isInteger(a) || isInteger(b) || a.precision === b.precision) return compareNumbers(a, b) === 0;
  return formatNumber(a) === formatNumber(b);
}
