import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blocksIn } from "../test/support/examples.ts";
import { BIN, folder } from "../test/support/folder.ts";

const { SWALE_CLIENTS, TF_CLI_CONFIG_FILE } = process.env;
const GUIDE = new URL("../../../apps/docs/guide/automation.md", import.meta.url);

/** A folder whose shell finds the clients and swale. Neither client checks for updates. */
function withClients(files) {
  const site = folder(files);
  mkdirSync(site.path(".bin"));
  symlinkSync(BIN, site.path(".bin/swale"));
  symlinkSync(process.execPath, site.path(".bin/node"));
  const env = {
    PATH: [site.path(".bin"), join(SWALE_CLIENTS, "bin"), "/usr/bin", "/bin"].join(":"),
    HOME: site.root,
    NO_COLOR: "1",
    TF_CLI_CONFIG_FILE,
    AWS_EC2_METADATA_DISABLED: "true",
    CHECKPOINT_DISABLE: "1",
    TG_TF_PATH: "swale",
    TG_NON_INTERACTIVE: "true",
    TG_TELEMETRY_TRACE_EXPORTER: "none",
    TG_TELEMETRY_METRIC_EXPORTER: "none",
  };
  const sh = (script, wanted = 0) => {
    const { status, stdout, stderr } = spawnSync("sh", ["-ec", script], { cwd: site.root, env, encoding: "utf8" });
    expect(status, `${script}\n${stdout}${stderr}`).toBe(wanted);
    return stdout;
  };
  return { ...site, sh };
}

const unit = (body) => `
include "root" { path = find_in_parent_folders("root.hcl") }
terraform { source = "\${get_parent_terragrunt_dir()}/../modules//unit" }
${body}`;

const dependency = (name) => `
dependency "${name}" {
  config_path                             = "../${name}"
  mock_outputs                            = { name = "mock", chain = ["mock"] }
  mock_outputs_allowed_terraform_commands = ["init", "validate", "plan", "show"]
}`;

const UNITS = {
  "live/root.hcl": `
    terraform_version_constraint = ">= 1.9"
    remote_state {
      backend  = "local"
      generate = { path = "backend.tf", if_exists = "overwrite" }
      config   = { path = "\${get_parent_terragrunt_dir()}/../states/\${path_relative_to_include()}.tfstate" }
    }
    inputs = { log = "\${get_parent_terragrunt_dir()}/../log", prefix = path_relative_to_include() }`,
  "live/network/terragrunt.hcl": unit(""),
  "live/database/terragrunt.hcl": unit(
    `${dependency("network")}\ninputs = { above = dependency.network.outputs.chain }`,
  ),
  "live/app/terragrunt.hcl": unit(`${dependency("network")}${dependency("database")}
    inputs = {
      above = dependency.database.outputs.chain
      tags  = { network = dependency.network.outputs.name }
    }`),
  "modules/name/main.tf": `
    variable "prefix" {}
    resource "random_pet" "name" { prefix = var.prefix }
    output "name" { value = random_pet.name.id }`,
  "modules/unit/main.tf": `
    variable "log" {}
    variable "prefix" {}
    variable "above" {
      type    = list(string)
      default = []
    }
    variable "tags" {
      type    = map(string)
      default = {}
    }
    module "name" {
      source = "../name"
      prefix = var.prefix
    }
    resource "terraform_data" "unit" {
      input = { log = var.log, prefix = var.prefix, above = var.above, tags = var.tags }
      provisioner "local-exec" { command = "echo create \${var.prefix} >> \${var.log}" }
      provisioner "local-exec" {
        when    = destroy
        command = "echo delete \${self.input.prefix} >> \${self.input.log}"
      }
    }
    # Only swale can plan this, and it takes a second round.
    resource "terraform_data" "record" { for_each = toset([module.name.name]) }
    output "name" {
      value     = module.name.name
      sensitive = true
    }
    output "tags" { value = var.tags }
    output "chain" { value = concat(var.above, [module.name.name]) }`,
};

test("Terragrunt plans, applies and destroys dependent units", () => {
  const { sh, read } = withClients(UNITS);
  const all = (words, status) => sh(`cd live && terragrunt run --all ${words}`, status);
  const stored = (name) => JSON.parse(read(`states/${name}.tfstate`));

  all("--out-dir ../plans --json-out-dir ../plans -- plan -detailed-exitcode", 2);
  expect(JSON.parse(read("plans/app/tfplan.json")).output_changes.tags.after).toEqual({ network: "mock" });

  all("apply");
  const names = ["network", "database", "app"].map((name) => stored(name).outputs.name.value);
  expect(stored("app").resources.find(({ name }) => name === "record").instances[0].index_key).toBe(names[2]);
  const outputs = JSON.parse(sh("cd live/app && terragrunt output -json"));
  expect([outputs.chain.value, outputs.tags.value]).toEqual([names, { network: names[0] }]);
  all("-- plan -detailed-exitcode");

  all("destroy");
  expect(read("log").trim().split("\n")).toEqual([
    ...["network", "database", "app"].map((name) => `create ${name}`),
    ...["app", "database", "network"].map((name) => `delete ${name}`),
  ]);
  for (const name of ["network", "database", "app"]) expect(stored(name).resources).toEqual([]);
});

test("Conftest passes one plan and denies another, by the guide's policy and commands", () => {
  const { sh, write } = withClients({
    "policy/main.rego": blocksIn(GUIDE, "rego")[0],
    "main.tf": 'resource "terraform_data" "database" {}',
  });
  const judge = blocksIn(GUIDE, "sh").find((script) => script.includes("conftest"));
  expect(sh(judge)).toContain("2 tests, 2 passed");
  sh("swale apply tfplan");

  write(
    "main.tf",
    'resource "terraform_data" "other" { for_each = toset([terraform_data.key.id]) }\nresource "terraform_data" "key" {}',
  );
  const verdict = sh(judge, 1);
  expect(verdict).toContain("terraform_data.database would be deleted");
  expect(verdict).toContain("terraform_data.other[*] is deferred");
});

test("the guide's script applies saved plans until nothing is deferred", () => {
  const { sh } = withClients({
    "main.tf":
      'resource "terraform_data" "a" {}\nresource "terraform_data" "b" { for_each = toset([terraform_data.a.id]) }',
  });
  sh(blocksIn(GUIDE, "sh").find((script) => script.includes("while")));
  sh("swale plan -detailed-exitcode");
});
