import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../test/support/folder.ts";

const { SWALE_PEERS, TF_CLI_CONFIG_FILE } = process.env;
const FILES = {
  "main.tf": `
    terraform {
      required_providers {
        null = { source = "hashicorp/null", version = "~> 3.0, >= 3" }
      }
      backend "local" { path = "own.tfstate" }
    }
    module "child" { source = "./child" }`,
  "child/main.tf": 'resource "null_resource" "a" {}',
};

function peerIn(root, name) {
  return (...args) => String(execFileSync(join(SWALE_PEERS, "bin", name), args, { cwd: root }));
}

test.for(["terraform", "tofu"])("a folder that %s set up is shared without churn", (name) => {
  const { root, ok, read } = folder(FILES, { TF_CLI_CONFIG_FILE });
  const peer = peerIn(root, name);
  peer("init");
  const lock = read(".terraform.lock.hcl");
  ok("apply -auto-approve");
  ok("init -upgrade");
  expect(read(".terraform.lock.hcl")).toBe(lock);
  expect(peer("state", "list")).toBe("module.child.null_resource.a\n");
});

test("terraform works in a folder that swale set up for its registry", () => {
  const files = { ...FILES, "swale.hcl": 'registry = "registry.terraform.io"' };
  const { root, ok, read } = folder(files, { TF_CLI_CONFIG_FILE });
  const terraform = peerIn(root, "terraform");
  ok("init");
  ok("apply -auto-approve");
  const lock = read(".terraform.lock.hcl");
  expect(terraform("plan")).toContain("No changes.");
  terraform("init");
  expect(read(".terraform.lock.hcl")).toBe(lock);
});

test("a saved plan is refused once another provider version is selected", () => {
  const { ok, fails, path } = folder(FILES, { TF_CLI_CONFIG_FILE });
  ok("init");
  ok("plan -out=saved");
  const release = (root, version) => join(root, "registry.terraform.io/hashicorp/null", version);
  cpSync(release(join(SWALE_PEERS, "plugins"), "3.3.0"), release(path("newer"), "3.99.0"), { recursive: true });
  ok("init -upgrade -plugin-dir=newer");
  expect(fails("apply saved")).toContain("made with hashicorp/null 3.3.0, and 3.99.0 is selected now");
});
