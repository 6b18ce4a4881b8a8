import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RenameRefusal } from "../src/index.ts";
import { cloud, editor } from "./support/editor.ts";

/** The files that a rename changes. */
function renamed(files, name, options) {
  const { service, at, edited } = editor(files, options);
  return edited(service.rename(...at, name));
}

describe("renaming an output", () => {
  const MODULES = {
    "m/main.tf": 'output "‸a" { value = "A" }\noutput "b" { value = "B" }',
    "calls.tf": `module "m" { source = "./m" }
      module "list" {
        source = "./m"
        count  = 2
      }
      module "map" {
        source   = "./m"
        for_each = toset(["a", "k"])
      }`,
  };
  const record = (value) => `resource "sim_record" "r" { name = jsonencode(${value}) }`;
  const dynamic = (collection, value) =>
    `resource "sim_thing" "r" {\n dynamic "rule" {\n for_each = ${collection}\n content { x = ${value} }\n }\n}`;

  test.for([
    'resource "sim_record" "r" { for_each = module.m }',
    'resource "sim_record" "r" { for_each = toset(keys(module.m)) }',
    'output "all" { value = module.m }',
    'output "all" { value = module.map }',
    'resource "sim_thing" "r" {\n rule { for_each = module.map }\n}',
    dynamic("module.m", "rule.key"),
    dynamic("module.map", "jsonencode(rule)"),
    dynamic("module.map", 'rule["value"].a'),
    ...[
      'merge(module.m, { a = "override" }).a',
      'merge({ c = "default" }, module.m).c',
      'try(module.list[5], { a = "default" }).a',
      '(false ? module.m : { a = "other", b = "" }).a',
      'concat(module.list, [{ a = "more" }])[*].a',
      'lookup(module.map, "none", { a = "default" }).a',
      'lookup({}, "none", module.m)',
      'lookup(module.m, lower("A"), "default")',
      "keys(module.list...)",
      "keys(merge(module.list...))",
      "values(module.m)",
      "[for each in toset(module.list) : each.b]",
      "[for each in module.map : keys(each)]",
    ].map(record),
  ])("is refused beside %s", (text) => {
    expect(() => renamed({ ...MODULES, "main.tf": text }, "c")).toThrow(/main.tf:\d.* uses the module whole/);
  });

  test.for([
    {
      "mid/main.tf": 'module "m" { source = "../m" }\noutput "all" { value = module.m }',
      "main.tf": `module "mid" { source = "./mid" }\n${record("module.mid.all")}`,
    },
    {
      "main.tf": 'resource "sim_record" "r" { for_each = module.map }',
      "override.tf": 'resource "sim_record" "r" { name = try(each.value.a, "") }',
    },
    { "m/a.tftest.hcl": 'run "one" {}\nrun "two" {\n variables { all = run.one }\n}' },
  ])("is refused where the module is passed on (%#)", (files) => {
    expect(() => renamed({ ...MODULES, ...files }, "c")).toThrow(/uses the module whole/);
  });

  test.for([{ "terraform.tfstate": "{}" }, { "backend.tf": 'terraform {\n backend "local" {}\n}' }])(
    "is refused in a module with a state (%#)",
    (files) => {
      expect(() => renamed({ "main.tf": 'output "‸a" { value = 1 }', ...files }, "c")).toThrow(/from the state/);
    },
  );

  test.for([
    "[keys(module.map), length(module.m), can(module.m.a)]",
    "[module.list[*].a, module.m[*].a, module.map[*].a.b, module.map[*].k.a]",
    "[try(module.list[5], module.m, null).a, (true ? module.list : [])[0].a]",
    "merge([for each in module.list : { for key in [each.b] : key => each }]...).B.a",
    "[concat(module.list, values(module.map))[*].a, element(module.list, 1).a, one(slice(module.list, 0, 1)).a]",
    '[lookup(module.map, "none", module.m).a, lookup(module.m, "a", "default")]',
  ])("changes no object beside %s", async (value) => {
    const files = { ...MODULES, "main.tf": record(value) };
    const real = cloud();
    await real.apply(files);
    expect(await real.actions({ ...files, ...renamed(files, "c") })).toEqual(["no-op"]);
  });

  test("is refused or changes no object, whatever is done to the module", async () => {
    const start = fc.constantFrom("module.m", "module.list", "module.map");
    const step = fc.constantFrom(
      ...["keys", "values", "length", "one", "toset", "tolist", "tomap", "reverse"].map((name) => `${name}(§)`),
      ...[".a", ".b", ".c", ".k", "[0]", "[*]", "[*].a", '[lower("A")]'].map((steps) => `(§)${steps}`),
      "merge(§...)",
      "merge(§, { a = 1 })",
      "try(§, null)",
      'lookup(§, "a", null)',
      "element(§, 1)",
      "[for each in § : each]",
      "[for key, each in § : key]",
      "{ for key, each in § : key => each... }",
    );
    let accepted = 0;
    const property = fc.asyncProperty(start, fc.array(step, { minLength: 1, maxLength: 3 }), async (first, steps) => {
      const value = steps.reduce((inner, outer) => outer.replace("§", inner), first);
      const files = { ...MODULES, "main.tf": record(`try(jsonencode(${value}), "failed")`) };
      let changed;
      try {
        changed = renamed(files, "c");
      } catch (fault) {
        if (fault instanceof RenameRefusal) return;
        throw fault;
      }
      accepted++;
      const real = cloud();
      await real.apply(files);
      expect(await real.actions({ ...files, ...changed }), value).toEqual(["no-op"]);
    });
    await fc.assert(property, { seed: 23, numRuns: 150 });
    expect(accepted).toBeGreaterThan(20);
  });

  test("reaches the key of an import, and a caller in a hidden folder", () => {
    const imports = 'import {\n for_each = module.map\n to = sim_record.r[each.value.a]\n id = "x"\n}';
    const hidden = 'module "m" { source = "../m" }\nlocals { x = try(module.m.a, 0) }';
    expect(renamed({ ...MODULES, "main.tf": imports, ".ci/main.tf": hidden }, "c")).toMatchObject({
      "main.tf": imports.replace("value.a", "value.c"),
      ".ci/main.tf": hidden.replace("m.a", "m.c"),
    });
  });
});

describe("renaming a variable", () => {
  const DECLARATION = 'variable "size" { default = 1 }';
  const APP = { "app/main.tf": DECLARATION.replace("size", "‸size") };
  const VALUES = { "env/prod.tfvars": "size = 2" };
  const CALLER = { "main.tf": `${DECLARATION}\nmodule "app" { source = "./app" }` };
  const root = (name, file) => `root "${name}" { var_files = ["${file}"] }\n`;

  test.for([
    { ...VALUES, "versions.tf": "terraform {}" },
    { ...VALUES, "main.tf": DECLARATION },
    { ...VALUES, "app/examples/x/main.tf": 'module "x" { source = "../.." }' },
    { ...VALUES, "examples/x/main.tf": 'module "x" { source = "../../app" }' },
    { ...VALUES, ...CALLER, "app/terraform.tfstate": "{}" },
    { ...VALUES, "main.tf": 'module "app" { source = "./app" }' },
    { ".env/prod.tfvars": "size = 2" },
    { "db/main.tf": "", "db/prod.tfvars.json": '{"size": 2}' },
    { "db/main.tf": DECLARATION, "db/prod.tfvars": "size = 2" },
    { "env/prod.tfvars": "other = [\nsize = 2" },
  ])("is refused where another folder's file may set it (%#)", (files) => {
    expect(() => renamed({ ...APP, ...files }, "b")).toThrow(/prod.tfvars.* may be meant for this variable/);
  });

  test("is refused where another folder's file has the new name", () => {
    expect(() => renamed({ ...APP, "env/prod.tfvars": "b = 2" }, "b")).toThrow(/prod.tfvars:1.* may then set/);
  });

  test("is refused where a root module below may read the edited file", () => {
    const files = { "main.tf": APP["app/main.tf"], "app/main.tf": DECLARATION, ...VALUES };
    expect(() => renamed(files, "b")).toThrow(/prod.tfvars may also set size for app/);
  });

  test("edits a chosen file of a root module that has a caller", () => {
    const files = { ...APP, ...VALUES, "examples/x/main.tf": 'module "x" { source = "../../app" }' };
    expect(renamed(files, "b", { variableFiles: ["../env/prod.tfvars"] })["env/prod.tfvars"]).toBe("b = 2");
  });

  test("edits a file in a hidden folder of the module", () => {
    expect(renamed({ ...APP, "app/.env/prod.tfvars": "size = 2" }, "b")["app/.env/prod.tfvars"]).toBe("b = 2");
  });

  test.for([
    { ...VALUES, ...CALLER },
    { "db/main.tf": DECLARATION, "db/prod.tfvars": "size = 2", "swale.hcl": root("db", "prod.tfvars") },
    {
      "x/main.tf": `${DECLARATION}\nmodule "x" { source = "../app" }`,
      "x/a.tfvars": "size = 2",
      "app/.terraform.lock.hcl": "",
    },
    { "app/.terraform/modules/m/a.tfvars": "size = 2" },
  ])("leaves the file of another module that declares it (%#)", (files) => {
    expect(Object.keys(renamed({ ...APP, ...files }, "b"))).toEqual(["app/main.tf"]);
  });

  test.for([
    ["env/prod.tfvars", "env/prod.tfvars"],
    ["../env/prod.values", "env/prod.values"],
    ["prod.hcl", "app/prod.hcl"],
    ["../db/app.tfvars", "db/app.tfvars"],
  ])("edits %s, which swale.hcl names for it", ([written, path]) => {
    const files = { ...APP, "db/main.tf": "", [path]: "size = 2", "swale.hcl": root("app", written) };
    expect(renamed(files, "b")[path]).toBe("b = 2");
  });

  test("edits the files of each root that its folder is, and no other root's", () => {
    const roots = ["eu", "us"].map((name) => `root "${name}" {\n dir = "app"\n var_files = ["${name}.tfvars"]\n}\n`);
    const values = { "eu.tfvars": "size = 2", "us.tfvars": "size = 3", "db.tfvars": "size = 4" };
    const files = {
      ...APP,
      ...values,
      "db/main.tf": DECLARATION,
      "swale.hcl": roots.join("") + root("db", "db.tfvars"),
    };
    expect(Object.keys(renamed(files, "b")).sort()).toEqual(["app/main.tf", "eu.tfvars", "us.tfvars"]);
  });

  test.for([
    { "swale.hcl": root("app", "../db/prod.tfvars"), "db/prod.tfvars": "size = 2" },
    {
      "swale.hcl": root("db", "../app/terraform.tfvars"),
      "app/terraform.tfvars": "size = 2",
      "db/terraform.tfvars": "size = 1",
    },
    { "swale.hcl": root("app", "all.tfvars") + root("db", "all.tfvars"), "all.tfvars": "size = 2" },
    { "app/prod.tfvars": "size = 2", "db/terraform.tfvars": "size = 1" },
    { "app/terraform.tfvars": "size = 2" },
  ])("is refused where a root module beside it may read the edited file (%#)", (files) => {
    expect(() => renamed({ ...APP, "db/main.tf": DECLARATION, ...files }, "b")).toThrow(/may also set size for ..\/db/);
  });

  test("is refused where the edited file would give another root a value", () => {
    const shared = { "swale.hcl": root("app", "all.tfvars") + root("db", "all.tfvars"), "all.tfvars": "size = 2" };
    const files = { ...APP, ...shared, "db/main.tf": 'variable "b" { default = 1 }' };
    expect(() => renamed(files, "b")).toThrow(/may also set b for ..\/db/);
  });

  test("edits its own terraform.tfvars where the root beside it has one too", () => {
    const values = { "app/terraform.tfvars": "size = 2", "db/terraform.tfvars": "size = 3" };
    const changed = renamed({ ...APP, ...values, "db/main.tf": DECLARATION }, "b");
    expect(Object.keys(changed).sort()).toEqual(["app/main.tf", "app/terraform.tfvars"]);
  });

  test("is refused while swale.hcl has a mistake", () => {
    const files = { ...APP, "swale.hcl": 'root "app" { var_files = ["prod.values"', "prod.values": "size = 2" };
    expect(() => renamed(files, "b")).toThrow(/swale.hcl has a mistake/);
  });

  test.for([
    { ".github/workflows/plan.yml": "env:\n  TF_VAR_size: 2" },
    { "app/.envrc": "export TF_VAR_b=2" },
    { Makefile: "plan:\n\tTF_VAR_size=2 swale plan" },
    { "live/terragrunt.hcl": "inputs = {\n  size = 2\n}" },
  ])("is refused where a script sets it through the environment (%#)", (files) => {
    expect(() => renamed({ ...APP, ...files }, "b")).toThrow(/may set (size|b) through the environment/);
  });

  test("is made beside scripts that set other variables", () => {
    const scripts = { "run.sh": "TF_VAR_size_max=2", "terragrunt.hcl": "inputs = { disk_size = local.size }" };
    expect(Object.keys(renamed({ ...APP, ...scripts }, "b"))).toEqual(["app/main.tf"]);
  });

  test("reaches a caller whose source is computed", () => {
    const caller = 'locals { name = "app" }\nmodule "a" {\n source = "../${local.name}"\n size = 2\n}';
    expect(renamed({ ...APP, "top/main.tf": caller }, "b")["top/main.tf"]).toBe(caller.replace("size", "b"));
  });

  test("edits a root's file although the module that it calls has the same variable", () => {
    const files = { "main.tf": CALLER["main.tf"].replace("size", "‸size"), "app/main.tf": DECLARATION, ...VALUES };
    expect(renamed(files, "b")["env/prod.tfvars"]).toBe("b = 2");
  });
});
