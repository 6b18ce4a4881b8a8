import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { folder, WORD } from "./support/folder.ts";

const ROUNDS = `
resource "terraform_data" "names" { input = ["a"] }
resource "terraform_data" "each" { for_each = toset(terraform_data.names.output) }
`;

test("a configuration is planned, applied, read and destroyed", () => {
  const { ok, run } = folder({ "main.tf": WORD });
  expect(ok("init")).toContain("successfully initialized");
  expect(ok("validate")).toContain("The configuration is valid.");
  expect(run("plan -detailed-exitcode").status).toBe(2);
  expect(ok("apply", { input: "yes\r\n" })).toMatch(/Enter a value.*Apply complete! Resources: 1 added.*word = "one"/s);
  expect(ok("plan -detailed-exitcode")).toContain("No changes.");
  expect(ok("show")).toContain(ok("state show terraform_data.item"));
  expect(ok("destroy -auto-approve")).toContain("Destroy complete! Resources: 1 destroyed.");
  expect(ok("state list")).toBe("");
});

test.for([
  ["", "1 added, 0 changed, 1 destroyed"],
  ["-json", '"add":1,"change":0'],
])("apply %s neither shows nor counts an update that turns out to change nothing", ([flag, counts]) => {
  const { ok } = folder({
    "main.tf": `
      resource "terraform_data" "source" { input = "same" }
      resource "terraform_data" "reader" { input = terraform_data.source.output }`,
  });
  ok("apply -auto-approve");
  const printed = ok(`apply -auto-approve -replace=terraform_data.source ${flag}`.trim());
  expect(printed).toContain("Plan: 1 to add, 1 to change, 1 to destroy.");
  expect(printed).not.toContain("reader: Modif");
  expect(printed).toContain(counts);
});

test("-parallelism=0 means the default", () => {
  expect(folder({ "main.tf": WORD }).ok("apply -auto-approve -parallelism=0")).toContain("1 added");
});

test("the events of destroy end with its summary", () => {
  const { ok } = folder({ "main.tf": WORD });
  ok("apply -auto-approve");
  expect(ok("destroy -auto-approve -json").trim().split("\n").at(-1)).toContain("Destroy complete!");
});

test("apply -destroy ends with the summary of an apply", () => {
  const { ok } = folder({ "main.tf": WORD });
  ok("apply -auto-approve");
  expect(ok("apply -destroy -auto-approve")).toContain("Apply complete! Resources: 0 added, 0 changed, 1 destroyed.");
});

test.for([
  ["apply", { input: "y\n" }],
  ["apply", { input: "" }],
  ["apply -input=false", { input: "yes\n" }],
  ["apply -json", { input: "yes\n" }],
  ["apply", { input: "yes\n", env: { TF_INPUT: "0" } }],
])("%s with %j changes nothing", ([line, options]) => {
  const { fails } = folder({ "main.tf": WORD });
  fails(line, options);
  expect(fails("state list")).toContain("No state file");
});

test("each round takes its own line of the input", () => {
  const { ok, fails } = folder({ "main.tf": ROUNDS });
  fails("apply", { input: "yes\nno\n" });
  expect(ok("state list")).toBe("terraform_data.names\n");
  ok("destroy", { input: "yes" });
  ok("apply", { input: "yes\nyes\n" });
  expect(ok("state list")).toBe('terraform_data.each["a"]\nterraform_data.names\n');
});

test("missing variables are asked for in name order", () => {
  const { ok, fails } = folder({
    "main.tf": `
      variable "b" { type = list(number) }
      variable "a" { description = "The first." }
      variable "c" {}
      output "all" { value = [var.a, var.b, var.c] }`,
  });
  expect(fails("plan -input=false")).toContain('"a"');
  expect(ok("apply", { input: "x y\n[1]\nyes\n", env: { TF_VAR_c: "env" } })).toMatch(/^var\.a\n {2}The first\./);
  expect(JSON.parse(ok("output -json all"))).toEqual(["x y", [1], "env"]);
});

test("planning flags reach the engine", () => {
  const { ok } = folder({
    "main.tf": 'resource "terraform_data" "n" { count = 2 }\nresource "terraform_data" "other" {}',
  });
  ok("apply -auto-approve -exclude terraform_data.other -parallelism=1 -order=blocks");
  expect(ok("plan -target=terraform_data.n -replace=terraform_data.n[1]")).toContain(
    "1 to add, 0 to change, 1 to destroy",
  );
  expect(ok("plan -destroy -refresh=false")).toContain("2 to destroy");
  expect(ok("plan -refresh-only")).toContain("No changes.");
});

test("-json prints only events, errors included", () => {
  const { ok, run } = folder({ "main.tf": WORD });
  const types = (text) =>
    text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).type);
  expect(types(ok("apply -auto-approve -json"))).toEqual(
    expect.arrayContaining(["version", "planned_change", "apply_start", "apply_complete", "change_summary", "outputs"]),
  );
  const { status, stdout, stderr } = run("plan -json -var absent=1");
  expect([status, types(stdout), stderr]).toEqual([1, ["version", "diagnostic"], ""]);
});

test("validate -json is one document, also for a syntax error", () => {
  const { status, stdout } = folder({ "main.tf": "locals {" }).run("validate -json");
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { valid: false, error_count: 1 }]);
});

test("a saved plan is private, holds its configuration, and applies once", () => {
  const { ok, fails, write, path } = folder({ "main.tf": WORD, saved: "readable by all" });
  ok("plan -out=saved -var word=planned");
  expect(statSync(path("saved")).mode & 0o777).toBe(0o600);
  expect(JSON.parse(ok("show -json saved")).variables.word.value).toBe("planned");
  write("main.tf", "");
  expect(fails("apply -var word=other saved")).toContain("Can't change variable");
  expect(fails("apply -destroy saved")).toContain("not made with -destroy");
  expect(fails("apply saved", { env: { TF_WORKSPACE: "other" } })).toContain("another workspace");
  expect(ok("apply -var word=planned saved")).toContain('word = "planned"');
  expect(fails("apply saved")).toContain("Saved plan is stale");
  expect(fails("apply main.tf")).toContain("Not a plan file");
});

test("a saved plan that leaves blocks deferred exits with 3", () => {
  const { ok, run } = folder({ "main.tf": ROUNDS });
  ok("plan -out=saved");
  expect(run("apply saved")).toMatchObject({ status: 3, stdout: expect.stringContaining("- terraform_data.each") });
});

test("a failed provisioner shows nothing of a sensitive command", () => {
  const { run } = folder({
    "main.tf": `
      variable "token" { sensitive = true }
      resource "terraform_data" "a" {
        provisioner "local-exec" { command = "echo \${var.token}; false" }
      }`,
  });
  const { status, stdout, stderr } = run("apply -auto-approve -var token=hunter2");
  expect([status, stderr]).toEqual([1, expect.stringContaining("local-exec")]);
  expect(stdout + stderr).not.toContain("hunter2");
});

test("a connection that swale cannot make is named before its resource is created", () => {
  const provisioner = 'provisioner "remote-exec" {\ninline = ["dir"]\n}';
  const main = `resource "terraform_data" "a" {\nconnection {\ntype = "winrm"\nhost = "127.0.0.1"\n}\n${provisioner}\n}`;
  expect(folder({ "main.tf": main }).ok("validate")).toContain("does not support WinRM");
});
