import { attributeStep, formatPath, indexStep, markedPaths, SENSITIVE } from "@swale/values";
import { expect, test } from "vitest";
import { plain, plan, source } from "./blocks-support.ts";

const dynamic = (type, collection, content, more = "") =>
  `dynamic "${type}" {;for_each = ${collection};${more}content {;${content};};};`;
const LATER = "terraform_data.later.output";

test.for([
  ["name", "name = 5", "5"],
  ["one", 'one { n = "1" }', { n: 1 }],
  ["one", "", null],
  ["group", "", {}],
  ["list", "list { n = 2 };list { n = 1 }", [{ n: 2 }, { n: 1 }]],
  ["set", "set { n = 1 };set { n = 1 }", [{ n: 1 }]],
  ["map", 'map "a" { n = 1 }', { a: { n: 1 } }],
  ["mixed", "mixed { value = 1 };mixed { value = [true] }", [{ value: 1 }, { value: [true] }]],
  ["nested", "nested = [{ n = 1 }]", [{ n: 1 }]],
  ["ingress", "ingress { port = 80 }", [{ port: 80 }]],
  ["ingress", "ingress = []", []],
  ["ingress", dynamic("ingress", "[]", "port = 1"), null],
  ["ingress", dynamic("ingress", "[80]", "port = ingress.value"), [{ port: 80 }]],
  [
    "list",
    `list { n = 0 };${dynamic("list", "{ a = 1 }", "n = list.value;note = list.key")}list { n = 2 }`,
    [{ n: 0 }, { n: 1, note: "a" }, { n: 2 }],
  ],
  ["list", dynamic("list", "toset([7])", "n = it.key", "iterator = it;"), [{ n: 7 }]],
  ["map", dynamic("map", '["a"]', "n = map.key", "labels = [map.value];"), { a: { n: 0 } }],
  [
    "outer",
    dynamic("outer", "[[1]]", dynamic("list", "outer.value", "n = outer.key + list.value")),
    [{ list: [{ n: 1 }] }],
  ],
  ["list", `list { n = 0 };${dynamic("list", LATER, "n = list.value")}`, "?"],
  ["list", dynamic("list", LATER, "n = [][0]"), "?"],
  ["list", dynamic("list", `[${LATER}[0]]`, "n = list.value"), [{ n: "?" }]],
])("%s from %s", async ([name, body, expected]) => {
  const { after, problems } = await plan(source(body));
  expect(problems).toEqual([]);
  expect(plain(after.entries.get(name))).toEqual(expected);
});

test("nested and dynamic blocks are read from JSON", async () => {
  const x = {
    map: { a: { n: 1 } },
    dynamic: { list: { for_each: [4], iterator: "it", content: { n: "${it.value + local.one}" } } },
  };
  const { after } = await plan(JSON.stringify({ locals: { one: 1 }, resource: { echo_thing: { x } } }), {
    name: "main.tf.json",
  });
  expect(plain(after)).toMatchObject({ map: { a: { n: 1 } }, list: [{ n: 5 }] });
});

test("a sensitive collection marks the arguments that it generates", async () => {
  const { after } = await plan(source(dynamic("list", "sensitive([1])", "n = 5")));
  expect(markedPaths(after, SENSITIVE).map(formatPath)).toEqual([".list[0].n"]);
});

test.for([
  ["nmae = 1", /^error 2: Unsupported argument.*mean "name"/],
  ["name = []", /^error 2: Incorrect attribute value type.*string/],
  ['serial = "1"', /^error 2: .*read-only/],
  ["one {}", /^error 2: Missing required argument.*"n"/],
  ["one { n = null }", /it is null/],
  ["one { n = 1 };one { n = 2 }", /^error 3: Too many one blocks/],
  ["outer {}", /Insufficient list blocks/],
  ['map "a" { n = 1 };map "a" { n = 1 }', /^error 3: Duplicate map block/],
  ["nested = [{}]", /"n"/],
  ["ingress = [];ingress {}", /both as an argument and as a block/],
  [dynamic("list", "[1, 2, 3, 4]", "n = 1"), /Too many list blocks/],
  [dynamic("list", "[1, 2]", "n = 1;nope = 1"), /^error 6: Unsupported argument/],
  [dynamic("list", LATER, "n = 1;nope = 1"), /^error 6: Unsupported argument/],
  [dynamic("list", "[]", "n = 1;nope = 1"), /^warning 6: Unsupported argument/],
  [dynamic("list", "null", "n = 1"), /^error 3: Invalid dynamic for_each value/],
  [dynamic("lsit", "[]", "n = 1"), /mean "list"/],
  [dynamic("map", "[1]", "n = 1", 'labels = [sensitive("a")];'), /Invalid dynamic block label/],
  ['dynamic "list" { for_each = [] }', /Missing dynamic content/],
  [dynamic("set", 'split(" ", format("%100000s", ""))', "n = 1"), /at most 100000 blocks/],
])("%s is reported", async ([body, pattern]) => {
  const { problems } = await plan(source(body));
  expect(problems.filter((each) => pattern.test(each))).toHaveLength(1);
});

test("the keys of a sensitive value stay out of a type error", async () => {
  const { problems } = await plan(source('tags = sensitive({ (upper("key")) = [] })'));
  expect(problems).toEqual([expect.stringMatching(/must be of type map\(string\)\.$/)]);
});

test.for([
  [["name"], 2],
  [["tags", indexStep("b")], 5],
  [["list", indexStep(1), "n"], 9],
  [["list", indexStep(1), "note"], 8],
  [["anything"], 1],
])("a provider's complaint %# points at its line", async ([steps, line]) => {
  const path = steps.map((step) => (typeof step === "string" ? attributeStep(step) : step));
  const complaints = [{ severity: "error", summary: "No", detail: "", path }];
  const { problems } = await plan(source("name = 1;tags = {;a = 1;b = 2;};list { n = 1 };list {;n = 2;}"), {
    complaints,
  });
  expect(problems).toEqual([`error ${String(line)}: No: `]);
});

test.for([
  ["try(echo_thing.x[0].nmae, 1)", [/^error.*mean "name"/]],
  ["echo_thing.x[0].set[0]", [/^error.*no keys/]],
  ["echo_thing.x[0].list.n", [/^error.*Pick an element/]],
  ["echo_thing.x[*].old", [/^warning.*"old" is deprecated/]],
  ["try(echo_thing.x[*].nope, echo_thing.x[0].anything.at.all, 1)", []],
])("the steps of %s are checked", async ([expression, patterns]) => {
  const { problems } = await plan(source("count = 1", `output "o" { value = ${String(expression)} }`));
  expect(problems).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
});
