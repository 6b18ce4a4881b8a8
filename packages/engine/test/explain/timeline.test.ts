import { TimelineRecorder } from "@swale/engine";
import { expect, test } from "vitest";
import { VirtualClock } from "../simulation/run/clock.ts";
import { short, thing, World } from "../world.ts";

/** An object named "a 30" takes 30 ms. Each approval takes a second. */
async function timed(files, { parallelism = 10, fails } = {}) {
  const clock = new VirtualClock();
  const world = new World({
    clock,
    latency: ({ method, name }) => (method === "apply" ? Number(name.split(" ")[1]) : 0),
    fail: ({ method, name }) => (method === "apply" && name === fails ? { message: "no" } : undefined),
  });
  const recorder = new TimelineRecorder(parallelism);
  world.events = { push: (event) => recorder.event({ ...event, time: clock.now() }) };
  const approve = async (plan) => {
    const asked = clock.now();
    await clock.sleep(1000);
    recorder.begin(plan, clock.now(), asked);
    return true;
  };
  await clock.run(world.with(files, (engine) => engine.converge({ store: world.store, parallelism, approve })));
  const timeline = recorder.finish();
  const nameOf = (index) => index !== undefined && short(timeline.operations[index].name);
  const operation = (name) => timeline.operations.find((each) => short(each.name) === name);
  return { ...timeline, path: timeline.critical.map(nameOf), nameOf, operation };
}

const takes = (name, ms, ...lines) => thing(name, `name = "${name} ${ms}"`, ...lines);
const DIAMOND =
  takes("a", 10) +
  takes("quick", 5, "input = sim_thing.a.id") +
  takes("slow", 50, "input = sim_thing.a.id") +
  takes("z", 10, "input = [sim_thing.quick.id, sim_thing.slow.id]");

test("the critical path follows the wait that ended last", async () => {
  const { path, duration, unlimited, operation, nameOf } = await timed(DIAMOND);
  expect([path, duration, unlimited]).toEqual([["a", "slow", "z"], 70, 70]);
  expect(operation("z")).toMatchObject({ ready: 60, start: 60, end: 70, slotFrom: undefined });
  expect(operation("z").waits.operations.map(nameOf).sort()).toEqual(["quick", "slow"]);
});

test("an operation that lacked a slot follows the one that freed it", async () => {
  const { path, duration, unlimited, operation } = await timed(takes("a", 30) + takes("b", 10) + takes("c", 40), {
    parallelism: 2,
  });
  expect([path, duration, unlimited]).toEqual([["b", "c"], 50, 40]);
  expect(operation("c")).toMatchObject({ ready: 0, start: 10, after: undefined });
});

test("after a failure, what waited for it is marked as not started", async () => {
  const { path, operations } = await timed(DIAMOND, { fails: "slow 50" });
  expect(path).toEqual(["a", "slow"]);
  expect(operations.map(({ status }) => status).sort()).toEqual(["failed", "skipped", "succeeded", "succeeded"]);
});

test("the path goes through every round, and leaves the prompts out", async () => {
  const { path, duration, rounds } = await timed(
    takes("a", 10) + takes("b", 20, "count = min(length(sim_thing.a.id), 1)"),
  );
  expect([path, duration, rounds]).toEqual([["a", "b[0]"], 30, [0, 10]]);
});

test("an object that stays as it is, in place of a replacement, shows no update", async () => {
  const main = (label) =>
    thing("network", `input = { cidr = "a", label = ${label} }`) +
    thing("database", "replace_on = sim_thing.network.output.cidr");
  const world = new World();
  await world.apply(main(1));
  const recorder = new TimelineRecorder();
  world.events = { push: (event) => recorder.event(event) };
  const approve = async (plan) => {
    recorder.begin(plan, 0);
    return true;
  };
  await world.with(main(2), (engine) => engine.converge({ store: world.store, approve }));
  const made = recorder.finish().operations.filter(({ status }) => status !== "skipped");
  expect(made.map(({ kind, name }) => `${kind} ${short(name)}`)).toEqual(["update network"]);
});
