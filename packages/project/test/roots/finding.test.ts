import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { actionsOf, fleet, LOCAL, reading, refusalOf } from "./support.ts";

const ITEM = 'resource "terraform_data" "item" {}\n';

test.for([
  { file: "main.tf", text: 'module "m" { source = "../m" }' },
  { file: "main.tf", text: 'module "m" { source = "\\u002e./m" }' },
  { file: "main.tf", text: 'locals { name = "m" }\nmodule "m" { source = "../${local.name}" }' },
  { file: "main.tf.json", text: '{"module":{"m":{"source":"..\\/m"}}}' },
])("a folder that only an example calls is no root: $text", async ({ file, text }) => {
  const site = fleet({ "a/main.tf": LOCAL, "m/main.tf": LOCAL, [`example/${file}`]: text });
  expect(await site.graph()).toEqual(["a:"]);
});

test.for(["backend local {}", 'backend /* here */ "local" {}', 'backend"local"{}', "cloud /* here */ {}"])(
  "a root is found by %s",
  async (block) => {
    expect(await fleet({ "a/main.tf": `terraform {\n${block}\n}` }).graph()).toEqual(["a:"]);
  },
);

test("a root has a backend and is no module, or has a block in swale.hcl", async () => {
  const site = fleet({
    "live/app/main.tf": `${LOCAL}module "m" { source = "../../modules/stateful" }`,
    "live/json/main.tf.json": '{"terraform": {"backend": {"local": {}}}}',
    "live/computed/main.tf": `${LOCAL}locals { name = "other" }\nmodule "m" { source = "../../modules/\${local.name}" }`,
    "live/app/.terraform/modules/copy/main.tf": LOCAL,
    "modules/stateful/main.tf": LOCAL,
    "modules/other/main.tf": LOCAL,
    "examples/demo/main.tf": ITEM,
    "plain/main.tf": ITEM,
    "swale.hcl": 'root "plain" { depends_on = ["live/app"] }',
    "team/swale.hcl": 'root "prod" {\n dir = "."\n depends_on = [root.plain]\n}',
    "team/main.tf": ITEM,
  });
  expect(await site.graph()).toEqual([
    "live/app:",
    "live/computed:",
    "live/json:",
    "plain: live/app",
    "team/prod: plain",
  ]);
  expect(await site.graph({}, "plain")).toEqual(["plain:"]);
});

test.for([
  ['root "a" { dir = "absent" }', /No such folder/],
  ['root "a" { depends_on = ["bb"] }', /no root "bb". Did you mean "b"/],
  ['root "a" { var_files = ["absent.tfvars"] }', /No such file/],
  ['root "a" { var_files = ["both.tfvars"] }', /Ambiguous file/],
  ['root "a" { var_files = "one.tfvars" }', /Invalid var_files/],
  ['root "a" { directory = "a" }', /Unsupported argument/],
  ['root "b" { dir = "a" }', /Duplicate root/],
  ['root "a" {}\nroot "again" { dir = "a" }', /Two roots share one state/],
  ['root "a" { depends_on = ["b"] }\nroot "b" { depends_on = ["a"] }', /Cycle.*"b" → "a" → "b"/],
  ['root "a" { depends_on = ["a"] }', /Cycle/],
])("the mistake in %j is refused", async ([text, message]) => {
  const site = fleet({
    "a/main.tf": LOCAL,
    "b/main.tf": LOCAL,
    "a/both.tfvars": "",
    "both.tfvars": "",
    "swale.hcl": text,
  });
  expect(await refusalOf(site.graph())).toMatch(message);
});

test("a folder without roots says how to declare one", async () => {
  expect(await refusalOf(fleet({ "main.tf": ITEM }).plan())).toMatch(/No roots.*backend "local"/);
});

test.for([
  ["a mistake before it", `locals {\n a = "\n${LOCAL}`],
  ["UTF-16", Buffer.from(`\ufeff${LOCAL}`, "utf16le")],
])("a backend hidden by %s is not passed over", async ([, content]) => {
  const { plan } = fleet({ "broken/main.tf": content });
  expect(await plan()).toMatchObject({ errored: true, unplanned: [{ root: { name: "broken" } }] });
});

test("reads are found through variables, repetition, modules and links", async () => {
  const site = fleet({
    "a/main.tf": LOCAL,
    "b/main.tf": LOCAL,
    "c/main.tf": LOCAL,
    "each/main.tf": `${LOCAL}
      variable "names" {}
      data "terraform_remote_state" "all" {
        for_each = toset(var.names)
        backend  = "local"
        config   = { path = "\${path.module}/../\${each.key}/terraform.tfstate" }
      }`,
    "each/terraform.tfvars": 'names = ["a", "b"]',
    "nested/main.tf": `${LOCAL}
      module "reader" {
        count  = 2
        source = "../modules/reader"
        name   = ["b", "link"][count.index]
      }`,
    "modules/reader/main.tf": `variable "name" {}
      data "terraform_remote_state" "one" {
        backend = "local"
        config  = { path = "../\${var.name}/terraform.tfstate" }
      }`,
    "off/main.tf": LOCAL + reading("a", "count = 0") + reading("b", 'workspace = "other"') + reading("off"),
  });
  symlinkSync(site.path("c"), site.path("link"), "junction");
  expect(await site.graph()).toEqual(["a:", "b:", "c:", "each: a b", "nested: b c", "off:"]);
});

// Each row: the backend, the arguments of its block, those of a read of that state, and those of a read of another.
test.for([
  [
    "s3",
    'bucket = "b"\nkey = "env:/blue/k"\nregion = "eu-west-1"\nendpoints = { s3 = "http://127.0.0.1:1/" }',
    'config = { bucket = "b", key = "k", region = "us-east-1", endpoint = "http://127.0.0.1:1" }\nworkspace = "blue"',
    'config = { bucket = "b", key = "k", region = "eu-west-1", endpoint = "http://127.0.0.1:1" }',
  ],
  [
    "gcs",
    'bucket = "b"\nprefix = "net/"\naccess_token = "one"',
    'config = { bucket = "b", prefix = "net", access_token = "two" }',
    'config = { bucket = "b", prefix = "dns", access_token = "two" }',
  ],
  [
    "azurerm",
    'storage_account_name = "acc"\ncontainer_name = "con"\nkey = "k"\naccess_key = "b25l"',
    'config = { storage_account_name = "acc", container_name = "con", key = "k", sas_token = "sig=x" }',
    'config = { storage_account_name = "acc", container_name = "con", key = "j", sas_token = "sig=x" }',
  ],
  [
    "http",
    'address = "http://127.0.0.1:1/net"\nusername = "writer"\nlock_address = "http://127.0.0.1:1/lock"',
    'config = { address = "http://127.0.0.1:1/net", username = "reader" }',
    'config = { address = "http://127.0.0.1:1/dns" }',
  ],
  [
    "pg",
    'conn_str = "postgres://writer:one@127.0.0.1:1/db"',
    'config = { conn_str = "host=127.0.0.1 port=1 dbname=db user=reader", schema_name = "terraform_remote_state" }',
    'config = { conn_str = "postgres://writer:one@127.0.0.1:1/db", schema_name = "other" }',
  ],
  [
    "consul",
    'address = "127.0.0.1:1"\npath = "net"\ngzip = true',
    'config = { address = "127.0.0.1:1", path = "net" }',
    'config = { address = "127.0.0.1:1", path = "dns" }',
  ],
  [
    "kubernetes",
    'host = "https://127.0.0.1:1"\nsecret_suffix = "net"\ntoken = "one"',
    'config = { host = "https://127.0.0.1:1", secret_suffix = "net", namespace = "default", token = "two" }',
    'config = { host = "https://127.0.0.1:1", secret_suffix = "net", namespace = "other", token = "two" }',
  ],
  [
    "remote",
    'hostname = "127.0.0.1:1"\norganization = "o"\nworkspaces { name = "net-blue" }',
    'config = { hostname = "127.0.0.1:1", organization = "o", workspaces = { prefix = "net-" } }\nworkspace = "blue"',
    'config = { hostname = "127.0.0.1:1", organization = "o", workspaces = { name = "dns" } }',
  ],
])("a read is matched on the %s backend", async ([type, block, same, other]) => {
  const reader = (read) => `${LOCAL}data "terraform_remote_state" "it" {\nbackend = "${type}"\n${read}\n}`;
  const owners = [`backend "${type}" {\n${block}\n}`, ...(type === "remote" ? [`cloud {\n${block}\n}`] : [])];
  for (const owner of owners) {
    const files = {
      "owner/main.tf": `terraform {\n${owner}\n}`,
      "same/main.tf": reader(same),
      "other/main.tf": reader(other),
    };
    expect(await fleet(files).graph()).toEqual(["other:", "owner:", "same: owner"]);
  }
});

test("one folder is several roots, by workspace or by backend settings", async () => {
  const site = await fleet({
    "swale.hcl": `\ufeff
      root "blue" {\r
        dir       = "app"\r
        workspace = "blue"
        var_files = ["blue.tfvars"]
      }
      root "green" {
        dir            = "app"
        backend_config = { path = "green.tfstate" }
        var_files      = ["settings/green.tfvars"]
      }
      root "red" {
        dir            = "app"
        backend_config = ["red.tfbackend"]
      }`,
    "app/main.tf": `${LOCAL}variable "colour" { default = "red" }\noutput "colour" { value = var.colour }`,
    "app/blue.tfvars": 'colour = "blue"',
    "app/red.tfbackend": 'path = "red.tfstate"',
    "settings/green.tfvars": 'colour = "green"',
  }).init();
  await site.apply();
  const files = ["terraform.tfstate.d/blue/terraform.tfstate", "green.tfstate", "red.tfstate"];
  expect(files.map((file) => site.state("app", file).outputs.colour.value)).toEqual(["blue", "green", "red"]);

  // A flag wins over a root's file, and the saved plan keeps its value.
  await site.save({ names: ["blue"], variables: [{ kind: "var", text: "colour=grey" }] });
  expect((await site.applySaved()).outcome).toBe("complete");
  expect(site.state("app", files[0]).outputs.colour.value).toBe("grey");

  site.write("app/red.tfbackend", 'path = "empty.tfstate"');
  expect((await site.plan()).errored).toBe(true);
  expect(site.said).toEqual([expect.stringMatching(/^red: Backend initialization required/)]);
});

test("a variable goes to the roots that declare it, and to none is a mistake", async () => {
  const site = await fleet({
    "a/main.tf": `${LOCAL}variable "size" {}`,
    "b/main.tf": LOCAL,
    "all.tfvars": "size = 1",
  }).init();
  for (const flag of [
    { kind: "var", text: "size=1" },
    { kind: "var-file", path: "all.tfvars" },
  ])
    expect((await site.plan({ variables: [flag] })).errored).toBe(false);
  expect(site.said).toEqual([]);
  expect(await refusalOf(site.plan({ variables: [{ kind: "var", text: "sizes=1" }] }))).toMatch(/Did you mean "size"/);
});

const CHAIN = {
  "net/main.tf": `${LOCAL}${ITEM}output "id" { value = terraform_data.item.id }`,
  "db/main.tf": `${LOCAL}${ITEM}${reading("net")}module "m" { source = "../modules/m" }`,
  "app/main.tf": LOCAL + ITEM + reading("db"),
  "dns/main.tf": LOCAL + ITEM,
  "modules/m/main.tf": "",
  "dns.tfvars": "",
  "swale.hcl": 'root "dns" { var_files = ["dns.tfvars"] }',
};

test("a named root brings what it reads, and the readers that are left out are named", async () => {
  const site = await fleet(CHAIN).init();
  expect(await site.graph({ names: ["./db/"] })).toEqual(["db: net", "net:"]);
  expect(await refusalOf(site.graph({ names: ["nett"] }))).toMatch(/Did you mean "net"/);
  await site.apply({ names: ["net"] });
  expect(site.said).toEqual([expect.stringMatching(/Readers are left out.*changes outputs of "net".* - db /)]);
});

/** Its plan alone can tell that it reads the root which "pointer" names. */
const INDIRECT = `${LOCAL}${reading("pointer")}
  data "terraform_remote_state" "target" {
    backend = "local"
    config  = { path = "../\${data.terraform_remote_state.pointer.outputs.name}/terraform.tfstate" }
  }`;
const pointer = (name) => `${LOCAL}output "name" { value = "${name}" }`;

test("a read that has moved on to another root is not left out in silence", async () => {
  const site = await fleet({
    "a/main.tf": LOCAL + ITEM,
    "b/main.tf": LOCAL + ITEM,
    "pointer/main.tf": pointer("a"),
    "app/main.tf": INDIRECT,
  }).init();
  await site.apply();
  site.write("pointer/main.tf", pointer("b"));
  await site.apply({ names: ["pointer"] });
  site.said.length = 0;
  expect((await site.plan({ names: ["app"] })).errored).toBe(true);
  expect(site.said).toEqual([expect.stringMatching(/^app: A root that is read is left out.*"b"/)]);
  expect((await site.plan({ names: ["app", "b"] })).errored).toBe(false);

  const env = { PATH: process.env.PATH, HOME: site.directory };
  for (const line of ["init", "add -A", "-c user.name=Test -c user.email=test@example.com commit -m first"])
    execFileSync("git", line.split(" "), { cwd: site.directory, env, stdio: "pipe" });
  site.write("b/more.tf", "");
  expect((await site.plan({ changedSince: "HEAD" })).roots.map(({ root }) => root.name)).toEqual(["b", "app"]);
});

test("a destroy takes only the roots that are named, in order also across one that is not", async () => {
  const site = await fleet(CHAIN).init();
  await site.apply();
  expect(actionsOf(await site.plan({ mode: "destroy", names: ["db"] }))).toEqual(["db delete terraform_data.item"]);
  expect(site.said).toEqual([expect.stringMatching(/destroys "db".* - app /)]);
  await site.destroy({ names: ["net", "app"] });
  expect(site.done.slice(-2)).toEqual(["app delete terraform_data.item", "net delete terraform_data.item"]);
});

test("changedSince takes the roots whose files have changed, and their readers", async () => {
  const site = fleet(CHAIN);
  const env = { PATH: process.env.PATH, HOME: site.directory };
  const git = (line) => execFileSync("git", line.split(" "), { cwd: site.directory, env, stdio: "pipe" });
  const commit = () => ["add -A", "-c user.name=Test -c user.email=test@example.com commit -m next"].forEach(git);
  git("init");
  commit();
  await (await site.init()).apply();
  const changed = async () => (await site.graph({ changedSince: "HEAD" })).map((line) => line.split(":")[0]);
  expect(await changed()).toEqual([]);
  for (const [file, roots] of [
    ["modules/m/main.tf", ["app", "db"]],
    ["net/templates/größe.tftpl", ["app", "db", "net"]],
    ["dns.tfvars", ["dns"]],
    ["README.md", []],
  ]) {
    site.write(file, "# changed");
    expect(await changed(), file).toEqual(roots);
    commit();
  }
  expect(await refusalOf(site.graph({ changedSince: "--absent" }))).toMatch(/Failed to ask Git/);
});
