import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { currentPlatform } from "@swale/install";
import { LiveProgress, PLAIN_STYLE, TextProgress } from "@swale/render";
import * as syntax from "@swale/syntax";
import { parseInstance } from "@swale/addresses";
import { fromPlain } from "@swale/values";
import { expect, test } from "vitest";
import { registry } from "../../../install/test/support/registry.ts";
import { planOf } from "../../../render/test/support/changes.ts";
import { timelineOf } from "../../../render/test/support/timeline.ts";
import { blocksIn, promisedBy } from "../support/examples.ts";
import { folder, WORD } from "../support/folder.ts";
import { examplesOf, expectSession, SITE } from "../support/manual.ts";
import { onlineFolder, requiring } from "../support/online.ts";

const REPOSITORY = new URL("../../../../", import.meta.url);

/** Runs the commands that install swale, in a stand-in for a clone that is its own home folder too. */
async function install(script) {
  // This checkout is installed and built already, so npx only checks which pnpm it is asked for.
  const { packageManager } = JSON.parse(readFileSync(new URL("package.json", REPOSITORY), "utf8"));
  const npx = `npx() { [ "$1 $2" = "-y ${packageManager}" ]; shift 2; [ "$*" = install ] || "$@"; }`;
  const clone = folder();
  cpSync(new URL("examples/hello/main.tf", REPOSITORY), clone.path("examples/hello/main.tf"));
  symlinkSync(fileURLToPath(new URL("packages", REPOSITORY)), clone.path("packages"));
  const printed = await clone.sh(`HOME=$PWD\n${npx}\n${script}`);
  expect(await clone.sh(".local/bin/swale -chdir=examples/hello validate")).toContain("valid");
  return printed;
}

test("the home page", async () => {
  const examples = examplesOf("index.md", "hcl console hcl console console sh");
  const [counted, planned, database, kept, renamed, installing] = examples;
  await expectSession(folder({ "main.tf": counted }), planned);
  const site = folder({ "main.tf": database });
  await expectSession(site, kept);
  site.write("main.tf", database.replace('"database"', '"orders"'));
  await expectSession(site, renamed);
  expect(await install(installing)).toContain("Terraform v");
});

test("Getting started", async () => {
  const [build, link, main, ...sessions] = examplesOf("guide/getting-started.md", "sh sh hcl console console");
  expect(await install(build + link)).toContain("Plan: 2 to add");
  const site = folder({ "main.tf": main });
  for (const session of sessions) await expectSession(site, session);
});

test("Unknown values and conditionals", async () => {
  const examples = examplesOf("guide/dataflow.md", "hcl console hcl console hcl console console");
  for (const at of [0, 2, 4]) await expectSession(folder({ "main.tf": examples[at] }), examples[at + 1]);
  await expectSession(folder(), examples[6]);
});

test("Exit statuses", async () => {
  const [main, session] = examplesOf("guide/exit-status.md", "hcl console");
  await expectSession(folder({ "main.tf": main }), session);
});

test("Secrets", async () => {
  const [main, session] = examplesOf("guide/secrets.md", "hcl console");
  await expectSession(folder({ "main.tf": main }), session);
});

test("A removed block in Refactoring", () => {
  const [, removed] = examplesOf("guide/refactoring.md", "hcl hcl");
  const site = folder({ "main.tf": 'resource "terraform_data" "database" {}' });
  site.ok("apply -auto-approve");
  site.write("main.tf", removed);
  expect(site.ok("apply -auto-approve")).toContain("0 destroyed");
  expect(site.ok("state list")).toBe("");
});

test("JSON output in Automation", async () => {
  const [session] = blocksIn(new URL("guide/automation.md", SITE), "console");
  const site = folder({ "main.tf": WORD });
  await expectSession(site, session);
  expect(JSON.parse(site.read("tfplan.json")).resource_changes).toHaveLength(1);
  expect(site.read("events.json")).toContain('"apply_complete"');
});

test("Targeting", async () => {
  const [main, session] = examplesOf("guide/targeting.md", "hcl console");
  await expectSession(folder({ "main.tf": main }), session);
});

test("Values and warnings", () => {
  const [unlike, lookup, users, mistakes] = examplesOf("guide/values.md", "hcl hcl hcl hcl");
  const plan = folder({
    "main.tf": `${unlike}${lookup}${users}output "ports" { value = var.containers[0].ports[0] }`,
  }).ok("plan");
  expect(plan).toMatch(/user\["app"\] will be created.*ports += 80.*size += \{\}/s);
  expect(plan).not.toContain("s3cr3t");
  const warnings = folder({ "main.tf": mistakes })
    .ok("plan")
    .match(/(?<=Warning: ).*/g);
  expect(warnings.sort()).toEqual(mistakes.match(/(?<=# ).*/g).sort());
});

test("Root causes", async () => {
  const [main, ...sessions] = examplesOf("guide/causes.md", "hcl console console");
  const site = folder({ "main.tf": main });
  for (const session of sessions) await expectSession(site, session);
  expect(site.ok("show saved")).toContain("1 change (var.tier) causes 4 replacements");
  const [{ causes }] = JSON.parse(site.ok("why -json -plan=saved terraform_data.database")).explanations;
  expect(causes).toMatchObject([{ kind: "variable", name: "var.tier", certain: true, chain: [{}, {}] }]);
});

test("Deferred blocks and rounds", async () => {
  const [main, ...sessions] = examplesOf("guide/rounds.md", "hcl console console console");
  const site = folder({ "main.tf": main });
  for (const session of sessions) await expectSession(site, session);
});

test("Conditional replacements", async () => {
  const [main, ...sessions] = examplesOf("guide/replacements.md", "hcl console console");
  const site = folder({ "main.tf": main });
  for (const session of sessions) await expectSession(site, session);
});

test("The language of the newest releases", async () => {
  const [random, archive, database, bucket, token] = examplesOf("guide/newer-language.md", "hcl hcl hcl hcl hcl");
  const required = folder({ "main.tf": random });
  expect(required.ok("providers")).toContain("hashicorp/random] ~> 3.9");
  expect(required.ok("providers -var random_version=3.1.0")).toContain("hashicorp/random] 3.1.0");

  const kept = folder({ "main.tf": archive });
  kept.ok("apply -auto-approve");
  expect([kept.ok("destroy -auto-approve"), kept.ok("state list")]).toEqual([
    expect.stringContaining("0 destroyed"),
    "",
  ]);

  const guarded = folder({ "main.tf": database });
  guarded.ok("apply -auto-approve");
  expect(await guarded.sh("swale destroy -auto-approve 2>&1 || true")).toContain("Instance cannot be destroyed");
  expect(guarded.ok("destroy -auto-approve -var protected=false")).toContain("1 destroyed");

  const caller = folder({ "main.tf": 'module "logs" { source = "./logs" }', "logs/main.tf": bucket });
  caller.ok("init");
  expect(caller.ok("plan")).toContain("module.logs.terraform_data.bucket will be imported");

  const stored = folder({ "main.tf": token });
  for (const value of ["first", "second"]) stored.ok(`apply -auto-approve -var token=${value}`);
  expect(stored.read("terraform.tfstate").match(/first|second/g)).toEqual(["first"]);
  stored.write("main.tf", token.replace("= 1", "= 2"));
  stored.ok("apply -auto-approve -var token=second");
  expect(stored.read("terraform.tfstate").match(/first|second/g)).toEqual(["second"]);
});

test("Refreshing", async () => {
  const [main, session] = examplesOf("guide/refreshing.md", "hcl console");
  await expectSession(folder({ "main.tf": main }), session);
});

test("What waits for what", async () => {
  const examples = examplesOf("guide/waits.md", "hcl console hcl hcl console hcl hcl");
  const [pairs, unrelated, server, main, session, settings, chain] = examples;
  await expectSession(folder({ "main.tf": pairs }), unrelated);

  const site = folder({ "main.tf": main, "server/main.tf": server });
  site.ok("init");
  await expectSession(site, session);
  const verdict = (name) =>
    JSON.parse(site.ok(`why -json terraform_data.record module.server.terraform_data.${name}`)).verdict;
  expect(["host", "firewall", "join"].map(verdict)).toEqual(["waits", "waits", "narrowed"]);
  site.write("swale.hcl", settings);
  expect(site.ok("plan")).not.toContain("earlier");

  const { ok, write } = folder({ "main.tf": chain });
  expect(ok("apply -auto-approve").match(/\d(?=\]: Creating)/g)).toEqual(["0", "1", "2"]);
  write("main.tf", "");
  expect(ok("apply -auto-approve").match(/\d(?=\]: Destroying)/g)).toEqual(["2", "1", "0"]);
});

test("Finding moves", async () => {
  const examples = examplesOf("guide/moves.md", "hcl hcl console hcl console hcl console");
  const [before, after, session, twins, ambiguous, network, roots] = examples;
  const site = folder({ "main.tf": before });
  site.ok("apply -auto-approve");
  site.write("main.tf", after);
  await expectSession(site, session);

  const [old, renamed] = twins.split(/^# After\n/m);
  const other = folder({ "main.tf": old });
  other.ok("apply -auto-approve");
  other.write("main.tf", renamed);
  await expectSession(other, ambiguous);

  const backend = 'terraform {\nbackend "local" {}\n}\n';
  const split = folder({ "app/main.tf": backend + network, "network/main.tf": backend });
  await split.sh("swale init -all\nswale apply -all -auto-approve");
  split.write("app/main.tf", backend);
  split.write("network/main.tf", backend + network);
  await expectSession(split, roots);
});

test("Explaining a plan", async () => {
  const [main, ...sessions] = examplesOf("guide/explaining.md", "hcl console console console console console text");
  const criticalPath = sessions.pop();
  const site = folder({ "main.tf": main });
  for (const session of sessions) await expectSession(site, session);
  expect(site.has("terraform.tfstate")).toBe(false);

  // A real apply would take as long as the page says, and never the same time twice.
  const lengths = { network: 2220, 'subnet["b"]': 1920, database: 7620, migration: 2620, dns_record: 2120 };
  let clock = 0;
  const chain = Object.entries(lengths).map(([name, length]) => {
    return { name: `terraform_data.${name}`, start: clock, end: (clock += length) };
  });
  expect(new TextProgress(PLAIN_STYLE).criticalPath(timelineOf(chain))).toBe(`\n${criticalPath}`);
});

test("Installing providers and modules", async () => {
  const [lockForTeam, settings] = examplesOf("guide/installing.md", "sh hcl");
  const server = await registry();
  const { packages } = await server.provider("1.0.0");
  const [{ platforms }] = server.routes["/p/acme/demo/versions"].versions;
  for (const [, os, arch] of lockForTeam.matchAll(/-platform=(\w+)_(\w+)/g)) {
    server.routes[`/p/acme/demo/1.0.0/download/${os}/${arch}`] ??= { ...packages[1], os, arch };
    platforms.push({ os, arch });
  }
  const team = await onlineFolder(server, { "main.tf": requiring("1.0.0") });
  await team.sh(`${lockForTeam}swale providers mirror mirror`);
  expect(team.lock().match(/"h1:/g)).toHaveLength(2);

  // The mirrors are the test's own, in place of a system folder and another's host.
  const own = settings.replace(/"\/usr\/.*"/, `"${team.path("mirror")}"`).replace(/https:\/\/[^/"]+/g, server.url);
  const mirrored = "/providers/registry.terraform.io/other/demo";
  server.routes[`${mirrored}/index.json`] = { versions: { "1.0.0": {} } };
  server.routes[`${mirrored}/1.0.0.json`] = { archives: { [currentPlatform()]: { url: packages[0].download_url } } };
  const files = {
    "main.tf": `${requiring("1.0.0")}module "m" { source = "./m" }`,
    "m/main.tf": requiring("1.0.0", "other/demo"),
  };
  const { ok, has, environment } = await onlineFolder(server, files, own);
  mkdirSync(`${environment.HOME}/.terraform.d/plugin-cache`, { recursive: true });
  server.requests.length = 0;
  await ok("init");
  const installed = ["registry.opentofu.org/acme", "registry.terraform.io/other"];
  expect(installed.filter((name) => !has(`.terraform/providers/${name}`))).toEqual([]);
  expect(server.count(/acme/)).toBe(0);
  expect(readdirSync(`${environment.HOME}/.terraform.d/plugin-cache/registry.terraform.io`)).toContain("other");
});

test("The libraries", () => {
  const [code] = examplesOf("guide/libraries.md", "js");
  let printed = "";
  const body = code.replace(/^import (.*) from "@swale\/syntax"/, "const $1 = syntax");
  runInNewContext(body, { syntax, console: { log: (line) => (printed += `${line}\n`) } });
  expect(printed).toBe(promisedBy(code));
});

test("Plans in pull requests", async () => {
  const [script, start] = examplesOf("guide/pull-requests.md", "sh text");
  const { sh, read } = folder({ "main.tf": WORD });
  // The real gh would need GitHub.
  await sh(`gh() { [ "$*" = "pr comment --body-file -" ]; cat >comment; }\n${script}`);
  expect(read("comment").slice(0, start.length)).toBe(start);
  expect(read("comment")).toContain("terraform_data.item");
});

test("The terminal", () => {
  // The apply that the page shows needs a cloud and a minute, so its events are played to the view.
  const [screen] = examplesOf("guide/terminal.md", "text");
  const steps = [];
  const add = (name, ...waits) => steps.push({ kind: "create", name, waits, via: [] }) - 1;
  const several = (count, name, ...waits) => Array.from({ length: count }, (_, at) => add(`${name}[${at}]`, ...waits));
  const done = [...several(11, "aws_iam_role.app"), add("aws_vpc.main")];
  const [bucket, database, gateway] = ["aws_s3_bucket.logs", "aws_db_instance.main", 'aws_nat_gateway.main["a"]'].map(
    (name) => add(name),
  );
  several(3, "aws_s3_object.seed", bucket);
  several(5, "aws_route53_record.app", ...several(6, "aws_instance.app", database));
  add('aws_route.private["a"]', gateway);

  const live = new LiveProgress(PLAIN_STYLE, 0);
  live.expect(planOf({ order: { steps } }));
  const play = (type, step, time) => {
    const [address, object] = [parseInstance(steps[step].name).value, fromPlain({ id: "vpc-0a1b" })];
    return live.event({ type: `operation-${type}`, operation: "create", step, time, address, object });
  };
  for (const step of [...done, bucket]) play("start", step, 0);
  const lines = done.map((step) => play("complete", step, 2000)).slice(-1);
  play("start", database, 3000);
  play("failed", bucket, 4000);
  const errors = [{ summary: "creating S3 Bucket (logs): BucketAlreadyExists", detail: "" }];
  lines.push(live.event({ type: "step-failed", step: bucket, time: 4000, errors }));
  play("start", gateway, 51_000);
  expect(`${lines.join("")}\n${live.frame(65_200, { width: 100, height: 12 }).join("\n")}\n`).toBe(screen);
});
