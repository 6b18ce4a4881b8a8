import { compareNumbers } from "../numbers/compare.ts";
import { fromBigInt, fromDouble, isInteger, type Num, toBigInt, toDouble } from "../numbers/num.ts";
import { parseNumber } from "../numbers/parse.ts";
import { formatNumber } from "../numbers/print.ts";
import { Mismatch } from "../result.ts";
import type { Reader } from "./reader.ts";
import type { Writer } from "./writer.ts";

/** An int64 if it fits, a double if it is exactly a fractional one, and otherwise decimal text. */
export function writeNumber(writer: Writer, number: Num): void {
  if (Number.isFinite(number.small)) return writer.integer(number.small);
  const whole = isInteger(number) ? toBigInt(number) : undefined;
  if (whole !== undefined && BigInt.asIntN(64, whole) === whole) return writer.integer(whole);
  const double = toDouble(number);
  if (whole === undefined && compareNumbers(fromDouble(double), number) === 0) return writer.double(double);
  writer.string(formatNumber(number));
}

export function readNumber(reader: Reader): Num {
  const family = reader.next();
  if (family === "integer") {
    const whole = reader.integer();
    return typeof whole === "bigint" ? fromBigInt(whole) : fromDouble(whole);
  }
  const double = family === "float" ? reader.float() : NaN;
  const number =
    family === "string" ? parseNumber(reader.string()) : Number.isNaN(double) ? undefined : fromDouble(double, 53);
  if (number === undefined) throw new Mismatch("number is required");
  return number;
}
