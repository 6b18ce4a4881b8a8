// Secrets without a mark that a plan does not know, that have changed since, or whose record a peer has dropped.
import { describe, expect, test } from "vitest";
import { folder } from "./support/folder.ts";
import {
  BACKEND,
  dropRecord,
  expectHidden,
  READ,
  readers,
  roots,
  SECRET,
  upstream,
  written,
} from "./support/secrets.ts";

describe("a secret that only the apply gets to know is followed", () => {
  const VIEWS = ["output", "show", "plan -destroy", "destroy -auto-approve"];
  const inDown = (commands: string[]) => commands.map((command) => `-chdir=down ${command}`);

  test.for([["apply -all -auto-approve"], ["plan -all -out=saved", "apply -all saved"]])("by %s", (commands) => {
    const project = roots(upstream('"s3cr3t-${terraform_data.made.id}"'), READ + readers("local.up.password"));
    const text = commands.map((command) => project.ok(command)).join("");
    expect(text).not.toMatch(SECRET);
    expect(text).toContain("public-line");
    expect(project.read("down/seen")).toMatch(/-t3rc3s\n$/);
    expectHidden(project, inDown(VIEWS), "public-region");
  });

  test("from a state that is read during the apply", () => {
    const late = READ.replace("backend =", "depends_on = [terraform_data.first]\n  backend =");
    const project = roots(
      upstream("var.password"),
      `${late}resource "terraform_data" "first" {}${readers("local.up.password")}`,
    );
    project.ok("-chdir=up apply -auto-approve");
    expectHidden(project, inDown(["apply -auto-approve", ...VIEWS]), "public-region");
  });

  test("from a variable that was planned as unknown", () => {
    const project = folder({
      "main.tf": `variable "password" { sensitive = true }
resource "terraform_data" "held" { input = var.password }${readers("terraform_data.held.output")}`,
    });
    project.ok("plan -var=password=swale:unknown -out=saved");
    expectHidden(project, ["apply -var=password=s3cr3t-one saved", "output", "show"], "public-region");
  });
});

describe("a secret key stays hidden after its source has changed", () => {
  const KEYED = 'resource "terraform_data" "user" { for_each = toset([local.up.password]) }';
  const CHANGE = "-var=password=s3cr3t-two";

  test("in a saved plan", () => {
    const project = roots(upstream("var.password"), READ + KEYED);
    project.ok("apply -all -auto-approve");
    project.ok(`plan -all ${CHANGE} -out=saved`);
    const views = ["show saved", "show -markdown saved", "why -all -plan=saved terraform_data.user"];
    expectHidden(project, [...views, "apply -all -json -timeline=page.html saved"], "(sensitive key ");
    expect(project.read("page.html")).not.toMatch(SECRET);
  });

  test.for([
    ["a saved first round", [`plan ${CHANGE} -out=saved`, "apply saved"]],
    ["a targeted apply", [`apply -auto-approve ${CHANGE} -target=terraform_data.held`]],
    ["its removal from the state", ["state rm terraform_data.held"]],
  ])("by %s", ([, commands]) => {
    const project = folder({
      "main.tf": `variable "password" { default = "s3cr3t-one" }
resource "terraform_data" "held" { input = sensitive(var.password) }
locals { up = { password = terraform_data.held.output } }
${KEYED}
module "each" {
  source   = "./child"
  for_each = toset(["of-\${local.up.password}"])
}`,
      "child/main.tf": 'resource "terraform_data" "inner" {}',
    });
    project.ok("init");
    project.ok("apply -auto-approve");
    for (const command of commands) expect(Object.values(project.run(command)).join()).not.toMatch(SECRET);
    expect(project.ok("state list")).toContain('user["s3cr3t-one"]');
    const later = [`plan ${CHANGE} -out=next`, "show next", "graph -plan=next", `apply -auto-approve ${CHANGE}`];
    expectHidden(project, ["show", ...later], "(sensitive key ");
    expect(project.read("terraform.tfstate")).not.toContain("s3cr3t-one");
  });
});

describe("in a state that Terraform wrote", () => {
  const DIRECT = `
resource "terraform_data" "direct" { input = ["db://\${local.up.password}", local.up.region] }
resource "terraform_data" "user" { for_each = toset([local.up.password]) }
output "direct" { value = local.up.password }`;

  test("a destroy hides another state's sensitive output, also one that has changed since", () => {
    const project = written(DIRECT + readers("local.up.password"));
    expectHidden(project, ["plan -all -destroy", "-chdir=down plan -destroy"], "public-region");
    project.ok("-chdir=up apply -auto-approve -var=password=other");
    const commands = ["plan -refresh-only", "plan -destroy -out=saved", "show -markdown saved", "apply saved"];
    expectHidden(
      project,
      commands.map((command) => `-chdir=down ${command}`),
    );
  });

  test("the commands that only show it hide another state's sensitive output", () => {
    const project = written(DIRECT + readers("local.up.password"));
    const before = project.read("down/terraform.tfstate");
    const views = ["show", "show terraform.tfstate", "output", "state show terraform_data.app"];
    expectHidden(
      project,
      views.map((command) => `-chdir=down ${command}`),
      "public-region",
    );
    expect(project.ok("-chdir=down show -show-sensitive")).toContain("eno-t3rc3s");
    expect(project.ok("-chdir=down output -raw direct")).toBe("s3cr3t-one");
    expect(project.read("down/terraform.tfstate")).toBe(before);
  });

  test("they find the other state without the variable that names it", () => {
    const byVariable = `variable "name" {}${READ.replace("../up/", "../${var.name}/")}`;
    const project = roots(upstream("var.password"), byVariable + readers("local.up.password"));
    project.ok("-chdir=up apply -auto-approve");
    project.ok("-chdir=down apply -auto-approve -var=name=up");
    dropRecord(project, "down/terraform.tfstate");
    expectHidden(project, ["-chdir=down show", "-chdir=down output"], "public-region");
  });

  test("outputs are listed, and the secret is not, where the configuration has a mistake", () => {
    const project = written(`${DIRECT}\noutput "plain" { value = "of-its-own" }`);
    project.write("down/more.tf", 'output "wrong" { value = var.undeclared }');
    expectHidden(project, ["-chdir=down output"], "of-its-own");
  });

  test.for([true, false])("the console hides it, also inside a stored object (record dropped: %s)", (isDropped) => {
    const project = roots(upstream("var.password"), READ + readers("local.up.password"));
    project.ok("apply -all -auto-approve");
    if (isDropped) dropRecord(project, "down/terraform.tfstate");
    const { stdout } = project.run("-chdir=down console", { input: "[local.up, terraform_data.app.output]\n" });
    expect(stdout).not.toMatch(SECRET);
    expect(stdout).toContain("public-region");
  });

  test("a destroy hides all that came from a state which is gone", () => {
    const project = written(DIRECT + readers("local.up.password"));
    project.ok("-chdir=up destroy -auto-approve");
    expectHidden(project, ["-chdir=down destroy -auto-approve"], "4 destroyed");
  });

  test.for([
    ["its readers", READ, "public-region"],
    ["the data block too", "", "2 to destroy"],
    ["one instance", `${READ}resource "terraform_data" "direct" { count = 0 }`, "public-region"],
    ["the argument", `${READ}resource "terraform_data" "direct" {}`, "public-region"],
  ])("a plan hides it after the removal of %s", ([, rest, shown]) => {
    const project = written(DIRECT);
    project.write("down/main.tf", BACKEND + rest);
    expectHidden(project, ["-chdir=down plan", "plan -all -out=saved", "show -markdown saved"], shown);
  });

  test("a destroy of all roots hides it where a root has passed it on", () => {
    const project = written('output "password" { value = strrev(local.up.password) }');
    project.write(
      "third/main.tf",
      BACKEND + READ.replace("../up/", "../down/") + DIRECT.replace(", local.up.region", ""),
    );
    project.ok("init -all");
    project.ok("apply -all -auto-approve");
    for (const root of ["down", "third"]) dropRecord(project, `${root}/terraform.tfstate`);
    expectHidden(project, ["destroy -all -auto-approve"], "3 destroyed");
  });

  test("a targeted apply records it for the objects that it leaves out", () => {
    const project = written(DIRECT + readers("local.up.password"));
    expectHidden(project, ["-chdir=down apply -auto-approve -target=terraform_data.direct", "-chdir=down show"]);
  });

  test("an argument that only has the text of a secret is shown", () => {
    const project = written('resource "terraform_data" "same" { input = ["s3cr3t-one", local.up.region] }');
    expect(project.ok("-chdir=down plan -destroy")).toContain("s3cr3t-one");
  });

  test.for([
    ["a sensitive input", 'resource "terraform_data" "held" { input = sensitive("s3cr3t-one") }', "output"],
    [
      "a sensitive import id",
      'resource "terraform_data" "held" {}\nimport {\n to = terraform_data.held\n id = sensitive("s3cr3t-one")\n}',
      "id",
    ],
  ])("deletes hide %s", ([, source, attribute]) => {
    const secret = `terraform_data.held.${attribute}`;
    const direct = `\nresource "terraform_data" "direct" { input = "db://\${${secret}}" }`;
    const project = folder({ "main.tf": source + direct + readers(secret) });
    project.ok("apply -auto-approve");
    dropRecord(project);
    expectHidden(project, ["plan -destroy", "show", "output"], "public-region");
    project.write("main.tf", source + readers(secret));
    expectHidden(project, ["plan", "apply -auto-approve"], "1 to destroy");
  });
});

test("a secret is followed through for_each, and into what a refresh computes", () => {
  const main = `${READ}
resource "terraform_data" "user" {
  for_each = jsondecode(local.up.password)
  input    = strrev(each.value)
}
resource "terraform_data" "next" { input = [terraform_data.user["a"].output, local.up.region] }`;
  const project = roots(upstream("jsonencode({ a = var.password })"), main);
  expectHidden(project, ["apply -all -auto-approve", "-chdir=down show"], "public-region");
  project.write("down/main.tf", `${BACKEND + main}\noutput "added" { value = strrev(local.up.password) }`);
  expectHidden(project, ["-chdir=down apply -auto-approve -refresh-only", "-chdir=down output"], "added");
});

describe("what a function makes of a secret", () => {
  const HELD = `resource "terraform_data" "held" { input = sensitive({ text = "s3cr3t-one", pin = 73519 }) }
locals { secret = terraform_data.held.output }\n`;

  function applied(rest: string) {
    const project = folder({ "main.tf": HELD });
    project.ok("apply -auto-approve");
    project.write("main.tf", HELD + rest);
    return project;
  }

  test.for([
    ["strrev(local.secret.text)", "t3rc3s"],
    ["substr(local.secret.text, 1, 3)", "3cr"],
    ['join("_", reverse(split("", local.secret.text)))', "t_3_r"],
    ['format("id-%s", replace(local.secret.text, "3", "e"))', "secret-one"],
    ['"n${local.secret.pin * 2}"', "147038"],
    ['"${substr(local.secret.text, 1, 3)}_${substr(local.secret.text, 4, 2)}"', "3cr_3t"],
    ['"%{for each in split("", local.secret.text)}${each}.%{endfor}"', "s.3.c"],
  ])("is in no error: %s", ([expression, text]) => {
    const project = applied(`locals { made = ${expression} }\noutput "number" { value = tonumber(local.made) }`);
    const { status, stdout, stderr } = project.run("plan");
    expect(status).toBe(1);
    expect(stderr).toContain("(sensitive value)");
    expect(stdout + stderr).not.toContain(text);
  });

  test("leaves the rest of a document that holds it public", () => {
    const project = applied(`locals {
  settings = jsondecode("{\\"value\\": \\"\${local.secret.text}\\", \\"zones\\": [\\"north-1\\", \\"given\\"]}")
}
resource "terraform_data" "zone" {
  for_each = toset(local.settings.zones)
  provisioner "local-exec" { command = "echo in-north-1" }
}`);
    expectHidden(project, ["apply -auto-approve"], 'zone["north-1"] (local-exec): in-north-1');
    project.write("more.tf", 'output "number" { value = tonumber(strrev(local.settings.value)) }');
    const message = project.fails("plan");
    expect(message).toContain("Invalid value for");
    expect(message).not.toMatch(SECRET);
  });

  test("is in no error inside a template", () => {
    const project = applied('output "text" { value = templatefile("text.tpl", { text = local.secret.text }) }');
    project.write("text.tpl", "${tonumber(strrev(text))}");
    const { stdout, stderr } = project.run("plan");
    expect(stderr).toContain("(sensitive value)");
    expect(stdout + stderr).not.toMatch(SECRET);
  });

  test("is in no error of a provider", () => {
    const project = applied('data "terraform_remote_state" "other" { backend = strrev(local.secret.text) }');
    const { stdout, stderr } = project.run("plan");
    expect(stderr).toContain("(sensitive value)");
    expect(stdout + stderr).not.toMatch(SECRET);
  });

  test("is hidden as a key, beside keys that only pass through the same functions", () => {
    const project = applied(`resource "terraform_data" "user" {
  for_each = toset(concat([strrev(local.secret.text), substr(local.secret.text, 0, 6)], ["public-key"]))
  input    = each.key
}`);
    const shown = 'user["public-key"]';
    expectHidden(project, ["plan -out=saved", "show saved", "apply saved", "plan", "show"], shown);
    dropRecord(project);
    expectHidden(project, ["show", "plan", "plan -destroy", "apply -auto-approve"], shown);
    project.write("main.tf", HELD);
    expectHidden(project, ["apply -auto-approve"], shown);
  });
});

describe("a secret key is hidden where it is read back from its block", () => {
  const KEYED = `resource "terraform_data" "held" { input = sensitive("s3cr3t-one") }
resource "terraform_data" "user" { for_each = toset([terraform_data.held.output]) }
module "each" {
  source   = "./child"
  for_each = toset([terraform_data.held.output])
}
output "constant" { value = "public-text" }
`;

  test.for([
    'resource "terraform_data" "next" {\n for_each = terraform_data.user\n input = strrev(each.key)\n}',
    'output "keys" { value = [for key in keys(terraform_data.user) : strrev(key)] }',
    'output "ids" { value = { for key, user in terraform_data.user : key => user.id } }',
    'output "block" { value = terraform_data.user }',
    'resource "terraform_data" "ring" {\n for_each = toset([terraform_data.held.output])\n input = keys(terraform_data.ring)\n}',
    'output "module" { value = module.each }',
  ])("%s", (reader) => {
    const project = folder({ "main.tf": KEYED + reader, "child/main.tf": 'output "name" { value = "child" }' });
    project.ok("init");
    expectHidden(project, ["apply -auto-approve", "show", "output", "plan -destroy"], "public-text");
    dropRecord(project);
    expectHidden(project, ["show", "output", "plan -destroy"], "public-text");
    const { stdout } = project.run("console", { input: '[terraform_data.user, keys(module.each), "public-text"]\n' });
    expect(stdout).toContain("public-text");
    expect(stdout).not.toMatch(SECRET);
  });
});
