// A state that Terraform wrote has no record of its unmarked secrets. Here the configuration cannot tell them either.
import { createHash } from "node:crypto";
import { createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { folder } from "./support/folder.ts";
import { BACKEND, dropRecord, expectHidden, READ, SECRET, written } from "./support/secrets.ts";

const inDown = (...commands: string[]) => commands.map((command) => `-chdir=down ${command}`);
const digest = (text: string) => createHash("md5").update(text).digest("hex");

describe("without the variables of the apply", () => {
  test("what may have been computed from the secret is hidden, and so are its readers", () => {
    const project = written(
      `variable "names" { type = list(string) }
locals { made = [for name in var.names : md5("\${name}\${local.up.password}")] }
resource "terraform_data" "first" { input = local.made }
resource "terraform_data" "second" { input = upper(terraform_data.first.output[0]) }
resource "terraform_data" "apart" {
  input            = var.names
  triggers_replace = local.up.region
}
output "made" { value = local.made }
output "names" { value = var.names }`,
      '-var=names=["public-name"]',
    );
    for (const command of inDown("show", "output")) {
      const text = project.ok(command);
      expect(text.toLowerCase()).not.toContain(digest("public-names3cr3t-one"));
      expect(text).toContain("public-name");
    }
  });

  test.for([
    ["an id", "", "id = var.id"],
    ["an id that has a default", 'default = "other"', "id = var.id"],
    ["a for_each", "", "for_each = var.keys\n id = var.id"],
  ])("an import is hidden that lacks %s", ([, preset, rest]) => {
    const project = folder({
      "main.tf": `variable "id" {\n sensitive = true\n ${preset}\n}
variable "keys" { type = set(string) }
resource "terraform_data" "held" {}
import {\n to = terraform_data.held\n ${rest}\n}
output "reversed" { value = strrev(terraform_data.held.id) }
output "constant" { value = "public-text" }`,
    });
    project.ok('apply -auto-approve -var=id=s3cr3t-one -var=keys=["a"]');
    dropRecord(project);
    expectHidden(project, ["show", "output"], "public-text");
  });
});

describe("a plan hides the old value", () => {
  const HASHED = digest("as3cr3t-one");

  test.for([
    ["an element", 'input = { for name in [var.name] : name => md5("${name}${local.up.password}") }'],
    ["a key", 'for_each = toset([md5("${var.name}${local.up.password}")])'],
    ["an instance", 'for_each = { (var.name) = md5("${var.name}${local.up.password}") }\n input = each.value'],
  ])("of %s that another variable no longer gives", ([, body]) => {
    const project = written(`variable "name" { default = "a" }\nresource "terraform_data" "app" {\n${body}\n}`);
    const text = project.ok("-chdir=down plan -var=name=b");
    expect(text).toContain("terraform_data.app");
    expect(text).not.toContain(HASHED);
  });

  test("of a choice that another variable no longer makes", () => {
    const project = written(`variable "name" { default = "a" }
resource "terraform_data" "app" { input = { a = strrev(local.up.password), b = "other" }[var.name] }`);
    expectHidden(project, inDown("plan -var=name=b"), "1 to change");
  });

  test.for([
    ["that are gone", READ],
    ["that are gone with the data block", ""],
    ["that no longer read the other state", `${READ}resource "terraform_data" "app" { input = "new" }`],
  ])("of blocks %s", ([, rest]) => {
    const project = written(`locals { made = md5("a\${local.up.password}") }
resource "terraform_data" "app" { input = local.made }
resource "terraform_data" "apart" { input = "public-text" }
output "made" { value = local.made }`);
    project.write("down/main.tf", BACKEND + rest);
    const text = project.ok("-chdir=down plan");
    expect(text).not.toContain(HASHED);
    expect(text).toContain("public-text");
  });

  test.for([
    ["an edited output", 'output "made" { value = md5("a${local.up.password}") }', 'output "made" { value = "none" }'],
    ["a key of an object", 'resource "terraform_data" "app" { input = { (md5("a${local.up.password}")) = true } }', ""],
  ])("of %s", ([, before, after]) => {
    const project = written(before);
    project.write("down/main.tf", BACKEND + READ + after);
    for (const command of inDown("plan", "show")) expect(project.ok(command)).not.toContain(HASHED);
  });

  test("but not that of an edited entry or output beside a secret", () => {
    const app = (level: string) =>
      `resource "terraform_data" "app" { input = { password = local.up.password, level = "${level}" } }
output "level" { value = "at-${level}" }`;
    const project = written(app("info"));
    project.write("down/main.tf", BACKEND + READ + app("debug"));
    for (const edit of ['"info" -> "debug"', '"at-info" -> "at-debug"']) expectHidden(project, inDown("plan"), edit);
  });

  test("but not that of an edited argument beside one that holds a secret", () => {
    const app = (size: string) =>
      `resource "terraform_data" "app" {\n input = ["${size}", local.up.region]\n triggers_replace = local.up.password\n}`;
    const project = written(app("small"));
    project.write("down/main.tf", BACKEND + READ + app("large"));
    expectHidden(project, inDown("plan"), '"small" -> "large"');
  });
});

test("where the configuration cannot be loaded, only the outputs that other objects show to be public are listed", () => {
  const project = written(`resource "terraform_data" "apart" { input = "public-text" }
output "reversed" { value = strrev(local.up.password) }
output "apart" { value = terraform_data.apart.output }`);
  project.write("down/more.tf", 'module "absent" { source = "./absent" }');
  const { status, stdout, stderr } = project.run("-chdir=down output");
  expect(status).toBe(0);
  expect(stdout).toBe('apart = "public-text"\nreversed = <sensitive>\n');
  expect(stderr).toContain("pass -show-sensitive");
});

test("outputs are listed although the other state's backend never answers", { timeout: 60_000 }, async () => {
  const silent = createServer(() => {}).listen(0, "127.0.0.1");
  onTestFinished(() => void silent.close());
  await new Promise((resolve) => silent.once("listening", resolve));
  const project = written('output "reversed" { value = strrev(local.up.password) }\noutput "own" { value = "text" }');
  const state = JSON.parse(project.read("down/terraform.tfstate"));
  Object.assign(state.resources[0].instances[0].attributes, {
    backend: "http",
    config: {
      value: { address: `http://127.0.0.1:${silent.address().port}` },
      type: ["object", { address: "string" }],
    },
  });
  project.write("down/terraform.tfstate", JSON.stringify(state));
  expect(await project.sh("swale -chdir=down output")).toBe('own = "text"\nreversed = <sensitive>\n');
});

describe.for([true, false])("a change by hand (record dropped: %s)", (isDropped) => {
  function applied() {
    const project = folder({
      "main.tf": `resource "terraform_data" "held" { input = sensitive("s3cr3t-one") }
resource "terraform_data" "user" { for_each = toset([strrev(terraform_data.held.output)]) }
resource "terraform_data" "app" { input = strrev(terraform_data.held.output) }
output "reversed" { value = terraform_data.app.output }`,
    });
    project.ok("apply -auto-approve");
    if (isDropped) dropRecord(project);
    return project;
  }

  test("prints no secret key", () => {
    const project = applied();
    expect(project.fails("taint terraform_data.user")).toContain("(sensitive key 1)");
    const commands = [
      'state mv -dry-run terraform_data.user["eno-t3rc3s"] terraform_data.other',
      "state rm terraform_data.user",
    ];
    expectHidden(project, commands, "(sensitive key 1)");
  });

  test.for(["state rm terraform_data.held", "state mv -state-out=other terraform_data.held terraform_data.held"])(
    "keeps the readers of a secret hidden after %s",
    (command) => {
      const project = applied();
      expectHidden(project, [command, "show", "output", "plan", "plan -destroy"]);
      expect(project.read("terraform.tfstate")).toMatch(SECRET);
    },
  );
});

describe("a guess is not stored", () => {
  test("by an apply that leaves the value as it is", () => {
    const app = (data: string) => `resource "terraform_data" "app" {
  input            = ["public-text", data.terraform_remote_state.${data}.outputs.region]
  triggers_replace = null
}
output "text" { value = terraform_data.app.output }`;
    const project = written(app("up"));
    project.write(
      "down/main.tf",
      BACKEND + READ.replace('"up"', '"other"').replace("state.up", "state.other") + app("other"),
    );
    project.ok("-chdir=down apply -auto-approve");
    for (const command of inDown("output", "state show terraform_data.app")) {
      expect(project.ok(command)).toContain("public-region");
      expect(project.ok(command)).not.toContain("sensitive");
    }
  });

  test("by the removal of an object that is no source of secrets", () => {
    const project = written(
      `variable "names" { type = list(string) }
resource "terraform_data" "app" {
  count = 2
  input = [for name in var.names : local.up[name]]
}`,
      '-var=names=["region"]',
    );
    project.ok("-chdir=down state rm terraform_data.app[0]");
    expect(project.read("down/terraform.tfstate")).not.toContain("swale_concealed");
  });
});

test("a reader of a secret takes its record along to another state", () => {
  const project = written('resource "terraform_data" "app" { input = strrev(local.up.password) }');
  project.ok("-chdir=down state mv -state-out=other terraform_data.app terraform_data.app");
  expectHidden(project, inDown("show other"), "terraform_data.app");
});

test("the readers of a secret stay hidden after its removal by hand, although the configuration cannot be loaded", () => {
  const project = written('resource "terraform_data" "app" { input = strrev(local.up.password) }');
  project.write("down/more.tf", 'module "absent" { source = "./absent" }');
  project.ok("-chdir=down state rm data.terraform_remote_state.up");
  project.write("down/more.tf", "");
  expectHidden(project, inDown("show", "plan -destroy"), "terraform_data.app");
});

test("without a variable, what reads only the public outputs of another state is shown", () => {
  const project = written(
    `variable "stage" {}
resource "terraform_data" "first" { input = "\${var.stage}-\${local.up.region}" }
resource "terraform_data" "second" { input = "\${var.stage}/\${terraform_data.first.output}" }
output "name" { value = "\${var.stage}.\${local.up.region}" }`,
    "-var=stage=prod",
  );
  expect(project.ok("-chdir=down show")).toContain('"prod/prod-public-region"');
  expect(project.ok("-chdir=down output")).toContain('"prod.public-region"');
});

describe("after an edit that has not been applied", () => {
  const HELD = 'resource "terraform_data" "held" { input = sensitive("s3cr3t-one") }\n';

  function edited(before: string, after: string) {
    const project = folder({ "main.tf": before });
    project.ok("apply -auto-approve");
    dropRecord(project);
    project.write("main.tf", after);
    return project;
  }

  test.for([
    ["a reader", `${HELD}resource "terraform_data" "old" { input = strrev(terraform_data.held.output) }`, "output"],
    [
      "an import",
      'resource "terraform_data" "old" {}\nimport {\n to = terraform_data.old\n id = sensitive("s3cr3t-one")\n}',
      "id",
    ],
  ])("%s that a moved block renames stays hidden", ([, source, attribute]) => {
    const main = `${source}
resource "terraform_data" "next" { input = upper(terraform_data.old.${attribute}) }
output "next" { value = terraform_data.next.output }
output "constant" { value = "public-text" }\n`;
    const move = "moved {\n from = terraform_data.old\n to = terraform_data.new\n}";
    const project = edited(main, main.replaceAll(/\bold\b/g, "new") + move);
    expectHidden(project, ["show", "output"], "public-text");
    expectHidden(project, ["state show terraform_data.old"], "terraform_data.old");
  });

  test("the readers of a guess are hidden too", () => {
    const main = (input: string) => `${HELD}resource "terraform_data" "first" { input = ${input} }
resource "terraform_data" "second" { input = terraform_data.first.output }
output "first" { value = terraform_data.first.output }`;
    const project = edited(main("strrev(terraform_data.held.output)"), main('"none"'));
    expectHidden(project, ["show", "plan"], "second");
  });

  test("a guess that ignore_changes keeps is stored", () => {
    const main = (input: string) =>
      `${HELD}resource "terraform_data" "app" {\n input = ${input}\n lifecycle { ignore_changes = [input] }\n}`;
    const project = edited(main("strrev(terraform_data.held.output)"), main('"none"'));
    expectHidden(project, ["apply -auto-approve", "show", "plan -destroy"]);
  });
});
