import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { LanguageService } from "../src/index.ts";
import { diskHost } from "../src/node/index.ts";
import { positionIn } from "./support/editor.ts";

/** A service whose workspace is the folder `repo`. An entry `{ link }` is a symbolic link, and `‸` is the cursor. */
function onDisk(files, isTrusted = false, environment = {}) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "swale-editor-")));
  onTestFinished(() => rmSync(top, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(top, name)), { recursive: true });
    if (typeof content === "object") symlinkSync(content.link, join(top, name));
    else writeFileSync(join(top, name), content.replace("‸", ""));
  }
  const folders = [join(top, "repo").replaceAll(sep, "/")];
  const trustedFolders = isTrusted ? folders : [];
  const host = diskHost({
    environment: { HOME: top, ...environment },
    trustedFolders,
    workspaceFolders: () => folders,
  });
  const service = new LanguageService(host, { folders });
  const [name, text] = Object.entries(files).find(([, each]) => typeof each === "string" && each.includes("‸"));
  const uri = pathToFileURL(join(top, name)).href;
  service.setText(uri, text.replace("‸", ""));
  return { service, at: [uri, positionIn(text, text.indexOf("‸"))] };
}

const output = (value) => `output "a" { value = ${value} }`;
const STATE = JSON.stringify({
  version: 4,
  terraform_version: "1.9.0",
  serial: 1,
  lineage: "a",
  outputs: {},
  resources: [
    {
      mode: "managed",
      type: "terraform_data",
      name: "a",
      provider: 'provider["terraform.io/builtin/terraform"]',
      instances: [
        { schema_version: 0, attributes: { id: "hunter2", input: null, output: null, triggers_replace: null } },
      ],
    },
  ],
});
const READS_STATE = `resource "terraform_data" "a" {}\n${output("terraform_data.a.i‸d")}`;

test.for(
  Object.entries({
    "a linked variable file": {
      "repo/main.tf": `variable "token" {}\n${output("var.to‸ken")}`,
      "repo/a.auto.tfvars.json": { link: "../private/login.json" },
      "private/login.json": '{"token": "hunter2"}',
    },
    "a linked configuration file": {
      "repo/main.tf": output("local.to‸ken"),
      "repo/more.tf": { link: "../private/main.tf" },
      "private/main.tf": 'locals { token = "hunter2" }',
    },
    "a module": {
      "repo/main.tf": `module "m" { source = "../private" }\n${output("module.m.‸a")}`,
      "private/main.tf": output('"hunter2"'),
    },
    "a test's module": {
      "repo/main.tf": "",
      "repo/a.tftest.hcl": 'run "a" {\n module { source = "../private" }\n variables { a = fi‸le("key") }\n}',
      "private/key": "hunter2",
    },
    "a backend's path": {
      "repo/main.tf": `terraform {\n backend "local" { path = "../private/state" }\n}\n${READS_STATE}`,
      "private/state": STATE,
    },
    "a linked state": {
      "repo/main.tf": READS_STATE,
      "repo/terraform.tfstate": { link: "../private/state" },
      "private/state": STATE,
    },
    "a linked record of the workspace": {
      "repo/main.tf": output("terraform.work‸space"),
      "repo/.terraform/environment": { link: "../../private/token" },
      "private/token": "hunter2",
    },
  }),
)("only a trusted folder shows what is outside the workspace through %s", async ([, files]) => {
  const told = async ({ service, at }) =>
    JSON.stringify([await service.hover(...at), ...(await service.diagnostics())]);
  expect(await told(onDisk(files, true))).toContain("hunter2");
  expect(await told(onDisk(files))).not.toContain("hunter2");
});

test("a module outside the workspace gets a hint, and no error", async () => {
  const { service, at } = onDisk({
    "repo/main.tf": `module "m" {\n source = "../net"\n size = 1\n}\n${output("module.m.‸a")}`,
    "net/main.tf": `variable "size" {}\n${output("var.size")}`,
  });
  expect((await service.diagnostics()).get(at[0])).toMatchObject([
    { severity: 4, message: expect.stringMatching(/^File not read.* not trusted/) },
  ]);
});

test.for([
  [".terraform/environment", "no/such name"],
  [".terraform/modules/modules.json", "{"],
  [".terraform/terraform.tfstate", "{"],
  ["terraform.tfstate", "{"],
])("a damaged %s leaves the values", async ([name, content]) => {
  const { service, at } = onDisk({
    "repo/main.tf": `terraform {\n backend "local" {}\n}\nmodule "m" { source = "a/b/c" }\n${output("1 ‸+ 2")}`,
    [`repo/${name}`]: content,
  });
  expect((await service.hover(...at)).contents.value).toContain("3");
});

describe("a rename", () => {
  test("reaches a caller whose source is a symbolic link", () => {
    const { service, at } = onDisk({
      "repo/net/main.tf": 'variable "‸a" {}',
      "repo/dev/main.tf": 'module "net" {\n source = "./net"\n a = 1\n}',
      "repo/dev/net": { link: "../net" },
    });
    const uris = Object.keys(service.rename(...at, "b").changes);
    expect(uris.map((uri) => uri.split("/repo/")[1])).toEqual(["net/main.tf", "dev/main.tf"]);
  });

  test("is refused in a file that a symbolic link shares with another module", () => {
    const { service, at } = onDisk({
      "repo/dev/variables.tf": 'variable "‸a" { default = 1 }',
      "repo/prod/variables.tf": { link: "../dev/variables.tf" },
      "repo/prod/terraform.tfvars": "a = 2",
    });
    expect(() => service.rename(...at, "b")).toThrow(/same file as ..\/prod\/variables.tf/);
  });

  describe("of a call that leads to a downloaded module", () => {
    const DIRECT = { "repo/main.tf": 'module "‸a" { source = "git::https://example.test/m.git?ref=v1.0.0" }' };
    const NESTED = {
      "repo/main.tf": 'module "‸a" { source = "./mid" }',
      "repo/mid/main.tf": 'module "m" { source = "git::https://example.test/m.git?ref=v1.0.0" }',
    };
    const installed = (Key, text) => ({
      "repo/.terraform/modules/modules.json": JSON.stringify({
        Modules: [{ Key, Source: "git::https://example.test/m.git?ref=v1.0.0", Dir: `.terraform/modules/${Key}` }],
      }),
      [`repo/.terraform/modules/${Key}/main.tf`]: text,
    });
    const renamed = (files) => {
      const { service, at } = onDisk(files);
      return Object.values(service.rename(...at, "b").changes).flat()[0].newText;
    };
    const SHOWS_PATH = output('"${path.module}/f.zip"');

    test.for([
      { ...DIRECT, ...installed("a", SHOWS_PATH) },
      { ...DIRECT, ...installed("a", output('templatefile("${path.module}/t", { folder = path.module })')) },
      { ...NESTED, ...installed("a.m", SHOWS_PATH) },
      {
        "repo/main.tf": 'module "a" { source = "./mid" }',
        "repo/mid/main.tf": NESTED["repo/mid/main.tf"].replace('"m"', '"‸m"'),
        ...installed("a.m", SHOWS_PATH),
      },
      {
        ...DIRECT,
        ...installed("a", 'module "inner" { source = "./inner" }'),
        "repo/.terraform/modules/a/inner/main.tf": SHOWS_PATH,
      },
    ])("is refused where its path.module is part of a value (%#)", (files) => {
      expect(() => renamed(files)).toThrow(/path.module at .*main.tf:1.* would change/);
    });

    test("is refused until a registry's module has an exact version", () => {
      const Source = "example.test/acme/m/aws";
      const calling = (version) => ({
        "repo/main.tf": `module "‸a" {\n source = "${Source}"\n version = "${version}"\n}`,
        "repo/.terraform/modules/modules.json": JSON.stringify({
          Modules: [{ Key: "a", Source, Version: "1.2.0", Dir: ".terraform/modules/a" }],
        }),
        "repo/.terraform/modules/a/main.tf": "",
      });
      expect(() => renamed(calling("~> 1.2"))).toThrow(/perhaps in another version/);
      expect(renamed(calling("1.2.0"))).toBe("b");
    });

    test.for([
      ["git::https://example.test/m.git", false],
      ["git::https://example.test/m.git?ref=main", false],
      ["git::https://example.test/m.git?ref=release-1.2&depth=1", false],
      ["https://example.test/latest.zip", false],
      ["https://192.0.2.1/latest.zip", false],
      ["git::https://example.test/m.git?depth=1&ref=v1.2.3", true],
      ["git::https://example.test/m.git?ref=51d462976d84fdea54b47d80dcabbf680badcdb8", true],
      ["https://example.test/m-1.2.3.tar.gz", true],
    ])("from %s, is made only if that names one revision", ([Source, isMade]) => {
      const files = {
        "repo/main.tf": `module "‸a" { source = "${Source}" }`,
        "repo/.terraform/modules/modules.json": JSON.stringify({
          Modules: [{ Key: "a", Source, Dir: ".terraform/modules/a" }],
        }),
        "repo/.terraform/modules/a/main.tf": "",
      };
      if (isMade) expect(renamed(files)).toBe("b");
      else expect(() => renamed(files)).toThrow(/perhaps in another version/);
    });

    test.for([DIRECT, NESTED])("is refused until that is installed (%#)", (files) => {
      expect(() => renamed(files)).toThrow(/Run "swale init" first/);
    });

    test.for([
      { ...DIRECT, ...installed("a", output("path.root")) },
      { ...DIRECT, ...installed("a", output('[file("${path.module}/f"), fileset(path.module, "*")]')) },
      { ...NESTED, ...installed("a.m", ""), "repo/mid/more.tf": SHOWS_PATH },
    ])("is made where no value changes (%#)", (files) => {
      expect(renamed(files)).toBe("b");
    });
  });

  test("of a variable is refused where the environment sets it", () => {
    const { service, at } = onDisk({ "repo/main.tf": 'variable "‸a" { default = 1 }' }, false, { TF_VAR_a: "2" });
    expect(() => service.rename(...at, "b")).toThrow(/TF_VAR_a is set/);
  });

  test("of a variable edits a file that swale.hcl names from the root's folder", () => {
    const { service, at } = onDisk({
      "repo/app/main.tf": 'variable "‸a" { default = 1 }',
      "repo/swale.hcl": 'root "app" { var_files = ["../prod.tfvars"] }',
      "repo/prod.tfvars": "a = 2",
    });
    expect(Object.keys(service.rename(...at, "b").changes)).toContainEqual(expect.stringMatching(/repo\/prod.tfvars$/));
  });

  test("of a variable reads a swale.hcl above the workspace only with trust", () => {
    const files = {
      "repo/main.tf": 'variable "‸a" { default = 1 }',
      "swale.hcl": 'root "repo" { var_files = ["prod.tfvars"] }',
      "prod.tfvars": "a = 2",
    };
    const [untrusted, trusted] = [onDisk(files), onDisk(files, true)];
    expect(() => untrusted.service.rename(...untrusted.at, "b")).toThrow(/swale.hcl has a mistake or cannot be read/);
    const { changes } = trusted.service.rename(...trusted.at, "b");
    expect(Object.keys(changes).filter((uri) => uri.endsWith("/prod.tfvars"))).toHaveLength(1);
  });

  test("is refused beside a file that is not read", () => {
    const { service, at } = onDisk({
      "repo/main.tf": 'variable "‸a" {}',
      "repo/more.tf": { link: "../private/main.tf" },
      "private/main.tf": output("var.a"),
    });
    expect(() => service.rename(...at, "b")).toThrow(/more.tf cannot be read or leads out/);
  });
});
