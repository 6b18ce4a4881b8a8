import fc from "fast-check";
import { expect, test } from "vitest";
import { applyDefaults, canConvert, conforms, convert, droppedAttributes, dropsAttribute } from "@swale/values";
import {
  formatPath,
  formatType,
  fromPlain,
  SENSITIVE,
  toPlain,
  typeEquals,
  types,
  unify,
  values,
  withMarks,
} from "@swale/values";
import { anyType, anyValue, seeded, unwrap } from "./support.ts";

const { string, number, bool, dynamic, list, set, map, tuple, object } = types;

test.for([
  { from: 1.5, to: string, type: "string", value: "1.5" },
  { from: "1", to: bool, type: "bool", value: true },
  { from: [1, "a", true], to: list(dynamic), type: "list(string)", value: ["1", "a", "true"] },
  { from: [2, "2", null], to: set(number), type: "set(number)", value: [2, null] },
  { from: [], to: list(dynamic), type: "list(any)", value: [] },
  { from: { a: null, b: [1] }, to: map(dynamic), type: "map(tuple([number]))", value: { a: null, b: [1] } },
  {
    from: { a: 1, z: 2 },
    to: object({ a: string, b: bool }, ["b"]),
    type: "object({a=string,b=bool})",
    value: { a: "1", b: null },
  },
  {
    from: [{ a: 1 }, { a: "x" }],
    to: list(object({ a: dynamic })),
    type: "list(object({a=string}))",
    value: [{ a: "1" }, { a: "x" }],
  },
  { from: values.null(tuple([number])), to: list(dynamic), type: "list(number)", value: null },
])("converts to $type, case %#", ({ from, to, type, value }) => {
  const result = unwrap(convert(fromPlain(from), to));
  expect([formatType(result.type), toPlain(result)]).toEqual([type, value]);
});

test.for([
  { from: { a: ["1", "x"] }, to: object({ a: list(number) }), error: ".a[1]: a number is required" },
  { from: "True", to: bool, error: ': a bool is required; write "true" or "false" in lower case' },
  { from: {}, to: object({ a: string, b: string }), error: ': attributes "a" and "b" are required' },
  { from: [1, [2]], to: list(dynamic), error: ": all list elements must have the same type" },
  { from: values.list(bool, []), to: list(number), error: ": list of number required, but have list of bool" },
  { from: withMarks(fromPlain({ secret: "x" }), SENSITIVE), to: map(number), error: "[...]: a number is required" },
])("refuses with $error", ({ from, to, error }) => {
  const result = convert(fromPlain(from), to);
  expect(`${formatPath(result.error.path)}: ${result.error.message}`).toBe(error);
});

test("an unknown keeps what is known of its length, and marks stay in place", () => {
  const pair = values.unknown(tuple([string, string]), { notNull: true });
  expect(unwrap(convert(pair, list(string))).elements).toHaveLength(2);
  expect(unwrap(convert(pair, set(string))).refinements).toEqual({ notNull: true, minLength: 1, maxLength: 2 });
  const marked = unwrap(convert(fromPlain([withMarks(values.number(1), SENSITIVE), 2]), list(string)));
  expect(marked.elements.map((element) => element.marks)).toEqual([SENSITIVE, 0]);
});

test.for([
  { given: [number, bool, string], common: "string" },
  { given: [number, bool], common: undefined },
  { given: [dynamic, number], common: "number" },
  { given: [dynamic, list(number)], common: "any" },
  { given: [tuple([number]), tuple([string, string])], common: "list(string)" },
  { given: [set(string), list(string)], common: "list(string)" },
  { given: [object({ a: number }), object({ b: string })], common: "map(string)" },
  { given: [object({ a: number }), object({ a: string })], common: "object({a=string})" },
  { given: [object({}), tuple([])], common: undefined },
])("unifies to $common, case %#", ({ given, common }) => {
  const type = unify(given);
  expect(type && formatType(type)).toBe(common);
});

test("an attribute that unification would lose is named", () => {
  const chosen = fromPlain([{ a: "1", b: ["x"] }]);
  const common = unify([chosen.type, list(object({ a: string }))]);
  expect(droppedAttributes(chosen, common).map(({ path, name, kept }) => [formatPath(path), name, kept])).toEqual([
    ["[0]", "b", ["a"]],
  ]);
  expect(dropsAttribute(values.unknown(chosen.type), common)).toBe(true);
  expect(dropsAttribute(fromPlain([{ a: 1 }]), common)).toBe(false);
});

test("defaults fill absent and null attributes at every level", () => {
  const rule = object({ port: number }, ["port"]);
  const ruleDefaults = { type: rule, values: new Map([["port", values.number(80)]]), children: new Map() };
  const defaults = { type: list(rule), values: new Map(), children: new Map([["", ruleDefaults]]) };
  const filled = applyDefaults(fromPlain([{}, { port: null }, { port: 1 }, null]), defaults);
  expect(toPlain(unwrap(convert(filled, list(rule))))).toEqual([{ port: 80 }, { port: 80 }, { port: 1 }, null]);
  expect(
    applyDefaults(fromPlain({ port: values.unknown(number) }), ruleDefaults).entries.get("port").refinements,
  ).toEqual({ notNull: true });
});

test("a type conforms only where it is equal, or the constraint is open", () => {
  expect(conforms(object({ a: list(string) }), object({ a: list(dynamic) }))).toBe(true);
  expect(conforms(object({ a: bool }), object({ a: string }))).toBe(false);
  expect(conforms(object({ a: bool, z: bool }), object({ a: bool }))).toBe(false);
});

test("a conversion that succeeds gives the type asked for, and a second changes nothing", () => {
  fc.assert(
    fc.property(anyValue, anyType, (value, other) => {
      for (const type of [other, unify([value.type, other]) ?? value.type]) {
        const result = convert(value, type);
        if (!result.ok) continue;
        expect(canConvert(value.type, type) && typeEquals(result.value.type, type)).toBe(true);
        expect(unwrap(convert(result.value, type))).toBe(result.value);
      }
    }),
    { ...seeded, numRuns: 1000 },
  );
});
