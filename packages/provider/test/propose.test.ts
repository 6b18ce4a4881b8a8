import { checkCompatible, checkPlan, defineBlock, plannedDataObject, proposedNew } from "@swale/provider";
import { identical, types } from "@swale/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { holding, NESTS, objectOf, part, plain, UNKNOWN } from "./support.ts";

const propose = (schema, prior, config) =>
  plain(proposedNew(schema, objectOf(schema, prior), objectOf(schema, config)));

test.for([
  { prior: null, config: { key: "a" }, expected: { key: "a" } },
  { prior: { key: "a", id: "1", size: 2 }, config: {}, expected: { id: "1", size: 2 } },
  { prior: { id: "1", size: 2 }, config: { size: 3 }, expected: { id: "1", size: 3 } },
  { prior: { id: "1", size: 2 }, config: { size: UNKNOWN }, expected: { id: "1", size: "?" } },
])("attributes: $expected", ({ prior, config, expected }) => {
  expect(propose(part, prior, config)).toEqual(expected);
});

test.for(NESTS)("a $nesting $form keeps what was computed, and stays unknown", ({ schema, around }) => {
  const prior = around({ key: "a", id: "1" });
  expect(propose(schema, prior, around({ key: "a" }))).toEqual(prior);
  expect(propose(schema, prior, { x: UNKNOWN })).toEqual({ x: "?" });
  expect(propose(schema, prior, {})).toEqual(
    schema.blocks.get("x")?.nesting === "group" ? { x: { id: "1" } } : plain(objectOf(schema, {})),
  );
});

const a1 = { key: "a", id: "1" };
const b2 = { key: "b", id: "2" };

test.for([
  {
    nesting: "list",
    prior: [a1],
    config: [{ key: "b" }, { key: "a" }],
    expected: [{ key: "b", id: "1" }, { key: "a" }],
  },
  {
    nesting: "map",
    prior: { p: a1 },
    config: { p: { key: "b" }, q: {} },
    expected: { p: { key: "b", id: "1" }, q: {} },
  },
  { nesting: "set", prior: [a1, b2], config: [{ key: "b" }, { key: "c" }], expected: [b2, { key: "c" }] },
  { nesting: "set", prior: [{ ...a1, size: 1 }], config: [{ key: "a", size: 2 }], expected: [{ key: "a", size: 2 }] },
  { nesting: "set", prior: [a1], config: [{ key: UNKNOWN }], expected: [{ key: "?" }] },
  // One prior member serves one configured member.
  {
    nesting: "set",
    prior: [{ ...a1, size: 1 }],
    config: [{ key: "a", size: 1 }, { key: "a" }],
    expected: [{ ...a1, size: 1 }, { key: "a" }],
  },
])("a $nesting pairs its objects: $expected", ({ nesting, prior, config, expected }) => {
  for (const form of ["block", "attribute"]) {
    expect(propose(holding(form, nesting), { x: prior }, { x: config })).toEqual({ x: expected });
  }
});

test("a member of a set is known again through a list inside it, but not through a set", () => {
  const through = (nesting) =>
    propose(
      holding("block", "set", {}, holding("block", nesting)),
      { x: [{ x: [a1] }] },
      { x: [{ x: [{ key: "a" }] }] },
    );
  expect(through("list")).toEqual({ x: [{ x: [a1] }] });
  expect(through("set")).toEqual({ x: [{ x: [{ key: "a" }] }] });
});

test("an optional and computed nested attribute is removed only if the user had written it", () => {
  const schema = holding("attribute", "single", { computed: true });
  expect(propose(schema, { x: { id: "1" } }, {})).toEqual({ x: { id: "1" } });
  expect(propose(schema, { x: a1 }, {})).toEqual({});
});

test("blocks with a dynamic attribute pair up as a tuple", () => {
  const loose = defineBlock({
    attributes: { any: { type: types.dynamic, optional: true }, id: part.attributes.get("id") },
  });
  const result = propose(
    holding("block", "list", {}, loose),
    { x: [{ any: 1, id: "1" }] },
    { x: [{ any: "s" }, { any: [] }] },
  );
  expect(result).toEqual({ x: [{ any: "s", id: "1" }, { any: [] }] });
});

test.for(NESTS)("a read that is put off, with a $nesting $form", ({ schema, nesting, around }) => {
  const inner = nesting === "set" || nesting === "map" ? { size: 1 } : { size: 1, id: "?" };
  expect(plain(plannedDataObject(schema, objectOf(schema, around({ size: 1 }))))).toEqual(around(inner));
});

test("a proposal is a lawful plan, and proposing again changes nothing", () => {
  const written = fc.record({ key: fc.constantFrom("a", "b", null), size: fc.constantFrom(1, 2, null) });
  const stored = fc.record({
    key: fc.constantFrom("a", "b", null),
    size: fc.constantFrom(1, 2),
    id: fc.constantFrom("1", "2"),
  });
  const many = (nesting, item) =>
    nesting === "map"
      ? fc.dictionary(fc.constantFrom("p", "q"), item)
      : /list|set/.test(nesting)
        ? fc.array(item, { maxLength: 3 })
        : item;
  for (const { schema, nesting } of NESTS) {
    const property = fc.property(many(nesting, stored), many(nesting, written), (before, now) => {
      const [prior, config] = [objectOf(schema, { x: before }), objectOf(schema, { x: now })];
      const proposed = proposedNew(schema, prior, config);
      // Two members of a set can become one.
      fc.pre(proposed.size === config.size);
      expect(checkPlan(schema, prior, config, proposed)).toEqual([]);
      if (nesting === "set") return;
      expect(identical(proposedNew(schema, proposed, config), proposed)).toBe(true);
      if (nesting !== "map") expect(checkCompatible(schema, plannedDataObject(schema, config), proposed)).toEqual([]);
    });
    fc.assert(property, { seed: 7, numRuns: 60 });
  }
});
