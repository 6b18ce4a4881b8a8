import { expect, test } from "vitest";
import { call, output, thing, World } from "../world.ts";
import { applied, ask, bare, chainOf, one, text, why } from "./ask.ts";

const rootsOf = (origins) => origins.flatMap(({ kind, names }) => names.map((name) => `${kind} ${bare(name)}`)).sort();
const SOURCES = {
  "main.tf": text(
    one("a"),
    one("b"),
    thing("n", "count = 2"),
    'data "sim_lookup" "d" { name = terraform_data.a.id }',
    "locals {",
    "both = { a = terraform_data.a.id, b = terraform_data.b.id, known = 1 }",
    "alias = sim_thing.n",
    "}",
    one("passes", "local.both"),
    call("m", "count = 2", "in = local.both"),
  ),
  "m/main.tf": text('variable "in" {}', output("a", "var.in.a"), output("all", "var.in")),
};

test.for([
  ["@a.id", ["computed a.id"]],
  ["local.both", ["computed a.id", "computed b.id"]],
  ["local.both.b", ["computed b.id"]],
  ['"${local.both.known}-${@a.id}"', ["computed a.id"]],
  ["merge(local.both, { c = uuid() }).a", ["computed a.id"]],
  ["merge(local.both, { c = uuid() }).c", ["function uuid()"]],
  ["true ? @a.id : @b.id", ["computed a.id"]],
  ['@b.id == "" ? 1 : 2', ["computed b.id"]],
  ["[length(sim_thing.n), timestamp()]", ["function timestamp()"]],
  ["local.alias[1].id", ["computed n[1].id"]],
  ["sim_thing.n[*].id", ["computed n[0].id", "computed n[1].id"]],
  ['[for each in sim_thing.n : "${each.name}${each.id}"]', ["computed n[0].id", "computed n[1].id"]],
  ["[for i in [1] : sim_thing.n[i].id]", ["computed n[1].id"]],
  ["@passes.input.b", ["computed b.id"]],
  ["@passes.output", ["computed passes.output"]],
  ["module.m[1].a", ["computed a.id"]],
  ["module.m[*].all.b", ["computed b.id"]],
  ["data.sim_lookup.d.id", ["read data.sim_lookup.d.id"]],
  ["sensitive(@a.id)", ["computed a.id"]],
])("%s comes from %j", async ([input, roots]) => {
  const { unknowns } = await why({ ...SOURCES, "x.tf": one("x", input) }, "terraform_data.x");
  expect(rootsOf(unknowns.find(({ attribute }) => attribute === "input").origins)).toEqual(roots);
});

test("the chain goes through each.value, variables and outputs", async () => {
  const files = {
    "main.tf": text(
      one("a"),
      one("b"),
      call("m", "for_each = { x = terraform_data.a.id, y = terraform_data.b.id }", "in = each.value"),
      output("o", 'module.m["y"].out'),
    ),
    "m/main.tf": text('variable "in" {}', output("out", "var.in")),
  };
  const { action, unknowns } = await why(files, "output.o");
  expect(action).toBe("create");
  expect(unknowns[0].origins.map(({ chain }) => bare(chainOf(chain)))).toEqual([
    "10 module.m[y].output.out, 3 module.m[y].var.in, 6 the for_each of module.m, 5 b.id",
  ]);
});

test("nested and dynamic blocks are followed", async () => {
  const server = `resource "sim_server" "s" {
    name = "s"
    disk { size = terraform_data.a.output }
    dynamic "rule" {
      for_each = [terraform_data.b.output]
      content { port = rule.value }
    }
  }`;
  const { unknowns } = await why(text(one("a"), one("b"), server), "sim_server.s");
  const roots = Object.fromEntries(unknowns.map(({ attribute, origins }) => [attribute, rootsOf(origins)]));
  expect(roots).toMatchObject({
    disk: ["computed a.output"],
    rule: ["computed b.output"],
    ip: ["computed sim_server.s.ip"],
  });
});

test("two modules that exchange objects are followed element by element", async () => {
  const files = {
    "main.tf": call("x", "peer = module.y.all") + call("y", "peer = module.x.all") + output("o", "module.x.all.echo"),
    "m/main.tf": text(
      'variable "peer" {}',
      one("own"),
      output("all", "{ id = terraform_data.own.id, echo = var.peer.id }"),
    ),
  };
  expect(rootsOf((await why(files, "output.o")).unknowns[0].origins)).toEqual(["computed module.y.own.id"]);
});

const LATE = text(
  one("a"),
  thing("late", "for_each = toset([terraform_data.a.id])"),
  one("next", "values(sim_thing.late)[0].id"),
);

test("a deferred block, and what waits for it, name the value at the root", async () => {
  const late = await why(LATE, 'sim_thing.late["any"]');
  expect([late.name, late.reason, late.deferral.chain]).toEqual(["sim_thing.late[*]", "deferred", []]);
  expect(rootsOf(late.deferral.origins)).toEqual(["computed a.id"]);
  const { deferral } = await why(LATE + output("o", "terraform_data.next.id"), "output.o");
  expect(bare(chainOf(deferral.chain))).toBe("9 next, 7 the keys of late");
  expect(rootsOf(deferral.origins)).toEqual(["computed a.id"]);
});

test("so do an unknown provider configuration and an unknown import id", async () => {
  const provided = text(one("a"), 'provider "sim" { endpoint = terraform_data.a.id }', thing("x"));
  const imported = text(one("a"), "import {", "to = sim_thing.x", "id = terraform_data.a.id", "}", thing("x"));
  for (const [files, kind] of [
    [provided, "provider"],
    [imported, "import"],
  ]) {
    const { deferral } = await why(files, "sim_thing.x");
    expect([deferral.cause.kind, ...rootsOf(deferral.origins)]).toEqual([kind, "computed a.id"]);
  }
});

test("a held delete names what holds it", async () => {
  const users = (keys, input) => thing("user", `for_each = toset([${keys}])`, `input = ${input}`);
  const world = await applied(thing("old") + users('"k"', "sim_thing.old.id"));
  const { action, influences } = await why(thing("new") + users("sim_thing.new.id", "1"), "sim_thing.old", { world });
  expect([action, influences[0]]).toMatchObject(["delete", { kind: "holds", name: 'sim_thing.user["k"]' }]);
});

test("a count that a provider's promise settled keeps its instances beside a deferred block", async () => {
  const files =
    LATE + thing("sg") + thing("x", 'count = length(compact([sim_thing.sg.id, "x"]))', "input = sim_thing.sg.id");
  const found = await why(files, "sim_thing.x[1]", { world: new World({ legacyTypeSystem: true }) });
  expect(rootsOf(found.unknowns.find(({ attribute }) => attribute === "input").origins)).toEqual(["computed sg.id"]);
});

test("a chain of 5,000 instances is followed to its start", { timeout: 60_000 }, async () => {
  const files =
    one("a") +
    "\n" +
    thing("n", "count = 5000", "input = count.index == 0 ? terraform_data.a.id : sim_thing.n[count.index - 1].input");
  const [explained, connected, narrowed] = await ask(files, async (questions) => [
    (await questions.why("sim_thing.n[4999]")).answer[0],
    questions.connection("sim_thing.n[4999]", "sim_thing.n[0]").answer,
    questions.narrowed(),
  ]);
  expect(explained.unknowns.find(({ attribute }) => attribute === "input").origins[0].chain).toHaveLength(5000);
  expect(connected.chain.links).toHaveLength(4999);
  expect(narrowed[0].groups.flatMap(({ kept }) => kept)).toHaveLength(4998);
});
