import { existsSync } from "node:fs";
import { formatInstance } from "@swale/addresses";
import { hasChanges, shownPlan } from "@swale/engine";
import { deepMarks } from "@swale/values";
import { expect, test } from "vitest";
import { folderBackend, Session } from "../../src/index.ts";
import { actionsOf, FAILING, fleet, LOCAL, outcomesOf, outputOf, reading, refusalOf } from "./support.ts";

const NETWORK = `${LOCAL}
variable "zones" { default = ["a"] }
resource "terraform_data" "subnet" { for_each = toset(var.zones) }
output "ids" { value = { for zone, subnet in terraform_data.subnet : zone => subnet.id } }
output "name" { value = "main" }
`;
const SERVERS = `
resource "terraform_data" "server" {
  for_each = ${outputOf("net", "ids")}
  input    = each.value
}
output "ids" { value = { for zone, server in terraform_data.server : zone => server.input } }
`;
/** Its keys are the ids, so its instances are not known until the network is applied. */
const BY_ID = `
resource "terraform_data" "server" { for_each = toset(values(${outputOf("net", "ids")})) }
output "ids" { value = { for key, server in terraform_data.server : key => server.id } }
`;
const ITEM = 'resource "terraform_data" "item" {}\n';
const two = (app = SERVERS, files = {}) =>
  fleet({ "net/main.tf": NETWORK, "app/main.tf": LOCAL + reading("net") + app, ...files }).init();
const changing = ({ roots }) => roots.filter(({ plan }) => hasChanges(plan)).map(({ root }) => root.name);

test("a change that is only planned upstream shows downstream, and is applied in order", async () => {
  const site = await two();
  await site.apply();
  expect(changing(await site.plan())).toEqual([]);
  site.write("net/terraform.tfvars", 'zones = ["a", "b"]');
  expect(actionsOf(await site.plan())).toEqual([
    'net create terraform_data.subnet["b"]',
    'app create terraform_data.server["b"]',
  ]);
  await site.apply();
  expect(site.output("app", "ids")).toEqual(site.output("net", "ids"));
  await site.destroy();
  expect(site.done.map((line) => line.split(" ")[0]).join(" ")).toBe("net app net app app app net net");
  expect([(await site.destroy()).outcome, site.said]).toEqual(["complete", []]);
});

test("an unknown keeps its refinements, and one that a reader does not use leaves it unchanged", async () => {
  const site = await fleet({
    "net/main.tf": `${NETWORK}output "arn" { value = "arn:\${terraform_data.subnet["a"].id}" }`,
    "app/main.tf": `${LOCAL}${reading("net")}resource "terraform_data" "x" { count = startswith(${outputOf("net", "arn")}, "arn:") ? 1 : 0 }`,
    "dns/main.tf": `${LOCAL}${reading("net")}locals { net = data.terraform_remote_state.net.outputs }\noutput "name" { value = local.net["name"] }`,
  }).init();
  expect(actionsOf(await site.plan())).toContain("app create terraform_data.x[0]");
  await site.apply();
  site.write("net/terraform.tfvars", 'zones = ["a", "b"]');
  expect(changing(await site.plan())).toEqual(["net"]);
});

test("an output that a reader still uses cannot be removed", async () => {
  const site = await two(`output "name" { value = ${outputOf("net", "name")} }`);
  await site.apply();
  site.write("net/main.tf", NETWORK.replace(/output "name".*/, ""));
  expect((await site.apply()).outcome).toBe("failed");
  expect(site.said).toEqual([expect.stringMatching(/^app: Unsupported attribute/)]);
  expect(site.output("net", "name")).toBe("main");
});

test("the plan names an object that is deleted while a reader's object has its id", async () => {
  const site = await two();
  await site.apply();
  site.write("net/terraform.tfvars", "zones = []");
  await site.plan();
  expect(site.said).toEqual([
    expect.stringMatching(/subnet\["a"\] is deleted while terraform_data.server\["a"\] in "app"/),
  ]);
});

test("a reader is not applied if an output that it uses is stored otherwise than planned", async () => {
  const site = await fleet({
    "net/main.tf": `${LOCAL}${ITEM}output "text" {\nvalue = file("text")\ndepends_on = [terraform_data.item]\n}\noutput "fixed" { value = 1 }`,
    "net/text": "reviewed",
    "app/main.tf": `${LOCAL}${reading("net")}resource "terraform_data" "x" { input = ${outputOf("net", "text")} }`,
    "dns/main.tf": `${LOCAL}${reading("net")}resource "terraform_data" "x" { input = ${outputOf("net", "fixed")} }`,
  }).init();
  await site.save();
  site.write("net/text", "changed");
  expect(outcomesOf(await site.applySaved())).toEqual({ net: "complete", app: "failed", dns: "complete" });
  expect(site.said).toEqual([expect.stringMatching(/^app: An output differs from the plan.*"text"/)]);
  expect(existsSync(site.path("app/terraform.tfstate"))).toBe(false);
});

test("a failure stops only the roots downstream, and in a destroy only those upstream", async () => {
  const site = await two(SERVERS + FAILING, {
    "dns/main.tf": LOCAL + reading("app") + ITEM,
    "other/main.tf": LOCAL + ITEM,
  });
  const result = await site.apply();
  expect([result.outcome, outcomesOf(result)]).toEqual([
    "failed",
    { net: "complete", app: "failed", dns: "skipped", other: "complete" },
  ]);

  const stuck =
    'resource "terraform_data" "stuck" {\nprovisioner "local-exec" {\nwhen = destroy\ncommand = "exit 1"\n}\n}';
  site.write("app/main.tf", LOCAL + reading("net") + SERVERS + stuck);
  expect((await site.apply()).outcome).toBe("complete");
  expect(outcomesOf(await site.destroy())).toEqual({
    dns: "complete",
    app: "failed",
    net: "skipped",
    other: "complete",
  });
});

test("a root that fails to load hides no other's errors, and nothing is applied", async () => {
  const site = await two('resource "terraform_data" "x" { wrong = 1 }', {
    "dns/main.tf": `${LOCAL}resource "terraform_data" "x" { count = -1 }`,
    "fine/main.tf": LOCAL + ITEM,
  });
  site.write("net/main.tf", `${NETWORK}output "bad" { value = var.absent }`);
  expect((await site.apply()).outcome).toBe("failed");
  expect(new Set(site.said.map((line) => line.split(":")[0]))).toEqual(new Set(["app", "dns", "net"]));
  expect(site.done).toEqual([]);
});

test("deferred blocks take rounds across roots, with one question for the first", async () => {
  const site = await two(BY_ID, { "dns/main.tf": LOCAL + reading("app") + BY_ID.replace(".net.", ".app.") });
  const asked = [];
  const approve = async (plans) => asked.push(plans.map(({ root, plan }) => `${root.name} ${plan.round}`).join()) > 0;
  expect((await site.apply({ approve })).outcome).toBe("complete");
  expect(asked).toEqual(["net 1,app 1,dns 1", "app 2", "dns 2"]);
  expect(Object.keys(site.output("dns", "ids"))).toEqual(Object.values(site.output("app", "ids")));
});

test("later rounds that are ready together share a question, and declining it holds back their readers", async () => {
  const site = await two(BY_ID, {
    "web/main.tf": LOCAL + reading("net") + BY_ID,
    "dns/main.tf": LOCAL + reading("app") + ITEM,
  });
  const asked = [];
  const result = await site.apply({ approve: async (plans) => asked.push(plans.length) === 1 });
  expect([asked, outcomesOf(result)]).toEqual([
    [4, 2],
    { net: "complete", app: "declined", web: "declined", dns: "skipped" },
  ]);
});

test("saved plans never give a reader the stored value of a deferred output", async () => {
  const site = await two(BY_ID, {
    "dns/main.tf": `${LOCAL}${reading("app")}resource "terraform_data" "x" { input = ${outputOf("app", "ids")} }`,
  });
  await site.apply();
  site.write("net/terraform.tfvars", 'zones = ["b"]');
  await site.save();
  expect(outcomesOf(await site.applySaved())).toEqual({ net: "complete", app: "stopped", dns: "skipped" });
  await site.save();
  expect((await site.applySaved()).outcome).toBe("complete");
  expect(changing(await site.plan())).toEqual([]);
});

test("no later round deletes what the first plan did not name", async () => {
  const app = `${BY_ID}resource "terraform_data" "kept" { for_each = toset(split(",", file("keys"))) }`;
  const site = await two(app, { "app/keys": "a,b" });
  await site.apply();
  site.write("net/terraform.tfvars", 'zones = ["b"]');
  const [old] = Object.values(site.output("net", "ids"));
  // The key goes after the first round has been approved.
  await site.apply({ onApply: (root) => root.name === "app" && site.write("app/keys", "a") });
  const deletes = site.done.filter((line) => line.startsWith("app delete"));
  expect(deletes.filter((line) => !line.includes(old))).toEqual([]);
  expect(site.state("app").resources.find(({ name }) => name === "kept").instances).toHaveLength(2);
});

/** Its read of the network has an address that only a plan can tell. */
const INDIRECT = `${LOCAL}${reading("index")}
data "terraform_remote_state" "net" {
  backend = "local"
  config  = { path = ${outputOf("index", "path")} }
}`;
const INDEX = `${LOCAL}output "path" { value = "../net/terraform.tfstate" }`;

test("a read that only a plan can locate gets planned outputs too, with one root at a time", async () => {
  const late = `${NETWORK}${reading("base")}`;
  const files = { "app/main.tf": INDIRECT + SERVERS, "index/main.tf": INDEX, "net/main.tf": late };
  const site = await fleet({ ...files, "base/main.tf": LOCAL + reading("index") }).init();
  const events = [];
  expect((await site.apply({ parallelRoots: 1, onEvent: (_, { type }) => events.push(type) })).outcome).toBe(
    "complete",
  );
  expect([site.output("app", "ids"), site.said]).toEqual([site.output("net", "ids"), []]);
  expect(events).not.toContain("operation-failed");
  expect(await site.graph()).toContain("app: index net");
  await site.destroy();
  expect(site.done.slice(-2).map((line) => line.split(" ")[0])).toEqual(["app", "net"]);
});

test("a cycle that only a plan can see is an error", async () => {
  const site = await fleet({
    "app/main.tf": INDIRECT,
    "index/main.tf": INDEX,
    "net/main.tf": NETWORK + reading("app"),
  }).init();
  expect((await site.plan()).errored).toBe(true);
  expect(site.said.join()).toMatch(/"app" → "net" → "app"/);
});

test("a read whose address is unknown until apply needs a depends_on", async () => {
  const app = `${LOCAL}
    resource "terraform_data" "path" { input = "../net/terraform.tfstate" }
    data "terraform_remote_state" "net" {
      backend = "local"
      config  = { path = terraform_data.path.output }
    }
    output "ids" { value = ${outputOf("net", "ids")} }`;
  const site = await fleet({ "app/main.tf": app, "net/main.tf": NETWORK }).init();
  expect(outcomesOf(await site.apply())).toEqual({ app: "failed", net: "complete" });
  expect(site.said).toEqual([
    expect.stringMatching(/needs a depends_on/),
    expect.stringMatching(/depends_on = \["net"\]/),
  ]);

  const declared = await fleet({
    "app/main.tf": app,
    "net/main.tf": NETWORK,
    "swale.hcl": 'root "app" { depends_on = ["net"] }',
  }).init();
  await declared.apply();
  expect([declared.output("app", "ids"), declared.said]).toEqual([declared.output("net", "ids"), []]);
});

test("a destroy follows a read that only the state remembers", async () => {
  const site = await fleet({ "net/main.tf": NETWORK, "web/main.tf": LOCAL + reading("net") + SERVERS }).init();
  await site.apply();
  site.write("web/main.tf", LOCAL);
  const { roots } = await site.plan({ mode: "destroy" });
  expect(roots[0].upstream.map(({ name }) => name)).toEqual(["net"]);
});

test("a sensitive output is hidden downstream, also beside an unknown one", async () => {
  const site = await two(
    `${SERVERS}resource "terraform_data" "user" { input = upper(${outputOf("net", "password")}) }`,
  );
  site.write("net/secret.tf", 'output "password" {\nvalue = "correct horse"\nsensitive = true\n}');
  const { changes } = shownPlan((await site.plan()).roots[1].plan);
  const after = (name) => changes.find(({ address }) => formatInstance(address) === name).after.entries;
  expect(deepMarks(after("terraform_data.user").get("input"))).not.toBe(0);
  expect(deepMarks(after("data.terraform_remote_state.net").get("outputs").entries.get("password"))).not.toBe(0);
});

test("a lock that is held stops the run before any change, and leaves no other lock", async () => {
  const site = await two();
  const holder = new Session(site.open("net"));
  await holder.openState(folderBackend(holder.project, []), { access: "write", lock: { operation: "test" } });
  expect(await refusalOf(site.apply())).toMatch(/state lock.*In the root "net"/);
  await holder.close();
  expect(site.done).toEqual([]);
  expect((await site.apply()).outcome).toBe("complete");
});

test("two runs that name the roots in opposite orders take turns", async () => {
  const blocks = (first, second) => `root "${first}" { dir = "a" }\nroot "${second}" { dir = "b" }`;
  const site = await fleet({
    "a/main.tf": LOCAL + ITEM,
    "b/main.tf": LOCAL + ITEM,
    "swale.hcl": blocks("x", "y"),
  }).init();
  const lock = { timeoutMs: 3_600_000 };
  // A run reads swale.hcl before it first waits.
  const first = site.apply({ lock });
  site.write("swale.hcl", blocks("y", "x"));
  const results = await Promise.all([first, site.apply({ lock })]);
  expect(results.map(({ tally }) => tally.added).sort((a, b) => a - b)).toEqual([0, 2]);
});

test("no more roots are at work than parallelRoots allows", async () => {
  const site = await fleet(
    Object.fromEntries(["a", "b", "c", "d", "e"].map((name) => [`${name}/main.tf`, LOCAL + ITEM])),
  ).init();
  const atWork = [0];
  await site.apply({ parallelRoots: 2, onTurn: (_, turn) => atWork.push(atWork.at(-1) + (turn === "begin" ? 1 : -1)) });
  expect(Math.max(...atWork)).toBe(2);
});

const aliases = (type, count) =>
  Array.from({ length: count }, (_, index) => `provider "${type}" { alias = "a${index}" }\n`).join("");

test.for([
  { providers: aliases("acme", 1) + aliases("other", 1), most: 4 },
  { providers: aliases("acme", 2), most: 2 },
  { providers: `${aliases("acme", 1)}resource "acme_thing" "implied" {}`, most: 2 },
  { providers: aliases("acme", 5), most: 1 },
  { providers: 'provider "acme" {\n alias = "each"\n for_each = toset(["a"])\n}', most: 1 },
])("a root takes a place for each configuration of one provider: $most at a time", async ({ providers, most }) => {
  const names = ["a", "b", "c", "d", "e"];
  const site = await fleet(Object.fromEntries(names.map((name) => [`${name}/main.tf`, LOCAL]))).init();
  // The providers are never installed. Each root finds that out in its turn.
  for (const name of names) site.write(`${name}/providers.tf`, providers);
  const atWork = [0];
  await site.plan({ onTurn: (_, turn) => atWork.push(atWork.at(-1) + (turn === "begin" ? 1 : -1)) });
  expect([Math.max(...atWork), atWork.length]).toEqual([most, 1 + 2 * names.length]);
});

test("a module that roots share is parsed once", async () => {
  const caller = `${LOCAL}module "m" { source = "../m" }`;
  const site = await fleet({ "a/main.tf": caller, "b/main.tf": `${caller}\n`, "m/main.tf": ITEM }).init();
  const [a, b] = (await site.plan()).roots.map(({ configuration }) =>
    configuration.modules[1].resources.get("terraform_data.item"),
  );
  expect(a.range.file).toBe(b.range.file);
});
