import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { folder, WORD } from "./support/folder.ts";
import { withProvider } from "./support/provider.ts";

test("TF_LOG tells what happens, by level, and no value", () => {
  const { run, ok, read, path } = folder({ "main.tf": WORD });
  const { stderr } = run("apply -auto-approve -var word=hunter2", { env: { TF_LOG: "trace" } });
  expect(stderr).toMatch(/^\S+Z \[INFO\] +swale .* runs "apply".*\[DEBUG\] terraform_data.item: create-complete/s);
  expect(stderr).not.toContain("hunter2");
  expect(run("plan", { env: { TF_LOG: "INFO" } }).stderr).toMatch(/^(?:\S+ \[INFO\].*\n)+$/);
  ok("plan", { env: { TF_LOG: "DEBUG", TF_LOG_CORE: "off" } });

  ok("plan", { env: { TF_LOG: "json", TF_LOG_PATH: "log" } });
  const records = read("log").trim().split("\n");
  expect(JSON.parse(records.at(-1))).toMatchObject({
    "@level": "trace",
    "@message": expect.stringContaining("refresh"),
  });
  expect(statSync(path("log")).mode & 0o777).toBe(0o600);
});

test("TF_LOG_PROVIDER takes a provider's records alone, by their level", () => {
  const { run, read } = withProvider('resource "fixture_thing" "a" {\n  name = "a"\n  fault = "flood_then_crash"\n}');
  const logged = (level) => {
    run("apply -auto-approve", { env: { TF_LOG_PROVIDER: level, TF_LOG_PATH: level } });
    return read(level);
  };
  expect(logged("error")).toMatch(/^(?:\S+ \[ERROR\] provider.fixture: panic: .*\n)+$/);
  const all = logged("debug");
  expect(all.match(/^\S+ \[DEBUG\] provider.fixture: token hunter2$/gm).length).toBeGreaterThanOrEqual(10_000);
  expect(all).not.toMatch(/runs "apply"|[^\P{Cc}\t\n]/u);
});

test("TF_INPUT turns questions off, and TF_DATA_DIR moves .terraform", () => {
  const { ok, fails, has } = folder({ "main.tf": 'variable "v" {}' });
  expect(fails("plan", { env: { TF_INPUT: "0" }, input: "x\n" })).toContain("No value for required variable");
  const env = { TF_DATA_DIR: "data" };
  ok("workspace new other", { env });
  expect([has("data/environment"), has(".terraform")]).toEqual([true, false]);
  expect([ok("workspace show", { env }), ok("workspace show")]).toEqual(["other\n", "default\n"]);
});

test("no command prints a control character of a key, a value, a message or a provisioner raw", () => {
  const { run } = folder({
    "main.tf": `
      locals { odd = "a\\u001b[2J\\u009b\\u0007\\r\\u202eb" }
      resource "terraform_data" "a" {
        for_each = toset([local.odd])
        input    = { (local.odd) = local.odd, text = "\${local.odd}\\nline", json = jsonencode(local.odd) }
        provisioner "local-exec" { command = "echo '\${local.odd}'" }
      }
      resource "terraform_data" "b" {
        depends_on = [terraform_data.a]
        provisioner "local-exec" {
          command    = "echo '\${local.odd}'; exit 1"
          on_failure = continue
        }
      }
      check "c" {
        assert {
          condition     = local.odd == ""
          error_message = local.odd
        }
      }
      output "odd" { value = local.odd }`,
  });
  const lines = ["plan -out=saved", "show -markdown saved", "why terraform_data.a", "graph -instances"];
  lines.push("apply -auto-approve", "show", "output", "state list", "console", "destroy -auto-approve -json");
  for (const line of lines) {
    const { status, stdout, stderr } = run(line, { input: "local.odd", env: { TF_LOG: "TRACE" } });
    expect(status, stderr).toBe(0);
    expect(stdout, line).toContain("2J");
    expect(stdout + stderr, line).not.toMatch(line.endsWith("json") ? /[^\P{Cc}\n]/u : /[^\P{Cc}\n]|\u202e/u);
  }
});
