import { expect, test } from "vitest";
import { World } from "./support/world.ts";

test("a change says what is known, unknown and sensitive", async () => {
  const { json, rawJson } = await new World().plan(`
    resource "terraform_data" "a" {}
    resource "terraform_data" "b" {
      input = { big = 123456789012345678901234567890, list = [1, terraform_data.a.id], key = sensitive("k"), id = terraform_data.a.id }
    }
    output "partly" { value = [1, terraform_data.a.id] }`);
  expect(rawJson).toContain('"big":123456789012345678901234567890,');
  const { after, after_unknown, after_sensitive, before, before_sensitive } = json.resource_changes[1].change;
  expect([before, before_sensitive]).toEqual([null, false]);
  expect(after.input).toEqual({ big: expect.any(Number), key: "k", list: [1, null] });
  expect(after_unknown.input).toEqual({ id: true, list: [false, true] });
  expect(after_sensitive.input).toEqual({ key: true, list: [false, false] });
  expect(json.planned_values.outputs).toEqual({ partly: { sensitive: false } });
  expect(json.output_changes.partly).toMatchObject({ after: [1, null], after_unknown: [false, true] });
  expect(json).not.toHaveProperty("prior_state");
});

test("a move is drift only in a refresh-only plan", async () => {
  const world = new World();
  await world.apply(`resource "terraform_data" "a" {}`);
  const moved = `resource "terraform_data" "b" {}\nmoved {\n from = terraform_data.a\n to = terraform_data.b\n}`;
  expect((await world.plan(moved)).json).not.toHaveProperty("resource_drift");
  const { json } = await world.plan(moved, { mode: "refresh-only" });
  expect(json.resource_drift).toMatchObject([{ previous_address: "terraform_data.a", change: { actions: ["no-op"] } }]);
});

test("planned values are in the order of their addresses as text, and changes in that of their keys", async () => {
  const { json } = await new World().plan(`resource "terraform_data" "a" { count = 11 }`);
  expect(json.planned_values.root_module.resources[1].index).toBe(10);
  expect(json.resource_changes[1].index).toBe(1);
});

test("a change with no unknown has an empty mask, and a sensitive write-only attribute is flagged", async () => {
  const server = (tag) => `resource "sim_server" "s" {\n name = "s"\n password_wo = "p"\n tags = { a = ${tag} }\n}`;
  const world = new World();
  await world.apply(server(1));
  const { change } = (await world.plan(server(2))).json.resource_changes[0];
  expect(change.after_unknown).toEqual({});
  expect(change).toMatchObject({
    actions: ["update"],
    after: { password_wo: null },
    after_sensitive: { password_wo: true },
  });
});

const CHILD = `variable "v" {}\nresource "sim_record" "r" { name = "r" }\noutput "o" { value = { a = 1 } }`;

test.for<[string, object]>([
  [`[1, "a"]`, { constant_value: [1, "a"] }],
  [`upper("a")`, {}],
  [`module.m[0].o.a`, { references: ["module.m[0].o.a", "module.m[0].o", "module.m[0]"] }],
  [`module.m[0]`, { references: ["module.m[0]", "module.m"] }],
  [`[for m in module.m : m.o][length(path.module) - 1]`, { references: ["module.m", "path.module"] }],
])("the expression $0 is described", async ([expression, expected]) => {
  const { json } = await new World().plan({
    "main.tf": `module "m" {\n source = "./m"\n count = 1\n v = 1\n}\noutput "o" { value = ${expression} }`,
    "m/main.tf": CHILD,
  });
  expect(json.configuration.root_module.outputs.o.expression).toEqual(expected);
});

test("a provider that is passed to a module keeps its owner's key", async () => {
  const { json } = await new World().plan({
    "main.tf": `provider "sim" {\n alias = "eu"\n region = "eu"\n}
      module "m" {\n source = "./m"\n v = 1\n providers = { sim = sim.eu }\n}`,
    "m/main.tf": CHILD,
  });
  const { provider_config, root_module } = json.configuration;
  expect(Object.keys(provider_config)).toEqual(["sim.eu"]);
  expect(provider_config["sim.eu"]).toMatchObject({ alias: "eu", expressions: { region: { constant_value: "eu" } } });
  expect(root_module.module_calls.m.module.resources[0].provider_config_key).toBe("sim.eu");
});

test("nested blocks are described in either syntax", async () => {
  const native = `resource "sim_server" "s" {\n name = "s"\n disk { size = 1 }\n}`;
  const json = JSON.stringify({ resource: { sim_server: { s: { name: "s", disk: [{ size: 1 }] } } } });
  for (const source of [native, { "main.tf.json": json }]) {
    const { resources } = (await new World().plan(source)).json.configuration.root_module;
    expect(resources[0].expressions).toEqual({
      name: { constant_value: "s" },
      disk: [{ size: { constant_value: 1 } }],
    });
  }
});

test("a JSON template is both a constant and its references", async () => {
  const source = JSON.stringify({ output: { o: { value: "${path.module}" } } });
  const { json } = await new World().plan({ "main.tf.json": source });
  expect(json.configuration.root_module.outputs.o.expression).toEqual({
    constant_value: "${path.module}",
    references: ["path.module"],
  });
});

test("a for_each of which nothing can be said is left out", async () => {
  const { json } = await new World().plan(`resource "terraform_data" "a" { for_each = toset(["a"]) }`);
  expect(json.configuration.root_module.resources[0]).not.toHaveProperty("for_each_expression");
});

test("a check's address is given in its parts", async () => {
  const { json } = await new World().plan({
    "main.tf": `module "m" {\n source = "./m"\n for_each = { "a.b" = 1 }\n}`,
    "m/main.tf": `resource "terraform_data" "d" {
      count = 1
      lifecycle {
        precondition {
          condition     = count.index == 0
          error_message = "No."
        }
      }
    }`,
  });
  const [{ address, instances }] = json.checks;
  expect(address).toMatchObject({
    kind: "resource",
    mode: "managed",
    module: "module.m",
    type: "terraform_data",
    name: "d",
  });
  expect(instances[0].address).toEqual({
    instance_key: 0,
    module: 'module.m["a.b"]',
    to_display: 'module.m["a.b"].terraform_data.d[0]',
  });
});
