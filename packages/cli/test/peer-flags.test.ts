import { expect, test } from "vitest";
import { folder, WORD } from "./support/folder.ts";

const SECRET = `
variable "token" {
  default   = "hunter2"
  sensitive = true
}
resource "terraform_data" "a" { triggers_replace = var.token }
output "token" {
  value     = var.token
  sensitive = true
}`;

test("-target-file and -exclude-file take a file as people save it", () => {
  const { ok, fails, write } = folder({
    "main.tf": 'resource "terraform_data" "a" { for_each = toset(["x", "é", "z"]) }',
    list: '\ufeff# chosen\r\n\r\n\tterraform_data.a["é"] \r\nterraform_data.a["x"]',
    bad: "terraform_data.a\nterraform_data\n",
  });
  const created = (line) => ok(line).match(/\S+(?= will be created)/g);
  expect(created("plan -target-file=list")).toEqual(['terraform_data.a["x"]', 'terraform_data.a["é"]']);
  expect(created("plan -exclude-file=list")).toEqual(['terraform_data.a["z"]']);
  expect(fails("plan -target-file=bad")).toContain("Line 2 of bad");
  expect(fails("plan -target-file=list -exclude=a.b")).toContain("cannot be used together");
  write("list", "# none\n");
  expect(ok("plan -target-file=list")).toMatch(/limits nothing.*3 to add/s);
});

test("sensitive values are shown only under -show-sensitive", () => {
  const { ok } = folder({ "main.tf": SECRET });
  for (const line of ["plan -out=saved", "show saved", "apply -auto-approve", "show", "state show terraform_data.a"]) {
    expect(ok(`${line} -show-sensitive`), line).toContain('"hunter2"');
    expect(ok(line), line).not.toContain("hunter2");
  }
});

test("-concise leaves out progress and nothing else", () => {
  const text = folder({ "main.tf": WORD }).ok("apply -auto-approve -concise");
  expect(text).toMatch(/will be created.*Apply complete.*word = "one"/s);
  expect(text).not.toContain("Creat");
});

test("-deprecation chooses by where the module comes from", () => {
  const child = (name) => `output "old" {\n  value = 1\n  deprecated = "${name} is old"\n}`;
  const installed = { Key: "far", Source: "git::https://example.test/far.git", Dir: ".terraform/modules/far" };
  const { ok } = folder({
    "main.tf": `
      module "near" { source = "./near" }
      module "far" { source = "${installed.Source}" }
      locals { both = [module.near.old, module.far.old] }`,
    "near/main.tf": child("near"),
    ".terraform/modules/far/main.tf": child("far"),
    ".terraform/modules/modules.json": JSON.stringify({ Modules: [installed] }),
  });
  const warned = (level) =>
    ok(`plan -consolidate-warnings=false -deprecation=module:${level}`).match(/\w+(?= is old)/g);
  expect(["all", "local", "none"].map(warned)).toEqual([["near", "far"], ["near"], null]);
});

test("flags for warnings may be in TF_CLI_ARGS for every command", () => {
  const env = { TF_CLI_ARGS: "-compact-warnings -no-color" };
  expect(folder().ok("workspace show", { env })).toBe("default\n");
});

test("console -plan sees objects that are not made yet", () => {
  const { ok } = folder({ "main.tf": WORD });
  const input = "terraform_data.item.input";
  expect(ok("console", { input })).toBe("(known after apply)\n");
  expect(ok("console -plan -var word=two", { input })).toBe('"two"\n');
});

test("show takes one subject", () => {
  const { ok, fails } = folder({ "main.tf": WORD });
  ok("plan -out=saved");
  expect(ok("show -plan=saved")).toBe(ok("show saved"));
  expect(ok("show -markdown saved")).toMatch(/^### Plan: 1 to add/);
  ok("apply saved");
  expect(ok("show -state")).toContain("# terraform_data.item:");
  expect(fails("show -state saved")).toContain("one thing at a time");
  expect(fails("show -config")).toContain("-config needs -json");
  expect(fails("show -plan=terraform.tfstate")).toContain("is not a plan");
  expect(fails("show -markdown")).toContain("swale plan -out=FILE");
  expect(fails("show -markdown -show-sensitive saved")).toContain("cannot be used together");
});

test("show -module needs nothing installed, and -config has the expressions", () => {
  const { ok } = folder({
    "main.tf": WORD,
    "part/main.tf": `
      variable "size" { type = number }
      module "net" {
        source  = "acme/net/cloud"
        version = "~> 1.0"
      }
      resource "cloud_disk" "a" { size = module.net.size }`,
  });
  expect(JSON.parse(ok("show -module=part -json")).root_module).toEqual({
    variables: { size: { type: "number", required: true } },
    module_calls: { net: { source: "acme/net/cloud", version_constraint: "~> 1.0" } },
    resources: [
      { address: "cloud_disk.a", mode: "managed", type: "cloud_disk", name: "a", provider_config_key: "cloud" },
    ],
  });
  const [resource] = JSON.parse(ok("show -config -json")).root_module.resources;
  expect(resource.expressions).toEqual({ input: { references: ["var.word"] } });
});

test("state identities lists the instances that have one, and aliases reach their commands", () => {
  const instances = [
    { index_key: 0, attributes: { id: "1" }, identity: { name: "one" } },
    { index_key: 1, attributes: { id: "2" } },
  ];
  const resources = [{ mode: "managed", type: "a_b", name: "c", provider: 'provider["example.test/x/a"]', instances }];
  const { ok, fails, read } = folder({
    "terraform.tfstate": JSON.stringify({ version: 4, serial: 1, lineage: "x", resources }),
  });
  expect(JSON.parse(ok("state identities -json"))).toEqual({ "a_b.c[0]": { name: "one" } });
  expect(ok("state identities -json -id=2")).toBe("{}\n");
  expect(fails("state identities")).toContain("-json is required");
  ok("state move a_b.c[0] a_b.c[2]");
  ok("state remove a_b.c[1]");
  expect(ok("state ls")).toBe("a_b.c[2]\n");
  ok("state replace-provider -auto-approve -state-out=other example.test/x/a example.test/y/a");
  expect([read("terraform.tfstate"), read("other")].map((text) => text.includes("/y/a"))).toEqual([false, true]);
  expect(ok("env show")).toBe("default\n");
});
