import { expect, test } from "vitest";
import { output, thing, World } from "../world.ts";
import { applied, condition, hcl, lifecycle } from "./support.ts";

const token = (...lines) => hcl(`variable "token" {;ephemeral = true;${lines.join(";")};}`);
const GOOD = 'can(regex("^good", var.token))';

function diskOf(text) {
  return { read: () => new TextEncoder().encode(text) };
}

test.for([
  { kind: "a validation", main: token(condition("validation", GOOD)) },
  { kind: "a precondition", main: token() + thing("kept", lifecycle(condition("precondition", GOOD))) },
  {
    kind: "an output's precondition, through a local",
    main: token() + hcl(`locals { ok = ${GOOD} }`) + output("o", "1", condition("precondition", "local.ok")),
  },
])("$kind on an ephemeral variable is checked again in apply", async ({ main }) => {
  const world = new World();
  await world.apply(main, { variables: { token: "good" } });
  const edited = main + thing("new");
  const { plan } = await world.plan(edited, { variables: { token: "good" } });
  expect(await world.applySaved(edited, plan, { variables: { token: "bad" } })).toEqual([
    expect.stringMatching(/No\.$/),
  ]);
});

test("a condition sees terraform.applying turn true", async () => {
  const main = thing("a") + output("o", "1", condition("precondition", "!terraform.applying"));
  expect((await new World().apply(main)).problems).toEqual([expect.stringContaining("precondition failed")]);
});

test("an expansion that a changed file alters stops the apply", async () => {
  const main = hcl('locals { names = split(",", file("names")) }') + thing("a", "for_each = toset(local.names)");
  const world = new World();
  world.disk = diskOf("x,y");
  const { plan } = await world.plan(main);
  world.disk = diskOf("x");
  expect(await world.applySaved(main, plan)).toEqual([expect.stringContaining('missing: ["y"]')]);
  expect(world.addresses).toEqual([]);

  world.disk = diskOf("x,y");
  expect(await world.applySaved(main, plan)).toEqual([]);
  expect(world.addresses).toEqual(["a[x]", "a[y]"]);
});

test("a provider is configured again once the operation that it waits for has run, and only then", async () => {
  const main = (name) =>
    hcl('resource "terraform_data" "c" { input = "here" };provider "sim" { endpoint = terraform_data.c.input }') +
    thing(name);
  const world = await applied(main("a"));
  expect(world.providersStarted).toBe(2);
  await world.apply(main("b"));
  expect(world.providersStarted).toBe(3);
});

test("the only instance of a block may read the whole block in its provisioner", async () => {
  const world = await applied(
    thing("a", "count = 1", 'name = "one"', hcl('provisioner "note" { command = jsonencode(S.a) }')),
  );
  expect(JSON.parse(world.notes[0])).toMatchObject([{ name: "one" }]);
});

test("a postcondition that comes to read what the plan did not wait for is an error, not a deadlock", async () => {
  const world = new World();
  const check = lifecycle(condition("postcondition", 'sim_thing.b[file("key")].name != ""'));
  const main = thing("a", check) + thing("b", 'for_each = toset(["x", "y"])');
  world.disk = diskOf("x");
  const { plan } = await world.plan(main);
  world.disk = diskOf("y");
  expect(await world.applySaved(main, plan, { parallelism: 1 })).toEqual([
    expect.stringContaining("The configuration no longer matches the plan"),
  ]);
});
