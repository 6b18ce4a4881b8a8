import fc from "fast-check";
import { compareStrings, convert, fromPlain, SENSITIVE, stringifyJson, toJson, toJsonText } from "@swale/values";
import { deepMarks, identical, toPlain, types, unmark, values, withAttributes, withMarks } from "@swale/values";
import { expect, test } from "vitest";
import { anyKnownValue, seeded, unwrap } from "./support.ts";

const name = fc.oneof(
  fc.constantFrom("a", "b", "c", "10", "9", "", "é", "e\u0301", "～", "🌧", "__proto__"),
  fc.string({ maxLength: 2 }),
);
const names = fc.oneof(fc.array(name, { maxLength: 5 }), fc.array(name, { maxLength: 400, size: "max" }));

test("an object's entries read as a Map of its normalised keys in order, where the later of two wins", () => {
  fc.assert(
    fc.property(names, name, (given, other) => {
      // The second object meets names that have been seen before.
      for (const offset of [0, 1000]) {
        const pairs = given.map((key, i) => [key, values.number(i + offset)]);
        const latest = new Map(pairs.map(([key, item]) => [key.normalize(), item]));
        const model = new Map([...latest].sort(([a], [b]) => compareStrings(a, b)));
        const items = pairs.map(([, item]) => item);
        for (const { entries } of [values.object(pairs), values.zip([...given], items), values.object(latest)]) {
          const visited = [];
          entries.forEach((item, key) => visited.push(key, item));
          const flat = [...model].flat();
          for (const seen of [visited, [...entries].flat()])
            expect(seen.length === flat.length && seen.every((each, i) => each === flat[i])).toBe(true);
          expect([...entries.keys()]).toEqual([...model.keys()]);
          expect([...entries.values()].every((item, i) => item === flat[2 * i + 1])).toBe(true);
          expect(entries.size).toBe(model.size);
          expect([...given, other].every((key) => entries.get(key) === model.get(key))).toBe(true);
          expect(entries.has(other)).toBe(model.has(other));
        }
      }
    }),
    { ...seeded, numRuns: 100 },
  );
});

test("setting attributes gives the object that all the entries together would", () => {
  fc.assert(
    fc.property(names, fc.array(name, { maxLength: 3 }), (old, changed) => {
      const pairs = [...old, ...changed].map((key, i) => [key, values.number(i)]);
      const base = withMarks(values.object(pairs.slice(0, old.length)), SENSITIVE);
      const items = pairs.slice(old.length).map(([, item]) => item);
      expect([...withAttributes(base, changed, items).entries]).toEqual([...values.object(pairs).entries]);
      expect([...base.entries]).toEqual([...values.object(pairs.slice(0, old.length)).entries]);
    }),
    { ...seeded, numRuns: 200 },
  );
});

test("a value's entries are taken wherever a Map is", () => {
  const { entries } = fromPlain({ b: 1, a: "x" });
  expect(toPlain(fromPlain(entries))).toEqual({ a: "x", b: 1 });
  expect(toPlain(values.object(entries))).toEqual({ a: "x", b: 1 });
  expect([...new Map(entries).keys()]).toEqual(["a", "b"]);
});

test("taking a container's mark off leaves those of its parts", () => {
  const secret = withMarks(values.string("a"), SENSITIVE);
  for (const part of [secret, values.string("a")]) {
    for (const container of [values.tuple([part]), values.object({ a: values.tuple([part]) })])
      expect(deepMarks(unmark(withMarks(container, SENSITIVE)))).toBe(part.marks);
  }
});

test("parts that already have the element type convert as those that do not", () => {
  const [one, text] = [values.number(1), values.string("1")];
  const secret = withMarks(values.string("a"), SENSITIVE);
  const containers = [
    [(part) => values.tuple([secret, part]), types.list(types.string)],
    [(part) => values.object({ a: secret, b: part }), types.map(types.string)],
  ];
  for (const [make, type] of containers) {
    const [direct, converted] = [text, one].map((part) => unwrap(convert(withMarks(make(part), SENSITIVE), type)));
    expect(direct).toEqual(converted);
    expect(identical(direct, converted)).toBe(true);
  }
});

test("JSON text is that of the general writer, for small values and for large ones", () => {
  const text = fc.string({
    unit: fc.constantFrom(...Array.from("a\"\\<>&'=?[]\n\x7f\u2027\u2028\u2029é🌧")),
    maxLength: 3,
  });
  fc.assert(
    fc.property(anyKnownValue, text, fc.constantFrom(0, 1, 3, 255, 256, 257, 600), (part, key, count) => {
      const items = Array.from({ length: count }, (_, i) => (i % 100 === 0 ? part : values.string(key)));
      for (const value of [values.tuple(items), values.object(items.map((item, i) => [`k${key}${i}`, item]))])
        expect(toJsonText(value)).toBe(stringifyJson(toJson(value), { escapeHtml: true }));
    }),
    { ...seeded, numRuns: 100 },
  );
});

test("withItems puts items under the sorted names, and needs one for each", () => {
  const { entries } = fromPlain({ b: 0, a: 0 });
  expect(toPlain(values.object(entries.withItems([values.true, values.false])))).toEqual({ a: true, b: false });
  expect(() => entries.withItems([values.true])).toThrow(RangeError);
});
