import { expect, test } from "vitest";
import { call, output, thing, waitsOf, World } from "./world.ts";

const chain = (size, ...lines) =>
  thing("link", `count = ${size}`, "replace_on = count.index == 0 ? 0 : sim_thing.link[count.index - 1].id", ...lines);

test("instances that read each other record their order, and are destroyed in it from the state alone", async () => {
  const world = new World();
  expect((await world.apply(chain(3))).operations).toEqual(["create link[0]", "create link[1]", "create link[2]"]);
  expect(world.object("sim_thing.link[2]")).toMatchObject({ dependencies: [], after: ["sim_thing.link[1]"] });
  expect((await world.apply("")).operations).toEqual(["delete link[2]", "delete link[1]", "delete link[0]"]);
});

test("a chain of 10,000 instances plans, applies and is destroyed in order", async () => {
  const world = new World();
  const names = Array.from({ length: 10_000 }, (_, index) => `link[${index}]`);
  expect((await world.apply(chain(10_000))).operations).toEqual(names.map((name) => `create ${name}`));
  const { operations } = await world.apply(chain(10_000), { mode: "destroy" });
  expect(operations).toEqual(names.toReversed().map((name) => `delete ${name}`));
});

test("a chain of 10,000 locals uses no stack", async () => {
  const locals = Array.from({ length: 10_000 }, (_, index) => `l${index} = local.l${index + 1} + 1`);
  const world = new World();
  await world.apply(`locals {\n${locals.join("\n")}\nl10000 = 0\n}\n${output("sum", "local.l0")}`);
  expect(world.output("sum")).toBe(10_000);
});

test.for([
  ["{ a = 1, b = local.l.a + 1 }", { a: 1, b: 2 }],
  ["[for i in range(3) : i == 0 ? 1 : 2 * local.l[i - 1]]", [1, 2, 4]],
  ["{ a = { b = 1 }, c = local.l.a.b, n = length(local.l) }", { a: { b: 1 }, c: 1, n: 3 }],
  ['{ for k in ["a", "b"] : k => try(local.l.missing, keys(local.l)[0]) }', { a: "a", b: "a" }],
])("the local %s is worked out element by element", async ([expression, expected]) => {
  const world = new World();
  const { problems } = await world.apply(`locals {\nl = ${expression}\n}\n${output("l", "local.l")}`);
  expect(problems).toEqual([]);
  expect(world.output("l")).toEqual(expected);
});

test("a reader outside a cycle waits for all of a local in it", async () => {
  const main =
    'locals {\nl = { name = "n", id = sim_thing.a.id }\n}\n' +
    thing("a", "input = local.l.name") +
    thing("r", "input = local.l.name");
  expect(waitsOf((await new World().plan(main)).plan, "r")).toEqual(["a"]);
});

test("an untaken branch in a cycle still waits for what lies outside it", async () => {
  const main =
    thing("base") + thing("r", "count = 2", "input = count.index > 5 ? [sim_thing.base.id, sim_thing.r[0].id] : []");
  expect(waitsOf((await new World().plan(main)).plan, "r[1]")).toEqual(["base"]);
});

test("a typed variable in a cycle reads only its attributes, and still checks them", async () => {
  const inner = (type) =>
    `variable "peer" {\ntype = object({ name = ${type}, port = optional(number, 80) })\n}\n` +
    output("name", '"n"') +
    output("seen", "var.peer");
  const main = call("a", "peer = module.b") + call("b", "peer = module.a") + output("seen", "module.a.seen");
  const world = new World();
  expect((await world.apply({ "main.tf": main, "m/main.tf": inner("string") })).problems).toEqual([]);
  expect(world.output("seen")).toEqual({ name: "n", port: 80 });
  expect((await world.plan({ "main.tf": main, "m/main.tf": inner("number") })).problems[0]).toMatch(
    /Invalid value for input variable/,
  );
});

test("a real cycle shows each step with its line", async () => {
  const main =
    "locals {\nnest = sim_thing.a.id\n}\n" + thing("a", "input = sim_thing.b.id") + thing("b", "input = local.nest");
  const [problem, ...others] = await new World().validate(main);
  expect(others).toEqual([]);
  expect(problem).toContain("local.nest needs sim_thing.a\n    main.tf line 2: nest = sim_thing.a.id");
  expect(problem).toContain("sim_thing.a needs sim_thing.b\n    main.tf line 5: input = sim_thing.b.id");
  expect(problem).toContain("sim_thing.b needs local.nest\n    main.tf line 9: input = local.nest");
});

test.for([
  ["depends_on", thing("a", "depends_on = [sim_thing.b]") + thing("b", "depends_on = [sim_thing.a]")],
  ["a local", "locals {\nl = { a = local.l.b, b = local.l.a }\n}"],
  ["a count", thing("a", "count = length(sim_thing.a)")],
])("validate finds a cycle through %s", async ([, main]) => {
  expect(await new World().validate(main)).toEqual([expect.stringContaining("Cycle: ")]);
});

test("a read that hangs on an unknown is no cycle in validate, and is one in a plan", async () => {
  const main =
    thing("pick") +
    thing("a", 'input = sim_thing.pick.id == "" ? sim_thing.b.id : ""') +
    thing("b", "input = sim_thing.a.id");
  expect(await new World().validate(main)).toEqual([]);
  expect((await new World().plan(main)).problems).toEqual([expect.stringContaining("Cycle: ")]);
});

test("a cycle that every instance has is reported once", async () => {
  const { problems } = await new World().plan(thing("a", "count = 50", "input = sim_thing.a[count.index].id"));
  expect(problems).toEqual([expect.stringContaining("sim_thing.a[0] needs itself")]);
});

test("stored dependencies that contradict each other are dropped with a warning", async () => {
  const world = new World();
  await world.apply(thing("a") + thing("b", "input = sim_thing.a.id"));
  const [a] = world.store.state.objects();
  await world.store.commit([{ kind: "put", ...a, object: { ...a.object, dependencies: ["sim_thing.b"] } }]);
  const { problems } = await world.apply("");
  expect(problems).toEqual([expect.stringContaining("A stored dependency is ignored")]);
  expect(world.addresses).toEqual([]);
});

test("a module passed whole in a cycle can be validated and tested for null without being read whole", async () => {
  const validation = 'validation {\ncondition = var.peer.id != ""\nerror_message = "No id."\n}';
  const inner =
    `variable "peer" {\n${validation}\n}\n` +
    thing("own") +
    thing("r", "count = var.peer != null ? 1 : 0", "input = var.peer.id") +
    output("id", "sim_thing.own.id") +
    output("seen", "sim_thing.r[0].output");
  const main = call("a", "peer = module.b") + call("b", "peer = module.a");
  const { plan, problems } = await new World().plan({ "main.tf": main, "m/main.tf": inner });
  expect(problems).toEqual([]);
  expect(waitsOf(plan, "module.a.r[0]")).toEqual(["module.b.own"]);
});

test("a key that fails inside try reads nothing", async () => {
  const main = thing("r", 'for_each = toset(["a", "b"])', 'input = try(sim_thing.r[{ b = "a" }[each.key]].id, "none")');
  const { plan } = await new World().plan(main);
  expect([waitsOf(plan, "r[a]"), waitsOf(plan, "r[b]")]).toEqual([[], ["r[a]"]]);
});

test("an argument of try that apply may reach waits for what it would read, and no more", async () => {
  const fallback = "count.index == 0 ? 0 : try(sim_thing.base.output, sim_thing.r[count.index - 1].id)";
  const { plan } = await new World().plan(thing("base", "input = 1") + thing("r", "count = 3", `input = ${fallback}`));
  expect(waitsOf(plan, "r[1]")).toEqual(["base", "r[0]"]);

  const inner =
    'variable "peer" {}\n' + thing("r") + output("a", '"s"') + output("b", "try(sim_thing.r.id, var.peer.a)");
  expect((await new World().plan({ "main.tf": call("m", "peer = module.m"), "m/main.tf": inner })).problems).toEqual(
    [],
  );
});

test("a provisioner may name its own instance, and depends_on its own block", async () => {
  const note = (name) => `provisioner "note" {\ncommand = ${name}.name\n}`;
  const main =
    thing("a", 'name = "a"', note("sim_thing.a"), "depends_on = [sim_thing.a]") +
    thing(
      "b",
      "count = 2",
      'name = "b${count.index}"',
      note("sim_thing.b[0]"),
      "depends_on = [sim_thing.b, sim_thing.a]",
    );
  const world = new World();
  expect((await world.apply(main)).problems).toEqual([]);
  expect(world.notes).toEqual(["a", "b0", "b0"]);
});

test("an unknown key into the modules of a cycle waits for the output that follows it, in each", async () => {
  const inner =
    'variable "peers" {}\nvariable "key" {}\n' +
    thing("own") +
    thing("r", "input = var.peers[length(var.key) % 2].id") +
    output("id", "sim_thing.own.id") +
    output("seen", "sim_thing.r.output");
  const main = thing("x") + call("m", "count = 2", "peers = module.m", "key = sim_thing.x.id");
  const { rounds, problems } = await new World().apply({ "main.tf": main, "m/main.tf": inner });
  expect(problems).toEqual([]);
  expect(waitsOf(rounds[0], "module.m[0].r")).toEqual(["module.m[0].own", "module.m[1].own", "x"]);
});

test.for([
  "try(sim_thing.base.output, CHOICE)",
  "try(sim_thing.base.output, [for each in [1] : CHOICE][0])",
  '[for each in split(",", sim_thing.base.id) : CHOICE][0]',
])("%s does not wait for a branch that is known to be untaken", async (expression) => {
  const choice = '(count.index == 0 ? "none" : sim_thing.r[0].id)';
  const main = thing("base") + thing("r", "count = 2", `input = ${expression.replace("CHOICE", choice)}`);
  const { operations, problems, rounds } = await new World().apply(main);
  expect(problems).toEqual([]);
  expect(operations).toEqual(["create base", "create r[0]", "create r[1]"]);
  expect(waitsOf(rounds[0], "r[1]")).toEqual(["base", "r[0]"]);
});

test("a later argument of try waits only for the outputs that its loop picks", async () => {
  const inner = 'variable "peer" {}\n' + thing("r", "input = var.peer") + output("early", '"s"');
  const main =
    thing("base") +
    call("m", "count = 1", "peer = sim_thing.user.id") +
    thing("user", "input = try(sim_thing.base.output, [for each in module.m : each.early][0])");
  const { operations, problems } = await new World().apply({ "main.tf": main, "m/main.tf": inner });
  expect(problems).toEqual([]);
  expect(operations).toEqual(["create base", "create user", "create module.m[0].r"]);
});
