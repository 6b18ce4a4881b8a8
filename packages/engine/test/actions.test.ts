import { formatInstance, parseInstance } from "@swale/addresses";
import { decodePlan, encodePlan, hasChanges } from "@swale/engine";
import { formatIntent } from "@swale/state";
import { deepMarks, toPlain } from "@swale/values";
import { expect, test } from "vitest";
import { failing, named, notify, on, planned, trigger, work } from "./actions-support.ts";
import { call, short, target, World } from "./world.ts";

const invoke = (address) => ({ invoke: parseInstance(address).value });

const EVERY_EVENT = (...lines) =>
  ["bc", "ac", "bu", "au"].map((name) => notify(name)).join("") +
  named(
    "a",
    ...lines,
    on(
      trigger("before_create", "bc"),
      trigger("after_create", "ac"),
      trigger("before_update", "bu"),
      trigger("after_update", "au"),
    ),
  );

test("each event runs its actions, a replacement is a create, and nothing else triggers any", async () => {
  const world = new World();
  expect((await world.apply(EVERY_EVENT())).tally).toMatchObject({ added: 1, invoked: 2 });
  expect(work(world)).toEqual(["run bc", "create a", "run ac"]);
  expect(hasChanges((await world.plan(EVERY_EVENT())).plan)).toBe(false);
  await world.apply(EVERY_EVENT("input = 1"));
  expect(work(world)).toEqual(["run bu", "update a", "run au"]);
  await world.apply(EVERY_EVENT("replace_on = 1"));
  expect(work(world)).toEqual(["run bc", "delete a", "create a", "run ac"]);
  await world.apply(EVERY_EVENT("input = 2"), { mode: "refresh-only" });
  await world.apply(EVERY_EVENT(), { mode: "destroy" });
  expect(work(world)).toEqual(["delete a"]);
});

test("actions run one after the other as listed, with the values that apply has found", async () => {
  const world = new World({ latency: ({ name }) => (name === "first" ? 20 : 0) });
  const files =
    notify("first", "message = sim_thing.b.id") +
    notify("second") +
    named("a", on(trigger("after_create", "first second"), trigger("after_create", "second"))) +
    named("b", "input = sim_thing.a.id");
  const { rounds, problems } = await world.apply(files);
  expect(problems).toEqual([]);
  expect(planned(rounds[0])).toEqual([
    "first (after_create of a)",
    "second (after_create of a)",
    "second (after_create of a, run 2)",
  ]);
  const [first, second] = world.cloud.log.filter(({ method }) => method === "invokeAction");
  expect(toPlain(first.config).message).toBe(world.cloud.find("b").id);
  expect(second.startOrder).toBeGreaterThan(first.endOrder);
  expect(world.store.unsettled).toEqual([]);
});

test("conditions and keys are evaluated for each instance, in each instance of a module", async () => {
  const world = new World();
  const files = {
    "main.tf": call("m", 'for_each = toset(["x", "y"])', "tag = each.key") + named("last", "depends_on = [module.m]"),
    "m/main.tf":
      'variable "tag" {}\n' +
      notify("n", 'name = "${var.tag}${count.index}"', "count = 2") +
      named("a", "count = 2", on(trigger("after_create", "n[count.index]", 'var.tag == "x" || count.index == 1'))),
  };
  expect((await world.apply(files)).problems).toEqual([]);
  const done = work(world);
  expect(done.filter((each) => each.startsWith("run")).sort()).toEqual(["run x0", "run x1", "run y1"]);
  expect(done.at(-1)).toBe("create last");
});

test("an action goes to its own provider configuration", async () => {
  const world = new World();
  const providers = 'provider "sim" {\nalias = "west"\nregion = sim_thing.a.id\n}\n';
  await world.apply(providers + notify("n", "", "provider = sim.west") + named("a", on(trigger("after_create", "n"))));
  expect(world.cloud.log.find(({ method }) => method === "invokeAction").region).toBe(world.cloud.find("a").id);
});

test("an action that fails before a replacement leaves the old object", async () => {
  const world = new World(failing("bad"));
  await world.apply(named("a"));
  const { problems } = await world.apply(
    notify("bad") + named("a", "replace_on = 1", on(trigger("before_create", "bad"))),
  );
  expect(problems).toEqual([expect.stringMatching(/before_create of sim_thing.a. That change has not been made/)]);
  expect(work(world)).toEqual(["create a", "run bad"]);
});

test("an action that fails after a change leaves the object, and the actions that it stops are named", async () => {
  const world = new World(failing("bad"));
  const files = notify("bad") + notify("next") + named("a", on(trigger("after_create", "bad next")));
  const { problems, outcome } = await world.apply(files);
  expect([outcome, world.object("sim_thing.a").tainted, world.store.unsettled]).toEqual(["failed", false, []]);
  expect(problems.join()).toMatch(/Actions were not run[^]*action.sim_notify.next \(after_create of sim_thing.a\)/);
  expect(problems.join()).toMatch(/Use -invoke with action.sim_notify.bad/);
});

test("what refers to a resource waits for the actions after its change, and so does the delete of the old object", async () => {
  const world = new World({ latency: ({ method }) => (method === "invokeAction" ? 20 : 0) });
  const files = (version) =>
    notify("ready") +
    named("a", `replace_on = ${version}`, on("create_before_destroy = true\n", trigger("after_create", "ready"))) +
    named("b", "input = local.id") +
    "locals { id = sim_thing.a.id }";
  await world.apply(files(1));
  world.cloud.log.length = 0;
  expect((await world.apply(files(2))).problems).toEqual([]);
  const ready = world.cloud.log.find(({ method }) => method === "invokeAction");
  const after = world.cloud.log.filter(({ method, startOrder }) => method === "apply" && startOrder > ready.endOrder);
  expect(after.map(({ action, name }) => `${action} ${name}`)).toEqual(["update b", "delete a"]);
});

test.for([
  ["halt", "failed", false, ["create a", "run bad"]],
  ["taint", "failed", true, ["create a", "run bad"]],
  ["continue", "complete", false, ["create a", "run bad", "run next", "create b"]],
])("on_failure = %s", async ([mode, outcome, tainted, done]) => {
  const world = new World(failing("bad"));
  const files =
    notify("bad") +
    notify("next") +
    named("a", on(trigger("after_create", "bad next", `true\non_failure = ${mode}`))) +
    named("b", "input = sim_thing.a.id");
  const result = await world.apply(files);
  expect([result.outcome, world.object("sim_thing.a").tainted, work(world)]).toEqual([outcome, tainted, done]);
  expect(result.problems.join().includes("Actions were not run")).toBe(mode === "halt");
  expect(result.problems.join()).toContain("Simulated failure");
});

test("a change that fails runs no action after it, and the next apply does", async () => {
  let broken = true;
  const world = new World({ fail: ({ method }) => (broken && method === "apply" ? { message: "No." } : undefined) });
  const files = notify("n") + named("a", on(trigger("after_create", "n")));
  expect((await world.apply(files)).problems).toHaveLength(1);
  expect([work(world), world.store.unsettled]).toEqual([["create a"], []]);
  broken = false;
  await world.apply(files);
  expect(work(world)).toEqual(["create a", "run n"]);
});

test("an action is on record from before its change starts until it has ended", async () => {
  const seen = [];
  const world = new World({
    latency({ method }) {
      if (method === "apply" || method === "invokeAction") seen.push(world.store.unsettled.map(formatIntent));
      return 0;
    },
  });
  await world.apply(notify("n") + named("a", on(trigger("after_create", "n"))));
  const action = "action.sim_notify.n (after_create of sim_thing.a)";
  expect(seen).toEqual([[action, "sim_thing.a"], [action]]);
});

test("-target brings what an action reads, and -exclude takes out the resource whose action reads it", async () => {
  const files =
    notify("n", "message = sim_thing.z.id") +
    named("a", on(trigger("after_create", "n"))) +
    named("z") +
    named("other");
  const world = new World();
  expect((await world.plan(files, { targets: [target("sim_thing.a")] })).actions).toEqual(["create a", "create z"]);
  expect(planned((await world.plan(files, { targets: [target("sim_thing.z")] })).plan)).toEqual([]);
  expect((await world.plan(files, { excludes: [target("sim_thing.z")] })).actions).toEqual(["create other"]);
  expect((await world.plan(files, { targets: [target("action.sim_notify.n")] })).problems.join()).toMatch(/-invoke/);
});

test("-invoke runs an action's instances on refreshed objects, and changes none", async () => {
  const world = new World();
  const files = (input) =>
    notify("n", 'name = "${each.key} ${sim_thing.a.input}"', 'for_each = toset(["x", "y"])') +
    named("a", `input = "${input}"`) +
    named("b");
  expect((await world.plan(files("old"), invoke("action.sim_notify.n"))).problems.join()).toMatch(/Partially applied/);
  await world.apply(files("old"));
  world.cloud.drift("a", { input: "drifted" });
  work(world);
  expect((await world.apply(files("new"), invoke("action.sim_notify.n"))).problems).toEqual([]);
  expect(world.cloud.log.filter(({ method }) => method === "read").map(({ name }) => name)).toEqual(["a"]);
  expect(work(world).sort()).toEqual(["run x drifted", "run y drifted"]);
  await world.apply(files("new"), invoke('action.sim_notify.n["y"]'));
  expect(work(world)).toEqual(["run y drifted"]);
  for (const address of ['action.sim_notify.n["z"]', "action.sim_notify.m", "module.m.action.sim_notify.n"])
    expect((await world.plan(files("new"), invoke(address))).problems.join()).toMatch(/No action to invoke/);
});

const LATE = named("seed") + named("late", "count = length(sim_thing.seed.id) > 0 ? 1 : 2");

test("a change waits for the round in which its actions can run, and each runs once", async () => {
  const world = new World();
  const files =
    LATE +
    notify("needy", "message = sim_thing.late[0].id") +
    notify("n") +
    named("a", on(trigger("before_create", "needy"))) +
    named("early", on(trigger("after_create", "n")));
  const { rounds, problems } = await world.apply(files);
  expect(problems).toEqual([]);
  expect(rounds[0].deferred.map(({ address }) => short(formatInstance(address)))).toContain("a");
  expect(rounds.map(planned)).toEqual([["n (after_create of early)"], ["needy (before_create of a)"]]);
  expect(work(world).slice(-3)).toEqual(["create late", "run needy", "create a"]);
});

test.for([
  ["an argument", notify("n", "message = sim_thing.late[0].id"), "n"],
  ["its count", notify("n", "", "count = length(sim_thing.seed.id) > 0 ? 1 : 2"), "n[0]"],
  [
    "its provider",
    'provider "sim" {\nalias = "p"\nendpoint = sim_thing.seed.id\n}\n' + notify("n", "", "provider = sim.p"),
    "n",
  ],
])("an action that cannot be planned before its change, for %s, runs in the next round", async ([, action, use]) => {
  const late = action.includes("late") ? named("late", "count = length(sim_thing.seed.id) > 0 ? 1 : 2") : "";
  const files = action + late + named("seed", on(trigger("after_create", use)));
  const world = new World();
  expect((await world.plan(files)).problems.join()).toMatch(/need a later round of the same command/);
  const { rounds, problems, tally } = await world.apply(files);
  expect([problems, tally.invoked]).toEqual([[], 1]);
  expect(rounds.map(planned)).toEqual([[], [`${use} (after_create of seed)`]]);
  const declined = await new World().apply(files, { answers: [true, false] });
  expect(declined.problems.join()).toMatch(
    /Actions were not run: The actions that follow the change of sim_thing.seed/,
  );
});

test("an action that is left to a later round is in the journal until then, and is named if that round fails", async () => {
  const files =
    notify("n", "message = sim_thing.late[0].id") + LATE.replace("}", `${on(trigger("after_create", "n"))}\n}`);
  const onRecord = new Map();
  const world = new World({
    fail(call) {
      if (call.method === "apply") onRecord.set(call.name, world.store.unsettled.map(formatIntent));
      return failing("late").fail(call);
    },
  });
  const { problems } = await world.apply(files);
  const owed = "action.sim_notify.n (after_create of sim_thing.seed, in a later round)";
  expect([onRecord.get("seed"), onRecord.get("late")]).toEqual(Array(2).fill(expect.arrayContaining([owed])));
  expect(problems.join()).toMatch(/Actions were not run[^]*n \(after_create of sim_thing.seed\)/);
  expect(world.store.unsettled).toEqual([]);
});

test("a saved plan keeps its actions but no ephemeral value, and no secret is in an event", async () => {
  const files =
    'variable "token" { ephemeral = true }\n' +
    notify("n", 'token_wo = var.token\nmessage = "token"') +
    notify("s", 'message = sensitive("abc")') +
    notify("h", 'message = upper(sim_thing.a.name) == "" ? "" : strrev(terraform_data.h.output)') +
    'resource "terraform_data" "h" { input = sensitive("held-secret") }\n' +
    named("a", on(trigger("after_create", "n s h")));
  const world = new World();
  const { plan, problems } = await world.plan(files, { variables: { token: "t0ken-one" } });
  expect(problems).toEqual([]);
  const saved = decodePlan(encodePlan(plan, null)).plan;
  expect(saved.invocations.map(({ config }) => deepMarks(config))).toEqual([0, 1, 1]);
  expect(toPlain(saved.invocations[0].config).token_wo).toBe(null);
  expect(await world.applySaved(files, saved, { variables: { token: "t0ken-two" } })).toEqual([]);
  expect(toPlain(world.cloud.log.find(({ method }) => method === "invokeAction").config).token_wo).toBe("t0ken-two");
  expect(world.events.flatMap(({ message }) => message || [])).toEqual(
    ["ephemeral", "sensitive", "sensitive"].map((kind) => `(output suppressed due to ${kind} value in config)`),
  );
});

test("an action whose file has changed since the plan does not run", async () => {
  const world = new World();
  let text = "reviewed";
  world.disk = { read: () => new TextEncoder().encode(text), stat: () => "file" };
  const files = notify("n", 'message = file("f")') + named("a", on(trigger("before_create", "n")));
  const { plan } = await world.plan(files);
  text = "other";
  expect((await world.applySaved(files, plan)).join()).toMatch(/"message" of .* is not what was reviewed/);
  expect(work(world)).toEqual([]);
});

test.for([
  [notify("n"), trigger("after_create", "n", 'sim_thing.a.id != ""'), /Condition must be known/],
  [notify("n"), trigger("after_create", "n", '"maybe"'), /Invalid condition/],
  [notify("n"), trigger("after_create", "n[0]"), /has no "count" or "for_each"/],
  [notify("n", "", "count = 1"), trigger("after_create", "n"), /Name each instance/],
  [notify("n", "", "count = 1"), trigger("after_create", "n[1]"), /gives no instance \[1\]/],
  [notify("n", "", "count = 1"), trigger("after_create", "n[sensitive(0)]"), /cannot be sensitive/],
  [notify("n", "message = sim_thing.a.id"), trigger("before_create", "n"), /Cycle: .* must run before that change/],
  [notify("n", "colour = 1"), trigger("after_update", "n"), /Unsupported argument/],
  ['action "sim_notify" "n" {}\n', trigger("after_update", "n"), /Missing required argument/],
  ['action "sim_notfy" "m" {}\n' + notify("n"), trigger("after_update", "n"), /Did you mean "sim_notify"/],
  [
    'ephemeral "sim_token" "t" { name = "t" }\n' + notify("n", "message = ephemeral.sim_token.t.value"),
    trigger("after_create", "n"),
    /stored in the plan/,
  ],
])("a mistake is an error of the plan: %#", async ([action, triggers, message]) => {
  expect((await new World().plan(action + named("a", on(triggers)))).problems.join()).toMatch(message);
});

test("why tells what triggers an action and what it waits for", async () => {
  const world = new World();
  const files = EVERY_EVENT();
  const { plan } = await world.plan(files);
  await world.with(files, async (engine) => {
    const { answer: questions } = await engine.explain(plan);
    const why = async (address) => (await questions.why(address)).answer[0];
    expect(await why("action.sim_notify.ac")).toMatchObject({
      reason: "invoke_because_triggered",
      influences: [{ kind: "trigger", name: "sim_thing.a" }],
      steps: [{ kind: "invoke", waits: [{ kind: "create", names: ["sim_thing.a"] }] }],
    });
    expect((await why("sim_thing.a")).steps[0].waits).toMatchObject([{ kind: "invoke" }]);
    expect((await why("action.sim_notify.au")).reason).toBe("not_triggered");
  });
});

test("a null condition does not hold", async () => {
  const world = new World();
  const when = "action_trigger {\nevents = [after_create]\ncondition = null\nactions = [action.sim_notify.n]\n}\n";
  expect((await world.apply(notify("n") + named("a", on(when)))).problems).toEqual([]);
  expect(work(world)).toEqual(["create a"]);
});

test("an action can be invoked while an unrelated move is pending", async () => {
  const world = new World();
  await world.apply(notify("n") + named("a"));
  work(world);
  const files = notify("n") + named("a", "count = 1");
  expect((await world.apply(files, invoke("action.sim_notify.n"))).problems).toEqual([]);
  expect([work(world), (await world.plan(files)).actions]).toEqual([["run n"], []]);
});
