import { checkCompatible, checkPlan, defineBlock, normalizeLegacyObject } from "@swale/provider";
import { SENSITIVE, types, values, withMarks } from "@swale/values";
import { describe, expect, test } from "vitest";
import { holding, NESTS, objectOf, part, plain, shown, UNKNOWN } from "./support.ts";

const matching = (pattern) => (pattern ? [expect.stringMatching(pattern)] : []);

describe("checkPlan", () => {
  const check = (schema, ...objects) => shown(checkPlan(schema, ...objects.map((data) => objectOf(schema, data))));

  test.for([
    { config: { key: "a" }, planned: { key: "a", id: UNKNOWN, size: 1 } },
    { config: { key: "A" }, planned: { key: "a" }, prior: { key: "a" } },
    { config: { key: UNKNOWN }, planned: { key: UNKNOWN } },
    { config: null, planned: null },
    { config: { key: "a" }, planned: { key: "b" }, error: /^.key: .*does not match config value$/ },
    { config: { size: 1 }, planned: { size: UNKNOWN }, prior: { size: 2 }, error: /^.size: .*nor prior value/ },
    { config: { key: UNKNOWN }, planned: { key: "a" }, error: /^.key/ },
    { config: {}, planned: { key: "a" }, prior: { key: "a" }, error: /^.key: planned a string for a non-computed/ },
    { config: {}, planned: null, error: /planned for absence/ },
    { config: null, planned: {}, error: /planned for existence/ },
  ])("row %#", ({ prior = null, config, planned, error }) => {
    expect(check(part, prior, config, planned)).toEqual(matching(error));
  });

  test.for(NESTS)("in a $nesting $form", ({ schema, nesting, around }) => {
    const config = around({ key: "a" });
    expect(check(schema, null, config, around({ key: "a", id: UNKNOWN }))).toEqual([]);
    expect(check(schema, null, config, around({ key: "b" }))).toEqual(matching(nesting !== "set" && /^.x.*\.key: /));
    expect(check(schema, null, config, { x: UNKNOWN })).toHaveLength(1);
    expect(check(schema, null, config, { x: null })).toHaveLength(1);
    expect(check(schema, null, { x: UNKNOWN }, { x: UNKNOWN })).toEqual([]);
  });

  test.for([
    { form: "block", nesting: "list", config: [{}], planned: [{}, {}], error: /count in plan \(2\).*config \(1\)/ },
    { form: "block", nesting: "list", config: [{}], planned: [UNKNOWN], error: /must not be unknown/ },
    { form: "block", nesting: "list", config: UNKNOWN, planned: [], error: /unknown dynamic block/ },
    { form: "block", nesting: "map", config: { p: {} }, planned: { q: {} }, error: /"q".*not present in config/ },
    { form: "block", nesting: "set", config: [{}], planned: [] },
    { form: "attribute", nesting: "set", config: [{}], planned: [], error: /count in plan/ },
    {
      form: "attribute",
      nesting: "set",
      config: [{ key: "a" }, { key: "b" }],
      planned: [{ id: UNKNOWN }, { id: UNKNOWN }],
    },
  ])("the objects of a $nesting $form (%#)", ({ form, nesting, config, planned, error }) => {
    expect(check(holding(form, nesting), null, { x: config }, { x: planned })).toEqual(matching(error));
  });

  test("a write-only attribute is planned as null", () => {
    const schema = defineBlock({ attributes: { wo: { type: types.string, optional: true, writeOnly: true } } });
    expect(check(schema, null, { wo: "w" }, {})).toEqual([]);
    expect(check(schema, null, { wo: "w" }, { wo: "w" })).toEqual(matching(/write-only/));
  });

  test("the keys of a sensitive map stay hidden", () => {
    const schema = holding("attribute", "map", { sensitive: true });
    expect(check(schema, null, { x: { p: {} } }, { x: { hunter2: {} } })).toEqual([
      ".x: inconsistent values for sensitive attribute",
    ]);
  });
});

describe("checkCompatible", () => {
  const check = (schema, ...objects) =>
    shown(checkCompatible(schema, ...objects.map((data) => objectOf(schema, data))));
  const { string, dynamic, list, set, map } = types;

  test.for([
    { type: string, planned: UNKNOWN, actual: null },
    { type: string, planned: values.unknown(string, { prefix: "a" }), actual: "ab" },
    { type: string, planned: values.unknown(string, { prefix: "a" }), actual: "hunter2", error: /ruled out/ },
    { type: string, planned: values.unknown(string, { notNull: true }), actual: null, error: /ruled out/ },
    { type: string, planned: values.unknown(string, { notEmpty: true }), actual: "", error: /ruled out/ },
    { type: string, planned: "a", actual: "hunter2", error: /^.x: was a string, but now a different string$/ },
    { type: string, planned: "a", actual: UNKNOWN, error: /but now unknown/ },
    { type: map(string), planned: null, actual: {}, error: /was null, but now an empty map/ },
    { type: map(string), planned: { a: "1" }, actual: {}, error: /^.x\["a"\]: element has vanished/ },
    { type: map(string), planned: {}, actual: { a: "1" }, error: /has appeared/ },
    {
      type: map(string),
      planned: withMarks(values.map(string, []), SENSITIVE),
      actual: { a: "1" },
      error: /^.x: inconsistent/,
    },
    { type: list(string), planned: ["a", UNKNOWN], actual: ["a", "b"] },
    { type: list(string), planned: ["a", UNKNOWN], actual: ["a"], error: /length changed from 2 to 1/ },
    { type: set(string), planned: ["a", UNKNOWN], actual: ["a"] },
    { type: set(string), planned: ["a", UNKNOWN], actual: ["b", "c"], error: /planned set element/ },
    { type: set(string), planned: [UNKNOWN], actual: ["a", "b"], error: /length changed/ },
    { type: dynamic, planned: [UNKNOWN], actual: [{ a: 1 }] },
    { type: dynamic, planned: values.unknown(string), actual: 1, error: /wrong final value type/ },
  ])("row %#", ({ type, planned, actual, error }) => {
    const schema = defineBlock({ attributes: { x: { type, optional: true } } });
    expect(check(schema, { x: planned }, { x: actual })).toEqual(matching(error));
  });

  test.for(NESTS)("in a $nesting $form", ({ schema, around }) => {
    const planned = around({ key: "a", id: UNKNOWN });
    expect(check(schema, planned, around({ key: "a", id: "1" }))).toEqual([]);
    expect(check(schema, planned, around({ key: "b", id: "1" }))).toEqual(matching(/^.x/));
    expect(check(schema, { x: UNKNOWN }, around({ key: "b" }))).toEqual([]);
    expect(check(schema, { x: UNKNOWN }, {})).toEqual([]);
  });

  test("an object neither appears nor vanishes", () => {
    expect(check(part, {}, null)).toEqual([": root object was present, but now absent"]);
    expect(check(holding("block", "single"), {}, { x: {} })).toEqual([".x: was absent, but now present"]);
  });

  test("each member of a large set finds its partner", () => {
    const members = (id) => ({ x: Array.from({ length: 5000 }, (_, index) => ({ key: `k${index}`, id })) });
    expect(check(holding("block", "set"), members(UNKNOWN), members("1"))).toEqual([]);
  });
});

const stub = { id: "?", key: "?", size: "?" };

test.for([
  { nesting: "list", given: null, expected: [] },
  { nesting: "set", given: null, expected: [] },
  { nesting: "group", given: null, expected: {} },
  { nesting: "single", given: null, expected: undefined },
  { nesting: "list", given: UNKNOWN, expected: [stub] },
  { nesting: "set", given: UNKNOWN, expected: [stub] },
  { nesting: "single", given: UNKNOWN, expected: stub },
  { nesting: "map", given: UNKNOWN, expected: "?" },
])("a legacy $nesting of blocks is mended to $expected, at any depth", ({ nesting, given, expected }) => {
  const schema = holding("block", "list", {}, holding("block", nesting));
  expect(plain(normalizeLegacyObject(schema, objectOf(schema, { x: [{ x: given }] })))).toEqual({
    x: [{ x: expected }],
  });
});
