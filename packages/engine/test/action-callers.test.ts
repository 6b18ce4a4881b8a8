import { parseInstance } from "@swale/addresses";
import { decodePlan, encodePlan } from "@swale/engine";
import { deepMarks, toPlain } from "@swale/values";
import { expect, test } from "vitest";
import { named, notify, on, planned, trigger, work } from "./actions-support.ts";
import { call, target, thing, World } from "./world.ts";

const invoke = (address, targets = []) => ({ invoke: parseInstance(address).value, targets: targets.map(target) });
const N = "action.sim_notify.n";
const messages = ({ cloud }) =>
  cloud.log.filter(({ method }) => method === "invokeAction").map(({ config }) => toPlain(config).message);

async function worldWith(files, options) {
  const world = new World(options);
  expect((await world.apply(files)).problems).toEqual([]);
  work(world);
  return world;
}

async function throughFile(world, files, options) {
  const { plan, problems } = await world.plan(files, options);
  expect(problems).toEqual([]);
  expect(await world.applySaved(files, decodePlan(encodePlan(plan, null)).plan)).toEqual([]);
  expect(world.store.unsettled).toEqual([]);
  return plan;
}

test("after a change, caller is the new object", async () => {
  const world = new World();
  await world.apply(notify("n", "message = caller.id") + named("a", "count = 2", on(trigger("after_create", "n"))));
  expect(messages(world).sort()).toEqual(world.cloud.objects().map(({ id }) => id));
});

test.for([
  ["a create", undefined, "", ["create base", "run n", "create a"]],
  ["an update", "", "", ["create base", "run n", "update a"]],
  ["a replacement", "", "replace_on = 1", ["delete a", "create base", "run n", "create a"]],
])("before %s, caller has the arguments that only the apply knows", async ([, earlier, more, done]) => {
  const world = earlier === undefined ? new World() : await worldWith(named("a"));
  const files =
    notify("n", 'message = "${caller.name} ${caller.input}"') +
    named("base") +
    named("a", "input = sim_thing.base.id", more, on(trigger("before_create, before_update", "n")));
  await throughFile(world, files);
  expect(messages(world)).toEqual([`a ${world.cloud.find("base").id}`]);
  expect(work(world)).toEqual(done);
});

test("a change gets the very uuid() that the actions before it have seen", async () => {
  const world = new World();
  const actions = notify("n", "message = caller.name") + notify("m", "message = caller.name");
  await throughFile(world, actions + thing("a", "name = uuid()", on(trigger("before_create", "n m"))));
  const [{ name }] = world.cloud.objects();
  expect(messages(world)).toEqual([name, name]);
});

test("before an update caller has its id, and a plan refuses that of an object to be created", async () => {
  const files = (...lines) =>
    notify("n", "message = caller.id") + named("a", ...lines, on(trigger("before_create, before_update", "n")));
  expect((await new World().plan(files())).problems.join()).toContain("caller.id is known only after it");
  const world = await worldWith(named("a"));
  await throughFile(world, files("input = 1"));
  expect(messages(world)).toEqual([world.cloud.find("a").id]);
});

test("an action that takes the whole of a new object stops before anything is changed", async () => {
  const world = new World();
  const files = notify("n", "message = jsonencode(caller)") + named("a", on(trigger("before_create", "n")));
  expect((await world.apply(files)).problems.join()).toContain('a part of "caller" that only its change decides');
  expect(work(world)).toEqual([]);
});

const KEYED = 'for_each = toset(["x", "y"])';
const SHARED =
  notify("n", "message = caller.name") +
  thing("a", KEYED, "name = each.key", on(trigger("after_create", "n"), trigger("before_update", "n"))) +
  named("b", on(trigger("after_update", "n", "false"))) +
  named("other");

test.for([
  [[], ["b", "x", "y"]],
  [["sim_thing.a"], ["x", "y"]],
  [
    ['sim_thing.a["y"]', "sim_thing.b", "sim_thing.other"],
    ["b", "y"],
  ],
])("-invoke with the targets %j runs once for each of %j, and changes nothing", async ([targets, callers]) => {
  const world = await worldWith(SHARED);
  await throughFile(world, SHARED.replace('name = "b"', 'name = "edited"'), invoke(N, targets));
  expect(messages(world).sort()).toEqual(callers);
  expect(work(world)).toEqual(callers.map(() => "run n"));
});

test("-invoke pairs each instance of an action with its own callers, in its own module instance", async () => {
  const module =
    'variable "word" {}\n' +
    notify("n", 'message = "${each.key} ${caller.name}"', KEYED) +
    thing("a", KEYED, 'name = "${var.word}${each.key}"', on(trigger("after_update", "n[each.key]")));
  const files = { "main.tf": call("m", "count = 2", "word = count.index"), "m/main.tf": module };
  const world = await worldWith(files);
  const plan = await throughFile(world, files, invoke(`module.m[1].${N}["y"]`));
  expect([planned(plan), messages(world)]).toEqual([["module.m[1].n[y] (for module.m[1].a[y])"], ["y 1y"]]);
});

test("the remedy of an action that failed runs it for that caller alone", async () => {
  let isBroken = true;
  const fails = ({ method, config }) => isBroken && method === "invokeAction" && toPlain(config).message === "y";
  const world = new World({ fail: (each) => (fails(each) ? { message: "No." } : undefined) });
  const { problems } = await world.apply(SHARED);
  const [, action, caller] = /Use -invoke with (\S+), and -target with (\S+)\./.exec(problems.join());
  work(world);
  isBroken = false;
  await throughFile(world, SHARED, invoke(action, [caller]));
  expect(messages(world)).toEqual(["y"]);
});

test("an action that failed after a delete is not offered for the object that replaces it", async () => {
  const files = (version) =>
    notify("n", "message = caller.id") + named("a", `replace_on = ${version}`, on(trigger("after_destroy", "n")));
  const fail = ({ method }) => (method === "invokeAction" ? { message: "No." } : undefined);
  const world = await worldWith(files(1), { fail });
  expect((await world.apply(files(2))).problems.join()).toContain('Its "caller" is gone');
});

test.for([
  ["no caller", notify("n", "message = caller.id"), [], "no resource has an action_trigger"],
  ["a target that is no caller", SHARED, ["sim_thing.other"], "none that -target names"],
  ["a caller that does not exist", SHARED, [], "does not exist yet"],
  ["a target that it has no use for", notify("n") + named("a"), ["sim_thing.a"], "Leave -target out"],
])("-invoke refuses %s", async ([, files, targets, message]) => {
  expect((await new World().plan(files, invoke(N, targets))).problems.join()).toContain(message);
});

test.for([
  ["-invoke", "one", invoke(N)],
  ["an update", "two", {}],
])("a secret that comes unmarked from the caller is hidden in %s", async ([, word, options]) => {
  const files = (each) =>
    notify("n", "message = upper(caller.input[0])") +
    'resource "terraform_data" "source" {\ninput = sensitive("hunter2-hunter2")\n}\n' +
    `resource "terraform_data" "a" {\ninput = [terraform_data.source.output, "${each}"]\n${on(trigger("before_update", "n"))}\n}\n`;
  const world = await worldWith(files("one"));
  const { rounds, problems } = await world.apply(files(word), options);
  expect([problems, messages(world)]).toEqual([[], ["HUNTER2-HUNTER2"]]);
  expect(deepMarks(rounds[0].invocations[0].config.entries.get("message"))).not.toBe(0);
});
