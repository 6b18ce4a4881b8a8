import { isWhollyKnown, valueAt, attributeStep } from "@swale/values";
import { expect, test } from "vitest";
import { applied, hcl } from "./lifecycle/support.ts";
import { output, World } from "./world.ts";

const storing = (...lines: string[]) =>
  hcl(`variable "v" {;ephemeral = true;};variable "note" { default = 1 }
    resource "terraform_data" "d" {;input = var.note;store {;input = var.v;${lines.join(";")};};}`);
const stored = (world: World) => world.object("terraform_data.d").attributes.store;
const text = (value: string) => ({ value, type: "string" });

test("an ephemeral value is in the state, and never in the plan", async () => {
  const world = new World();
  const { plan } = await world.plan(storing(), { variables: { v: "planned" } });
  expect(isWhollyKnown(valueAt(plan.changes[0].after, [attributeStep("store"), attributeStep("output")]))).toBe(false);
  expect(await world.applySaved(storing(), plan, { variables: { v: "applied" } })).toEqual([]);
  expect(stored(world)).toMatchObject({ input: null, output: text("applied"), sensitive_output: null });
});

test.for([
  [[], "a", [], []],
  [[], "b", [], ["update terraform_data.d"]],
  [["replace = true"], "b", ["replace = true"], ["delete-then-create terraform_data.d"]],
  [["version = 1"], "b", ["version = 1"], []],
  [["version = 1"], "b", ["version = 2"], ["update terraform_data.d"]],
] as const)("from %j, the input %s with %j", async ([before, v, after, actions]) => {
  const world = new World();
  await world.apply(storing(...before), { variables: { v: "a" } });
  expect((await world.plan(storing(...after), { variables: { v } })).actions).toEqual(actions);
  expect((await world.apply(storing(...after), { variables: { v } })).problems).toEqual([]);
  expect(stored(world).output).toEqual(text(actions.length > 0 ? v : "a"));
});

test("a value that the plan keeps is kept, whatever the input is at apply", async () => {
  const world = new World();
  await world.apply(storing(), { variables: { v: "a" } });
  const { plan } = await world.plan(storing(), { variables: { v: "a", note: 2 } });
  expect(await world.applySaved(storing(), plan, { variables: { v: "b" } })).toEqual([]);
  expect(stored(world).output).toEqual(text("a"));
});

test.for([
  ['input = "s";sensitive = true', "sensitive_output"],
  ['input = sensitive("s")', "output"],
])("%s makes %s sensitive", async ([lines, name]) => {
  const block = hcl(`resource "terraform_data" "d" {;store {;${lines};};}`);
  const world = await applied(block);
  expect((await world.plan(block)).actions).toEqual([]);
  const { problems } = await world.plan(block + output("o", `terraform_data.d.store.${name}`));
  expect(problems).toEqual([expect.stringMatching(/sensitive/)]);
});

test.for([
  ["other", [expect.stringMatching(/sensitive/)]],
  ["secret", []],
] as const)("turning sensitive off with the input %s reveals no earlier input", async ([v, problems]) => {
  const world = new World();
  await world.apply(storing("version = 1", "sensitive = true"), { variables: { v: "secret" } });
  const [plain, options] = [storing("version = 1"), { variables: { v } }];
  const revealing = plain + output("o", "terraform_data.d.store.output");
  expect((await world.plan(revealing, options)).problems).toEqual(problems);
  expect((await world.apply(plain, options)).problems).toEqual([]);
  expect((await world.plan(plain, options)).actions).toEqual([]);
  expect((await world.plan(revealing, options)).problems).toEqual(problems);
});

test("a configuration without the block has objects without the attribute", async () => {
  const world = await applied(hcl('resource "terraform_data" "d" {;store { input = 1 };}'));
  const without = 'resource "terraform_data" "d" {}\n' + output("o", "keys(terraform_data.d)");
  // The first apply takes the stored value out, and so still has the attribute.
  await world.apply(without);
  await world.apply(without);
  expect(world.output("o")).toEqual(["id", "input", "output", "triggers_replace"]);
});

test("removing the last store block is an update, and a refresh keeps its value", async () => {
  const world = new World();
  await world.apply(storing(), { variables: { v: "only copy" } });
  const without = hcl(`resource "terraform_data" "d" { input = 1 }`);
  await world.apply(without, { mode: "refresh-only" });
  expect(stored(world).output).toEqual(text("only copy"));
  expect((await world.plan(without)).actions).toEqual(["update terraform_data.d"]);
  expect([(await world.apply(without)).problems, (await world.plan(without)).actions]).toEqual([[], []]);
});

test("the first store block, and the last, replace nothing that a whole terraform_data triggers", async () => {
  const data = (name, body = "") => `resource "terraform_data" "${name}" {\n${body}\n}\n`;
  const files = (input) => data("x", `input = ${input}`) + data("y", "triggers_replace = [{ x = terraform_data.x }]");
  const store = data("z", "store { input = 1 }");
  const world = new World();
  const actionOfY = async (text) => {
    const { rounds, problems } = await world.apply(text);
    expect(problems).toEqual([]);
    return rounds[0].changes.find(({ address }) => address.name === "y").action;
  };
  const actions = [];
  for (const text of [files(1), files(1) + store, files(2) + store, files(2)]) actions.push(await actionOfY(text));
  expect(actions).toEqual(["create", "no-op", "delete-then-create", "no-op"]);
});
