import {
  attributeStep,
  indexStep,
  isJsonArray,
  isMapping,
  isSequence,
  numbers,
  types,
  values,
  withMarks,
} from "@swale/values";
import type { Json, Num, NumberBound, Path, PathStep, Refinements, Type, Value } from "@swale/values";
import { flag, integer, itemsOf, list, malformed, mapOf, optional, record, text, type Codec } from "./codec.ts";
import type { Table } from "./table.ts";

/** Exact, with its precision, which decides the results of later arithmetic: digits × 2^exponent. */
const number: Codec<Num> = {
  encode({ small, negative, mantissa, exponent, precision }) {
    if (!Number.isNaN(small)) return [precision, Object.is(small, -0) ? "-0" : String(small)];
    return [precision, String(negative ? -mantissa : mantissa), exponent];
  },
  decode(json) {
    const row = itemsOf(json);
    const [precision, digits] = [integer.decode(row[0]), text.decode(row[1])];
    if (row[2] === undefined) return numbers.fromDouble(Number(digits), precision);
    const exponent = integer.decode(row[2]);
    if (exponent >= 0) return numbers.fromBigInt(BigInt(digits) << BigInt(exponent), precision);
    const halved = (n: Num | undefined, bits: number): Num | undefined =>
      n && numbers.divide(n, numbers.fromBigInt(1n << BigInt(bits), precision));
    // In two steps, since the whole divisor of the smallest numbers is past the limit on exponents.
    const half = -exponent >> 1;
    return (
      halved(halved(numbers.fromBigInt(BigInt(digits), precision), half), -exponent - half) ?? malformed("a number")
    );
  },
};

function typeCodec(table: Table): Codec<Type> {
  const type: Codec<Type> = table.share<Type>({
    encode(item): Json {
      if (item.kind === "tuple") return [item.kind, list(type).encode(item.elements)];
      if (item.kind === "object") return [item.kind, mapOf(type).encode(item.attributes)];
      return "element" in item ? [item.kind, type.encode(item.element)] : [item.kind];
    },
    decode(json) {
      const [kind, parts] = itemsOf(json);
      if (kind === "tuple") return types.tuple(list(type).decode(parts));
      if (kind === "object") return types.object(mapOf(type).decode(parts));
      if (kind === "list" || kind === "set" || kind === "map") return types[kind](type.decode(parts));
      const simple = kind === "string" || kind === "number" || kind === "bool" || kind === "dynamic";
      return simple ? types[kind] : malformed("a type");
    },
  });
  return type;
}

/** A shorter string costs less in place than as a row. */
const MAX_INLINE_LENGTH = 40;
/** A container with no more parts than this is walked each time that it occurs. */
const MAX_FORGOTTEN_SIZE = 16;

/** Values with their unknowns, refinements, marks and exact types, so that reading them needs no schema. */
export function valueCodec(table: Table): Codec<Value> {
  const type = typeCodec(table);
  const keyList = table.share<readonly string[]>(list(text), (names) => names.length > 1);
  const bound = optional(record<NumberBound>({ value: number, inclusive: flag }));
  const refinements = record<Refinements>({
    notNull: optional(flag),
    notEmpty: optional(flag),
    prefix: optional(text),
    minLength: optional(integer),
    maxLength: optional(integer),
    min: bound,
    max: bound,
  });
  const value: Codec<Value> = {
    encode(item) {
      if (item.kind === "number" && item.marks === 0 && item.value.mantissa === 0n) return number.encode(item.value);
      const short = item.kind === "bool" || (item.kind === "string" && item.value.length <= MAX_INLINE_LENGTH);
      return short && item.marks === 0 ? item.value : row.encode(item);
    },
    decode(json) {
      if (typeof json === "string") return values.string(json);
      if (isJsonArray(json)) return values.number(number.decode(json));
      return typeof json === "boolean" ? values.bool(json) : row.decode(json);
    },
  };
  const parts = list(value);

  function rowOf(item: Value): Json[] {
    const { kind, marks } = item;
    switch (item.kind) {
      case "null":
        return [kind, marks, type.encode(item.type)];
      case "unknown":
        return [kind, marks, type.encode(item.type), refinements.encode(item.refinements)];
      case "bool":
      case "string":
        return [kind, marks, item.value];
      case "number":
        return [kind, marks, number.encode(item.value)];
      case "tuple":
        return [kind, marks, parts.encode(item.elements)];
      case "list":
      case "set":
        return [kind, marks, parts.encode(item.elements), type.encode(item.type.element)];
      case "object":
      case "map": {
        const entries = [kind, marks, parts.encode(item.entries.items), keyList.encode(item.entries.names)];
        return item.kind === "map" ? [...entries, type.encode(item.type.element)] : entries;
      }
    }
  }

  function unmarked({ 0: kind, 2: first, 3: second, 4: third }: readonly Json[]): Value {
    switch (kind) {
      case "null":
        return values.null(type.decode(first));
      case "unknown":
        return values.unknown(type.decode(first), refinements.decode(second));
      case "bool":
        return values.bool(flag.decode(first));
      case "string":
        return values.string(text.decode(first));
      case "number":
        return values.number(number.decode(first));
      case "tuple":
        return values.tuple(parts.decode(first));
      case "list":
      case "set":
        return values[kind](type.decode(second), parts.decode(first));
      case "object":
      case "map": {
        const object = values.zip(keyList.decode(second), parts.decode(first));
        return kind === "map" ? values.map(type.decode(third), object.entries) : object;
      }
      default:
        return malformed("a value");
    }
  }

  const row = table.share<Value>(
    {
      encode: rowOf,
      decode: (json) => withMarks(unmarked(itemsOf(json)), integer.decode(itemsOf(json)[1])),
    },
    (item) => item.size > MAX_FORGOTTEN_SIZE || !(isMapping(item) || isSequence(item)),
  );
  return value;
}

export function pathCodec(value: Codec<Value>): Codec<Path> {
  return list<PathStep>({
    encode: (step) => (step.kind === "attribute" ? step.name : [value.encode(step.key)]),
    decode: (json) => (typeof json === "string" ? attributeStep(json) : indexStep(value.decode(itemsOf(json)[0]))),
  });
}
