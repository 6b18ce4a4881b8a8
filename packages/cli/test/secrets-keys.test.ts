// The keys of a sensitive map that has come back without its mark. Most look like any other name.
import { describe, expect, test } from "vitest";
import { folder } from "./support/folder.ts";
import { BACKEND, dropRecord, READ, roots, upstream } from "./support/secrets.ts";

const KEYS = /alice|ecila|bob\b|s3cr3t/i;
const USERS = '{ alice = var.password, bob = "other" }';
const REGION = '\noutput "region" { value = local.up.region }';

function expectHidden(project, commands: string[], shown = "public-region") {
  for (const command of commands) {
    const text = project.ok(command);
    expect(text, command).not.toMatch(KEYS);
    expect(text, command).toContain(shown);
  }
}

const READERS = [
  ["a value", 'resource "terraform_data" "app" { input = local.up.password }'],
  ["a list", 'resource "terraform_data" "app" { input = keys(local.up.password) }'],
  ["part of a merge", 'resource "terraform_data" "app" { input = merge(local.up.password, { more = 1 }) }'],
  ["an output", 'output "users" { value = [for user, _ in local.up.password : strrev(user)] }'],
  ["instance keys", 'resource "terraform_data" "app" { for_each = local.up.password }'],
  [
    "what is made of them",
    `locals { users = [for user, _ in local.up.password : "user-\${upper(user)}"] }
    resource "terraform_data" "app" {
      for_each = toset(local.users)
      input    = each.key
    }`,
  ],
  ["the keys of a data source in a module", 'module "each" {\nsource = "./child"\nusers = local.up.password\n}'],
];
const CHILD = `variable "users" {}
data "terraform_remote_state" "own" {
  for_each = toset(keys(var.users))
  backend  = "local"
  config   = { path = "../up/terraform.tfstate" }
}`;

describe.for(READERS)("as %s", ([, reader]) => {
  function site(value: string) {
    return folder({
      "up/main.tf": upstream(value),
      "down/main.tf": BACKEND + READ + reader + REGION,
      "down/child/main.tf": CHILD,
    });
  }

  test("those of another state's output are hidden, also once Terraform has written the state", () => {
    const project = site(USERS);
    project.ok("init -all");
    expectHidden(project, ["plan -all -out=saved", "show -markdown saved", "apply -all saved"], " add");
    expectHidden(project, ["-chdir=down show", "-chdir=down plan -destroy"]);
    dropRecord(project, "down/terraform.tfstate");
    expectHidden(project, ["-chdir=down show", "-chdir=down plan -destroy"]);
    project.write("down/main.tf", BACKEND + READ + REGION);
    expectHidden(project, ["-chdir=down apply -auto-approve"]);
  });
});

test("they are hidden while the other root has yet to compute the map's elements", () => {
  const reader = `resource "terraform_data" "app" {
    for_each = toset(keys(local.up.password))
    input    = ["user-\${each.key}", keys(local.up.password)]
  }`;
  const project = roots(upstream("{ alice = terraform_data.made.id }"), READ + reader + REGION);
  expectHidden(project, ["plan -all -out=saved", "apply -all saved"], " add");
  expectHidden(project, ["-chdir=down show"]);
});

test("they are hidden in a state that Terraform wrote, once the other state has lost the output", () => {
  const project = roots(upstream(USERS), `${READ}resource "terraform_data" "app" { for_each = local.up.password }`);
  project.ok("apply -all -auto-approve");
  dropRecord(project, "down/terraform.tfstate");
  project.ok("-chdir=up destroy -auto-approve");
  expectHidden(project, ["-chdir=down show", "-chdir=down plan -destroy"], "(sensitive key 1)");
});

test("a provisioner that gets one on destroy prints nothing", () => {
  const reader = `resource "terraform_data" "app" {
    for_each = local.up.password
    provisioner "local-exec" {
      when    = destroy
      command = "echo bye \${each.key}"
    }
  }`;
  const project = roots(upstream(USERS), READ + reader);
  expectHidden(project, ["apply -all -auto-approve", "-chdir=down destroy -auto-approve"], "(sensitive key 1)");
});

test("they stay hidden in an object that has taken the map as an argument", () => {
  const reader = `resource "terraform_data" "app" {
    triggers_replace = local.up.password
    provisioner "local-exec" { command = "echo \${join(",", keys(self.triggers_replace))}" }
  }`;
  const project = roots(upstream(USERS), READ + reader + REGION);
  expectHidden(project, ["apply -all -auto-approve"], "suppressed");
  const { stdout } = project.run("-chdir=down console", { input: "keys(terraform_data.app.triggers_replace)\n" });
  expect(stdout).toContain("(sensitive value)");
});

test.for([
  ["numbers that the configuration has elsewhere", "10.1.0.16", 'locals { net = cidrsubnet("10.0.0.0/16", 8, 1) }'],
  ["the default of a sensitive variable", "alice", 'variable "user" {\nsensitive = true\ndefault = "alice"\n}'],
])("a key is no public name for being %s", ([, key, text]) => {
  const reader = `${text}\nresource "terraform_data" "app" { for_each = local.up.password }`;
  const project = roots(upstream(`{ "${key}" = var.password }`), READ + reader);
  expect(project.ok("apply -all -auto-approve")).toContain('app["(sensitive key 1)"]');
});

test("a secret key stays hidden where its source has only lost its record", () => {
  const reader = `${READ}resource "terraform_data" "held" { input = sensitive("another") }
    resource "terraform_data" "app" { for_each = toset([local.up.password]) }`;
  const project = roots(upstream("var.password"), reader + REGION);
  project.ok("apply -all -auto-approve");
  project.write("up/terraform.tfstate", project.read("up/terraform.tfstate").replace(/,\s*"sensitive": true/, ""));
  project.ok("-chdir=down apply -auto-approve");
  project.ok("-chdir=down apply -auto-approve");
  expect(project.ok("-chdir=down plan")).toContain('app["(sensitive key 1)"]');
});

test("an instance's key is in no error of its provider", () => {
  const reader = `data "terraform_remote_state" "own" {
    for_each = local.up.password
    backend  = "local"
    config   = { path = "../up/main.tf/\${each.key}.tfstate" }
  }`;
  const project = roots(upstream(USERS), READ + reader);
  project.ok("-chdir=up apply -auto-approve");
  const message = project.fails("-chdir=down plan");
  expect(message).toContain("(sensitive value)");
  expect(message).not.toMatch(KEYS);
});

test("a host name that the configuration has is shown", () => {
  const reader =
    'locals { host = "api.example.com" }\nresource "terraform_data" "app" { for_each = local.up.password }';
  const project = roots(upstream('{ "api.example.com" = var.password }'), READ + reader);
  expect(project.ok("apply -all -auto-approve")).toContain('app["api.example.com"]');
});

test("a message keeps its own words where one is a key", () => {
  const project = roots(
    upstream("{ exists = var.password }"),
    `${READ}output "text" { value = file(local.up.region) }`,
  );
  project.ok("-chdir=up apply -auto-approve");
  expect(project.fails("-chdir=down plan")).toContain("no file exists at");
});

test("the keys of a sensitive input are hidden", () => {
  const held = `resource "terraform_data" "held" { input = sensitive({ alice = "one", bob = "two" }) }
    resource "terraform_data" "user" { for_each = terraform_data.held.output }
    output "region" { value = "public-region" }`;
  expectHidden(folder({ "main.tf": held }), ["apply -auto-approve", "show", "destroy -auto-approve"]);
});

test("a key and a bool are hidden at any depth", () => {
  const project = roots(
    upstream('{ roles = { alice = "writer" }, is_admin = true }'),
    `${READ}resource "terraform_data" "app" { input = [local.up.password.is_admin, local.up.password.roles] }
    resource "terraform_data" "role" { for_each = local.up.password.roles }`,
  );
  const text = project.ok("apply -all -auto-approve") + project.ok("-chdir=down show");
  expect(text).toContain('role["(sensitive key 1)"]');
  expect(text).not.toMatch(/alice|true/);
});

test("a key is in no error, unless the configuration has it", () => {
  const project = roots(upstream(USERS), READ);
  project.ok("apply -all -auto-approve");
  project.write("down/more.tf", 'output "number" { value = [for user, _ in local.up.password : tonumber(user)] }');
  expect(project.fails("-chdir=down plan")).not.toMatch(KEYS);
  const check =
    'condition = length(local.up.password) > 2\nerror_message = "Only ${join(", ", keys(local.up.password))}."';
  project.write("down/more.tf", `output "few" {\nvalue = 1\nprecondition {\n${check}\n}\n}`);
  expect(project.fails("-chdir=down plan")).toContain("Only (sensitive value), (sensitive value).");
  project.write("down/more.tf", 'output "number" { value = tonumber("alice") }');
  expect(project.fails("-chdir=down plan")).toContain('convert "alice"');
});

describe("names stay readable", () => {
  const views = (project) =>
    ["apply -all -auto-approve", "-chdir=down show", "drop", "-chdir=down plan -destroy"].flatMap((command) =>
      command === "drop" ? (dropRecord(project, "down/terraform.tfstate") ?? []) : project.ok(command),
    );

  test.for([
    ["the instance keys there", 'resource "terraform_data" "user" { for_each = toset(["alice", "bob"]) }'],
    ["in a public output", 'output "users" { value = ["alice", "bob"] }'],
  ])("where they are %s", ([, shown]) => {
    const reader = `resource "terraform_data" "app" {
      for_each = local.up.password
      input    = merge(local.up.password, { own = each.value, level = "info" })
    }`;
    for (const text of views(roots(`${upstream(USERS)}\n${shown}`, READ + reader))) {
      expect(text).toMatch(/app\["alice"][^]*"info"/);
      expect(text).not.toContain("s3cr3t");
    }
  });

  test.for([
    ["a literal", "down/more.tf", 'locals { users = ["alice", "bob"] }'],
    ["a variable", "down/terraform.tfvars", 'users = ["alice", "bob"]'],
  ])("where the reader has them in %s", ([, name, text]) => {
    const reader =
      'variable "users" { default = [] }\nresource "terraform_data" "app" { for_each = local.up.password }';
    const project = roots(upstream(USERS), READ + reader);
    project.write(name, text);
    for (const shown of views(project)) expect(shown).toContain('app["alice"]');
  });

  test.for([
    ["only looks up by them", "{ for user in local.users : user => local.up.password[user] }"],
    ["has them from elsewhere", "{ for user in local.users : user => local.up.region }"],
    [
      "reads a public object that has one of them",
      "toset([for user in local.users : user if local.up[local.users[0]]])",
    ],
    ["calls them public", "nonsensitive(local.up.password)"],
  ])("where a for_each %s", ([, keys]) => {
    // The names are put together, so that the configuration does not have them.
    const reader = `locals { users = [strrev("ecila"), "\${"b"}\${"ob"}"] }
    resource "terraform_data" "app" {
      for_each = ${keys}
      input    = each.value
    }
    resource "terraform_data" "next" { for_each = terraform_data.app }`;
    for (const text of views(roots(`${upstream(USERS)}\noutput "alice" { value = true }`, READ + reader))) {
      expect(text).toMatch(/app\["alice"][^]*next\["bob"]/);
      expect(text).not.toContain("s3cr3t");
    }
  });

  test("and become so with the apply after nonsensitive() is added", () => {
    const reader = (keys: string) => `${READ}resource "terraform_data" "app" { for_each = ${keys} }`;
    const project = roots(upstream(USERS), reader("local.up.password"));
    project.ok("apply -all -auto-approve");
    project.write("down/main.tf", BACKEND + reader("nonsensitive(local.up.password)"));
    project.ok("-chdir=down apply -auto-approve");
    expect(project.ok("-chdir=down plan")).toContain('app["alice"]');
  });
});
