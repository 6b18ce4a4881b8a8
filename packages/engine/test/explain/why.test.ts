import { describe as group, expect, test } from "vitest";
import { call, describe, output, short, target, thing, World } from "../world.ts";
import { applied, ask, bare, chainOf, lineOf, one, text, why, whyAll } from "./ask.ts";

const waitsOf = ({ steps }) =>
  steps.flatMap((step) =>
    step.waits.map(({ kind, names, chain }) => bare(`${step.kind} < ${kind} ${names.join(" ")}: ${chainOf(chain)}`)),
  );
const influencesOf = ({ influences }) => influences.map(({ kind, name }) => `${kind} ${short(name)}`);

group("the action", () => {
  test("an update names the arguments that differ, with their lines and their drift", async () => {
    const world = await applied(thing("a", 'name = "a"', "input = 1"));
    world.cloud.drift(world.cloud.find("a").id, { tags: { by: "hand" } });
    const found = await why(thing("a", 'name = "a"', "input = 2"), "sim_thing.a", { world });
    expect(found).toMatchObject({ action: "update", reason: "update_because_different" });
    const attributes = found.attributes.map(({ name, range, drifted }) => [name, lineOf(range), drifted]);
    expect(attributes).toEqual([
      ["input", 3, false],
      ["tags", undefined, true],
    ]);
  });

  test("a replacement names what forces it, and who passed create_before_destroy on", async () => {
    const files = (n) =>
      thing("a", `replace_on = ${n}`) +
      thing("b", "input = sim_thing.a.id", "lifecycle { create_before_destroy = true }");
    const found = await why(files(2), "sim_thing.a", { world: await applied(files(1)) });
    expect(found.attributes).toMatchObject([{ name: "replace_on", forcesReplacement: true }]);
    expect(influencesOf(found)).toEqual(["create_before_destroy b"]);
    expect(waitsOf(found).sort()).toEqual(["delete < create a: replacement a", "delete < update b: delete-last b"]);
  });

  test("only the trigger that fired is named", async () => {
    const files = (n) =>
      thing("a", "input = 1") +
      thing("b", `input = ${n}`) +
      thing("c", "lifecycle { replace_triggered_by = [sim_thing.a, sim_thing.b.input] }");
    const found = await why(files(2), "sim_thing.c", { world: await applied(files(1)) });
    expect(influencesOf(found)).toEqual(["trigger b.input"]);
  });

  test("an object that was deleted outside is told from a new one", async () => {
    const files = thing("a", 'name = "a"');
    const world = await applied(files);
    world.cloud.remove(world.cloud.find("a").id);
    expect((await why(files, "sim_thing.a", { world })).reason).toBe("create_because_gone");
    expect((await why(files, "sim_thing.a")).reason).toBe("create_because_not_in_state");
  });

  test("a data source says what holds its read back, or that it was read", async () => {
    const files = (n) => `${thing("a", 'name = "a"', `input = ${n}`)}data "sim_lookup" "d" { name = sim_thing.a.name }`;
    const world = await applied(files(1));
    expect(influencesOf(await why(files(2), "data.sim_lookup.d", { world }))).toEqual(["pending a"]);
    expect((await why(files(1), "data.sim_lookup.d", { world })).reason).toBe("read_while_planning");
  });

  test("what has no change says why not", async () => {
    const files = `${thing("a")}${thing("b")}${thing("none", "count = 0")}ephemeral "sim_token" "t" { name = "t" }`;
    const world = await applied(files);
    const reasonOf = async (address, options) => (await why(files, address, { world, ...options })).reason;
    expect(await reasonOf("sim_thing.a")).toBe("unchanged");
    expect(await reasonOf("sim_thing.none")).toBe("no_instances");
    expect(await reasonOf("ephemeral.sim_token.t")).toBe("ephemeral");
    expect(await reasonOf("sim_thing.b", { targets: [target("sim_thing.a")] })).toBe("not_planned");
  });
});

group("the waits", () => {
  test("each step has the line of its reference, across modules", async () => {
    const files = {
      "main.tf": text(one("a"), "locals { id = terraform_data.a.id }", call("m", "in = local.id")),
      "m/main.tf": text('variable "in" {}', one("b", "var.in")),
    };
    expect(waitsOf(await why(files, "module.m.terraform_data.b"))).toEqual([
      "create < create a: 2 module.m.var.in, 5 local.id, 2 a",
    ]);
  });

  test("a module's depends_on and a provider's arguments are steps too", async () => {
    const files = {
      "main.tf": text(
        one("a"),
        one("b"),
        'provider "sim" { region = terraform_data.b.id }',
        call("m", "depends_on = [terraform_data.a]"),
      ),
      "m/main.tf": thing("c"),
    };
    expect(waitsOf(await why(files, "module.m.sim_thing.c"))).toEqual([
      "create < create a: implied module.m, 6 a",
      expect.stringMatching(/^create < create b: implied provider.*sim\], 3 b$/),
    ]);
  });

  test("a wait passes through an unchanged instance, and a settled reference is no wait", async () => {
    const files = (n) => text(one("a", n), one("b", "@a.id"), one("c"), one("d", `[@b.id, @c.id, ${n}]`));
    const found = await why(files("2"), "terraform_data.d", { world: await applied(files("1")) });
    expect(waitsOf(found)).toEqual(["update < update a: 4 b, 2 a"]);
    expect(found.settled.flatMap(({ names }) => names)).toEqual(["terraform_data.c"]);
  });

  test("a delete's waits come from the state", async () => {
    const world = await applied(text(one("a"), one("b", "@a.id")));
    const gone = await why("", "terraform_data.a", { world });
    expect([gone.reason, ...waitsOf(gone)]).toEqual([
      "delete_because_no_resource_config",
      "delete < delete b: dependent b",
    ]);
    expect((await why(one("a"), "terraform_data.a", { world, mode: "destroy" })).reason).toBe("delete_because_destroy");
  });

  test("a block stands for its instances, and of many only one of each kind is explained", async () => {
    const files = (n) => thing("a", `count = ${n}`) + thing("b", "input = sim_thing.a[*].id");
    expect((await whyAll(files(2), "sim_thing.a")).map(({ name }) => short(name))).toEqual(["a[0]", "a[1]"]);
    const many = await whyAll(files(50), "sim_thing.a", { world: await applied(files(20)) });
    expect(many.map(({ action, alike }) => `${action} ${alike.length}`)).toEqual(["no-op 19", "create 29"]);
    expect((await why(files(50), "sim_thing.b")).steps[0].waits.map(({ names }) => names.length)).toEqual([50]);
  });

  test("explaining configures no provider and reads no object", async () => {
    const files = `${thing("a")}ephemeral "sim_token" "t" { name = "t" }`;
    const world = await applied(files);
    const { plan } = await world.plan(files);
    world.cloud.log.length = 0;
    await world.with(files, async (engine) => (await engine.explain(plan)).answer.why("sim_thing.a"));
    expect(world.cloud.log.map(({ method }) => method).filter((method) => method !== "schema")).toEqual([]);
  });
});

group("two addresses", () => {
  const files = (n) =>
    thing("a", "count = 2", `input = ${n}`) +
    thing("b", "count = 2", `input = [${n}, sim_thing.a[count.index].id]`) +
    thing("c");
  const connect = async (from, to, options) => {
    const { answer } = await ask(
      files(1),
      (asked) => asked.connection(`sim_thing.${from}`, `sim_thing.${to}`),
      options,
    );
    return [answer.verdict, answer.chain && chainOf(answer.chain.links)];
  };

  test.for([
    ["b[1]", "a[1]", "waits", "8 a[1]"],
    ["b[1]", "a", "waits", "8 a[1]"],
    ["a[1]", "b[1]", "reverse", "8 a[1]"],
    ["b[1]", "a[0]", "narrowed", undefined],
    ["c", "a", "none", undefined],
  ])("%s and %s: %s", async ([from, to, ...expected]) => expect(await connect(from, to)).toEqual(expected));

  test("a reference to what does not change is no wait", async () => {
    expect(await connect("b[1]", "a[1]", { world: await applied(files(1)) })).toEqual(["refers", "8 a[1]"]);
  });

  test("a saved plan remembers -order=blocks", async () => {
    expect((await connect("b[1]", "a[0]", { order: "blocks" }))[0]).toBe("waits");
    expect((await connect("b[1]", "a[0]", { order: "blocks", world: await applied(files(1)) }))[0]).toBe("refers");
  });
});

test.for([
  ["sim_thing.wbe", "Did you mean sim_thing.web?"],
  ["sim_thing.web[x]", 'Did you mean sim_thing.web["x"]? A shell removes quotes'],
  ['sim_thing.web["z"]', 'It has sim_thing.web["x"].'],
  ["sim_thing.db", "Did you mean module.m.sim_thing.db?"],
  ["module.m.id", "Did you mean module.m.output.id?"],
  ["module.m.sim_thing.db.id", "Did you mean module.m.sim_thing.db?"],
  ["[[", "Name a resource"],
  ["", "Name a resource"],
])("the address %j gets a remedy", async ([address, remedy]) => {
  const files = {
    "main.tf": thing("web", 'for_each = toset(["x"])') + call("m"),
    "m/main.tf": thing("db") + output("id", "1"),
  };
  const { answer, diagnostics } = await ask(files, (questions) => questions.why(address), { world: new World() });
  expect(answer).toBeUndefined();
  expect(diagnostics.map(describe)).toEqual([expect.stringContaining(remedy)]);
});
