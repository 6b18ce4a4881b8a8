import {
  LimitError,
  MAX_EXPONENT,
  type Num,
  type NumberBound,
  numbers,
  quote,
  types,
  type Value,
  values,
} from "@swale/values";
import { defineFunction, FunctionError, type FunctionDefinition, param } from "../definition.ts";
import { naturalLog, power } from "./doubles.ts";
import { smallWholeNumber } from "./whole.ts";

const inclusive = (value: number): NumberBound => ({ value: numbers.fromDouble(value), inclusive: true });

function boundOf(value: Value, end: "min" | "max"): NumberBound | undefined {
  if (value.kind === "number") return { value: value.value, inclusive: true };
  return value.kind === "unknown" ? value.refinements[end] : undefined;
}

export const abs = defineFunction({
  description: "Gives a number without its sign.",
  params: [{ ...param("num", types.number), allowDynamic: true }],
  returns: types.number,
  call: (number) => values.number(numbers.abs(number)),
  sharp: () => values.unknown(types.number, { min: inclusive(0) }),
});

export const ceil = defineFunction({
  description: "Rounds a number up to a whole number.",
  params: [param("num", types.number)],
  returns: types.number,
  call: (number) => values.number(numbers.ceil(number)),
});

export const floor = defineFunction({
  description: "Rounds a number down to a whole number.",
  params: [param("num", types.number)],
  returns: types.number,
  call: (number) => values.number(numbers.floor(number)),
});

export const signum = defineFunction({
  description: "Gives -1, 0 or 1 for a negative, zero or positive whole number.",
  params: [param("num", types.number)],
  returns: types.number,
  call: (number) => values.number(Math.sign(smallWholeNumber(number, 0))),
});

function extreme(description: string, direction: 1 | -1): FunctionDefinition {
  const best = (all: readonly Num[]): Num => all.reduce((a, b) => (numbers.compare(b, a) === direction ? b : a));
  return defineFunction({
    description,
    params: [],
    variadic: { ...param("numbers", types.number), allowDynamic: true },
    returns: types.number,
    call(all) {
      if (all.length === 0) throw new FunctionError("at least one number is required");
      return values.number(best(all));
    },
    sharp(args) {
      // One argument's bound holds the result back on one side. On the other, all of them must have a bound.
      const bound = (end: "min" | "max"): NumberBound | undefined => {
        const known = args.flatMap((argument) => boundOf(argument, end)?.value ?? []);
        const needed = (end === "min") === (direction === 1) ? 1 : args.length;
        return known.length >= needed ? { value: best(known), inclusive: true } : undefined;
      };
      return values.unknown(types.number, { notNull: true, min: bound("min"), max: bound("max") });
    },
  });
}

export const max = extreme("Gives the greatest of one or more numbers.", 1);
export const min = extreme("Gives the least of one or more numbers.", -1);

function throughDoubles(operation: (a: number, b: number) => number, ...operands: [Num, Num]): Value {
  const [a = NaN, b = NaN] = operands.map((operand, position) => {
    const double = numbers.toDouble(operand);
    if (Number.isFinite(double) || numbers.isInfinite(operand)) return double;
    throw new FunctionError(`value must lie between -${Number.MAX_VALUE} and ${Number.MAX_VALUE}`, position);
  });
  const result = operation(a, b);
  if (Number.isNaN(result)) throw new FunctionError("the result is not a real number");
  return values.number(numbers.fromDouble(result, 53));
}

export const log = defineFunction({
  description: "Gives the logarithm of a number in a base, to the precision of a double.",
  params: [param("num", types.number), param("base", types.number)],
  returns: types.number,
  call: (number, base) => throughDoubles((a, b) => naturalLog(a) / naturalLog(b), number, base),
});

export const pow = defineFunction({
  description: "Raises a number to a power, to the precision of a double.",
  params: [param("num", types.number), param("power", types.number)],
  returns: types.number,
  call: (number, exponent) => throughDoubles(power, number, exponent),
});

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** By halves, so that a long number costs few large multiplications. */
function digitsValue(digits: readonly number[], base: bigint): bigint {
  if (digits.length <= 8) return digits.reduce((sum, digit) => sum * base + BigInt(digit), 0n);
  const low = digits.length >> 1;
  return digitsValue(digits.slice(0, -low), base) * base ** BigInt(low) + digitsValue(digits.slice(-low), base);
}

function notText(value: Value): FunctionError {
  return new FunctionError(`first argument must be a string, not ${value.type.kind}`, 0);
}

export const parseint = defineFunction({
  description: "Reads a string as a whole number in a base from 2 to 62.",
  params: [param("number", types.dynamic), param("base", types.number)],
  returns: types.number,
  typeOf([text = values.dynamic]) {
    if (text.type.kind !== "string") throw notText(text);
    return types.number;
  },
  call(text, givenBase) {
    if (text.kind !== "string") throw notText(text);
    const base = smallWholeNumber(givenBase, 1);
    if (base < 2 || base > 62) throw new FunctionError("base must be a whole number from 2 to 62", 1);
    const unsigned = text.value.replace(/^[+-]/, "");
    if (unsigned.length > MAX_EXPONENT) throw new LimitError(`parseint reads at most ${MAX_EXPONENT} digits.`);
    // Up to base 36 the letters have no case.
    const spelling = base <= 36 ? unsigned.replace(/[A-Z]/g, (letter) => letter.toLowerCase()) : unsigned;
    const digits = Array.from(spelling, (digit) => DIGITS.indexOf(digit));
    if (digits.length === 0 || digits.some((digit) => digit < 0 || digit >= base)) {
      throw new FunctionError(`cannot parse ${quote(text.value)} as a base ${base} integer`, 0);
    }
    return values.number(digitsValue(digits, BigInt(base)) * (text.value.startsWith("-") ? -1n : 1n));
  },
});
