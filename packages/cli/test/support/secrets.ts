import { expect } from "vitest";
import { folder } from "./folder.ts";

export const SECRET = /s3cr3t|t3rc3s/;
export const BACKEND = 'terraform {\n  backend "local" {}\n}\n';
export const READ = `
data "terraform_remote_state" "up" {
  backend = "local"
  config  = { path = "../up/terraform.tfstate" }
}
locals { up = data.terraform_remote_state.up.outputs }
`;
export const upstream = (password: string) => `${BACKEND}
variable "password" { default = "s3cr3t-one" }
resource "terraform_data" "made" {}
output "password" {
  value     = ${password}
  sensitive = true
}
output "region" { value = "public-region" }`;
export const readers = (secret: string) => `
resource "terraform_data" "app" {
  input = { reversed = strrev(${secret}), region = "public-region" }
  provisioner "local-exec" { command = "echo \${strrev(${secret})} | tee seen" }
  provisioner "local-exec" { command = "echo public-line" }
  provisioner "local-exec" {
    when    = destroy
    command = "echo \${self.output.reversed}"
  }
}
resource "terraform_data" "chained" { input = upper(terraform_data.app.output.reversed) }
output "reversed" { value = strrev(${secret}) }
output "chained" { value = lower(terraform_data.chained.output) }
output "region" { value = terraform_data.app.output.region }`;

export function roots(up: string, down: string) {
  const project = folder({ "up/main.tf": up, "down/main.tf": BACKEND + down });
  project.ok("init -all");
  return project;
}

/** Leaves a state as Terraform would have written it. */
export function dropRecord(project, name = "terraform.tfstate") {
  const state = JSON.parse(project.read(name), (key, value) => (key.startsWith("swale_") ? undefined : value));
  project.write(name, JSON.stringify(state));
}

export function expectHidden(project, commands: string[], shown?: string) {
  for (const command of commands) {
    const text = project.ok(command);
    expect(text, command).not.toMatch(new RegExp(SECRET, "i"));
    if (shown) expect(text, command).toContain(shown);
  }
}

/** Two applied roots, of which the one that reads a secret has a state as Terraform would have written it. */
export function written(down: string, flags = "") {
  const project = roots(upstream("var.password"), READ + down);
  project.ok("-chdir=up apply -auto-approve");
  project.ok(`-chdir=down apply -auto-approve ${flags}`);
  dropRecord(project, "down/terraform.tfstate");
  return project;
}
