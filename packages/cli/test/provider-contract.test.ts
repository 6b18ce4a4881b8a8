import { cpSync, renameSync } from "node:fs";
import { expect, test } from "vitest";
import { NAME, withProvider } from "./support/provider.ts";

const thing = (body, name = "a") => `resource "fixture_thing" "${name}" {\n${body}\n}\n`;
const privateText = (object) => Buffer.from(object.private, "base64").toString();

function planOf({ ok }, flags = "") {
  const text = ok(`plan -out=saved ${flags}`);
  return { text, changes: JSON.parse(ok("show -json saved")).resource_changes.map(({ change }) => change) };
}

const nested = (name, added) =>
  thing(`
  name  = "${name}"
  owner = { key = "o" }
  ports = [{ key = "p1" }, { key = "${added}" }]
  rules = [{ key = "r" }, { key = "${added}" }]
  disks = { root = { key = "d" }, ${added} = { key = "${added}" } }
  step { key = "s" }`);

test("an object with nested attributes is created, updated, replaced and destroyed", () => {
  const project = withProvider(nested("a", "x"));
  const { ok, write, stored, state } = project;
  expect(planOf(project).changes[0].after_unknown).toMatchObject({
    id: true,
    owner: { serial: true },
    ports: [{ serial: true }, { serial: true }],
    rules: [{ serial: true }, { serial: true }],
    disks: { root: { serial: true }, x: { serial: true } },
    step: [{ serial: true }],
  });
  ok("apply saved");
  expect(stored("a")).toMatchObject({
    schema_version: 1,
    attributes: { id: "eu-a", owner: { serial: "#o" }, step: [{ serial: "#s" }] },
    identity: { id: "eu-a" },
    identity_schema_version: 1,
  });
  expect(ok("plan -detailed-exitcode")).toContain("No changes.");

  // A list pairs its items by position, a map by key, and a set by what the user wrote.
  write("main.tf", nested("a", "y"));
  const [update] = planOf(project).changes;
  expect(update.actions).toEqual(["update"]);
  expect([update.after.ports, update.after.rules, update.after.disks]).toEqual([
    [
      { key: "p1", serial: "#p1" },
      { key: "y", serial: "#x" },
    ],
    [{ key: "r", serial: "#r" }, { key: "y" }],
    { root: { key: "d", serial: "#d" }, y: { key: "y" } },
  ]);
  ok("apply saved");
  expect(stored("a").attributes.rules.map(({ serial }) => serial)).toEqual(["#r", "#y"]);

  write("main.tf", nested("b", "y"));
  const { text, changes } = planOf(project);
  expect(changes[0]).toMatchObject({ actions: ["delete", "create"], replace_paths: [["name"]] });
  expect(text).toMatch(/name += "a" -> "b" # forces replacement/);
  ok("apply saved");
  expect(stored("a")).toMatchObject({ attributes: { id: "eu-b" }, identity: { id: "eu-b" } });

  expect(ok("destroy -auto-approve")).toContain("1 destroyed");
  expect(state().resources).toEqual([]);
});

test("a write-only value reaches the provider, and no output, plan or state", () => {
  const { ok, read, stored, calls } = withProvider(`
    ephemeral "fixture_token" "t" { text = "hunter2" }
    ${thing('name = "a"\npassword_wo = ephemeral.fixture_token.t.echo')}`);
  const printed = [ok("plan -out=saved"), ok("show -json saved"), ok("apply -json saved"), ok("show")];
  expect(printed[0]).toMatch(/password_wo += \(write-only attribute\)/);
  expect(stored("a").attributes).toMatchObject({ password_wo: null, password_length: "eu-hunter2".length });
  expect(stored("a").sensitive_attributes).toEqual([[{ type: "get_attr", value: "password_wo" }]]);
  expect([...printed, read("terraform.tfstate")].join()).not.toContain("eu-hunter2");
  expect(ok("plan")).toContain("No changes.");
  expect([calls("OpenEphemeralResource"), calls("CloseEphemeralResource")]).toEqual([3, 3]);
});

test("private data goes from the state through read, plan and apply, and back", () => {
  const { ok, write, stored } = withProvider(thing('name = "a"'));
  ok("apply -auto-approve");
  expect(privateText(stored("a"))).toBe("planned;applied;");
  write("main.tf", thing('name = "a"\nnote = "new"'));
  ok("apply -auto-approve");
  expect(privateText(stored("a"))).toBe("planned;applied;planned;applied;");
});

test("an object and an identity of an older schema are upgraded, and a newer one is refused", () => {
  const { ok, fails, write, state, stored, calls } = withProvider(thing('name = "a"'));
  ok("apply -auto-approve");
  const current = stored("a");
  const store = (changes) => {
    const document = state();
    document.resources[0].instances = [{ ...current, ...changes }];
    write("terraform.tfstate", JSON.stringify(document));
  };

  const { name: title, ...rest } = current.attributes;
  store({ schema_version: 0, attributes: { ...rest, title }, identity_schema_version: 0, identity: { key: "eu-a" } });
  expect(ok("apply -auto-approve")).toContain("No changes.");
  expect([stored("a"), calls("UpgradeResourceIdentity")]).toEqual([current, 1]);

  store({ schema_version: 2 });
  expect(fails("plan")).toContain("fixture_thing.a was stored by a newer version of its provider");
});

test.for(['id = "old"', 'identity = { id = "old" }'])("an import with %s keeps identity and private data", (by) => {
  const { ok, stored, calls } = withProvider(`import {\nto = fixture_thing.a\n${by}\n}\n${thing('name = "old"')}`);
  expect(ok("apply -auto-approve")).toContain("1 imported, 0 added, 0 changed");
  expect([stored("a").identity, privateText(stored("a"))]).toEqual([{ id: "old" }, "imported;"]);
  expect(calls("ApplyResourceChange")).toBe(0);
});

test.for([
  { how: "destroy", flags: "-destroy", main: thing('name = "a"') },
  { how: "a removed block of configuration", flags: "", main: "" },
])("the provider plans a delete by $how", ({ flags, main }) => {
  const { ok, write } = withProvider(thing('name = "a"'));
  ok("apply -auto-approve");
  write("main.tf", main);
  expect(ok(`plan ${flags}`)).toMatch(/1 to destroy.*Warning: Deleting eu-a/s);
});

test("an object that comes back beside an error is saved: tainted if new, and not if updated", () => {
  const after = thing("name = fixture_thing.a.id", "after");
  const { ok, fails, write, stored } = withProvider(thing('name = "a"\nfault = "partial"') + after);
  expect(fails("apply -auto-approve")).toContain("Error: Half done with fixture_thing.a");
  expect([stored("a"), stored("after")]).toMatchObject([{ status: "tainted", attributes: { id: "eu-a" } }, undefined]);

  write("main.tf", thing('name = "a"'));
  expect(ok("apply -auto-approve")).toContain("fixture_thing.a is tainted, so must be replaced");
  write("main.tf", thing('name = "a"\nnote = "new"\nfault = "partial"'));
  expect(fails("apply -auto-approve")).toContain("Half done");
  expect([stored("a").status, stored("a").attributes.note]).toEqual([undefined, "new"]);
});

test("a provider's diagnostic points at the user's own line", () => {
  const { run, fails } = withProvider(thing('name = "a"\nports = [\n  { key = "p" },\n  { key = "" },\n]'));
  expect(fails("plan")).toMatch(/Error: Empty key with fixture_thing.a, on main.tf line \d/);
  const [{ range, snippet }] = JSON.parse(run("validate -json").stdout).diagnostics;
  expect([range.filename, range.start.line, snippet.code]).toEqual(["main.tf", 5, '  { key = "" },']);
});

test("a provider that listens on TCP works, unless it shows another certificate than it announced", () => {
  const { ok, fails, startWith, stored } = withProvider(thing('name = "a"'));
  startWith("--start=tcp");
  ok("apply -auto-approve");
  expect(stored("a").attributes.id).toBe("eu-a");
  startWith("--start=wrong_certificate");
  expect(fails("plan")).toContain(NAME);
});

const breaching = (breach, legacy) => `
resource "terraform_data" "first" { input = "a" }
resource "fixture_shapes" "a" {
  name   = ${breach === "fickle_plan" ? "terraform_data.first.output" : '"a"'}
  breach = "${breach}"
  legacy = ${legacy}
  list_block { key = "k" }
}`;

test.for([
  { breach: "other_plan", legacy: false, says: /invalid plan.*\.name: planned value/ },
  { breach: "dropped_block", legacy: false, says: /invalid plan.*\.list_block: count in plan \(0\)/ },
  { breach: "fickle_plan", legacy: true, says: /inconsistent final plan.*\.serial: was/ },
  { breach: "other_result", legacy: false, says: /inconsistent result after apply.*\.name: was/, status: "tainted" },
  { breach: "unknown_result", legacy: true, says: /left values unknown/, status: "tainted" },
])("a breach ($breach, legacy $legacy) is blamed on the provider", ({ breach, legacy, says, status }) => {
  const { fails, has, stored } = withProvider(breaching(breach, legacy), "--shapes");
  const errors = fails("apply -auto-approve");
  expect(errors).toMatch(says);
  expect(errors).toContain(NAME);
  expect(has("terraform.tfstate") ? stored("a")?.status : undefined).toBe(status);
});

test.for(["other_plan", "other_result"])("the legacy SDK is allowed a breach (%s)", (breach) => {
  const { ok, stored } = withProvider(breaching(breach, true), "--shapes");
  ok("apply -auto-approve");
  expect([stored("a").status, stored("a").attributes.name]).toEqual([undefined, "other"]);
});

test("each provider starts once, also where only the state needs one of them", () => {
  const other = NAME.replace(/fixture$/, "other");
  const { ok, path, read, write, state } = withProvider(thing('name = "a"'));
  cpSync(path(`mirror/${NAME}`), path(`mirror/${other}`), { recursive: true });
  const platform = JSON.parse(ok("version -json")).platform;
  const program = (type) => path(`mirror/${other}/1.0.0/${platform}/terraform-provider-${type}`);
  renameSync(program("fixture"), program("other"));
  const settings = `terraform {\nrequired_providers {\nother = { source = "${other}" }\n}\n}\n`;
  write("child/main.tf", settings + thing('provider = other\nname = "b"', "b"));
  write("call.tf", 'module "child" { source = "./child" }');
  ok("init -plugin-dir=mirror");
  ok("apply -auto-approve");
  write("call.tf", "");
  write("pids", "");
  ok("apply -auto-approve");
  expect(state().resources.map(({ name }) => name)).toEqual(["a"]);
  expect(read("pids").trim().split("\n")).toHaveLength(2);
});

test("a saved plan keeps the provider that a variable chose", () => {
  const { ok, fails, write, stored } = withProvider(thing('name = "a"') + 'variable "from" {}\nvariable "wanted" {}');
  const settings = "fixture = { source = var.from, version = var.wanted }";
  write("settings.tf", `terraform {\nrequired_providers {\n${settings}\n}\n}\nprovider "fixture" { prefix = "eu-" }`);
  expect(fails(`plan -var=from=${NAME} -var=wanted=2.0.0`)).toContain("swale init");
  ok(`plan -var=from=${NAME} -var=wanted=1.0.0 -out=saved`);
  ok("apply saved");
  expect(stored("a")).toBeDefined();
});
