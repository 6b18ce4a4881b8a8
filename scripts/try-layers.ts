// Takes three root modules, each made of a public module, through their life with `-all`. The states are in S3, on the
// AWS emulator. After each apply, every peer must find nothing to change in each root alone.
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { folderWith, runComparison, SWALE } from "./bench/comparison.ts";
import { environmentFor, startMoto } from "./bench/emulation.ts";
import { BenchFailure } from "./bench/measure.ts";
import { costOf } from "./bench/processes.ts";

/** Repositories of github.com/terraform-aws-modules, each with its commit. */
const MODULES = { vpc: "82d1929", "security-group": "3cf4e1a", iam: "981121b" };

const USAGE = `Usage: pnpm test:layers [--peer PROGRAM]... FOLDER
FOLDER holds clones of ${Object.keys(MODULES)
  .map((module) => `terraform-aws-${module}`)
  .join(", ")}.
moto_server must be on the PATH, and TF_CLI_CONFIG_FILE must name a mirror with the aws provider.`;

const BUCKET = "states";

function stateOf(root: string): string {
  return `bucket = "${BUCKET}"\nkey = "${root}.tfstate"\nregion = "eu-west-1"\nuse_path_style = true`;
}

function reading(root: string): string {
  return `data "terraform_remote_state" "${root}" {\nbackend = "s3"\nconfig = {\n${stateOf(root)}\n}\n}`;
}

const LAYERS = {
  network: `
    variable "zones" { default = 1 }
    module "vpc" {
      source          = "../modules/vpc"
      name            = "main"
      cidr            = "10.0.0.0/16"
      azs             = ["eu-west-1a", "eu-west-1b"]
      private_subnets = [for index in range(var.zones) : "10.0.\${index}.0/24"]
    }
    output "vpc" { value = module.vpc.vpc_id }
    output "subnets" { value = module.vpc.private_subnets }
    output "ranges" { value = module.vpc.private_subnets_cidr_blocks }`,
  groups: `${reading("network")}
    locals { network = data.terraform_remote_state.network.outputs }
    module "group" {
      source              = "../modules/security-group"
      count               = length(local.network.subnets)
      name                = "web-\${count.index}"
      vpc_id              = local.network.vpc
      ingress_cidr_blocks = [local.network.ranges[count.index]]
      ingress_rules       = ["https-443-tcp"]
      tags                = { Subnet = local.network.subnets[count.index] }
    }
    output "groups" { value = module.group[*].security_group_arn }`,
  access: `${reading("groups")}
    module "role" {
      source = "../modules/iam/modules/iam-role"
      name   = "operator"
      trust_policy_permissions = {
        Instances = { actions = ["sts:AssumeRole"], principals = [{ type = "Service", identifiers = ["ec2.amazonaws.com"] }] }
      }
      create_inline_policy = true
      inline_policy_permissions = {
        Groups = {
          actions   = ["ec2:AuthorizeSecurityGroupIngress"]
          resources = data.terraform_remote_state.groups.outputs.groups
        }
      }
    }`,
};

await runComparison(USAGE, {}, async ({ engines: [, ...peers], operands, scratch }) => {
  const [clones] = operands;
  if (clones === undefined || operands.length > 1) throw new BenchFailure(USAGE);
  const endpoint = await startMoto(USAGE);
  const env = environmentFor(scratch, endpoint);
  if (!(await fetch(`${endpoint}/${BUCKET}`, { method: "PUT" })).ok) throw new BenchFailure("Cannot make the bucket.");

  const files = Object.entries(LAYERS).map(([root, body]): [string, string] => [
    `${root}/main.tf`,
    `terraform {\nbackend "s3" {\n${stateOf(root)}\n}\n}\nprovider "aws" { region = "eu-west-1" }\n${body}\n`,
  ]);
  const site = folderWith(scratch, Object.fromEntries(files));
  for (const [module, commit] of Object.entries(MODULES)) {
    const [archive, folder] = [join(scratch, `${module}.tar`), join(site, "modules", module)];
    const clone = resolve(clones, `terraform-aws-${module}`);
    mkdirSync(folder, { recursive: true });
    await costOf("git", ["-C", clone, "archive", `--output=${archive}`, commit], scratch, env);
    await costOf("tar", ["-xf", archive], folder, env);
  }

  async function swale(words: string, expected: RegExp): Promise<void> {
    const { seconds, output } = await costOf(SWALE.program, words.split(" "), site, env);
    const [found] = expected.exec(output) ?? [];
    if (!found) throw new BenchFailure(`swale ${words} did not print ${expected}.\n${output.slice(-3000)}`);
    console.log(`swale ${words}: ${found} (${seconds.toFixed(1)} s)`);
  }

  async function expectNoChanges(): Promise<void> {
    await swale("plan -all -detailed-exitcode", /^No changes.*/m);
    for (const { name, program } of peers) {
      // Each peer sets up a copy for itself. `costOf` fails at the exit status of a plan with changes.
      const copy = mkdtempSync(join(scratch, "peer-"));
      cpSync(site, copy, { recursive: true, filter: (path) => !path.includes(".terraform") });
      for (const root of Object.keys(LAYERS)) {
        await costOf(program, ["init"], join(copy, root), env);
        await costOf(program, ["plan", "-detailed-exitcode"], join(copy, root), env);
        console.log(`${name} plans no changes in ${root}.`);
      }
    }
  }

  await costOf(SWALE.program, ["init", "-all"], site, env);
  for (const zones of [1, 2]) {
    writeFileSync(join(site, "network", "terraform.tfvars"), `zones = ${zones}\n`);
    await swale("plan -all -out=saved", /^Plan: .* Changes in 3 of 3 roots\./m);
    await swale("apply -all saved", /^Apply complete!.*/m);
    await expectNoChanges();
  }
  await swale("destroy -all -auto-approve", /^Destroy complete!.*/m);
  await swale("plan -all -destroy -detailed-exitcode", /^No changes.*/m);
});
