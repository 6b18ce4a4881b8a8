import { describe, expect, test } from "vitest";
import { folder } from "../test/support/folder.ts";

const { TF_CLI_CONFIG_FILE } = process.env;
const LOCAL = 'terraform {\n  backend "local" {}\n}\n';
const READ = `
data "terraform_remote_state" "writer" {
  backend = "local"
  config  = { path = "../writer/terraform.tfstate" }
}`;
const reader = (filename) => `
data "local_file" "it" { filename = ${filename} }
output "text" { value = data.local_file.it.content }`;

describe("with the local provider", () => {
  test("a data source waits for the object that another root makes or changes", () => {
    const { ok, read, write } = folder(
      {
        "writer/main.tf": `${LOCAL}
          variable "text" { default = "first" }
          resource "local_file" "it" {
            filename = "../shared.txt"
            content  = var.text
          }
          output "filename" { value = local_file.it.filename }
          output "fixed" { value = "../fixed.txt" }`,
        "by-output/main.tf": LOCAL + READ + reader("data.terraform_remote_state.writer.outputs.filename"),
        "by-order/main.tf": LOCAL + reader('"../shared.txt"'),
        "unaffected/main.tf": LOCAL + READ + reader("data.terraform_remote_state.writer.outputs.fixed"),
        "fixed.txt": "fixed",
        "swale.hcl": 'root "by-order" { depends_on = ["writer"] }',
      },
      { TF_CLI_CONFIG_FILE },
    );
    const texts = () =>
      ["by-output", "by-order"].map((root) => JSON.parse(read(`${root}/terraform.tfstate`)).outputs.text.value);
    ok("init -all");
    ok("apply -all -auto-approve");
    expect(texts()).toEqual(["first", "first"]);

    write("writer/terraform.tfvars", 'text = "second"');
    expect(ok("plan -all -out=saved")).toContain("Unchanged: unaffected");
    ok("apply -all saved");
    expect(texts()).toEqual(["second", "second"]);
  });

  test("what a data source finds of a renewed object is new, also two roots on", async () => {
    const attached = (value) => `\nresource "terraform_data" "attached" { triggers_replace = ${value} }`;
    const { ok, sh } = folder(
      {
        "writer/main.tf": `${LOCAL}
          resource "local_file" "it" {
            filename = "../shared.txt"
            content  = "text"
          }
          output "filename" { value = local_file.it.filename }`,
        "finder/main.tf": LOCAL + READ + reader("data.terraform_remote_state.writer.outputs.filename"),
        "user/main.tf":
          LOCAL + READ.replaceAll("writer", "finder") + attached("data.terraform_remote_state.finder.outputs.text"),
      },
      { TF_CLI_CONFIG_FILE },
    );
    ok("init -all");
    ok("apply -all -auto-approve");
    await sh("rm shared.txt");
    expect(ok("apply -all -auto-approve")).toContain("terraform_data.attached: Destruction complete");
  });

  test.for([
    { end: "fails", command: "exit 1" },
    { end: "is killed", command: "kill -9 $PPID" },
  ])("and it stays so where the other root $end after its own change", async ({ command }) => {
    const attached = (value) => `\nresource "terraform_data" "attached" { triggers_replace = ${value} }`;
    const writer = (count, ending) => `${LOCAL}
      resource "terraform_data" "first" { count = ${count} }
      resource "local_file" "last" {
        filename   = "last.txt"
        content    = "${count}"
        depends_on = [terraform_data.first]
        provisioner "local-exec" { command = "${ending}" }
      }`;
    const { ok, sh, write } = folder(
      {
        "writer/main.tf": writer(1, "true"),
        "finder/main.tf": LOCAL + reader('"../fixed.txt"') + attached("data.local_file.it.content"),
        "user/main.tf":
          LOCAL + READ.replaceAll("writer", "finder") + attached("data.terraform_remote_state.finder.outputs.text"),
        "fixed.txt": "fixed",
        "swale.hcl": 'root "finder" { depends_on = ["writer"] }',
      },
      { TF_CLI_CONFIG_FILE },
    );
    ok("init -all");
    ok("apply -all -auto-approve");
    write("writer/main.tf", writer(0, command));
    await sh("swale apply -all -auto-approve || true");
    await sh("cd writer && swale untaint local_file.last");
    expect(ok("apply -all -auto-approve").match(/terraform_data.attached: Destruction complete/g)).toHaveLength(2);
    expect(ok("plan -all")).toContain("No changes");
  });

  test("a refresh that finds an object gone takes it out of what the readers see", async () => {
    const { ok, read, sh } = folder(
      {
        "writer/main.tf": `${LOCAL}
          resource "local_file" "it" {
            filename = "made.txt"
            content  = "text"
          }
          output "ids" { value = [local_file.it.id] }`,
        "reader/main.tf": `${LOCAL}${READ}\noutput "ids" { value = data.terraform_remote_state.writer.outputs.ids }`,
      },
      { TF_CLI_CONFIG_FILE },
    );
    ok("init -all");
    ok("apply -all -auto-approve");
    await sh("rm writer/made.txt");
    ok("apply -all -refresh-only -auto-approve");
    const [written, seen] = ["writer", "reader"].map(
      (root) => JSON.parse(read(`${root}/terraform.tfstate`)).outputs.ids?.value,
    );
    expect([seen, written]).toEqual([[null], [null]]);
  });
});
