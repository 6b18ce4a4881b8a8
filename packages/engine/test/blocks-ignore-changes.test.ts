import { MemoryStore } from "@swale/state";
import { expect, test } from "vitest";
import { plain, plan, source } from "./blocks-support.ts";

const ignoring = (body, list) => source(`${body};lifecycle { ignore_changes = ${list} }`);

test.for([
  ["[name]", 'name = "a";old = null', 'name = "b"', "name", "a"],
  ["all", "list { n = 1 }", "list { n = 2 }", "list", [{ n: 1 }]],
  ['[tags["a"]]', "tags = { a = 1, b = 1 }", "tags = { a = 2, b = 2 }", "tags", { a: "1", b: "2" }],
  ['[tags["a"]]', "tags = { b = 1 }", "tags = { a = 2, b = 2 }", "tags", { b: "2" }],
  ['[tags["a"]]', "tags = { a = 1, b = 1 }", "", "tags", { a: "1" }],
  ['[tags["a"]]', "", "", "tags", null],
  ["[list[0].n]", "list { n = 1 }", "list {;n = 2;note = 2;};list { n = 2 }", "list", [{ n: 1, note: "2" }, { n: 2 }]],
  ["[list[0].n]", "", "list { n = 2 }", "list", [{ n: 2 }]],
  ["[anything.a]", "anything = { a = 1, b = 1 }", "anything = { a = [], b = 2 }", "anything", { a: 1, b: 2 }],
  ['[anything["a"]]', "anything = { a = 1, b = 1 }", "anything = { a = 2, b = 2 }", "anything", { a: 1, b: 1 }],
])("ignoring %s from %j to %j", async ([list, before, after, name, expected]) => {
  const store = new MemoryStore();
  expect((await plan(ignoring(before, list), { store, apply: true })).problems).toEqual([]);
  const result = await plan(ignoring(after, list), { store });
  expect(result.problems).toEqual([]);
  expect(plain(result.after.entries.get(name))).toEqual(expected);
});

test.for([
  ["[nmae]", /^error.*mean "name"/],
  ["[serial]", /^warning.*provider alone decides/],
  ["[tags.a]", /^warning.*Write \["a"\]/],
])("%s is reported", async ([list, pattern]) => {
  expect((await plan(ignoring("", list))).problems).toEqual([expect.stringMatching(pattern)]);
});
