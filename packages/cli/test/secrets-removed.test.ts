// On a state that Terraform wrote, an edit takes away the expression that made a stored value of a secret.
import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { folder } from "./support/folder.ts";
import { BACKEND, dropRecord, expectHidden, READ, roots, written } from "./support/secrets.ts";

const digest = (algorithm: string, encoding: "hex" | "base64") =>
  createHash(algorithm).update("s3cr3t-one").digest(encoding);

const MADE = [
  ["md5(local.secret)", digest("md5", "hex")],
  ["base64sha256(local.secret)", digest("sha256", "base64")],
  ['"db-${substr(sha1(local.secret), 0, 8)}"', digest("sha1", "hex").slice(0, 8)],
  ["strrev(local.secret)", "t3rc3s"],
  ['upper(join(".", split("", local.secret)))', "S.3.C.R"],
  ['"pre${substr(local.secret, 2, 4)}post"', "cr3t"],
];
const SECRET_LOCAL = "locals { secret = local.up.password }\n";
const HELD = `resource "terraform_data" "held" { input = sensitive("s3cr3t-one") }
locals { secret = terraform_data.held.output }\n`;

function expectAbsent(project, commands: string[], text: string) {
  for (const command of commands) {
    const { status, stdout, stderr } = project.run(command);
    expect(status, command).toBe(0);
    expect(stdout + stderr, command).not.toContain(text);
  }
}

const VIEWS = ["show", "output", "plan -destroy", "plan -out=saved", "show -markdown saved", "apply saved", "show"].map(
  (command) => `-chdir=down ${command}`,
);

describe.for(MADE)("%s", ([expression, text]) => {
  test("stays hidden after its removal from a resource that still reads the other state", () => {
    const app = (token: string) => `${SECRET_LOCAL}resource "terraform_data" "app" {
  input = { token = ${token}, region = local.up.region }
}
output "token" { value = terraform_data.app.output.token }`;
    const project = written(app(expression));
    project.write("down/main.tf", BACKEND + READ + app('"none"'));
    expect(project.ok("-chdir=down plan")).toContain('token  = (sensitive value) -> "none"');
    expectAbsent(project, VIEWS, text);
    expect(project.ok("-chdir=down output")).toBe('token = "none"\n');
  });

  test("stays hidden after its removal from a for_each, beside a key that is not", () => {
    const users = (keys: string) => `${SECRET_LOCAL}resource "terraform_data" "user" {
  for_each = toset([${keys}local.up.region])
  input    = each.key
}`;
    const project = written(users(`${expression}, "alice", `));
    project.write("down/main.tf", BACKEND + READ + users(""));
    const plan = project.ok("-chdir=down plan");
    expect(plan).toContain('user["alice"] will be destroyed');
    expect(plan).toContain('user["(sensitive key 1)"] will be destroyed');
    expectAbsent(project, VIEWS, text);
  });
});

// A few characters of a digest look like any id, and another root does not hide them.
test.for(MADE.filter(([expression]) => !expression.includes("sha1")))(
  "%s is hidden from the readers of an output that passes it on",
  ([expression, text]) => {
    const up = `${BACKEND + HELD}resource "terraform_data" "apart" {}
output "made" { value = ${expression} }
output "region" { value = "public-region" }
output "subnet" { value = "123456789012/subnet-0a1b2c3d4e5f6a7b8" }
output "id" { value = terraform_data.apart.id }`;
    const project = roots(up, `${READ}resource "terraform_data" "app" { input = local.up }`);
    project.ok("-chdir=up apply -auto-approve");
    dropRecord(project, "up/terraform.tfstate");
    const plan = project.ok("-chdir=down plan");
    expect(plan).toContain("public-region");
    expect(plan).toContain("123456789012/subnet-0a1b2c3d4e5f6a7b8");
    expect(plan).toContain(project.ok("-chdir=up output -raw id"));
    expectAbsent(project, VIEWS, text);
  },
);

test.for([
  ["a key of a map that stays", "{ (md5(local.secret)) = true, other = true }", "{ other = true }"],
  ["a value that becomes null", "{ token = md5(local.secret) }", "{ token = null }"],
  ["a whole argument", "md5(local.secret)", "null"],
])("%s is hidden", ([, before, after]) => {
  const app = (input: string) =>
    `${HELD}resource "terraform_data" "app" {\n input = ${input}\n depends_on = [terraform_data.held]\n}`;
  const project = folder({ "main.tf": app(before) });
  project.ok("apply -auto-approve");
  dropRecord(project);
  project.write("main.tf", app(after));
  expectAbsent(project, ["show", "plan", "apply -auto-approve"], digest("md5", "hex"));
});

test("the key of a module's instance is hidden", () => {
  const call = (keys: string) => `${HELD}module "each" {\n source = "./child"\n for_each = toset([${keys}])\n}`;
  const project = folder({
    "main.tf": call('md5(local.secret), "123456789012"'),
    "child/main.tf": 'resource "terraform_data" "inner" {}',
  });
  project.ok("init");
  project.ok("apply -auto-approve");
  dropRecord(project);
  project.write("main.tf", call('"123456789012"'));
  expect(project.ok("plan")).toContain('module.each["123456789012"]');
  expectAbsent(project, ["show", "plan", "apply -auto-approve"], digest("md5", "hex"));
});

test("a number that was computed from a secret one is hidden", () => {
  const app = (input: string) => `resource "terraform_data" "held" { input = sensitive(73519) }
resource "terraform_data" "app" {\n input = ${input}\n depends_on = [terraform_data.held]\n}`;
  const project = folder({ "main.tf": app("terraform_data.held.output * 2") });
  project.ok("apply -auto-approve");
  dropRecord(project);
  project.write("main.tf", app("1"));
  expectAbsent(project, ["show", "plan"], "147038");
});

describe("an old value that only looks like a digest", () => {
  const app = (image: string) =>
    `${HELD}resource "terraform_data" "app" {\n input = "${image}"\n depends_on = [terraform_data.held]\n}`;

  test.for([
    ["swale", []],
    ["Terraform, and then swale with nothing to change,", ["apply -auto-approve"]],
  ])("is shown where %s wrote the state", ([, commands]) => {
    const project = folder({ "main.tf": app("ami-0a1b2c3d4e") });
    project.ok("apply -auto-approve");
    if (commands.length > 0) dropRecord(project);
    for (const command of commands) project.ok(command);
    project.write("main.tf", app("ami-5f6a7b8c9d"));
    expect(project.ok("plan")).toContain('"ami-0a1b2c3d4e" -> "ami-5f6a7b8c9d"');
  });
});

test("a new value that comes from a secret is not shown beside the hidden old one", () => {
  const app = (input: string) => `${HELD}resource "terraform_data" "app" { input = [${input}] }`;
  const project = folder({ "main.tf": app('local.secret, "public-text"') });
  project.ok("apply -auto-approve");
  project.write("main.tf", app('"public-text", strrev(local.secret)'));
  expectHidden(project, ["plan"], "1 to change");
  project.write("main.tf", app('strrev(local.secret), "public-text"'));
  expectHidden(project, ["plan"], "1 to change");
});

describe("where the configuration cannot be evaluated, a sensitive import id is hidden", () => {
  const main = (name: string) => `variable "id" {\n sensitive = true\n default = "s3cr3t-one"\n}
resource "terraform_data" "${name}" {}
import {\n to = terraform_data.${name}\n id = var.id\n}
resource "terraform_data" "plain" {}
import {\n to = terraform_data.plain\n id = "public-text"\n}
output "id" { value = terraform_data.${name}.id }
output "reversed" { value = strrev(terraform_data.${name}.id) }
output "plain" { value = terraform_data.plain.id }\n`;

  test.for([
    ["for lack of a provider", `${main("held")}resource "absent_thing" "one" {}`],
    ["for lack of a module", `${main("held")}module "absent" { source = "./absent" }`],
    [
      "and the object is to move",
      `${main("new")}resource "absent_thing" "one" {}\nmoved {\n from = terraform_data.held\n to = terraform_data.new\n}`,
    ],
  ])("%s", ([, edited]) => {
    const project = folder({ "main.tf": main("held") });
    project.ok("apply -auto-approve");
    dropRecord(project);
    project.write("main.tf", edited);
    const { stdout } = project.run("output");
    expect(stdout).toBe('id = <sensitive>\nplain = "public-text"\nreversed = <sensitive>\n');
  });
});
