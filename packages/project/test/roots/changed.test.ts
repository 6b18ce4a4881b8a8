import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { fleet, LOCAL } from "./support.ts";

const SHARED = {
  "config/a.txt": "a",
  "config/names.json": '["../config/a.txt"]',
  "config/outer.tftpl": '${file("../config/a.txt")}',
  "config/open.tftpl": "${file(name)}",
  "modules/reader/main.tf": 'variable "from" {}\noutput "text" { value = file(var.from) }',
  "notes/README.md": "",
};

/** A repository with the root "app". `takenAfter` makes a change, gives the roots that it takes, and undoes it. */
function repository(files, prepare = () => {}) {
  const site = fleet({ ...SHARED, "app/backend.tf": LOCAL, ...files });
  prepare(site);
  const env = { PATH: process.env.PATH, HOME: site.directory };
  const git = (line) => execFileSync("git", line.split(" "), { cwd: site.directory, env, stdio: "pipe" });
  ["init", "add -A", "-c user.name=Test -c user.email=test@example.com commit -m first"].forEach(git);
  return async function takenAfter(change) {
    if (typeof change === "string") site.write(change, "[]");
    else change(site);
    const taken = (await site.graph({ changedSince: "HEAD" })).map((line) => line.split(":")[0]);
    ["clean -fd", "checkout ."].forEach(git);
    return taken;
  };
}

const local = (expression) => `locals {\n  it = ${expression}\n}\n`;
const resource = (...lines) => `resource "terraform_data" "it" {\n${lines.join("\n")}\n}\n`;
const reader = (...lines) => `module "reader" {\nsource = "../modules/reader"\n${lines.join("\n")}\n}\n`;

test.for([
  local('yamldecode(file("../config/a.txt"))'),
  local('core::filebase64sha256("${path.module}/../config/a.txt")'),
  local('fileexists(abspath("../config/a.txt"))'),
  local('templatefile("../config/a.txt", {})'),
  local('templatefile("../config/outer.tftpl", {})'),
  local('templatestring(file("../config/outer.tftpl"), {})'),
  local('fileset("..", "config/*.txt")'),
  local('[for name in ["a"] : { for end in [".txt"] : end => file("../config/${name}${end}") }]'),
  local('"%{ for name in jsondecode(file("../config/names.json")) }${file(name)}%{ endfor }"'),
  `variable "name" { default = "a" }\nvariable "none" { default = null }\n${local('[file("../config/${var.name}.txt"), var.none == null ? "" : file(var.none)]')}`,
  resource('for_each = toset(["a"])', 'input = file("../config/${each.key}.txt")'),
  resource("count = length(terraform_data.other.id)", 'input = file("../config/a.txt")'),
  reader('from = "../config/a.txt"'),
  reader('for_each = { a = "../config/a.txt" }', "from = each.value"),
  'data "archive_file" "it" { source_dir = "${path.module}/../config" }\nresource "aws_iam_role" "it" { path = "/" }',
  'data "external" "it" { program = ["sh", "../config/a.txt", terraform_data.it.id] }\n' + resource(),
  'resource "acme_function" "it" {\ncode { zip = "${path.module}/../config" }\n}',
  `variable "top" { default = ".." }\n${resource('input = "${var.top}/config/${terraform_data.other.id}.txt"')}`,
  local('{ id = terraform_data.other.id, from = format("../config/%s", terraform_data.other.id) }') +
    resource("input = local.it.from"),
  resource('for_each = { a = { id = terraform_data.other.id, from = "../config/a.txt" } }', "input = each.value.from"),
  resource('provisioner "local-exec" { command = "sh ${path.module}/../config/a.txt --id=${self.id}" }'),
  resource('provisioner "local-exec" { command = "cat --from=../config/*.txt" }'),
  'data "external" "git" {}\n' + resource('input = "${data.external.git.result.top}/config/a.txt"'),
  resource('input = [abspath("../config/a.txt"), "/", "${terraform_data.other.id}/*", "Wait..."]'),
])("a root with %s is taken for that file, and not for another", async (main) => {
  const takenAfter = repository({ "app/main.tf": main, "app/other.tf": 'resource "terraform_data" "other" {}' });
  expect(await takenAfter("config/a.txt")).toEqual(["app"]);
  expect(await takenAfter((site) => rmSync(site.path("config/a.txt")))).toEqual(["app"]);
  expect(await takenAfter("notes/README.md")).toEqual([]);
});

test("a call in JSON syntax counts", async () => {
  const takenAfter = repository({
    "app/main.tf.json": JSON.stringify({ locals: { it: '${file("../config/a.txt")}' } }),
  });
  expect([await takenAfter("config/a.txt"), await takenAfter("config/names.json")]).toEqual([["app"], []]);
});

test("a path that is given to a module which is not installed counts", async () => {
  const takenAfter = repository({ "app/main.tf": 'module "m" {\nsource = "acme/m/aws"\ncode = "../config"\n}' });
  expect([await takenAfter("config/a.txt"), await takenAfter("notes/README.md")]).toEqual([["app"], []]);
});

test.for(['fileset("../config", "**")', 'fileexists("../config/new/b.txt")'])(
  "a new file counts for %s",
  async (call) => {
    expect(await repository({ "app/main.tf": local(call) })("config/new/b.txt")).toEqual(["app"]);
  },
);

test.for([
  local("file(terraform_data.it.output)") + resource(),
  local('file(try(terraform_data.it.output, "own.txt"))') + resource(),
  local('templatefile("../config/open.tftpl", { name = "../notes/README.md" })'),
  local('fileset(".", "{own,../notes}/*")'),
  reader("from = terraform_data.it.output") + resource(),
])("a root with %s, whose path cannot be told, is taken for any change", async (main) => {
  const takenAfter = repository({ "app/main.tf": main });
  expect([await takenAfter("notes/README.md"), await takenAfter(() => {})]).toEqual([["app"], []]);
});

test("a file counts for every module whose folder it lies under", async () => {
  const calling = (source) => `${LOCAL}module "m" { source = "${source}" }`;
  const takenAfter = repository({
    "app/backend.tf": calling("../modules/m"),
    "db/main.tf": calling("../modules/m/sub"),
    "modules/m/main.tf": "",
    "modules/m/sub/main.tf": "",
  });
  expect(await takenAfter("modules/m/sub/data.txt")).toEqual(["app", "db"]);
  expect(await takenAfter("modules/m/data.txt")).toEqual(["app"]);
});

test.skipIf(process.platform === "win32")("a file behind a link counts, and so does the link", async () => {
  const link = (target) => (site) => {
    rmSync(site.path("current"), { force: true });
    symlinkSync(target, site.path("current"));
  };
  const takenAfter = repository({ "app/main.tf": local('fileexists("../current/a.txt")') }, link("config"));
  expect(await takenAfter((site) => rmSync(site.path("config/a.txt")))).toEqual(["app"]);
  expect(await takenAfter(link("notes"))).toEqual(["app"]);
  expect(await takenAfter("notes/a.txt")).toEqual([]);
});
