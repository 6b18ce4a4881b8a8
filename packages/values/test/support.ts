import fc from "fast-check";
import { numbers, types, values } from "@swale/values";

export const seeded = { seed: 20310405, numRuns: 300 };

export const num = (text) => numbers.parse(text);

export function unwrap(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

const key = fc.constantFrom("a", "b", "10", "9", "__proto__", "é", "～", "🌧", "");

export const anyType = fc.letrec((tie) => ({
  type: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(types.string, types.number, types.bool),
    tie("type").map(types.list),
    tie("type").map(types.set),
    tie("type").map(types.map),
    fc.array(tie("type"), { maxLength: 3 }).map(types.tuple),
    fc.array(fc.tuple(key, tie("type")), { maxLength: 3 }).map((entries) => types.object(entries)),
  ),
})).type;

export const anyDecimal = fc
  .tuple(fc.bigInt(-(10n ** 40n), 10n ** 40n), fc.integer({ min: -45, max: 20 }))
  .map(([digits, exponent]) => `${digits}e${exponent}`);

export function valueOf(type, withUnknowns = false) {
  const gaps = [values.null(type)];
  if (withUnknowns) gaps.push(values.unknown(type), values.unknown(type, { notNull: true }));
  return fc.oneof(
    { weight: 1, arbitrary: fc.constantFrom(...gaps) },
    { weight: 5, arbitrary: known(type, withUnknowns) },
  );
}

function known(type, withUnknowns) {
  const part = (partType) => valueOf(partType, withUnknowns);
  switch (type.kind) {
    case "string":
      return fc.string({ unit: "binary", maxLength: 40 }).map(values.string);
    case "number":
      return fc
        .oneof(fc.maxSafeInteger().map(String), fc.integer({ min: -300, max: 300 }).map(String), anyDecimal)
        .map((text) => values.number(num(text)));
    case "bool":
      return fc.boolean().map(values.bool);
    case "list":
    case "set":
      return fc.array(part(type.element), { maxLength: 3 }).map((items) => values[type.kind](type.element, items));
    case "map":
      return fc
        .array(fc.tuple(key, part(type.element)), { maxLength: 3 })
        .map((entries) => values.map(type.element, entries));
    case "tuple":
      return fc.tuple(...type.elements.map(part)).map(values.tuple);
    default:
      return fc
        .tuple(...[...type.attributes].map(([name, attribute]) => fc.tuple(fc.constant(name), part(attribute))))
        .map(values.object);
  }
}

export const anyKnownValue = anyType.chain((type) => valueOf(type));
export const anyValue = anyType.chain((type) => valueOf(type, true));
