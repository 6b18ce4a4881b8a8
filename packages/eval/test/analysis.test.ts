import {
  discardedAttributes,
  functionCallsOf,
  invariantSubexpressions,
  listReferences,
  typeConstraint,
} from "@swale/eval";
import { parseJsonExpression, textOf } from "@swale/syntax";
import { applyDefaults, formatType, fromPlain } from "@swale/values";
import { expect, test } from "vitest";
import { parse, show } from "./support.ts";

test.for([
  [`var.a[0].b + local.c[var.d].e`, ["var.a[0].b", "local.c", "var.d"]],
  [`[for k, v in v.all : [k, v.x, w] if k != z]`, ["v.all", "w", "z"]],
  [`{ a = 1, (b) = c[*].d[e] }`, ["b", "c", "e"]],
  [`convert(var.x, list(string))`, ["var.x"]],
])("%s refers to %j", ([source, names]) => expect(listReferences(source)).toEqual(names));

test("calls are listed, but not the constructors of a type", () => {
  const calls = functionCallsOf(parse(`[for x in a(b()) : convert(provider::p::f(x), list(string))]`));
  expect(calls.map(({ name }) => name)).toEqual(["a", "b", "convert", "provider::p::f"]);
});

test.for([
  [`merge(var.a, { b = 1 })`, true, [`merge(var.a, { b = 1 })`]],
  [`merge(var.a, { b = 1 })`, false, []],
  [`element(x.y[*].id, count.index)`, true, ["x.y[*].id"]],
  [`(var.on ? var.list : [])[count.index]`, true, ["(var.on ? var.list : [])"]],
  [`try(var.a[count.index], var.b + 1, [])`, true, []],
  [`[for x in keys(var.a) : index(sort(var.b), x)]`, false, ["sort(var.b)"]],
  [
    `[for x in keys(var.a) : index(sort(var.b), x)]`,
    true,
    [`[for x in keys(var.a) : index(sort(var.b), x)]`, "sort(var.b)"],
  ],
  [`[for x in var.a : [for y in upper(x) : [for x in var.b : x]]]`, false, ["[for x in var.b : x]"]],
  [`[uuid(), upper(file(lower("A")))]`, true, [`lower("A")`]],
])("the invariants of %s, when repeated is %s", ([source, repeated, expected]) => {
  const found = invariantSubexpressions(parse(source), { repeated, varies: ({ name }) => name === "count" });
  expect(found.map(({ range }) => textOf(range))).toEqual(expected);
});

test.for([
  ["list", "list(any)"],
  ["map(tuple([set(number), any]))", "map(tuple([set(number),any]))"],
  ["object({ b = optional(bool), a = string })", "object({a=string,b=optional(bool)})"],
  ["list(list)", "Invalid type specification"],
  [`"string"`, "Invalid quoted type constraints"],
  [`object({ a = optional(number, "x") })`, "Invalid default value for optional attribute"],
])("the type %s", ([source, expected]) => {
  const { type, diagnostics } = typeConstraint(parse(source));
  expect(diagnostics[0]?.summary ?? formatType(type)).toBe(expected);
});

test("a type in JSON keeps its defaults", () => {
  const { expression } = parseJsonExpression(`"list(object({ port = optional(number, 80) }))"`);
  expect(show(applyDefaults(fromPlain([{}]), typeConstraint(expression).defaults))).toBe("[{port = 80}]");
});

test("a discarded attribute is named, with the nearest one that is not set", () => {
  const { type } = typeConstraint(parse("map(list(object({ name = string, retention = optional(number) })))"));
  const warnings = discardedAttributes(
    parse(`{ a = [{ name = 1, names = 2 }], b = [for x in y : { retension = x }] }`),
    type,
  );
  expect(warnings.map(({ severity, subject, detail }) => [severity, textOf(subject), detail.split(". ")[1]])).toEqual([
    ["warning", "names", "Remove it, or add it to the type."],
    ["warning", "retension", `Did you mean "retention"?`],
  ]);
});
