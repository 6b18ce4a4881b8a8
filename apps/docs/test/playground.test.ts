import { stripVTControlCharacters as plain } from "node:util";
import { expect, test } from "vitest";
import { EXAMPLES } from "../src/playground/project/examples.ts";
import { withFile } from "../src/playground/project/files.ts";
import { commands } from "../src/worker/commands.ts";
import { waitsOf } from "../src/worker/graph/waits.ts";
import { load } from "../src/worker/load.ts";
import { planRoots } from "../src/worker/roots/plan-roots.ts";
import { Session } from "../src/worker/session.ts";

const single = (text) => ({ files: [{ name: "main.tf", text }] });
const applied = async ({ files, world }) => ({
  files,
  world: (await commands.apply({ files, world }, "normal")).world,
});
const edited = ({ files, world }, from, to) => ({
  files: files.map(({ name, text }) => ({ name, text: text.replace(from, to) })),
  world,
});

async function example(name) {
  const { files, before } = EXAMPLES.find(({ id }) => id === name);
  return { files, world: before && (await applied({ files: before })).world };
}

async function arrows(project) {
  const { subjects, edges } = await Session.with(project, load(project.files), async (session) =>
    waitsOf((await planRoots(session)).plans),
  );
  return edges.map(({ from, to }) => `${subjects[from].name} > ${subjects[to].name}`).sort();
}

test("the console answers from the applied state, and needs no files for an expression that names none", async () => {
  const later = edited(await applied(single('resource "terraform_data" "a" { input = "one" }')), "one", "two");
  expect((await commands.console(later, "terraform_data.a.output")).text).toBe('"one"');
  const broken = edited(later, "}", "");
  expect(await commands.console(broken, "1+1")).toEqual({ ok: true, text: "2" });
  expect((await commands.console(broken, 'length(file("main.tf")) > 0')).text).toBe("true");
  expect((await commands.console(broken, "terraform_data.a")).ok).toBe(false);
});

test.for(["one-output", "connected", "compacted-ids"])("the graph of %s keeps its waits after an apply", async (id) => {
  const project = await example(id);
  const [before, after] = [await arrows(project), await arrows(await applied(project))];
  expect(before.length).toBeGreaterThan(1);
  expect(after).toEqual(before);
});

test("a deferred block points at what it waits for, and so does one that is deferred behind it", async () => {
  const { files } = await example("two-modules");
  const behind = { name: "b.tf", text: 'resource "terraform_data" "b" { input = terraform_data.key[0].id }' };
  expect(await arrows({ files: [...files, behind] })).toEqual([
    "terraform_data.b > terraform_data.key[*]",
    "terraform_data.key[*] > module.north.terraform_data.pool",
    "terraform_data.key[*] > module.south.terraform_data.pool",
  ]);
});

test("a bar says what it waited for, or why it never started", async () => {
  const { run, byBlocks } = await commands.apply(await example("one-output"), "normal");
  const record = ({ bars }) => bars.find(({ name }) => name === "sim_record.cluster").explanation;
  expect(record(run)).toContain("from 20 s to 23 s. It waited for module.server[0].sim_server.host, ");
  expect(record(byBlocks)).toMatch(/never started: it waits for module.server\[0\].sim_thing.member/);
  expect(byBlocks.summary).toMatch(/^Apply failed/);
  const rounds = await commands.apply(await example("two-modules"), "normal");
  expect(rounds.run.bars.map(({ explanation }) => /round (\d)/.exec(explanation)?.[1]).join("")).toBe("222");
});

test("the database stays unless the cidr changes", async () => {
  const project = await example("conditional-replacement");
  expect(plain((await commands.plan(project)).text)).toContain("only if triggers_replace changes");
  const { summary, bars } = (await commands.apply(project, "normal")).run;
  expect(summary).toContain("0 added, 1 changed, 0 destroyed");
  expect(bars.find(({ kind }) => kind === "delete").explanation).toContain("was not needed");
  expect((await commands.apply(edited(project, "10.0.", "10.1."), "normal")).run.summary).toContain("1 destroyed");
});

test("found moves are offered as a file", async () => {
  const { files, world } = await example("found-moves");
  const { moves, text } = await commands.plan({ files, world });
  expect(text).toContain('Press "Write moves.tf"');
  const moved = await commands.plan({ files: moves.reduce(withFile, files), world });
  expect(moved).toMatchObject({ summary: "Plan: 0 to add, 0 to change, 0 to destroy.", moves: [] });
});

test("a change in one root shows in the plan of its reader, and each keeps its own state", async () => {
  const project = await applied(await example("two-roots"));
  expect((await commands.plan(edited(project, '"b"]', '"b", "c"]'))).summary).toContain("2 to add");
  expect((await commands.console(project, "length(terraform_data.server)", "app/main.tf")).text).toBe("2");
  expect((await commands.console(project, "terraform_data.server", "network/main.tf")).ok).toBe(false);
  const { run } = await commands.apply(project, "destroy");
  expect(run.rounds.map(({ root }) => root)).toEqual(["app", "network"]);
});

test.for([
  [
    'data "terraform_remote_state" "a" {\n backend = "local"\n config = { path = "../app/terraform.tfstate" }\n}',
    "read each other",
  ],
  ['data "sim_lookup" "a" { name = "a" }', "The only data source"],
])("many roots refuse %s", async ([text, reason]) => {
  const files = [...(await example("two-roots")).files, { name: "network/more.tf", text }];
  expect((await commands.plan({ files })).problems.map(({ detail }) => detail).join()).toContain(reason);
  expect((await commands.apply({ files }, "normal")).ok).toBe(false);
});

test.for(["main", "network/main.tf"])("renaming the only file to %s is an error, and deletes nothing", async (name) => {
  const { files, world } = await applied(single('resource "terraform_data" "a" {}'));
  const renamed = { files: [{ ...files[0], name }], world };
  expect((await commands.plan(renamed)).problems).toMatchObject([{ summary: "No configuration files" }]);
  expect((await commands.apply(renamed, "normal")).ok).toBe(false);
  expect((await commands.apply(renamed, "destroy")).run.summary).toContain("1 destroyed");
});

test("a file that does not parse is not taken for a missing one", async () => {
  expect((await commands.plan(single("a = ("))).problems).not.toContainEqual(
    expect.objectContaining({ summary: "No configuration files" }),
  );
});

test("advice names no flag and no command", async () => {
  const guarded = await applied(
    single('resource "sim_thing" "a" {\n name = "a"\n lifecycle { prevent_destroy = true }\n}'),
  );
  const projects = [
    single('variable "a" {}'),
    single('resource "terraform_data" "a" { count = length(uuid()) }'),
    single('import {\n to = terraform_data.a\n id = "a"\n}'),
    edited(guarded, 'name = "a"', 'name = "b"'),
    await example("one-output"),
    await example("found-moves"),
  ];
  for (const project of projects) {
    const { text, problems } = await commands.plan(project);
    const said = plain(text) + JSON.stringify(problems);
    expect(said).not.toMatch(/\s-(var|target|exclude|order|generate)|TF_VAR|swale (plan|state)/);
  }
  const { run } = await commands.apply(await example("one-output"), "normal");
  expect(JSON.stringify(run)).not.toContain("-order");
});

test("a real provider leads to the simulated types and to installing", async () => {
  const { needsRealProvider, problems } = await commands.plan(
    single('resource "aws_vpc" "a" { cidr_block = var.cidr }'),
  );
  expect(needsRealProvider).toBe(true);
  expect(problems[0].detail).toMatch(/sim_network.*install swale/);
});
