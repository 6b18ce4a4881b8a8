import { attributesAlong, defineBlock, emptyValue, impliedType, nullWriteOnly } from "@swale/provider";
import { sensitivePaths, writeOnlyPaths } from "@swale/provider";
import { attributeStep, deepMarks, EPHEMERAL, formatPath, indexStep, markPaths, types } from "@swale/values";
import { expect, test } from "vitest";
import { holding, NESTS, objectOf, part, plain, UNKNOWN } from "./support.ts";

const loose = defineBlock({ attributes: { any: { type: types.dynamic, optional: true } } });
const guarded = defineBlock({
  attributes: {
    secret: { type: types.string, optional: true, sensitive: true },
    wo: { type: types.string, optional: true, writeOnly: true },
  },
});

test.for([
  { nesting: "single", block: part, type: "object", empty: "null" },
  { nesting: "group", block: part, type: "object", empty: "object" },
  { nesting: "list", block: part, type: "list", empty: "list" },
  { nesting: "set", block: part, type: "set", empty: "set" },
  { nesting: "map", block: part, type: "map", empty: "map" },
  { nesting: "list", block: loose, type: "dynamic", empty: "tuple" },
  { nesting: "map", block: loose, type: "dynamic", empty: "object" },
])("a $nesting of blocks has type $type, and none of them is $empty", ({ nesting, block, type, empty }) => {
  const schema = holding("block", nesting, {}, block);
  expect(impliedType(schema).attributes.get("x").kind).toBe(type);
  expect(emptyValue(schema).entries.get("x").kind).toBe(empty);
  expect(impliedType(schema)).toBe(impliedType(schema));
});

test.for(NESTS)("flags are found in a $nesting $form", ({ form, nesting, around }) => {
  const schema = holding(form, nesting, {}, guarded);
  const object = objectOf(schema, around({ secret: "s", wo: "w" }));
  const inside = (name) => (nesting === "set" ? ".x" : `.x${{ list: "[0]", map: '["k"]' }[nesting] ?? ""}.${name}`);
  expect(sensitivePaths(schema, object).map(formatPath)).toEqual([inside("secret")]);
  expect(writeOnlyPaths(schema, object).map(formatPath)).toEqual([inside("wo")]);
  expect(plain(nullWriteOnly(schema, object))).toEqual(around({ secret: "s" }));
  expect(sensitivePaths(schema, objectOf(schema, { x: UNKNOWN }))).toEqual([]);
});

test("a null attribute is still sensitive, and a nulled one no longer ephemeral", () => {
  expect(sensitivePaths(guarded, emptyValue(guarded)).map(formatPath)).toEqual([".secret"]);
  const marked = markPaths(objectOf(guarded, { wo: "w" }), [[attributeStep("wo")]], EPHEMERAL);
  expect(deepMarks(nullWriteOnly(guarded, marked))).toBe(0);
});

test("a map's key is not taken for an attribute's name", () => {
  const schema = holding("attribute", "map", {}, guarded);
  const along = attributesAlong(schema, [attributeStep("x"), indexStep("secret"), attributeStep("wo")]);
  expect(along).toEqual([schema.attributes.get("x"), guarded.attributes.get("wo")]);
});
