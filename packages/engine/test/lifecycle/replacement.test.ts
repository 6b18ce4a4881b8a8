import { expect, test } from "vitest";
import { call, target, thing, World } from "../world.ts";
import { applied, expectSettled, farewell, FIRST, hcl, lifecycle, moved, removed } from "./support.ts";

const USES_A = hcl("input = S.a.id");
const FOLLOWS_A = hcl("replace_on = S.a.id");
const a = (...lines) => thing("a", ...lines);
const b = (...lines) => thing("b", ...lines);

test.for([
  ["both replaced", a() + b(FOLLOWS_A), a("replace_on = 1") + b(FOLLOWS_A), "delete b, delete a, create a, create b"],
  ["the dependency replaced", a() + b(USES_A), a("replace_on = 1") + b(USES_A), "delete a, create a, update b"],
  ["the dependent deleted", a() + b(USES_A), a("input = 1"), "delete b, update a"],
  ["the dependency deleted", a() + b(USES_A), b(), "delete a, update b"],
  [
    "both replaced, the dependency created first",
    a(FIRST) + b(FOLLOWS_A),
    a("replace_on = 1", FIRST) + b(FOLLOWS_A),
    "delete b, create a, create b, delete a",
  ],
  [
    "the dependency created first",
    a(FIRST) + b(USES_A),
    a("replace_on = 1", FIRST) + b(USES_A),
    "create a, update b, delete a",
  ],
  ["a dependency that was created first, deleted", a(FIRST) + b(USES_A), b(), "update b, delete a"],
  ["a dependent that was created first, deleted", a() + b(USES_A, FIRST), a("input = 1"), "update a, delete b"],
  [
    "the dependent created first, which spreads",
    a() + b(FOLLOWS_A, FIRST),
    a("replace_on = 1", lifecycle("create_before_destroy = false")) + b(FOLLOWS_A, FIRST),
    "create a, create b, delete b, delete a",
  ],
])("the order with %s", async ([, before, after, order]) => {
  // Whichever operation is slow, none overtakes it.
  for (const slow of ["create", "update", "delete"]) {
    const world = await applied(before, { latency: ({ action }) => (action === slow ? 5 : 0) });
    expect((await world.apply(after)).operations.join(", ")).toBe(order);
    await expectSettled(world, after);
  }
});

/** A world in which `a` was replaced, and its old object could not be deleted. */
async function withDeposed() {
  let failing = true;
  const world = await applied(a(FIRST), { fail: ({ action }) => failing && action === "delete" && { message: "No." } });
  await world.apply(a("replace_on = 1", FIRST));
  failing = false;
  return world;
}

test.for([
  ["is deleted by the next apply", a("replace_on = 1"), ["delete a"]],
  ["has no protection", a("replace_on = 1", lifecycle("prevent_destroy = true")), ["delete a"]],
  ["runs no provisioner", a("replace_on = 1", farewell("fail")), ["delete a"]],
  ["moves with its instance", b("replace_on = 1") + moved("S.a", "S.b"), ["delete b"]],
  ["is forgotten with its instance", removed("S.a", false), [], 2],
])("a deposed object %s", async ([, main, operations, untracked]) => {
  const world = await withDeposed();
  expect(await world.apply(main)).toMatchObject({ outcome: "complete", operations });
  await expectSettled(world, main, untracked);
});

const PROTECTED = lifecycle("prevent_destroy = true");

test.for([
  ["a change", a("count = 1", "replace_on = 1", PROTECTED), {}],
  ["-replace", a("count = 1", PROTECTED), { replace: [target("sim_thing.a[0]")] }],
  ["a smaller count", a("count = 0", PROTECTED), {}],
  ["a destroy", a("count = 1", PROTECTED), { mode: "destroy" }],
])("prevent_destroy stops %s", async ([, main, options]) => {
  const { problems, operations } = await (await applied(a("count = 1"))).apply(main, options);
  expect([problems, operations]).toEqual([[expect.stringMatching(/^error 1: Instance cannot be destroyed/)], []]);
});

test("prevent_destroy holds in a module instance that goes away, and not once its block is gone", async () => {
  const files = (main) => ({ "main.tf": main, "m/main.tf": a(PROTECTED) });
  const world = await applied(files(call("m", "count = 1")));
  expect((await world.apply(files(call("m", "count = 0")))).outcome).toBe("failed");
  expect((await world.apply("")).operations).toEqual(["delete module.m[0].a"]);
});

test.for([
  ["[input.x, input.list[0]]", "input = { x = 2, list = [2, 1] }", []],
  ["[input.x, input.list[1]]", "input = { x = 2, list = [2, 1] }", ["update a"]],
  ['[input, tags["team"]]', 'tags = { team = "new" }', []],
  ['[input, tags["team"]]', 'tags = { team = "new", more = "" }', ["update a"]],
  ["all", 'name = "new"', []],
])("ignore_changes = %s with %s", async ([paths, argument, actions]) => {
  const world = await applied(a("input = { x = 1, list = [1, 1] }", 'tags = { team = "old" }'));
  const tags = argument.startsWith("input") ? 'tags = { team = "old" }' : "";
  expect((await world.plan(a(argument, tags, lifecycle(`ignore_changes = ${paths}`)))).actions).toEqual(actions);
});

test("an ignored key keeps its type, and a replacement ignores nothing", async () => {
  const main = (value, name) =>
    a(`input = tomap({ k = ${value} })`, `name = "${name}"`, lifecycle('ignore_changes = [input["k"]]'));
  const world = await applied(main(1, "old"));
  expect((await world.plan(main('"2"', "old"))).actions).toEqual([]);
  await world.apply(main(2, "new"));
  expect(Number(world.object("sim_thing.a").attributes.input.value.k)).toBe(2);
});

const sources = (first, count = 2) => a(`count = ${count}`, `input = { x = count.index == 0 ? ${first} : 0, y = 0 }`);

test.for([
  ["S.a", sources(1), [0, 1]],
  ["S.a[count.index]", sources(1), [0]],
  ["S.a[0].input.x", sources(1), [0, 1]],
  // As in the peers, brackets do not go into an object.
  ['S.a[0].input["x"]', sources(1), []],
  ["S.a[0].input.y", sources(1), []],
  ["S.a[0].id", sources(1), []],
  ["S.a[0].output", sources(1), [0, 1]],
  ["S.a[0].input.x", sources("sensitive(0)"), [0, 1]],
  ["S.a", sources(0, 3), []],
  ["S.a", sources(0, 1), []],
])("replace_triggered_by = [%s] (%#)", async ([trigger, source, keys]) => {
  const world = await applied(sources(0) + b("count = 2"));
  const { plan } = await world.plan(source + b("count = 2", lifecycle(`replace_triggered_by = [${trigger}]`)));
  const triggered = plan.changes.filter(({ reason }) => reason === "replace_by_triggers");
  expect([plan.errored, triggered.map(({ address }) => address.key)]).toEqual([false, keys]);
});

test("as in the peers, a new object carries a trigger that fires as its reason", async () => {
  const world = await applied(sources(0));
  const { plan } = await world.plan(sources(1) + b(lifecycle("replace_triggered_by = [S.a]")));
  expect(plan.changes.at(-1)).toMatchObject({ action: "create", reason: "replace_by_triggers" });
});

test("a trigger must name an instance that exists", async () => {
  const { problems } = await new World().plan(sources(0) + b(lifecycle("replace_triggered_by = [S.a[2]]")));
  expect(problems).toEqual([expect.stringContaining("no instance with this key")]);
});

test("watching a whole block costs each instance the same, however large that block is", async () => {
  const size = 100;
  const main = a(`count = ${size}`) + b(`count = ${size}`, lifecycle("replace_triggered_by = [S.a]"));
  const { plan } = await new World().plan(main);
  expect(plan.order.steps.reduce((sum, { waits }) => sum + waits.length, 0)).toBeLessThan(10 * size);
});

test.for([
  ["sim_thing.a", /Incompletely-matched.*-replace='sim_thing.a\[0\]'/],
  ["sim_thing.none", /Nothing to replace/],
])("-replace=%s warns", async ([address, message]) => {
  const world = await applied(a("count = 1"));
  const { actions, problems } = await world.plan(a("count = 1"), { replace: [target(address)] });
  expect([actions, problems]).toEqual([[], [expect.stringMatching(message)]]);
});
