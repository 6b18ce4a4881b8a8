import { expect, test } from "vitest";
import { actionsOf, call, target, thing, World } from "../world.ts";
import { applied, expectSettled, hcl, moved, movesOf } from "./support.ts";

const withModule = (main, inner = thing("x")) => ({ "main.tf": main, "m/main.tf": inner });

test.for([
  ["a name", thing("a"), thing("b") + moved("S.a", "S.b"), ["a -> b"]],
  ["a chain, in any order", thing("a"), thing("c") + moved("S.b", "S.c") + moved("S.a", "S.b"), ["a -> c"]],
  ["count, implied", thing("a"), thing("a", "count = 1"), ["a -> a[0]"]],
  ["no count, implied", thing("a", "count = 1"), thing("a"), ["a[0] -> a"]],
  [
    "count to for_each",
    thing("a", "count = 2"),
    thing("a", "for_each = { p = 1, q = 1 }") + moved("S.a[0]", 'S.a["q"]') + moved("S.a[1]", 'S.a["p"]'),
    ["a[1] -> a[p]", "a[0] -> a[q]"],
  ],
  [
    "a block, and then one instance",
    thing("a", "count = 2"),
    thing("b", "count = 1") + thing("c") + moved("S.b[1]", "S.c") + moved("S.a", "S.b"),
    ["a[0] -> b[0]", "a[1] -> c"],
  ],
  ["into a module", thing("a"), call("m") + moved("S.a", "module.m.S.x"), ["a -> module.m.x"]],
  [
    "a call with its instances",
    call("a", "count = 1"),
    call("b", "count = 1") + moved("module.a", "module.b"),
    ["module.a[0].x -> module.b[0].x"],
  ],
  [
    "a call that gains count",
    call("a"),
    call("a", "count = 1") + moved("module.a", "module.a[0]"),
    ["module.a.x -> module.a[0].x"],
  ],
])("moving %s changes no object", async ([, before, after, moves]) => {
  const world = await applied(withModule(before));
  const { rounds, operations, problems } = await world.apply(withModule(after));
  expect([movesOf(rounds[0]), operations, problems]).toEqual([moves, [], []]);
  await expectSettled(world, withModule(after));
});

test("a module's own move holds in each instance, also while its caller moves it", async () => {
  const world = await applied(withModule(call("a", "count = 2")));
  const { plan } = await world.plan(
    withModule(call("b", "count = 2") + moved("module.a", "module.b"), thing("y") + moved("S.x", "S.y")),
  );
  expect(movesOf(plan)).toEqual(["module.a[0].x -> module.b[0].y", "module.a[1].x -> module.b[1].y"]);
});

test.for([
  [thing("a") + thing("b") + moved("S.a", "S.b"), /^error 7: Moved object still exists/],
  [thing("a", "count = 2") + moved("S.a[0]", "S.a[1]"), /Moved object still exists/],
  [call("a") + moved("module.a", "module.b"), /Moved object still exists/],
  [moved("S.a", "S.b") + moved("S.b", "S.a"), /Cyclic dependency in move statements/],
  [moved("S.a", "S.b") + moved("S.a", "S.c"), /^error 5: Ambiguous move statements/],
  [moved("S.a", "S.c") + moved("S.b", "S.c"), /^error 5: Ambiguous move statements/],
  [moved("S.a", "S.a"), /Redundant move statement/],
  [moved("data.sim_lookup.a", "S.a"), /Resource mode mismatch/],
])("mistake %#: $1", async ([main, message]) => {
  const { problems, actions } = await new World().plan(withModule(main));
  expect([problems, actions]).toEqual([[expect.stringMatching(message)], []]);
});

test("a move from a block that is still declared does not stop a destroy, or a target elsewhere", async () => {
  const main = thing("a") + thing("b") + thing("c") + moved("S.a", "S.b");
  const world = new World();
  expect((await world.plan(main, { mode: "destroy" })).problems).toEqual([]);
  expect((await world.plan(main, { targets: [target("sim_thing.c")] })).actions).toEqual(["create c"]);
});

test("a move onto an object warns, and what stays behind is deleted", async () => {
  const world = await applied(thing("a") + thing("b"));
  const { actions, problems } = await world.plan(thing("b") + moved("S.a", "S.b"));
  expect([actions, problems]).toEqual([["delete a"], [expect.stringMatching(/^warning.*cannot move to/)]]);
});

test("an object that moves to no block is deleted there", async () => {
  const { plan } = await (await applied(thing("a"))).plan(moved("S.a", "S.b"));
  expect([actionsOf(plan), plan.changes[0].reason]).toEqual([["delete b"], "delete_because_no_move_target"]);
});

test("a target must cover both ends of a move", async () => {
  const world = await applied(thing("a"));
  const plan = (...names) => world.plan(thing("b") + moved("S.a", "S.b"), { targets: names.map(target) });
  expect((await plan("sim_thing.b")).problems).toContainEqual(expect.stringContaining("-target='sim_thing.a'"));
  expect(movesOf((await plan("sim_thing.a", "sim_thing.b")).plan)).toEqual(["a -> b"]);
});

test("what depended on a moved object is still deleted before it", async () => {
  const world = await applied(thing("z") + thing("user", hcl("input = S.z.id")));
  const { rounds, operations } = await world.apply(moved("S.z", "S.a"), { parallelism: 1 });
  expect(rounds[0].priorState.object(target("sim_thing.user")).dependencies).toEqual(["sim_thing.a"]);
  expect(operations).toEqual(["delete user", "delete a"]);
});

test("the provider converts an object that moves to another type", async () => {
  const world = await applied(thing("a", 'name = "kept"'));
  const main = hcl('resource "sim_record" "a" { name = "kept" }') + moved("S.a", "sim_record.a");
  const { operations, problems } = await world.apply(main);
  expect([operations, problems, world.cloud.objects()[0].type]).toEqual([[], [], "sim_record"]);
  await expectSettled(world, main);
});

test("a provider that cannot convert an object stops the plan", async () => {
  const world = await applied(thing("a"));
  const { problems } = await world.apply('resource "terraform_data" "a" {}\n' + moved("S.a", "terraform_data.a"));
  expect([problems, world.addresses]).toEqual([[expect.stringMatching(/^error 2: /)], ["a"]]);
});
