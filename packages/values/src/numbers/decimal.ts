import { bitLength, magnitudeOf, type Num } from "./num.ts";

/** The magnitude 0.digits × 10^point. The digits end in no zero, and are empty for zero itself. */
export interface Decimal {
  readonly digits: string;
  readonly point: number;
}

const ZERO: Decimal = { digits: "", point: 0 };

function trimmed(digits: string, point: number): Decimal {
  let end = digits.length;
  while (digits.charAt(end - 1) === "0") end--;
  return end === 0 ? ZERO : { digits: digits.slice(0, end), point };
}

/** Every digit of a finite number. */
export function exactDecimal(n: Num): Decimal {
  const scaled = n.exponent >= 0 ? magnitudeOf(n) << BigInt(n.exponent) : n.mantissa * 5n ** BigInt(-n.exponent);
  const digits = scaled.toString();
  return trimmed(digits, digits.length + Math.min(n.exponent, 0));
}

/** Keeps `count` leading digits, rounding ties to even. */
export function roundDecimal(decimal: Decimal, count: number): Decimal {
  const { digits, point } = decimal;
  if (count >= digits.length) return decimal;
  if (count < 0) return ZERO;
  const next = digits.charAt(count);
  const isTie = next === "5" && count + 1 === digits.length;
  const up = isTie ? Number(digits.charAt(count - 1)) % 2 === 1 : next >= "5";
  return up ? roundUp(decimal, count) : trimmed(digits.slice(0, count), point);
}

function roundUp({ digits, point }: Decimal, count: number): Decimal {
  let end = count;
  while (digits.charAt(end - 1) === "9") end--;
  if (end === 0) return { digits: "1", point: point + 1 };
  return { digits: digits.slice(0, end - 1) + (Number(digits.charAt(end - 1)) + 1), point };
}

/**
 * The fewest digits that lie within half a unit in the last place of a finite number, at its precision.
 * As in the peers, the interval is as wide below a power of two as above it: 2^64 at 53 bits is 18446744073709550000.
 */
export function shortestDecimal(n: Num): Decimal {
  if (!Number.isNaN(n.small)) return exactDecimal(n);
  const spare = n.precision + 1 - bitLength(n.mantissa);
  const halves = n.mantissa << BigInt(spare);
  const exponent = n.exponent - spare;
  // All three are scaled to whole numbers, with a few more digits than the precision can tell apart.
  const scale = Math.ceil(-exponent * Math.log10(2)) + 2;
  const top = (scale > 0 ? 10n ** BigInt(scale) : 1n) << BigInt(Math.max(exponent, 0));
  const bottom = (scale < 0 ? 10n ** BigInt(-scale) : 1n) << BigInt(Math.max(-exponent, 0));
  const expand = (units: bigint): Decimal => {
    const whole = (units * top) / bottom;
    const digits = whole.toString();
    return trimmed(whole * bottom === units * top ? digits : `${digits}01`, digits.length - scale);
  };
  // A tie reads back as the even neighbour, so only an even mantissa owns the ends of its interval.
  return firstBetween(expand(halves - 1n), expand(halves), expand(halves + 1n), spare > 1);
}

function firstBetween(lower: Decimal, exact: Decimal, upper: Decimal, ownsEnds: boolean): Decimal {
  for (let count = 1; count <= exact.digits.length; count++) {
    const digit = exact.digits.charAt(count - 1);
    const below = lower.digits.charAt(count - 1) || "0";
    const above = upper.digits.charAt(count - 1) || "0";
    const mayCut = below !== digit || (ownsEnds && count === lower.digits.length);
    const mayRaise = above !== digit && (ownsEnds || Number(digit) + 1 < Number(above) || count < upper.digits.length);
    if (mayCut && mayRaise) return roundDecimal(exact, count);
    if (mayCut) return trimmed(exact.digits.slice(0, count), exact.point);
    if (mayRaise) return roundUp(exact, count);
  }
  return exact;
}
