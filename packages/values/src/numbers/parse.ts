import { MAX_EXPONENT } from "../limits.ts";
import { exponentLimit, LITERAL_PRECISION, type Num, rounded, roundedRatio, smallNum } from "./num.ts";

/** Digits beyond these can matter only by being non-zero: 512 bits hold 155. */
const SIGNIFICANT_DIGITS = 2_000;

/**
 * Reads a decimal number at 512 bits, as a literal or `tonumber` does: `-1.5e3`, `.5`, `1p4`, `+Inf`.
 * Undefined if the text is no number. Throws a `LimitError` past `MAX_EXPONENT`.
 */
export function parseNumber(text: string): Num | undefined {
  if (/^-?\d{1,15}$/.test(text)) return smallNum(Number(text), LITERAL_PRECISION);
  if (/^[+-]?[Ii]nf$/.test(text)) return smallNum(text.startsWith("-") ? -Infinity : Infinity, LITERAL_PRECISION);
  const match = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+)|[pP]([+-]?\d+))?$/.exec(text);
  if (!match) return undefined;
  const [, sign, whole = "", fraction = "", tens = "0", twos = "0"] = match;
  const negative = sign === "-";
  let digits = (whole + fraction).replace(/^0+/, "");
  if (digits === "") return smallNum(negative ? -0 : 0, LITERAL_PRECISION);

  const point = digits.length + Number(tens) - fraction.length;
  if (Math.abs(point - 1) > MAX_EXPONENT || Math.abs(Number(twos)) > 4 * MAX_EXPONENT) throw exponentLimit();
  if (digits.length > SIGNIFICANT_DIGITS) {
    digits = digits.slice(0, SIGNIFICANT_DIGITS) + (/[1-9]/.test(digits.slice(SIGNIFICANT_DIGITS)) ? "1" : "");
  }
  const scale = point - digits.length;
  const exponent = scale + Number(twos);
  const fives = powerOfFive(Math.abs(scale));
  const shifted = scale < 0 ? exponent - fives.exponent : exponent + fives.exponent;
  return scale < 0
    ? roundedRatio(negative, BigInt(digits), fives.mantissa, shifted, LITERAL_PRECISION)
    : rounded(negative, BigInt(digits) * fives.mantissa, shifted, LITERAL_PRECISION);
}

/** The peers scale by a power that is itself rounded, to 64 more bits than the result. */
function powerOfFive(power: number): { mantissa: bigint; exponent: number } {
  const exact = 5n ** BigInt(power);
  return power < 248 ? { mantissa: exact, exponent: 0 } : rounded(false, exact, 0, LITERAL_PRECISION + 64);
}
