import { setImmediate } from "node:timers/promises";
import { StateError } from "@swale/state";
import { error } from "@swale/syntax";
import { mapParts, values } from "@swale/values";
import { expect, test } from "vitest";
import { output, thing, World } from "./world.ts";

const failing = (name, effect) => ({
  fail: (call) => (call.method === "apply" && call.name === name ? { message: "No luck.", effect } : undefined),
});
const named = (name, ...lines) => thing(name, `name = "${name}"`, ...lines);
const note = (command, ...lines) => `provisioner "note" {\ncommand = ${command}\n${lines.join("\n")}\n}`;

test("a failure stops only what waits for it, and keeps the outputs that it does not reach", async () => {
  const world = new World(failing("bad"));
  const main =
    named("bad") +
    named("after", "input = sim_thing.bad.id") +
    named("free") +
    output("free", "sim_thing.free.name") +
    output("after", "sim_thing.after.id");
  const { outcome, problems, tally } = await world.apply(main);
  expect([outcome, tally.added, world.addresses]).toEqual(["failed", 1, ["free"]]);
  expect(problems).toEqual([expect.stringMatching(/^error 1: .*No luck/)]);
  expect([world.output("free"), world.output("after")]).toEqual(["free", undefined]);
  expect(world.store.unsettled).toEqual([]);
});

/** Makes all that was recorded in one turn of the event loop durable at once, as the journal does. */
function countSyncs(store) {
  const counter = { syncs: 0, mostUnsettled: 0 };
  let next;
  const sync = () =>
    (next ??= setImmediate().then(() => {
      next = undefined;
      counter.syncs++;
    }));
  for (const method of ["begin", "commit"]) {
    const record = store[method].bind(store);
    store[method] = (...args) => {
      const recorded = record(...args);
      counter.mostUnsettled = Math.max(counter.mostUnsettled, store.unsettled.length);
      return recorded.then(sync);
    };
  }
  return counter;
}

test.for([1, 4])("at -parallelism=%i, a result and the next intent share a sync", async (parallelism) => {
  const world = new World();
  const counter = countSyncs(world.store);
  for (const main of [thing("a", "count = 40"), thing("a", "count = 40", 'input = "x"'), ""]) {
    counter.syncs = 0;
    const { problems, operations } = await world.apply(main, { parallelism });
    expect([problems, operations.length]).toEqual([[], 40]);
    expect(counter.syncs).toBeLessThanOrEqual(40 / parallelism + 3);

    let underway = 0;
    const change = { "operation-start": 1, "operation-complete": -1 };
    expect(Math.max(...world.events.map(({ type }) => (underway += change[type] ?? 0)))).toBe(parallelism);
  }
  expect(counter.mostUnsettled).toBe(parallelism);
});

const TROUBLES = {
  "an interruption": (world) => world.controller.abort(),
  "a failed sync": () => Promise.reject(new StateError(error("Disk full", "Free some space."))),
};

test.for(Object.keys(TROUBLES).flatMap((trouble) => ["create", "delete"].map((kind) => ({ trouble, kind }))))(
  "after $trouble, a $kind that was handed a slot does not start, and leaves no intent",
  async ({ trouble, kind }) => {
    const world = new World();
    const main = thing("a", "count = 3");
    if (kind === "delete") await world.apply(main);
    const commit = world.store.commit.bind(world.store);
    world.store.commit = async (edits, settles) => {
      await commit(edits, settles);
      if (!settles || edits.length === 0) return;
      await setImmediate();
      await TROUBLES[trouble](world);
    };
    const { outcome } = await world.apply(kind === "delete" ? "" : main, { parallelism: 1 });
    expect(outcome).toBe("failed");
    expect(world.addresses).toHaveLength(kind === "delete" ? 2 : 1);
    expect(world.store.unsettled).toEqual([]);
    const touched = world.events.filter(({ step }) => step !== undefined).map(({ step }) => step);
    expect(new Set(touched).size).toBe(1);
  },
);

test("nothing is created if an ephemeral resource that its provisioner reads fails to open", async () => {
  let opened = 0;
  const fail = ({ method }) => (method === "openEphemeral" && opened++ > 0 ? { message: "No luck." } : undefined);
  const world = new World({ fail });
  const main = 'ephemeral "sim_token" "t" {\nname = "t"\n}\n' + named("a", note("ephemeral.sim_token.t.value"));
  const { rounds, outcome } = await world.apply(main);
  expect([rounds.length, outcome, world.addresses]).toEqual([1, "failed", []]);
});

test("an object that comes back beside an error is kept, tainted", async () => {
  const world = new World(failing("bad", "partial"));
  await world.apply(named("bad"));
  expect(world.object("sim_thing.bad").tainted).toBe(true);
  expect((await world.plan(named("bad"))).actions).toEqual(["delete-then-create bad"]);
});

test("a failed create_before_destroy leaves the old object current", async () => {
  const main = (name) => thing("a", `name = "${name}"`, "lifecycle {\ncreate_before_destroy = true\n}");
  const world = new World(failing("new"));
  await world.apply(main("old"));
  await world.apply(main("new"));
  expect([...world.store.state.objects()].map(({ deposed, object }) => [deposed, object.attributes.name])).toEqual([
    [undefined, "old"],
  ]);
});

test("the intent is on record before the provider is asked, and the result before a dependent starts", async () => {
  const seen = [];
  const world = new World({
    latency: (call) => {
      if (call.method === "apply") seen.push([call.name, world.store.unsettled.length, world.addresses]);
      return 0;
    },
  });
  await world.apply(named("a") + named("b", "input = sim_thing.a.id"));
  expect(seen).toEqual([
    ["a", 1, []],
    ["b", 1, ["a"]],
  ]);
});

test("nothing new starts once the store has failed", async () => {
  const world = new World();
  world.store.begin = () => Promise.reject(new StateError(error("Disk full", "Make room.")));
  const { problems } = await world.apply(thing("a", "count = 30"));
  expect([problems, world.cloud.objects()]).toEqual([["error: Disk full: Make room."], []]);
});

test("an interrupt starts nothing new, and records what had started", async () => {
  const world = new World({
    latency: (call) => {
      if (call.method === "apply") world.controller.abort();
      return 0;
    },
  });
  const { problems } = await world.apply(thing("a", "count = 5"), { parallelism: 1 });
  expect(problems.at(0)).toContain("Operation cancelled");
  expect(world.addresses).toHaveLength(world.cloud.objects().length);
  expect(world.addresses.length).toBeLessThan(2);
});

test.for([
  ["plan", false, /Provider produced invalid plan/],
  ["apply", false, /inconsistent result after apply/],
  ["apply", true, undefined],
])("a provider that changes an argument in %s (legacy: %s)", async ([method, legacyTypeSystem, expected]) => {
  const tamper = (call, object) =>
    call.method === method ? mapParts(object, (part, key) => (key === "name" ? values.string("other") : part)) : object;
  const world = new World({ tamper, legacyTypeSystem });
  const { problems } = await world.apply(named("a"));
  expect(problems).toEqual(expected ? [expect.stringMatching(expected)] : []);
  expect(world.addresses).toHaveLength(world.cloud.objects().length);
});

test("provisioners run in turn, a failure taints, and a tainted object is not torn down", async () => {
  const main = (second) =>
    named("a", note("self.name"), note(`"${second}"`), note('"last"'), note('"bye ${self.name}"', "when = destroy"));
  const world = new World();
  await world.apply(main("fail"));
  expect(world.object("sim_thing.a").tainted).toBe(true);
  await world.apply(main("fine"));
  await world.apply(main("fine"), { mode: "destroy" });
  expect(world.notes).toEqual(["a", "fail", "a", "fine", "last", "bye a"]);
});

test("a secret reaches no event's line and no error", async () => {
  const world = new World({
    fail: (call) =>
      call.method === "apply" && call.name !== "unnamed" ? { message: `Bad name ${call.name}.` } : undefined,
  });
  const main =
    'variable "s" {\nsensitive = true\n}\n' + thing("a", note('"fail ${upper(var.s)}"')) + thing("b", "name = var.s");
  const { problems } = await world.apply(main, { variables: { s: "hunter2" } });
  expect(problems).toHaveLength(2);
  expect(JSON.stringify([problems, world.events.map(({ line }) => line)])).not.toMatch(/hunter2/i);
});

test("a change of sensitivity alone updates the state, and does not call the provider", async () => {
  const world = new World();
  await world.apply(thing("a", 'input = "x"'));
  world.cloud.log.length = 0;
  expect((await world.apply(thing("a", 'input = sensitive("x")'))).operations).toEqual(["update a"]);
  expect(world.cloud.log.map(({ method }) => method)).not.toContain("apply");
  expect(world.object("sim_thing.a").sensitivePaths).toHaveLength(1);
});

test("an ephemeral value reaches a write-only argument, is never stored, and is closed", async () => {
  const world = new World();
  const token = 'ephemeral "sim_token" "t" {\nname = "t"\n}\n';
  const { problems } = await world.apply(
    `${token}resource "sim_server" "s" {\nname = "s"\npassword_wo = ephemeral.sim_token.t.value\n}`,
  );
  expect([problems, world.cloud.openTokens()]).toEqual([[], []]);
  expect(world.object("sim_server.s").attributes.password_wo).toBeNull();
  expect(await world.validate(token + thing("a", "input = ephemeral.sim_token.t.value"))).toEqual([
    expect.stringMatching(/^error 5: Invalid use of ephemeral/),
  ]);
});

test("an ephemeral resource is renewed while it is in use", async () => {
  const world = new World({ latency: ({ method }) => (method === "apply" ? 60 : 0) });
  await world.apply(
    'ephemeral "sim_token" "t" {\nname = "t"\nrenew_after_ms = 5\n}\n' +
      thing("a", note("ephemeral.sim_token.t.value")) +
      thing("b", "input = sim_thing.a.id"),
  );
  expect(world.events.map(({ operation }) => operation)).toContain("renew");
  expect(world.cloud.openTokens()).toEqual([]);
});

test("an interrupted refresh reads no further data source", async () => {
  let isArmed = false;
  const world = new World({
    latency: ({ method }) => {
      if (isArmed && method === "readDataSource") world.controller.abort();
      return 0;
    },
  });
  const main = `${thing("a", 'name = "a"')}data "sim_lookup" "it" {\ncount = 20\nname = sim_thing.a.name\n}`;
  await world.apply(main);
  world.cloud.log.length = 0;
  isArmed = true;
  await world.plan(main, { mode: "refresh-only", parallelism: 1 });
  expect(world.cloud.log.filter(({ method }) => method === "readDataSource")).toHaveLength(1);
});
