import { lastingWarnings } from "@swale/engine";
import { expect, test } from "vitest";
import { call, output, thing, World } from "../world.ts";
import { applied, condition, hcl, lifecycle, statusesOf } from "./support.ts";

const check = (test, ...lines) => hcl(`check "c" {;${lines.join(";")};${condition("assert", test)}}`);
const guarded = (input, kind, test) => thing("a", `input = ${input}`, lifecycle(condition(kind, test)));
const results = (world) => statusesOf(world.store.state.checkResults);

test("a postcondition that fails in apply keeps its object, and stops what waits for it", async () => {
  const main = guarded(1, "postcondition", "self.output == 2") + thing("b", hcl("input = S.a.id"));
  const world = new World();
  const { rounds, problems } = await world.apply(main);
  expect(problems).toEqual([expect.stringMatching(/^error 5: Resource postcondition failed: No\./)]);
  expect([statusesOf(rounds[0].checks), results(world)]).toEqual([{ a: "unknown" }, { a: "fail" }]);
  expect([world.addresses, world.object("sim_thing.a").tainted]).toEqual([["a"], false]);
  expect((await world.plan(main)).plan.errored).toBe(true);
});

test("a precondition that only apply can judge stops the object from being made", async () => {
  const world = new World();
  await world.apply(thing("b", "input = 1") + guarded(1, "precondition", "S.b.output == 2"));
  expect([world.addresses, results(world)]).toEqual([["b"], { a: "fail" }]);
});

test.for([
  ["refresh-only", [expect.stringMatching(/^warning.*postcondition failed/)], { a: "fail" }],
  ["destroy", [], { a: "unknown" }],
])("a false condition does not stop %s", async ([mode, problems, statuses]) => {
  const world = await applied(thing("a", "input = 1"));
  expect(await world.apply(guarded(1, "postcondition", "self.output == 2"), { mode })).toMatchObject({ problems });
  expect(results(world)).toEqual(statuses);
});

test("each instance has a result, and a block without instances passes", async () => {
  const inner = 'variable "n" {}\n' + check("var.n == 0") + output("o", "1", condition("precondition", "var.n < 2"));
  const main = call("m", "count = 2", "n = count.index") + call("none", "count = 0", "n = 0");
  const world = new World();
  await world.apply({ "main.tf": main, "m/main.tf": inner });
  expect(results(world)).toEqual({
    "module.m.check.c": "fail",
    "module.m.output.o": "pass",
    "module.none.check.c": "pass",
    "module.none.output.o": "pass",
  });
  expect(world.store.state.checkResults[0].objects).toEqual([
    { address: "module.m[0].check.c", status: "pass", failureMessages: [] },
    { address: "module.m[1].check.c", status: "fail", failureMessages: ["No."] },
  ]);
});

test("a check reads its data source again after every change, so what the plan found does not last", async () => {
  const main = thing("a", 'name = "a"') + check('data.sim_lookup.d.id != ""', 'data "sim_lookup" "d" { name = "a" }');
  const world = new World();
  const { plan, diagnostics } = await world.with(main, (engine) => engine.plan(world.store.state));
  expect(diagnostics).toMatchObject([{ severity: "warning", summary: "Object not found" }]);
  expect([statusesOf(plan.checks), lastingWarnings(plan, diagnostics)]).toEqual([{ "check.c": "fail" }, []]);
  const { operations, diagnostics: later } = await world.apply(main);
  expect([operations, later, results(world)]).toEqual([
    ["create a", "read data.sim_lookup.d"],
    [],
    { "check.c": "pass" },
  ]);
});

test("a refresh takes what is gone out of the outputs, and leaves those that wait for something new", async () => {
  const main = (count) =>
    thing("a", 'name = "a"') +
    thing("b", `count = ${count}`) +
    hcl("locals { id = S.a.id }") +
    output("a", "local.id") +
    output("b", "sim_thing.b[*].name");
  const world = await applied(main(1));
  world.cloud.remove("a");
  await world.apply(main(2), { mode: "refresh-only" });
  expect([world.output("a"), world.output("b")]).toEqual([undefined, ["unnamed"]]);
});

test("the attributes that a change reads are relevant, through named values", async () => {
  const main = (input) =>
    thing("a", "count = 1", 'tags = { k = "v" }') +
    thing("unread") +
    hcl('locals { tag = S.a[0].tags["k"] }') +
    thing("b", `input = [local.tag, ${input}]`);
  const world = await applied(main(1));
  expect((await world.plan(main(1))).plan.relevantAttributes).toEqual([]);
  expect((await world.plan(main(2))).plan.relevantAttributes).toMatchObject([
    { address: { name: "a", key: 0 }, path: [{ name: "tags" }, { key: { value: "k" } }] },
  ]);
});

test("an instance whose key reads like a splat has its result", async () => {
  const rule = lifecycle(condition("precondition", 'each.key != ""'));
  const world = await applied(thing("a", 'for_each = toset(["x[*]"])', rule));
  expect(world.store.state.checkResults[0].objects).toMatchObject([{ address: 'sim_thing.a["x[*]"]', status: "pass" }]);
});
