import fc from "fast-check";
import { expect, test } from "vitest";
import {
  attributeStep,
  deepMarks,
  EPHEMERAL,
  equals,
  formatPath,
  fromPlain,
  graphemeCount,
  graphemes,
} from "@swale/values";
import {
  identical,
  indexStep,
  isWhollyKnown,
  lengthBounds,
  LimitError,
  markedPaths,
  markPaths,
  MAX_DEPTH,
} from "@swale/values";
import {
  refine,
  safePrefix,
  satisfies,
  SENSITIVE,
  setHas,
  toPlain,
  transform,
  types,
  unknownAsNull,
} from "@swale/values";
import {
  convert,
  decodeMsgpack,
  encodeMsgpack,
  fromJson,
  parseJson,
  stringifyJson,
  toJson,
  unify,
} from "@swale/values";
import { unmark, unmarkDeep, valueAt, values, walk, withMarks } from "@swale/values";
import { anyType, anyValue, num, seeded, unwrap, valueOf } from "./support.ts";

const unknownString = values.unknown(types.string);
const setOf = (...items) => values.set(fromPlain(items[0]).type, items.map(fromPlain));
const bound = (text, inclusive = true) => ({ value: num(text), inclusive });

test("strings and keys are in NFC, and keys sort by code point", () => {
  expect(values.string("e\u0301").value).toBe("é");
  const keys = ["🌧", "～", "e\u0301", "__proto__", "9", "10"];
  expect([...values.object(keys.map((key) => [key, values.true])).entries.keys()]).toEqual([
    "10",
    "9",
    "__proto__",
    "é",
    "～",
    "🌧",
  ]);
});

test.for([
  ["a\r\nb", 3],
  ["क्षि", 2],
  ["👩‍👩‍👧🇳🇴🇳🇴", 3],
  ["🇳🇴".repeat(500), 500],
  [`a${"\u0301".repeat(1000)}b`, 2],
])("grapheme clusters, case %#", ([text, count]) => {
  expect(graphemeCount(text)).toBe(count);
  expect(graphemes(text).join("")).toBe(text);
});

test("a prefix loses a last character that could still combine", () => {
  expect(["web-", "web", "", "a🌧"].map(safePrefix)).toEqual(["web-", "we", "", "a"]);
});

test("sets drop repeats and take the peers' order", () => {
  expect(toPlain(setOf(10, null, 9, 10, 1))).toEqual([1, 9, 10, null]);
  expect(toPlain(setOf([1], [9], [10], [1]))).toEqual([[10], [1], [9]]);
  expect(setOf(0.1, values.number(0.1), 0, values.number(num("-0"))).elements).toHaveLength(2);
});

test("a set keeps each unknown, and so has only bounds on its length", () => {
  const set = setOf(unknownString, "a", unknownString);
  expect(lengthBounds(set)).toEqual({ min: 1, max: 3 });
  expect([setHas(set, values.string("a")), setHas(set, values.string("b"))]).toEqual([true, undefined]);
  expect(setHas(setOf("a"), values.string("b"))).toBe(false);
});

test("refinements that leave one possibility give a known value", () => {
  const length = (type, count) =>
    values.unknown(type(types.string), { notNull: true, minLength: count, maxLength: count }).kind;
  expect([
    length(types.list, 2),
    length(types.set, 1),
    length(types.set, 2),
    length(types.map, 0),
    length(types.map, 1),
  ]).toEqual(["list", "set", "unknown", "map", "unknown"]);
  const three = values.unknown(types.number, { min: bound("3"), max: bound("3") });
  expect([three.kind, toPlain(refine(three, { notNull: true }))]).toEqual(["unknown", 3]);
  expect(values.unknown(types.dynamic, { notNull: true })).toBe(values.dynamic);
});

test.for([
  { a: 1, b: "1", answer: false },
  { a: values.list(types.string, []), b: [], answer: false },
  { a: values.null(types.string), b: null, answer: true },
  { a: unknownString, b: 1, answer: false },
  { a: unknownString, b: null, answer: undefined },
  { a: values.unknown(types.string, { notNull: true }), b: null, answer: false },
  { a: values.unknown(types.string, { prefix: "ab" }), b: "b", answer: false },
  { a: values.unknown(types.string, { notEmpty: true }), b: "", answer: undefined },
  { a: values.unknown(types.number, { min: bound("1", false) }), b: 1, answer: false },
  { a: ["a", unknownString], b: ["b", "c"], answer: false },
  { a: [unknownString, "a"], b: ["b", "c"], answer: undefined },
  { a: [values.dynamic], b: [1, 2], answer: false },
  { a: setOf([unknownString]), b: setOf(["a"]), answer: undefined },
])("== case %#", ({ a, b, answer }) => {
  expect(
    [equals(fromPlain(a), fromPlain(b)), equals(fromPlain(b), fromPlain(a))].map((result) =>
      result.kind === "bool" ? result.value : undefined,
    ),
  ).toEqual([answer, answer]);
});

test("hiding parts of a value never makes == give a wrong answer", () => {
  const pair = anyType.chain((type) =>
    fc.tuple(valueOf(type), valueOf(type), fc.boolean(), fc.infiniteStream(fc.nat(3))),
  );
  fc.assert(
    fc.property(pair, ([a, other, same, coins]) => {
      const b = same ? a : other;
      const hidden = transform(a, (part) => (coins.next().value === 0 ? values.unknown(part.type) : part));
      const claim = equals(hidden, b);
      expect(equals(a, b).value).toBe(identical(a, b));
      expect(claim.kind === "unknown" || claim.value === identical(a, b)).toBe(true);
    }),
    seeded,
  );
});

test("a final value is checked against refinements", () => {
  expect(satisfies(values.string(""), { notEmpty: true })).toBe(false);
  expect(satisfies(values.null(types.string), { prefix: "a" })).toBe(true);
  expect(satisfies(setOf("a"), { minLength: 2 })).toBe(false);
});

test("marks are found by path, taken off and put back", () => {
  const secret = withMarks(values.string("s"), SENSITIVE);
  const value = fromPlain({
    a: [1, secret],
    b: values.map(types.string, { k: secret }),
    c: setOf(secret),
    d: withMarks(values.true, EPHEMERAL),
  });
  const paths = markedPaths(value, SENSITIVE);
  expect(paths.map(formatPath)).toEqual([".a[1]", '.b["k"]', ".c"]);
  expect([value.marks, deepMarks(value), deepMarks(unmarkDeep(value, SENSITIVE))]).toEqual([
    0,
    SENSITIVE | EPHEMERAL,
    EPHEMERAL,
  ]);
  expect(markedPaths(markPaths(unmarkDeep(value), paths, SENSITIVE), SENSITIVE)).toEqual(paths);
  expect(deepMarks(unmark(withMarks(value, SENSITIVE)))).toBe(SENSITIVE | EPHEMERAL);
  expect(equals(value, value).marks).toBe(SENSITIVE | EPHEMERAL);
  expect(equals(value, values.null()).marks).toBe(0);
});

test("a part read by path carries its containers' marks", () => {
  const value = withMarks(fromPlain({ a: ["x"] }), SENSITIVE);
  expect(valueAt(value, [attributeStep("a"), indexStep(0)])).toMatchObject({ value: "x", marks: SENSITIVE });
  expect(valueAt(value, [attributeStep("a"), indexStep(1)])).toBeUndefined();
});

test("the summary of a value agrees with a walk over it", () => {
  fc.assert(
    fc.property(anyValue, (value) => {
      let unknowns = 0;
      walk(value, (part, path) => {
        if (part.kind === "unknown") unknowns++;
        expect(identical(valueAt(value, path), part)).toBe(true);
      });
      expect(isWhollyKnown(value)).toBe(unknowns === 0);
      expect(isWhollyKnown(unknownAsNull(value))).toBe(true);
    }),
    seeded,
  );
});

test("plain data goes there and back", () => {
  const data = JSON.parse('{"__proto__":{"a":[0.1,null,true]}}');
  expect(JSON.stringify(toPlain(fromPlain(data)))).toBe(JSON.stringify(data));
  expect(toPlain(fromPlain(2n ** 64n + 1n))).toBe(2n ** 64n + 1n);
  expect(() => fromPlain(new Date())).toThrow("Date has no value");
  expect(() => toPlain(fromPlain({ a: [unknownString] }))).toThrow(".a[0]: the value is not known yet");
});

test("the deepest value survives every walk, and a deeper one is refused", () => {
  const nest = (leaf) => Array.from({ length: MAX_DEPTH }).reduce((inner) => values.object({ a: inner }), leaf);
  const [deep, other] = [nest(withMarks(values.number(1), SENSITIVE)), nest(values.string("1"))];
  expect(() => values.tuple([deep])).toThrow(LimitError);
  expect(equals(unwrap(convert(unmarkDeep(deep), unify([deep.type, other.type]))), other).value).toBe(true);
  expect(identical(unwrap(decodeMsgpack(encodeMsgpack(deep, types.dynamic), types.dynamic)), deep)).toBe(true);
  expect(
    identical(unwrap(fromJson(unwrap(parseJson(stringifyJson(toJson(deep, types.dynamic)))), types.dynamic)), deep),
  ).toBe(true);
});

test("a value that doubles itself, or holds itself, is refused", () => {
  expect(() => Array.from({ length: 64 }).reduce((half) => values.tuple([half, half]), values.true)).toThrow(
    LimitError,
  );
  const loop = [];
  loop.push(loop);
  expect(() => fromPlain(loop)).toThrow(LimitError);
});
