import { type Num, numbers } from "@swale/values";
import { FunctionError } from "../definition.ts";

/** The argument at `position` as an integer of any size. */
export function wholeNumber(number: Num, position: number): bigint {
  const whole = numbers.isInteger(number) ? numbers.toBigInt(number) : undefined;
  if (whole === undefined) throw new FunctionError("value must be a whole number", position);
  return whole;
}

/** The argument at `position` as an integer that fits in 64 bits. Beyond 2^53 the result is only near it. */
export function smallWholeNumber(number: Num, position: number): number {
  const safe = numbers.toSafeInteger(number);
  if (safe !== undefined) return safe;
  const whole = wholeNumber(number, position);
  if (BigInt.asIntN(64, whole) !== whole) throw new FunctionError("value must fit in 64 bits", position);
  return Number(whole);
}
