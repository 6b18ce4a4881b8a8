import { type Decimal, exactDecimal, roundDecimal, shortestDecimal } from "./decimal.ts";
import { isInfinite, isInteger, type Num } from "./num.ts";

/**
 * A number as `tostring` gives it: the fewest digits that read back, never an exponent; `-0`, `+Inf`.
 * With "exact integers", a whole number keeps all its digits even where fewer would read back.
 */
export function formatNumber(n: Num, mode: "shortest" | "exact integers" = "shortest"): string {
  if (Number.isFinite(n.small) && n.small !== 0) return String(n.small);
  return formatFloat(n, "f", mode === "exact integers" && isInteger(n) ? 0 : undefined);
}

/**
 * A number as Go's verbs print it, with ties rounded to even: `e` is 1.5e+06, `f` is 1500000, and `g` takes `e` for
 * large and small exponents. `precision` counts digits after the point, or for `g` all digits; without it, the fewest
 * that read back. `%v` is `g` with no precision. The caller bounds `precision`.
 */
export function formatFloat(n: Num, style: "e" | "f" | "g", precision?: number): string {
  if (isInfinite(n)) return n.negative ? "-Inf" : "+Inf";
  const decimal = precision === undefined ? shortestDecimal(n) : exactDecimal(n);
  const layout = style === "e" ? scientific : style === "f" ? positional : general;
  return (n.negative ? "-" : "") + layout(decimal, precision);
}

function scientific(decimal: Decimal, places?: number): string {
  const { digits, point } = places === undefined ? decimal : roundDecimal(decimal, places + 1);
  const fraction = digits.slice(1).padEnd(places ?? 0, "0");
  const exponent = digits === "" ? 0 : point - 1;
  const suffix = `e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
  return (digits.charAt(0) || "0") + (fraction && `.${fraction}`) + suffix;
}

function positional(decimal: Decimal, places?: number): string {
  const { digits, point } = places === undefined ? decimal : roundDecimal(decimal, decimal.point + places);
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  const fraction = (point < 0 ? "0".repeat(-point) + digits : digits.slice(point)).padEnd(places ?? 0, "0");
  return whole + (fraction && `.${fraction}`);
}

function general(decimal: Decimal, precision?: number): string {
  const count = precision === undefined ? undefined : Math.max(precision, 1);
  const kept = count === undefined ? decimal : roundDecimal(decimal, count);
  const exponent = kept.point - 1;
  return exponent < -4 || exponent >= (count ?? 6) ? scientific(kept) : positional(kept);
}
