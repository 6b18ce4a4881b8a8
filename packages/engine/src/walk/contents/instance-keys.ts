import type { InstanceKey } from "@swale/addresses";
import type { Repetition } from "@swale/config";
import type { Operand } from "@swale/eval";
import { error, type Diagnostic } from "@swale/syntax";
import { convert, EPHEMERAL, friendlyName, isMapping, isWhollyKnown, numbers, SENSITIVE, types } from "@swale/values";
import type { Value } from "@swale/values";

const MAX_BLOCK_INSTANCES = 500_000;
/** Of all blocks and calls together, since nested calls multiply. */
export const MAX_INSTANCES = 1_000_000;

export interface Keys {
  /**
   * What a reference to the block gives: a tuple for `count`, an object for `for_each`, and for `enabled` a single
   * instance. That instance has the key `undefined`. With `enabled = false` there are no keys.
   */
  readonly shape: "single" | "tuple" | "object" | "unknown";
  /** In the peers' order. */
  readonly keys: readonly InstanceKey[];
  has(key: InstanceKey): boolean;
}

/** Neither is set where the value is not known yet. */
interface KeysOrMistake {
  readonly keys?: Keys | undefined;
  readonly mistake?: Diagnostic;
}

/** A string is the detail of an error. Undefined means that the keys are unknown. */
type KeysOrDetail = Keys | string | undefined;

export function instanceKeys({ kind, expression }: Repetition, operand: Operand): KeysOrMistake {
  const found = read(kind, operand);
  return typeof found === "string"
    ? { mistake: error(`Invalid ${kind} argument`, found, expression.range) }
    : { keys: found };
}

export function keyedBy(shape: Keys["shape"], keys: readonly InstanceKey[]): Keys {
  const set = new Set(keys);
  return { shape, keys, has: (key) => set.has(key) };
}

function read(kind: Repetition["kind"], operand: Operand): KeysOrDetail {
  if (operand.kind === "handle") {
    if (kind === "for_each" && operand.shape === "object") return named(operand.keys());
    if (kind === "for_each") return wrongCollection("a tuple");
    return `The ${kind} argument must be a ${kind === "count" ? "whole number" : "bool"}, but this is a collection.`;
  }
  if (operand.marks & EPHEMERAL) {
    return `The ${kind} argument is ephemeral, but the instances must stay the same from plan to apply. Use a value that is not ephemeral.`;
  }
  if (operand.kind === "null") return `The ${kind} argument is null. ${REMEDIES[kind]}`;
  if (kind === "count") return counted(operand);
  return kind === "for_each" ? keyed(operand) : switched(operand);
}

const REMEDIES = {
  count: "Give a whole number, or 0 for no instances.",
  for_each: "Give a map or a set of strings, or an empty one for no instances.",
  enabled: "Give true or false.",
};

function counted(value: Value): KeysOrDetail {
  const converted = convert(value, types.number);
  if (!converted.ok) return `The count argument must be a whole number: ${converted.error.message}.`;
  if (converted.value.kind !== "number") return undefined;
  const number = converted.value.value;
  if (!numbers.isInteger(number)) return "The count argument must be a whole number. Round it with floor or ceil.";
  if (numbers.sign(number) < 0) return `The count argument must not be negative. ${REMEDIES.count}`;
  const length = numbers.toDouble(number);
  if (length > MAX_BLOCK_INSTANCES) return TOO_MANY;
  const has = (key: InstanceKey): boolean =>
    typeof key === "number" && Number.isInteger(key) && key >= 0 && key < length;
  return { shape: "tuple", keys: Array.from({ length }, (_, index) => index), has };
}

function keyed(value: Value): KeysOrDetail {
  if (value.marks & SENSITIVE) {
    return "The for_each argument is sensitive, and its keys would show in addresses. If they are no secret, wrap it in nonsensitive().";
  }
  if (isMapping(value)) return named([...value.entries.keys()]);
  const { type } = value;
  if (type.kind !== "set")
    return ["dynamic", "map", "object"].includes(type.kind)
      ? undefined
      : wrongCollection(`a value of type ${friendlyName(type)}`);
  if (value.kind !== "set") return undefined;
  if (value.elements.length > 0 && type.element.kind !== "string" && type.element.kind !== "dynamic") {
    return `The for_each argument must be a map or a set of strings, but this is a ${friendlyName(type)}. Make a map of it with a for expression.`;
  }
  if (!isWhollyKnown(value)) return undefined;
  const keys = value.elements.flatMap((element) => (element.kind === "string" ? [element.value] : []));
  return keys.length === value.elements.length
    ? named(keys)
    : "The for_each set holds null, which cannot be a key. Filter it out.";
}

function switched(value: Value): KeysOrDetail {
  if (value.marks & SENSITIVE)
    return "The enabled argument is sensitive, and the plan would show it. If it is no secret, wrap it in nonsensitive().";
  const converted = convert(value, types.bool);
  if (!converted.ok) return `The enabled argument must be true or false: ${converted.error.message}.`;
  return converted.value.kind === "bool" ? keyedBy("single", converted.value.value ? [undefined] : []) : undefined;
}

const TOO_MANY = `A block may have at most ${MAX_BLOCK_INSTANCES} instances. Split it, or the configuration.`;

function named(keys: readonly string[]): KeysOrDetail {
  return keys.length > MAX_BLOCK_INSTANCES ? TOO_MANY : keyedBy("object", keys);
}

function wrongCollection(what: string): string {
  return `The for_each argument must be a map or a set of strings, but this is ${what}. Convert a list with toset(), or make a map with a for expression.`;
}
