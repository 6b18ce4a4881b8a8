import { parseNumber } from "../numbers/parse.ts";
import { formatNumber } from "../numbers/print.ts";
import { Mismatch } from "../result.ts";
import { constraintName, friendlyName } from "../types/names.ts";
import type { Type } from "../types/type.ts";
import { values } from "../values/construct.ts";
import type { Value } from "../values/value.ts";

export function wrongType(from: Type, to: Type): Mismatch {
  return new Mismatch(`${constraintName(to)} required, but have ${friendlyName(from)}`);
}

/** Converts a known value to a primitive type other than its own. The result is unmarked. */
export function toPrimitive(value: Value, to: Type): Value {
  if (to.kind === "string" && value.kind === "number") return values.string(formatNumber(value.value));
  if (to.kind === "string" && value.kind === "bool") return values.string(String(value.value));
  if (value.kind !== "string") throw wrongType(value.type, to);
  if (to.kind === "number") {
    const number = parseNumber(value.value);
    if (number === undefined) throw new Mismatch("a number is required");
    return values.number(number);
  }
  if (value.value === "true" || value.value === "1") return values.true;
  if (value.value === "false" || value.value === "0") return values.false;
  const hint = /^(true|false)$/i.test(value.value) ? '; write "true" or "false" in lower case' : "";
  throw new Mismatch(`a bool is required${hint}`);
}
