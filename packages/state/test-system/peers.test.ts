import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatInstance } from "@swale/addresses";
import { parseState, stringifyState } from "@swale/state";
import { expect, onTestFinished, test } from "vitest";

const CONFIGURATION = `
resource "random_password" "p" { length = 4 }
resource "terraform_data" "d" {
  for_each   = toset(["b", "a<é&\\u2028$\${x}\\u00a0\\"", "😀"])
  input      = { n = 12345678901234567890.123456789, l = [1, sensitive(2)], m = tomap({ k = sensitive("v") }), "10" = 1, "9" = {} }
  depends_on = [random_password.p, module.m]
  lifecycle { create_before_destroy = true }
}
module "m" {
  source = "./m"
  count  = 11
}
check "c" {
  assert {
    condition     = random_password.p.length == 0
    error_message = "No."
  }
}
output "o" { value = { a = 0.1, b = toset(["x"]), c = null } }
output "s" {
  value     = "x"
  sensitive = true
}`;

/** Runs `peer` in a fresh folder that holds the configuration. */
function project(peer) {
  const cwd = mkdtempSync(join(tmpdir(), "swale-state-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "m"));
  writeFileSync(join(cwd, "main.tf"), CONFIGURATION);
  writeFileSync(join(cwd, "m/main.tf"), 'resource "terraform_data" "x" {}');
  const env = { ...process.env, CHECKPOINT_DISABLE: "1" };
  const run = (...args) => execFileSync(`${process.env.SWALE_PEERS}/bin/${peer}`, args, { cwd, env, encoding: "utf8" });
  return { run, state: join(cwd, "terraform.tfstate") };
}

function appliedBy(peer) {
  const { run, state } = project(peer);
  run("init");
  run("apply", "-auto-approve");
  return { text: readFileSync(state, "utf8"), listed: run("state", "list") };
}

test("Terraform's state is written back byte for byte, and listed in its order", () => {
  const { text, listed } = appliedBy("terraform");
  const { file } = parseState(text);
  expect(stringifyState(file)).toBe(text);
  expect(
    file.state
      .instances()
      .map(({ address }) => `${formatInstance(address)}\n`)
      .join(""),
  ).toBe(listed);
});

test("both peers plan no changes on OpenTofu's state once swale has written it", () => {
  const { file } = parseState(appliedBy("tofu").text);
  for (const peer of ["terraform", "tofu"]) {
    const { run, state } = project(peer);
    writeFileSync(state, stringifyState({ ...file, terraformVersion: undefined }));
    run("init");
    expect(run("plan", "-detailed-exitcode", "-no-color")).toContain("No changes");
  }
});
