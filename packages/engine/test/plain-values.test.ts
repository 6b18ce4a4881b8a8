import { deepMarks } from "@swale/values";
import { describe, expect, test } from "vitest";
import { call, output, thing, World } from "./world.ts";

const USERS = 'locals { users = [{ name = "app", password = sensitive("s3cr3t") }] }\n';
const BY_NAME = "{ for u in local.all : u.name => u }";

describe("any inside a collection type", () => {
  const files = (given) => ({
    "main.tf": thing("a") + call("m", `charts = ${given}`) + output("all", "module.m.all"),
    "m/main.tf":
      'variable "charts" { type = map(object({ values = any, version = optional(string, "1") })) }\n' +
      thing("chart", "for_each = var.charts", "input = each.value.values") +
      output("all", "{ for key, chart in sim_thing.chart : key => chart.input }"),
  });

  test("unlike elements, some unknown, are applied in one round and then stay", async () => {
    const world = new World();
    const given = files("{ web = { values = [sim_thing.a.id] }, db = { values = { size = 5 } } }");
    const { problems, rounds } = await world.apply(given);
    expect([problems, rounds.length]).toEqual([[], 1]);
    expect(world.output("all")).toEqual({ web: [expect.any(String)], db: { size: 5 } });
    expect((await world.plan(given)).actions).toEqual([]);
  });

  test("what is not of the declared shape is still refused", async () => {
    const { problems } = await new World().plan(files("{ web = { values = [1] }, db = { version = 2 } }"));
    expect(problems).toEqual([expect.stringMatching(/db.*attribute "values" is required/)]);
  });

  test("a root variable takes them as its default, and not from outside", async () => {
    const root = `variable "v" {\ntype = list(any)\ndefault = [1, true]\n}\n${output("v", "var.v")}`;
    expect((await new World().plan(root)).problems).toEqual([]);
    const { problems } = await new World().plan(root, { variables: { v: [1, true] } });
    expect(problems).toEqual([expect.stringContaining("must have the same type")]);
  });
});

describe("a for_each that is sensitive only as a whole", () => {
  test("is expanded where the secret is a variable without a type", async () => {
    const users = 'distinct([{ name = "a", password = var.password }, { name = "b", password = var.password }])';
    const variable = 'variable "password" {\n sensitive = true\n default = "x"\n}\n';
    const { actions } = await new World().plan(
      variable + thing("u", `for_each = { for each in ${users} : each.name => each }`),
    );
    expect(actions).toEqual(["create u[a]", "create u[b]"]);
  });

  test.for([
    "coalesce(local.users, [])",
    "coalescelist([], local.users)",
    "distinct(local.users)",
    "[one(local.users)]",
    "local.users != null ? local.users : []",
  ])("is expanded through a local with %s, and the secret stays marked", async (all) => {
    const files = `${USERS}locals { all = ${all} }\n${thing("u", `for_each = ${BY_NAME}`, "name = each.value.name", "input = each.value.password")}`;
    const world = new World();
    const { plan, actions } = await world.plan(files);
    expect(actions).toEqual(["create u[app]"]);
    const { entries } = plan.changes[0].after;
    expect([deepMarks(entries.get("name")), deepMarks(entries.get("input"))]).toEqual([0, 1]);
    expect(await world.applySaved(files, plan)).toEqual([]);
    expect(world.object('sim_thing.u["app"]').sensitivePaths).not.toEqual([]);
    expect((await world.plan(files)).actions).toEqual([]);
    expect((await world.apply(files, { mode: "destroy" })).operations).toEqual(["delete u[app]"]);
  });

  test("is expanded through each.value and a module, with a secret that apply settles", async () => {
    const files = {
      "main.tf":
        thing("a") +
        'locals { users = [{ name = "app", password = sensitive(sim_thing.a.id) }] }\n' +
        call("m", "for_each = { x = coalesce(local.users, []) }", "users = each.value"),
      "m/main.tf": `variable "users" {}\nlocals { all = var.users }\n${thing("u", `for_each = ${BY_NAME}`, "input = each.value.password")}`,
    };
    const world = new World();
    const { problems, operations } = await world.apply(files);
    expect([problems, operations]).toEqual([[], ["create a", "create module.m[x].u[app]"]]);
    expect(world.object('module.m["x"].sim_thing.u["app"]').sensitivePaths).not.toEqual([]);
  });

  test("of an import is expanded too", async () => {
    const world = new World();
    await world.apply(thing("old"));
    const { id } = world.object("sim_thing.old").attributes;
    const block = `import {\nfor_each = ${BY_NAME}\nto = sim_thing.u[each.key]\nid = "${id}"\n}\n`;
    const files = `${USERS}locals { all = coalesce(local.users, []) }\n${thing("u", `for_each = ${BY_NAME}`)}${block}`;
    const { plan, problems } = await Object.assign(new World(), { cloud: world.cloud }).plan(files);
    expect([problems, plan.changes[0].importing]).toEqual([[], { id }]);
  });

  test.for([
    "{ for u in coalesce(local.users, []) : u.password => u }",
    '{ for u in coalesce(local.users, []) : u.name => u if u.password != "" }',
    "coalesce(sensitive(null), { a = 1 })",
    'toset(coalesce([sensitive("a")], []))',
  ])("is still refused where a secret decides a key: %s", async (keys) => {
    const { problems } = await new World().plan(USERS + thing("u", `for_each = ${keys}`));
    expect(problems).toEqual([expect.stringContaining("The for_each argument is sensitive")]);
  });
});

describe("a root output that is sensitive only as a whole", () => {
  const all = `${USERS}locals { all = coalesce(local.users, []) }\n`;

  test("is stored where it holds no secret", async () => {
    const world = new World();
    const files = all + thing("a") + output("names", "concat(local.all[*].name, [sim_thing.a.name, sim_thing.a.id])");
    expect((await world.apply(files)).problems).toEqual([]);
    expect(world.output("names")).toEqual(["app", "unnamed", expect.any(String)]);
  });

  test.for(["local.all", "local.all[0].password", "length(local.all[0].password)"])("%s is refused", async (value) => {
    const { problems } = await new World().plan(all + output("o", value));
    expect(problems).toEqual([expect.stringContaining("Output refers to sensitive values")]);
  });

  test("is judged by the inputs where a secret is only the fallback", async () => {
    const files = `variable "name" { type = string }\n${output("o", 'coalesce(var.name, sensitive("s3cr3t"))')}`;
    const problemsWith = async (name) => (await new World().plan(files, { variables: { name } })).problems;
    expect(await problemsWith("given")).toEqual([]);
    expect(await problemsWith("")).toEqual([expect.stringContaining("Output refers to sensitive values")]);
  });
});

test("an object is forgotten although its provider's block is gone, and no provider is configured", async () => {
  const world = new World();
  await world.apply({
    "main.tf": call("m"),
    "m/main.tf": `provider "sim" { region = "x" }\n${thing("a", 'name = "a"')}`,
  });
  world.cloud.log.length = 0;
  const { outcome } = await world.apply("removed {\nfrom = module.m\nlifecycle { destroy = false }\n}");
  expect([outcome, world.addresses]).toEqual(["complete", []]);
  expect(world.cloud.find("a")).toBeDefined();
  expect(world.cloud.log.map(({ method }) => method).filter((method) => method !== "schema")).toEqual([]);
});
