import { expect, test } from "vitest";
import { block, holds, PLAN, run, suite } from "./suite.ts";

const rule = (kind, condition) => block(kind, `condition = ${condition}`, 'error_message = "No."');
const MAIN = [
  block('variable "n"', "type = number", "default = 1", rule("validation", "var.n < 10")),
  block('variable "word"', 'default = "one"'),
  block("locals", "double = var.n * 2", "unique = uuid()"),
  block(
    'resource "sim_thing" "a"',
    "count = var.n",
    'name = "a${count.index}"',
    "input = var.word",
    block("lifecycle", rule("postcondition", 'self.output != "late"')),
  ),
  block('resource "terraform_data" "b"', "input = local.unique"),
  block('output "id"', "value = sim_thing.a[0].id", rule("precondition", "var.n != 5")),
  block('output "n"', "value = var.n"),
  block('check "c"', rule("assert", "var.n != 6")),
].join("");
const set = (...lines) => block("variables", ...lines);
const options = (...lines) => block("plan_options", ...lines);
const AFTER = run("after", PLAN);

test.for([
  { tests: run("a", PLAN, holds("local.double == 2 && length(sim_thing.a) == 1")), statuses: "pass" },
  { tests: run("a", holds("local.unique == terraform_data.b.output")), statuses: "pass" },
  { tests: run("a") + run("b", holds("output.id == run.a.id")), statuses: "pass pass" },
  { tests: run("a") + run("b", 'state_key = "b"', holds("output.id != run.a.id")), statuses: "pass pass" },
  {
    tests: run("a") + run("b", options("replace = [sim_thing.a[0]]"), holds("output.id != run.a.id")),
    statuses: "pass pass",
  },
  {
    tests: run("a") + run("b", set("n = 3"), options("mode = refresh-only"), holds("length(sim_thing.a) == 1")),
    statuses: "pass pass",
  },
  {
    tests: set("n = 2") + run("a", PLAN) + run("b", PLAN, set("n = run.a.n + var.n"), holds("output.n == 4")),
    statuses: "pass pass",
  },
  { tests: set("n = length(var.word)") + run("a", PLAN, holds("output.n == 3")), statuses: "pass" },
  { tests: run("a", holds("output.n == 2")) + AFTER, statuses: "fail pass", problems: ["Test assertion failed"] },
  {
    tests: run("a", PLAN, holds('output.id != ""')) + AFTER,
    statuses: "error skip",
    problems: ["Unknown condition value"],
  },
  { tests: run("a", PLAN, holds("var.n / 0 == 1")), statuses: "fail", problems: ["Test assertion failed"] },
  { tests: run("a", holds("output.m == 1")), statuses: "error", problems: ["Reference to undeclared output value"] },
  {
    tests: run("a", set("n = run.after.n")) + AFTER,
    statuses: "error skip",
    problems: ["Reference to unavailable run block"],
  },
  {
    tests: run("a", PLAN) + run("b", set("word = run.a.id")),
    statuses: "pass error",
    problems: ["Reference to unknown value"],
  },
  { tests: set("n = var.x", "x = var.n") + run("a"), statuses: "error", problems: ["Cycle in test variables"] },
  { tests: run("a", PLAN, set("m = 1")), statuses: "pass", problems: ["Value for undeclared variable"] },
  { tests: run("a", PLAN, set("n = 10"), "expect_failures = [var.n]"), statuses: "pass" },
  { tests: run("a", PLAN, set("n = 5"), "expect_failures = [output.id]"), statuses: "pass" },
  { tests: run("a", set("n = 6"), "expect_failures = [check.c]"), statuses: "pass" },
  { tests: run("a", set('word = "late"'), "expect_failures = [sim_thing.a]"), statuses: "pass" },
  { tests: run("a", set("n = 6")), statuses: "error", problems: ["Check block assertion failed"] },
  { tests: run("a", PLAN, "expect_failures = [var.n]"), statuses: "error", problems: ["Missing expected failure"] },
  {
    tests: run("a", set("n = 10"), "expect_failures = [var.n]"),
    statuses: "error",
    problems: ["Expected failure while planning", "Invalid value for variable"],
  },
])("$tests", async ({ tests, statuses, problems = [] }) => {
  const result = await suite(MAIN, tests);
  expect(result).toMatchObject({ statuses, problems, left: [] });
  expect(result.cloud.objects()).toEqual([]);
});

test("a run's variables win over the file's, those over flags, and those over the test directory's files", async () => {
  const names = ["a", "b", "c", "d"];
  const main = names.map((name) => `variable "${name}" {};`).join("");
  const tests =
    set('a = "file"', 'b = "file"') +
    run("a", set('a = "run"'), holds('"${var.a} ${var.b} ${var.c} ${var.d}" == "run file flag folder"'));
  const result = await suite(main, tests, {
    name: "tests/a.tftest.hcl",
    files: { "terraform.tfvars": 'd = "root"', "tests/x.auto.tfvars": 'c = "folder";d = "folder"' },
    flags: ["a", "b", "c"].map((name) => ({ kind: "var", text: `${name}=flag` })),
  });
  expect(result.statuses).toBe("pass");
});

test("a helper has one state, however its folder is spelt", async () => {
  const helper = (source) => block("module", `source = "${source}"`);
  const tests =
    run("a", helper("./m")) +
    run("b", holds("output.id != run.a.id")) +
    run("c", helper("./m/"), holds("output.id == run.a.id"));
  expect((await suite(MAIN, tests, { files: { "m/main.tf": MAIN } })).statuses).toBe("pass pass pass");
});

test("a file's provider takes the place of the module's, and may read an earlier run", async () => {
  const main = `provider "sim" { region = "own" };${MAIN}`;
  const tests = 'provider "sim" { region = run.a.region };' + run("a", block("module", 'source = "./m"')) + run("b");
  const { cloud } = await suite(main, tests, { files: { "m/main.tf": 'output "region" { value = "north" }' } });
  expect(cloud.log.filter(({ action }) => action).map(({ region }) => region)).toEqual(["north", "north"]);
});

test("a run applies deferred blocks in further rounds", async () => {
  const main =
    'resource "sim_thing" "a" { name = "a" };' +
    block('resource "sim_thing" "b"', "for_each = toset([sim_thing.a.id])", 'name = "b"');
  const tests =
    run("a", PLAN, holds('sim_thing.a.name == "a"')) + run("b", holds("keys(sim_thing.b) == [sim_thing.a.id]"));
  const { statuses, changes } = await suite(main, tests);
  expect(statuses).toBe("pass pass");
  expect(changes).toEqual(["create a", "create b", "delete b", "delete a"]);
});

test("a plan cannot pass a check that it leaves open, but an apply decides it", async () => {
  const main = 'resource "sim_thing" "a" { name = "a" };' + block('check "c"', rule("assert", 'sim_thing.a.id != "x"'));
  expect(await suite(main, run("a", PLAN, "expect_failures = [check.c]") + run("b"))).toMatchObject({
    statuses: "pass pass",
    problems: [],
  });
  expect((await suite(main, run("a", PLAN))).problems).toEqual(["Check block assertion known after apply"]);
});
