import { expect, test } from "vitest";
import { call, output, thing, World } from "./world.ts";

const lookup = (...lines) => `data "sim_lookup" "d" {\n${lines.join("\n")}\n}\n`;

test("drift is reported and repaired, and planning leaves the state alone", async () => {
  const main = 'resource "sim_record" "a" {\nname = "a"\nvalue = "1"\n}\n' + thing("b", 'name = "b"');
  const world = new World();
  await world.apply(main);
  const before = world.store.state.clone();
  world.cloud.drift("a", { value: "2" });
  world.cloud.remove("b");
  const { plan, actions } = await world.plan(main);
  expect(actions).toEqual(["update sim_record.a", "create b"]);
  expect(plan.drift.map(({ action }) => action)).toEqual(["update", "delete"]);
  expect((await world.plan(main, { refresh: false })).actions).toEqual([]);
  expect(world.store.state.equals(before)).toBe(true);
});

test.for([
  ["names a resource that changes", lookup("name = sim_thing.a[0].name"), true],
  ["reads it through a local", "locals {\nl = sim_thing.a[0].name\n}\n" + lookup("name = local.l"), false],
  [
    "depends on that local",
    "locals {\nl = sim_thing.a[0].name\n}\n" + lookup('name = "a0"', "depends_on = [local.l]"),
    true,
  ],
  [
    "has a condition",
    "locals {\nl = sim_thing.a[0].name\n}\n" +
      lookup("name = local.l", 'lifecycle {\npostcondition {\ncondition = self.id != ""\nerror_message = "No."\n}\n}'),
    true,
  ],
])("a data source that %s (read in apply: $2)", async ([, data, later]) => {
  const main = (count) => thing("a", `count = ${count}`, 'name = "a${count.index}"') + data;
  const world = new World();
  await world.apply(thing("a", "count = 2", 'name = "a${count.index}"'));
  // Only another instance of the block changes: by a create, then by a delete.
  for (const count of [3, 1])
    expect((await world.plan(main(count))).actions.includes("read data.sim_lookup.d")).toBe(later);
  expect((await world.plan(main(2))).actions).toEqual([]);
});

test("an object that the configuration no longer has says why it goes", async () => {
  const files = (main) => ({ "main.tf": main, "m/main.tf": thing("inner") });
  const world = new World();
  await world.apply(
    files(
      thing("a", "count = 2") + thing("b", "for_each = { k = 1 }") + thing("c") + thing("d") + call("m", "count = 1"),
    ),
  );
  const { plan } = await world.plan(
    files(thing("a", "count = 1") + thing("b", "for_each = {}") + thing("c", "for_each = {}") + call("m", "count = 0")),
  );
  expect(plan.changes.flatMap(({ reason }) => reason ?? [])).toEqual([
    "delete_because_count_index",
    "delete_because_each_key",
    "delete_because_wrong_repetition",
    "delete_because_no_resource_config",
    "delete_because_no_module",
  ]);
});

test("each object of a module instance is judged by its own key and block", async () => {
  const files = (count, inner) => ({ "main.tf": call("m", `count = ${count}`), "m/main.tf": inner });
  const world = new World();
  await world.apply(files(2, thing("a") + thing("b", "for_each = { k = 1 }") + thing("c") + thing("d", "count = 1")));
  const { plan } = await world.plan(files(1, thing("a") + thing("b") + thing("d", "count = 0")));
  const deletes = plan.changes.filter(({ action }) => action === "delete");
  expect(deletes.map(({ address, reason }) => `${address.module[0].key} ${address.name} ${reason}`)).toEqual([
    "0 b delete_because_wrong_repetition",
    "0 c delete_because_no_resource_config",
    "0 d delete_because_count_index",
    "1 a delete_because_no_module",
    "1 b delete_because_no_module",
    "1 c delete_because_no_resource_config",
    "1 d delete_because_no_module",
  ]);
});

test("dependencies are whole blocks, transitively, and follow the configuration even without a change", async () => {
  const base = thing("a", "count = 1") + thing("b", "input = sim_thing.a[0].id");
  const world = new World();
  await world.apply(base + thing("c"));
  await world.apply(base + thing("c", "depends_on = [sim_thing.b]"));
  expect(world.object("sim_thing.c").dependencies).toEqual(["sim_thing.a", "sim_thing.b"]);
});

test("independent mistakes are all found, also in blocks without instances", async () => {
  const main =
    thing("a", "colour = 1") +
    thing("b", "count = 0", "tags = 5") +
    'resource "sim_thnig" "c" {}\n' +
    output("o", "sim_thing.a.nmae") +
    "locals {\nl = 1 + []\n}";
  const problems = await new World().validate(main);
  expect(problems.map((problem) => problem.split(":")[0])).toEqual([
    "error 2",
    "error 7",
    "error 10",
    "error 12",
    "error 16",
  ]);
  expect(problems[2]).toContain('Did you mean "sim_thing"?');
});

test.for([
  ["count = 1e9", /at most 500000 instances/],
  ["count = null", /is null/],
  ['for_each = ["a"]', /toset/],
  ["for_each = toset([1])", /set of strings/],
  ['for_each = toset(["a", null])', /holds null/],
])("%s is refused", async ([repetition, message]) => {
  expect((await new World().plan(thing("a", repetition))).problems).toEqual([expect.stringMatching(message)]);
});

test("a provider function is called once for each set of arguments", async () => {
  const world = new World();
  const required = 'terraform {\nrequired_providers {\nsim = { source = "hashicorp/sim" }\n}\n}\n';
  await world.plan(required + thing("a", "count = 20", "input = provider::sim::urn(count.index % 2)"));
  expect(world.cloud.log.filter(({ method }) => method === "callFunction")).toHaveLength(2);
});

test.for([
  [
    "a splat in every instance",
    (n) => thing("x", `count = ${n}`) + thing("r", `count = ${n}`, "input = element(sim_thing.x[*].id, count.index)"),
  ],
  [
    "a for over modules in every instance",
    (n) => call("m", `count = ${n}`) + thing("r", `count = ${n}`, "input = length([for m in module.m : m.id])"),
  ],
  ["depends_on", (n) => thing("x", `count = ${n}`) + thing("r", `count = ${n}`, "depends_on = [sim_thing.x]")],
])("the order for %s grows linearly, in both directions", async ([, main]) => {
  const edges = async (size) => {
    const files = { "main.tf": main(size), "m/main.tf": thing("inner") + output("id", "sim_thing.inner.id") };
    const world = new World();
    const plans = [...(await world.apply(files)).rounds, (await world.plan(files, { mode: "destroy" })).plan];
    return plans.flatMap((plan) => plan.order.steps).reduce((sum, step) => sum + step.waits.length, 0);
  };
  expect(await edges(200)).toBeLessThanOrEqual(10 * (await edges(20)));
});

test.for([
  ["constant", "1000"],
  ["computed", "var.n"],
])("%s counts that multiply through modules are refused", async ([, count]) => {
  const level = (block) => `variable "n" {\ndefault = 1001\n}\n${block}`;
  const files = {
    "main.tf": level(call("a", `count = ${count}`)),
    "m/main.tf": level(call("b", `count = ${count}`)),
    "m/m/main.tf": level(thing("c", `count = ${count}`)),
  };
  expect((await new World().plan(files)).problems).toEqual([expect.stringContaining("Too many instances")]);
});

test("a limit that is met outside an expression is a diagnostic too", async () => {
  const { problems } = await new World().plan(thing("a", 'count = "1e999999999"'));
  expect(problems).toEqual([expect.stringMatching(/^error 1: Limit exceeded/)]);
});

test.for([
  ["type = string", "list"],
  ["", "tuple"],
])("the instances of a module whose output has %j make a %s", async ([type, kind]) => {
  const main = call("m", "count = 2") + output("splat", "module.m[*].a") + output("whole", "module.m");
  const { plan } = await new World().plan({ "main.tf": main, "m/main.tf": output("a", '"a"', type) });
  expect(plan.outputs.map(({ after }) => after.kind)).toEqual([kind, kind]);
});

test("a data source that is read later leaves its last answer out of the prior state", async () => {
  const main = (name) => thing("a", `name = "${name}"`) + lookup("name = sim_thing.a.name");
  const world = new World();
  await world.apply(main("one"));
  const modes = async (name) =>
    (await world.plan(main(name))).plan.priorState.instances().map(({ address }) => address.mode);
  expect(await modes("one")).toContain("data");
  expect(await modes("two")).toEqual(["managed"]);
});

test("a precondition that fails is among the checks of the plan, or of the state if apply decides it", async () => {
  const main = (condition) =>
    thing("a") + thing("b", `lifecycle {\nprecondition {\ncondition = ${condition}\nerror_message = "No."\n}\n}`);
  const failed = [{ status: "fail", objects: [{ address: "sim_thing.b", status: "fail", failureMessages: ["No."] }] }];
  const world = new World();
  expect((await world.plan(main('path.module == ""'))).plan.checks).toMatchObject(failed);
  await world.apply(main('sim_thing.a.id == "x"'));
  expect(world.store.state.checkResults).toMatchObject(failed);
});
