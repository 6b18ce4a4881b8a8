import { decodePlan, encodePlan } from "@swale/engine";
import { deepMarks, toPlain } from "@swale/values";
import { expect, test } from "vitest";
import { failing, named, notify, on, planned, trigger, work } from "./actions-support.ts";
import { call, target, thing, World } from "./world.ts";

const DESTROY = { mode: "destroy" };
const BOTH = trigger("before_destroy", "before") + trigger("after_destroy", "after");
const ACTIONS = notify("before", "message = caller.id") + notify("after", "message = caller.id");
const guarded = (meta = "", lifecycle = "") => ACTIONS + named("a", meta, on(BOTH, lifecycle));
const messages = ({ cloud }) =>
  cloud.log.filter(({ method }) => method === "invokeAction").map(({ config }) => toPlain(config).message);

async function worldWith(files, options) {
  const world = new World(options);
  expect((await world.apply(files)).problems).toEqual([]);
  expect(work(world).filter((each) => each.startsWith("run"))).toEqual([]);
  return world;
}

test.for([
  ["a destroy", guarded(), DESTROY, ["run before", "delete a", "run after"]],
  [
    "a targeted destroy",
    guarded(),
    { ...DESTROY, targets: [target("sim_thing.a")] },
    ["run before", "delete a", "run after"],
  ],
  ["a key that goes", guarded("count = 0"), {}, ["run before", "delete a", "run after"]],
  ["a replacement", guarded("replace_on = 1"), {}, ["run before", "delete a", "run after", "create a"]],
  [
    "create_before_destroy",
    guarded("replace_on = 1", "create_before_destroy = true\n"),
    {},
    ["create a", "run before", "delete a", "run after"],
  ],
])("%s runs the actions around the delete, with the old object as the caller", async ([, files, options, done]) => {
  const world = await worldWith(guarded());
  const { id } = world.cloud.find("a");
  const { plan, problems } = await world.plan(files, options);
  expect(problems.filter((each) => !/-target/.test(each))).toEqual([]);
  expect(planned(plan).map((each) => each.replace("[0]", ""))).toEqual([
    "before (before_destroy of a)",
    "after (after_destroy of a)",
  ]);
  await world.applySaved(files, decodePlan(encodePlan(plan, null)).plan);
  expect([messages(world), work(world), world.store.unsettled]).toEqual([[id, id], done, []]);
});

test.for([
  ["an update", guarded("input = 1"), ["update a"]],
  ["destroy = false", guarded("count = 0", "destroy = false\n"), []],
  ["a block that is gone", ACTIONS, ["delete a"]],
])("%s runs none", async ([, files, done]) => {
  const world = await worldWith(guarded());
  await world.apply(files);
  expect(work(world)).toEqual(done);
});

test("an instance whose key is gone has that key, and a module instance that is gone has its own values", async () => {
  const module =
    'variable "word" {}\n' +
    notify("n", 'message = "${var.word} ${each.key} ${caller.name}"', 'for_each = toset(["x", "y"])') +
    thing("a", "for_each = toset(var.keys)", 'name = "a${each.key}"', on(trigger("before_destroy", "n[each.key]"))) +
    'variable "keys" {}';
  const files = (count, keys) => ({
    "main.tf": call("m", `count = ${count}`, 'word = "m${count.index}"', `keys = ${keys}`),
    "m/main.tf": module,
  });
  const world = await worldWith(files(2, '["x", "y"]'));
  expect((await world.apply(files(1, '["x"]'))).problems).toEqual([]);
  expect(messages(world).sort()).toEqual(["m0 y ay", "m1 x ax", "m1 y ay"]);
  expect(world.addresses).toHaveLength(1);
});

test("what an object depends on, and what its actions read, outlast those actions", async () => {
  const files =
    notify("before") +
    notify("after", "message = sim_thing.read.id") +
    named("base") +
    named("read") +
    named("a", "input = sim_thing.base.id", on(BOTH)) +
    named("user", "input = sim_thing.a.id");
  const world = await worldWith(files, { latency: ({ method }) => (method === "invokeAction" ? 20 : 0) });
  expect((await world.apply(files, DESTROY)).problems).toEqual([]);
  const { log } = world.cloud;
  const { endOrder } = log.find(({ method, name }) => method === "invokeAction" && name === "after");
  const later = log.filter(({ method, startOrder }) => method === "apply" && startOrder > endOrder);
  expect(later.map(({ name }) => name).sort()).toEqual(["base", "read"]);
  expect(work(world).slice(0, 4)).toEqual(["delete user", "run before", "delete a", "run after"]);
});

test("an action that fails before a delete keeps the object, also once that is deposed", async () => {
  let isBroken = true;
  const world = await worldWith(guarded(), { fail: (call) => (isBroken ? failing("before").fail(call) : undefined) });
  const { id } = world.cloud.find("a");
  expect((await world.apply(guarded(), DESTROY)).problems.join()).toMatch(/That change has not been made/);
  const files = guarded("replace_on = 1", "create_before_destroy = true\n");
  await world.apply(files);
  expect(work(world)).toEqual(["run before", "create a", "run before"]);
  isBroken = false;
  const { plan } = await world.plan(files);
  expect(await world.applySaved(files, decodePlan(encodePlan(plan, null)).plan)).toEqual([]);
  expect([messages(world), work(world), world.store.unsettled]).toEqual([
    [id, id],
    ["run before", "delete a", "run after"],
    [],
  ]);
});

test("the actions that a failure stops after a delete are named", async () => {
  const files = notify("bad") + notify("next") + named("a", on(trigger("after_destroy", "bad next")));
  const world = await worldWith(files, failing("bad"));
  const { problems } = await world.apply(files, DESTROY);
  expect(problems.join()).toMatch(/Actions were not run[^]*next \(after_destroy of sim_thing.a\)/);
  expect([world.addresses, world.store.unsettled]).toEqual([[], []]);
});

test("arguments that only apply would settle are refused before anything changes", async () => {
  const files = (meta) =>
    notify("n", "message = sim_thing.a.id") + named("a", meta, on(trigger("before_destroy", "n")));
  const world = await worldWith(files(""));
  expect((await world.apply(files("replace_on = 1"))).problems.join()).toMatch(/must be known.*"caller"/);
  expect(work(world)).toEqual([]);
});

test("a write-only argument, which a plan cannot hold, is refused", async () => {
  const files = notify("n", 'token_wo = "t"') + named("a", on(trigger("after_destroy", "n")));
  const world = await worldWith(files);
  expect((await world.apply(files, DESTROY)).problems.join()).toMatch(/cannot have write-only arguments/);
  expect(work(world)).toEqual([]);
});

test("an action runs through its provider as that was before the plan", async () => {
  const files = (version) =>
    'provider "sim" {\nalias = "inner"\nregion = sim_thing.cluster.id\n}\n' +
    notify("n", "", "provider = sim.inner") +
    named("cluster", `replace_on = ${version}`) +
    named("a", `replace_on = ${version}`, on(trigger("before_destroy", "n")));
  const world = await worldWith(files(1));
  const { id } = world.cloud.find("cluster");
  expect((await world.apply(files(2))).problems).toEqual([]);
  expect(world.cloud.log.find(({ method }) => method === "invokeAction").region).toBe(id);
  const done = work(world);
  expect(done.indexOf("run n")).toBeLessThan(done.indexOf("delete cluster"));
});

test.for([
  ["the caller", "caller.output", 1, DESTROY],
  ["another object", "terraform_data.b.output", 1, DESTROY],
  ["a module instance that is gone", "terraform_data.b.output", 0, {}],
])("a secret that comes unmarked from %s is hidden", async ([, source, count, options]) => {
  const data = (name, more = "") =>
    `resource "terraform_data" "${name}" {\ninput = sensitive("hunter2-hunter2")\n${more}\n}\n`;
  const module = notify("n", `message = upper(${source})`) + data("a", on(trigger("before_destroy", "n"))) + data("b");
  const files = (instances) => ({ "main.tf": call("m", `count = ${instances}`), "m/main.tf": module });
  const world = await worldWith(files(1));
  const { rounds, problems } = await world.apply(files(count), options);
  expect([problems, messages(world)]).toEqual([[], ["HUNTER2-HUNTER2"]]);
  expect(deepMarks(rounds[0].invocations[0].config.entries.get("message"))).not.toBe(0);
});

const keyed = (keys, message) =>
  `action "sim_notify" "bye" {\nfor_each = toset(${keys})\nconfig {\nname = "bye"\nmessage = ${message}\n}\n}\n` +
  thing("a", `for_each = toset(${keys})`, on(trigger("before_destroy", "bye[each.key]")));

test("an action that loses its key with its resource runs for that key", async () => {
  const world = await worldWith(keyed('["x", "y"]', "each.key"));
  const files = keyed('["x"]', "each.key");
  const { plan, problems } = await world.plan(files);
  problems.push(...(await world.applySaved(files, decodePlan(encodePlan(plan, null)).plan)));
  expect([problems, messages(world)]).toEqual([[], ["y"]]);
});

test("the each.value of a key that has gone is an error that says so", async () => {
  const files = (keys) => keyed("KEYS", "each.value").replaceAll("toset(KEYS)", keys);
  const world = await worldWith(files('{ x = "1", y = "2" }'));
  const { problems } = await world.plan(files('{ x = "1" }'));
  expect(problems).toEqual([expect.stringContaining("no longer has this instance")]);
});

test("a destroy runs the action of a key that only the state still has", async () => {
  const world = await worldWith(keyed('["x", "y"]', "each.key"));
  expect((await world.apply(keyed('["x"]', "each.key"), DESTROY)).problems).toEqual([]);
  expect(messages(world).sort()).toEqual(["x", "y"]);
});

test("a targeted destroy gives an action the each.value of a key that is about to go", async () => {
  const files = keyed("KEYS", "each.value").replaceAll("toset(KEYS)", '{ x = "1", y = "2" }');
  const world = await worldWith(files);
  await world.apply(files, { ...DESTROY, targets: [target('sim_thing.a["y"]')] });
  expect([messages(world), world.addresses.length]).toEqual([["2"], 1]);
});

test("a deposed object whose key has gone runs the action of that key", async () => {
  let isBroken = true;
  const files = (keys, version) =>
    keyed(keys, "each.key").replace(
      "lifecycle {",
      `replace_on = ${version}\nlifecycle {\ncreate_before_destroy = true`,
    );
  const world = await worldWith(files('["x"]', 1), {
    fail: (call) => (isBroken ? failing("bye").fail(call) : undefined),
  });
  await world.apply(files('["x"]', 2));
  work(world);
  isBroken = false;
  expect((await world.apply(files("[]", 2))).problems).toEqual([]);
  expect([messages(world), world.addresses]).toEqual([["x", "x"], []]);
});
