import { parseFile } from "@swale/syntax";
import { describe, expect, test } from "vitest";
import { documentSymbols, foldingRanges, formatting, RenameRefusal } from "../src/index.ts";
import { cloud, editor } from "./support/editor.ts";

/** Files in which `§` marks each place that must change from `old` to `fresh`, and nothing else may. */
function expectRenamed(files) {
  const spelled = (name) => Object.entries(files).map(([path, text]) => [path, text.replaceAll("§", name)]);
  const { service, at, edited } = editor(Object.fromEntries(spelled("old")));
  const expected = spelled("fresh").filter(([path]) => files[path].includes("§"));
  const withoutMoves = Object.entries(edited(service.rename(...at, "fresh"))).map(([path, text]) => [
    path,
    text.replace(/\n\nmoved \{[^}]*fresh\n\}/, ""),
  ]);
  expect(Object.fromEntries(withoutMoves)).toEqual(
    Object.fromEntries(expected.map(([path, text]) => [path, text.replace("‸", "")])),
  );
}

describe("a rename changes", () => {
  test("a variable in its module, every caller, variable files, tests, overrides and JSON", () => {
    expectRenamed({
      "net/main.tf":
        'variable "‸§" {\n validation {\n condition = var.§ != ""\n error_message = "old"\n }\n}\nlocals { old = [for var in [] : var.old] }\n# var.old',
      "net/override.tf": 'variable "§" { default = 1 }',
      "net/more.tf.json": '{"output": {"a": {"value": "\\n${var.§}"}}}',
      "net/envs/a.tfvars": "§ = 1",
      "net/b.auto.tfvars.json": '{"§": 1}',
      "swale.hcl": 'root "net" { var_files = ["envs/a.tfvars", "b.auto.tfvars.json"] }',
      "net/tests/a.tftest.hcl":
        'variables { § = 1 }\nrun "a" {\n variables { § = var.§ }\n expect_failures = [var.§]\n assert {\n condition = var.§\n error_message = ""\n }\n}',
      "dev/main.tf": 'variable "old" {}\nmodule "a" {\n source = "../net"\n § = var.old\n}',
      "dev/terraform.tfvars": "old = 1",
      "prod/main.tf.json": '{"module": {"a": {"source": "../net", "§": 1}}}',
      "other/main.tf": 'variable "old" {}',
      "other/a.tftest.hcl":
        'run "a" {\n module { source = "../net" }\n variables { § = 1 }\n}\nrun "b" {\n variables { old = 1 }\n}',
    });
  });

  test("a local, also in a file that a .tofu file hides", () => {
    const use = 'output "a" { value = "${local.§}" }';
    expectRenamed({ "main.tf": "locals { § = 1 }\nlocals { b = { old = local.‸§ } }", "a.tf": use, "a.tofu": use });
  });

  test("an output, however the instance is reached", () => {
    expectRenamed({
      "net/main.tf": 'output "‸§" { value = 1 }',
      "net/a.tftest.hcl": 'run "a" {\n assert {\n condition = output.§\n error_message = run.a.§\n }\n}',
      "main.tf": `module "one" { source = "./net" }
        module "many" {
          source   = "./net"
          for_each = {}
        }
        locals {
          alias = module.many
          uses  = [
            module.one.§, module.one["§"], try(module.many["old"].§, 0), values(module.many)[*].§, local.alias.old.§,
            [for key, each in module.many : each.§], lookup(module.one, "§", 0), { old = 1 }.old,
          ]
        }
        resource "sim_record" "a" {
          for_each = module.many
          name     = each.value.§
        }`,
    });
  });

  test("a resource, in addresses too, but not in its history", () => {
    expectRenamed({
      "net/main.tf": `resource "sim_record" "‸§" { name = "old" }
data "sim_record" "old" {}
resource "sim_thing" "b" {
  name       = sim_record.§.id
  depends_on = ["sim_record.§", data.sim_record.old]
  lifecycle { replace_triggered_by = [sim_record.§.id] }
}
moved {
  from = sim_record.first
  to   = sim_record.old
}`,
      "main.tf": 'module "net" { source = "./net" }\nimport {\n to = module.net.sim_record.§\n id = "a"\n}',
      "a.tftest.hcl": "override_resource { target = module.net.sim_record.§ }",
    });
  });

  test("a variable and a local in a query file", () => {
    const query = 'list "sim_record" "a" {\n provider = sim\n config { name = REFERENCE }\n}';
    expectRenamed({ "main.tf": 'variable "‸§" {}', "a.tfquery.hcl": query.replace("REFERENCE", "var.§") });
    expectRenamed({ "main.tf": "locals { § = 1 }", "a.tfquery.hcl": query.replace("REFERENCE", "local.‸§") });
  });

  test("a resource in a mock file that two tests read", () => {
    expectRenamed({
      "main.tf": 'resource "sim_record" "‸§" { name = "a" }',
      "tests/a.tftest.hcl": 'mock_provider "sim" { source = "./tests/mocks" }',
      "tests/b.tftest.hcl": 'mock_provider "sim" { source = "./tests/mocks/a.tfmock.hcl" }',
      "tests/mocks/a.tfmock.hcl": "override_resource { target = sim_record.§ }",
    });
  });

  test("an output that a test overrides", () => {
    expectRenamed({
      "net/main.tf": 'output "‸§" { value = 1 }',
      "main.tf": 'module "net" { source = "./net" }',
      "a.tftest.hcl": "override_module {\n target = module.net\n outputs = { § = { old = 1 } }\n}",
    });
  });

  test("a module call, also where a removed block leads into it", () => {
    expectRenamed({
      "main.tf":
        'module "§" { source = "./net" }\noutput "a" { value = module.‸§.id }\nremoved {\n from = module.§.sim_record.gone\n lifecycle { destroy = false }\n}',
      "net/main.tf": 'output "id" { value = 1 }',
    });
  });
});

describe("after renames the plan changes no object", () => {
  const NET = { "net/main.tf": 'resource "sim_record" "r" { name = "r" }' };
  const MOVED = (from, to) => `\nmoved {\n  from = ${from}\n  to   = ${to}\n}`;
  const RECORD = 'resource "sim_record" "a" {\n count = 2\n name = "a${count.index}"\n}';
  const CALL = 'module "a" { source = "./net" }';

  test.for([
    [RECORD, RECORD, "b"],
    [RECORD, RECORD, "b a"],
    [RECORD, RECORD, "b c b"],
    [RECORD, RECORD, "b ! c a"],
    [RECORD, RECORD, "b ! c ! b"],
    [
      'resource "sim_record" "a" { name = "a0" }',
      RECORD.replace("2", "1") + MOVED("sim_record.a", "sim_record.a[0]"),
      "b",
    ],
    [CALL, CALL, "b c"],
    [CALL, CALL, "b ! a"],
    [NET["net/main.tf"], CALL + MOVED("sim_record.r", "module.a.sim_record.r"), "b"],
  ])("%j, edited to %j, with the names %s, where ! applies", async ([applied, written, steps]) => {
    const real = cloud();
    await real.apply({ ...NET, "main.tf": applied });
    let text = written;
    for (const step of steps.split(" ")) {
      if (step === "!") await real.apply({ ...NET, "main.tf": text });
      else {
        const { service, at, edited } = editor({ ...NET, "main.tf": text.replace(/" \{/, '‸" {') });
        text = edited(service.rename(...at, step))["main.tf"];
      }
      expect(new Set(await real.actions({ ...NET, "main.tf": text })), text).toEqual(new Set(["no-op"]));
    }
  });
});

test.for([
  [{ "main.tf": 'variable "‸a" {}' }, "1x", /no valid name/],
  [{ "main.tf": 'variable "‸a" {}\nvariable "b" {}' }, "b", /already declared at main.tf:2/],
  [{ "main.tf": 'variable "‸a" {}' }, "count", /would cause an error/],
  [{ "main.tf": 'variable "‸a" {}', "b.tf": "locals { x = var.a + }" }, "b", /b.tf has a syntax error/],
  [{ "main.tf": 'resource "sim_record" "‸a" {}\nremoved { from = sim_record.b }' }, "b", /removed block/],
  [
    { "main.tf": 'resource "sim_record" "‸a" {}\nmoved {\n from = sim_record.b\n to = sim_record.c\n}' },
    "b",
    /moved block/,
  ],
  [{ ".terraform/modules/m/main.tf": 'variable "‸a" {}' }, "b", /downloaded module/],
  [
    {
      "m/main.tf": 'output "‸a" { value = 1 }',
      "main.tf": 'module "m" { source = "./m" }\nlocals {\n all = { m = module.m }\n x = try(local.all.m.a, 0)\n}',
    },
    "b",
    /main.tf:3.* uses the module whole/,
  ],
  [
    {
      "main.tf": 'variable "‸a" {}',
      "m/main.tf": 'variable "a" {}',
      "a.tftest.hcl": 'variables { a = 1 }\nrun "x" {}\nrun "y" {\n module { source = "./m" }\n}',
    },
    "b",
    /another module/,
  ],
  [{ "main.tf": 'variable "‸a" { default = 1 }', "terraform.tfvars": "b = 2" }, "b", /terraform.tfvars already has/],
  [{ "main.tf": 'variable "‸a" {}', "terraform.tfvars": "a = 1\nb = 2" }, "b", /would cause an error|already has/],
  [{ "main.tf": 'variable "‸a" {}', "a.tfquery.hcl": 'variable "b" {}' }, "b", /would cause an error/],
  [
    { "app/main.tf": 'variable "‸a" { default = 1 }', "envs/prod.tfvars": "a = 2" },
    "b",
    /prod.tfvars:1.* may be meant/,
  ],
  [
    {
      "m/main.tf": 'output "‸a" { value = 1 }',
      "main.tf": 'module "m" { source = "./m" }\nresource "sim_record" "r" { name = jsonencode(module.m) }',
    },
    "b",
    /uses the module whole/,
  ],
  [
    {
      "app/main.tf": 'resource "sim_record" "‸a" {}',
      "app/a.tftest.hcl": 'mock_provider "sim" { source = "../mocks" }',
      "mocks/a.tfmock.hcl": "override_resource { target = sim_record.a }",
    },
    "b",
    /other tests may read it/,
  ],
])("a rename that is not safe is refused (%#)", ([files, name, message]) => {
  const { service, at } = editor(files);
  expect(() => service.rename(...at, name)).toThrow(RenameRefusal);
  expect(() => service.rename(...at, name)).toThrow(message);
});

test("a chosen variable file is edited, unless another module takes the variable from it", () => {
  const files = { "app/main.tf": 'variable "‸a" {}', "all.tfvars": "a = 1", "db/main.tf": 'variable "c" {}' };
  const options = { variableFiles: ["../all.tfvars"] };
  const alone = editor(files, options);
  expect(alone.edited(alone.service.rename(...alone.at, "b"))["all.tfvars"]).toBe("b = 1");
  const shared = editor({ ...files, "db/main.tf": 'variable "a" { default = 2 }' }, options);
  expect(() => shared.service.rename(...shared.at, "b")).toThrow(/may also set a for ..\/db/);
});

describe("navigation", () => {
  const NET = 'variable "cidr" {}\noutput "id" { value = var.cidr }';
  const MAIN = 'module "net" {\n source = "./net"\n cidr = local.a\n}\nlocals { a = module.net.id }';
  const at = (word) => editor({ "main.tf": MAIN.replace(word, `‸${word}`), "net/main.tf": NET });

  test.for([
    ["cidr", 'net/main.tf:1 variable "cidr"'],
    ["id }", 'net/main.tf:2 output "id"'],
    ["net.id", 'main.tf:1 module "net"'],
    ["a\n", "main.tf:5 a"],
    ["local.a", "main.tf:5 a"],
    ["./net", "net/main.tf:1 "],
  ])("the definition of %j", ([word, expected]) => {
    const { service, at: cursor, places } = at(word);
    expect(places(service.definition(...cursor))).toEqual([expected]);
  });

  test("references and symbols cross modules", () => {
    const { service, at: cursor, places } = at("cidr");
    expect(places(service.references(...cursor, false))).toEqual(["net/main.tf:2 cidr", "main.tf:3 cidr"]);
    expect(service.references(...cursor, true)).toHaveLength(3);
    expect(service.workspaceSymbols("ID").map(({ name }) => name)).toEqual(["variable.cidr", "output.id"]);
  });

  test("a file has an outline, folds and a format", () => {
    const file = parseFile('# One\n# Two\nresource "a" "b" {\nx=[\n1,\n]\n}\n');
    expect(documentSymbols(file)).toMatchObject([{ name: 'resource "a" "b"', children: [{ name: "x" }] }]);
    expect(foldingRanges(file).map(({ startLine, endLine }) => [startLine, endLine])).toEqual([
      [0, 1],
      [2, 5],
      [3, 4],
    ]);
    expect(formatting(file)[0].newText).toContain("  x = [\n    1,\n  ]\n");
    expect(formatting(parseFile("x = = 1"))).toEqual([]);
  });
});
