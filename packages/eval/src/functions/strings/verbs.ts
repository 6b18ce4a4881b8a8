// The verbs of a format string: `%`, flags, a width, a precision, an argument number in brackets, and a letter.
import { convert, graphemeCount, graphemes, LimitError, numbers, toJsonText, types, values } from "@swale/values";
import { EncodeError } from "@swale/values";
import type { Num, Type, Value } from "@swale/values";
import { MAX_FORMAT_WIDTH } from "../../limits.ts";
import { FunctionError } from "../definition.ts";

export interface Verb {
  readonly text: string;
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  /** The position of its value among those that follow the format. */
  readonly argument: number;
  readonly letter: string;
}

const PIECE = /([^%]+|%%)|%([-+ #0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([a-zA-Z])|%/gy;
const MAX_CACHED = 256;
const cache = new Map<string, readonly (string | Verb)[]>();

export function parseFormat(format: string): readonly (string | Verb)[] {
  const cached = cache.get(format);
  if (cached) return cached;
  let next = 0;
  const pieces = Array.from(format.matchAll(PIECE), (match): string | Verb => {
    const [text, literal, flags = "", width, precision, argument, letter] = match;
    if (literal !== undefined) return literal === "%%" ? "%" : literal;
    if (!letter)
      throw new FunctionError(`the % at offset ${match.index} starts no valid verb; write %% for a percent sign`);
    if (Math.max(Number(width ?? 0), Number(precision ?? 0)) > MAX_FORMAT_WIDTH) {
      throw new LimitError(`A width or precision in a format may be at most ${MAX_FORMAT_WIDTH}.`);
    }
    next = argument ? Number(argument) : next + 1;
    const digits = precision === undefined ? undefined : Number(precision);
    return { text, flags, width: Number(width ?? 0), precision: digits, argument: next - 1, letter };
  });
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(format, pieces);
  return pieces;
}

function unsupported(verb: Verb, reason: string): FunctionError {
  return new FunctionError(`unsupported value for ${verb.text}: ${reason}`);
}

function convertedFor(verb: Verb, value: Value, type: Type): Value {
  if (value.kind === type.kind) return value;
  const converted = convert(value, type);
  if (!converted.ok) throw unsupported(verb, converted.error.message);
  return converted.value;
}

function json(verb: Verb, value: Value): string {
  try {
    return toJsonText(value);
  } catch (thrown) {
    throw thrown instanceof EncodeError ? unsupported(verb, thrown.message) : thrown;
  }
}

function padText({ width, flags }: Verb, text: string): string {
  if (width === 0) return text;
  const padding = (flags.includes("0") ? "0" : " ").repeat(Math.max(width - graphemeCount(text), 0));
  return flags.includes("-") ? text + padding : padding + text;
}

function signOf({ flags }: Verb, negative: boolean): string {
  return negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
}

const RADIXES: Readonly<Record<string, readonly [radix: number, prefix: string]>> = {
  d: [10, ""],
  b: [2, "0b"],
  o: [8, "0"],
  x: [16, "0x"],
  X: [16, "0x"],
};

function formatInteger(verb: Verb, number: Num, [radix, prefix]: readonly [number, string]): string {
  const whole = numbers.toSafeInteger(number) ?? (numbers.isInteger(number) ? numbers.toBigInt(number) : undefined);
  if (whole === undefined) throw unsupported(verb, "an integer is required");
  const { flags, width, precision } = verb;
  if (whole === 0 && precision === 0) return "";
  const negative = whole < 0;
  const lead = signOf(verb, negative) + (flags.includes("#") ? prefix : "");
  const zeroFilled = flags.includes("0") && !flags.includes("-") ? width - lead.length : 0;
  const plain = lead + (negative ? -whole : whole).toString(radix).padStart(precision ?? zeroFilled, "0");
  const text = verb.letter === "X" ? plain.toUpperCase() : plain;
  return flags.includes("-") ? text.padEnd(width) : text.padStart(width);
}

function formatFloat(verb: Verb, number: Num, style: "e" | "f" | "g"): string {
  const { flags, width, precision } = verb;
  const infinite = numbers.isInfinite(number);
  const plain = numbers.formatFloat(number, style, precision ?? (style === "g" ? undefined : 6));
  const sign = plain.startsWith("+") ? (flags.includes(" ") ? " " : "+") : signOf(verb, plain.startsWith("-"));
  const digits = plain.replace(/^[-+]/, "").replace("e", verb.letter === style ? "e" : "E");
  if (flags.includes("0") && !infinite) return sign + digits.padStart(width - sign.length, "0");
  return flags.includes("-") ? (sign + digits).padEnd(width) : (sign + digits).padStart(width);
}

/** One wholly known value as a verb prints it. */
export function applyVerb(verb: Verb, given: Value): string {
  const { letter, precision } = verb;
  if (letter === "v") {
    const plain = !verb.flags.includes("#");
    if (plain && given.kind === "number") return padText(verb, numbers.formatFloat(given.value, "g"));
    return padText(verb, plain && given.kind === "string" ? given.value : json(verb, given));
  }
  const type = letter === "t" ? types.bool : letter === "s" || letter === "q" ? types.string : types.number;
  const value = convertedFor(verb, given, type);
  if (value.kind === "bool") return String(value.value);
  if (value.kind === "string") {
    // The peers read a precision of 0 as none.
    const text = precision ? graphemes(value.value).slice(0, precision).join("") : value.value;
    return padText(verb, letter === "q" ? json(verb, values.string(text)) : text);
  }
  if (value.kind !== "number") throw unsupported(verb, "null value cannot be formatted");
  const radix = RADIXES[letter];
  if (radix) return formatInteger(verb, value.value, radix);
  const style = letter === "E" ? "e" : letter === "G" ? "g" : letter;
  if (style === "e" || style === "f" || style === "g") return formatFloat(verb, value.value, style);
  throw new FunctionError(`${verb.text} is not a verb that format knows`);
}
