import { readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { folder, WORD } from "./support/folder.ts";

const BUILTIN = 'provider["terraform.io/builtin/terraform"]';
const resource = (name, instances, more) => ({
  mode: "managed",
  type: "terraform_data",
  name,
  provider: BUILTIN,
  instances: instances.map((fields) => ({ schema_version: 0, attributes: { id: name }, ...fields })),
  ...more,
});
const STATE = {
  version: 4,
  serial: 5,
  lineage: "first",
  outputs: {},
  resources: [
    resource("a", [{}]),
    resource("n", [{ index_key: 0, dependencies: ["terraform_data.a"] }, { index_key: 1 }]),
    resource("r", [{}], { module: "module.m", provider: 'provider["registry.terraform.io/acme/old"]' }),
  ],
};
const STORED = JSON.stringify(STATE);

function stored() {
  const project = folder({ "terraform.tfstate": STORED });
  return {
    ...project,
    json: () => JSON.parse(project.read("terraform.tfstate")),
    list: (rest = "") =>
      project.ok(`state list ${rest}`).replaceAll("terraform_data.", "").trim().split("\n").join(" "),
  };
}

test("state list follows the order of its addresses", () => {
  expect(stored().list("module.m terraform_data.a")).toBe("module.m.r a");
});

test.for([
  ["terraform_data.a terraform_data.n[2]", "n[0] n[1] n[2] module.m.r"],
  ["terraform_data.n module.m.terraform_data.k", "a module.m.k[0] module.m.k[1] module.m.r"],
  ['module.m module.e["x"]', 'a n[0] n[1] module.e["x"].r'],
  ["-dry-run terraform_data.a terraform_data.b", "a n[0] n[1] module.m.r"],
])("state mv %s leaves %s", ([operands, expected]) => {
  const { ok, list } = stored();
  ok(`state mv ${operands}`);
  expect(list()).toBe(expected);
});

test("state mv keeps the order of a destroy, and a backup that no apply replaces", () => {
  const { ok, json, root, read } = stored();
  ok("state mv terraform_data.a terraform_data.z");
  expect([json().serial, json().resources[0].instances[0].dependencies]).toEqual([6, ["terraform_data.z"]]);
  expect(read(readdirSync(root).find((name) => /\.\d+\.backup$/.test(name)))).toBe(STORED);
});

test("state mv carries objects into another file", () => {
  const { ok, list } = stored();
  ok("state mv -state-out=other terraform_data.n terraform_data.k");
  expect([list(), list("-state=other")]).toEqual(["a module.m.r", "k[0] k[1]"]);
});

test.for(["-state-out=terraform.tfstate", "-lock=false -state-out=link"])(
  "state mv %s stays in the one file",
  (flags) => {
    const { ok, list, path } = stored();
    symlinkSync("terraform.tfstate", path("link"));
    ok(`state mv ${flags} terraform_data.a terraform_data.b`);
    expect(list()).toBe("b n[0] n[1] module.m.r");
  },
);

test.for([
  ["mv terraform_data.a terraform_data.n[0]", "already has something"],
  ["mv terraform_data.a other_type.a", "types don't match"],
  ["mv terraform_data.absent terraform_data.b", "does not match anything"],
  ["mv terraform_data.a module.k", "must be one too"],
  ["rm terraform_data.absent", "No matching objects"],
  ["replace-provider acme/old acme/new", "Use -auto-approve"],
])("state %s is refused, and changes nothing", ([line, message]) => {
  const { fails, read } = stored();
  expect(fails(`state ${line}`)).toContain(message);
  expect(read("terraform.tfstate")).toBe(STORED);
});

test("state rm forgets instances and modules", () => {
  const { ok, list } = stored();
  expect(ok("state rm -dry-run terraform_data.absent")).toBe("Would have removed nothing.\n");
  expect(ok("state rm -ignore-remote-version module.m terraform_data.n[0]")).toContain("removed 2 resource");
  expect(list()).toBe("a n[1]");
});

test("state replace-provider changes only that provider's resources", () => {
  const { ok, json } = stored();
  ok("state replace-provider acme/old example.test/acme/new", { input: "yes\n" });
  expect(json().resources.map(({ provider }) => provider)).toEqual([
    BUILTIN,
    BUILTIN,
    'provider["example.test/acme/new"]',
  ]);
});

test.for([
  [{ serial: 4 }, "serial 4", 4],
  [{ lineage: "other" }, "lineage", 5],
  [{}, "same serial", 6],
])("state push of %j needs -force", ([change, message, serial]) => {
  const { ok, fails, json } = stored();
  const input = JSON.stringify({ ...STATE, resources: [], ...change });
  expect(fails("state push -", { input })).toContain(message);
  ok("state push -force -", { input });
  expect(json()).toMatchObject({ resources: [], ...change, serial });
});

test("workspaces are created, selected and deleted", () => {
  const { ok, fails, has } = folder({ "main.tf": WORD, seed: STORED });
  ok("workspace new -state=seed blue");
  expect(fails("workspace new blue")).toContain("already exists");
  expect(fails("workspace delete blue")).toContain("active workspace");
  expect(fails("workspace select blu")).toContain('Did you mean "blue"?');
  ok("workspace select -or-create green");
  expect(ok("workspace list")).toBe("  default\n  blue\n* green\n\n");
  expect(fails("workspace delete blue")).toContain("terraform_data.n[1]");
  expect(ok("workspace delete -force blue")).toContain("Objects forgotten");
  expect(has("terraform.tfstate.d/blue")).toBe(false);
});

test.for([
  ["new ../up", "", "Invalid workspace name"],
  ["show", "../up", "Invalid workspace name"],
  ["select default", "blue", "overridden"],
  ["new green", "blue", "overridden"],
  ["delete default", "blue", "Cannot delete the default"],
])("workspace %s is refused under TF_WORKSPACE=%s", ([line, TF_WORKSPACE, message]) => {
  expect(folder().fails(`workspace ${line}`, { env: { TF_WORKSPACE } })).toContain(message);
});
