import { describe, expect, test } from "vitest";
import { fleet, LOCAL, outputOf, reading } from "./support.ts";

/** An update of the network makes its `cidr` unknown, and so the subnet's replacement conditional. */
const network = ({ label = 1, cidr = "a", generation = 1, queues = 1, zone = "a" } = {}) => `${LOCAL}
  resource "terraform_data" "network" {
    input            = { cidr = "${cidr}", zone = "${zone}", label = ${label} }
    triggers_replace = ${generation}
  }
  resource "terraform_data" "subnet" {
    input            = "the same name"
    triggers_replace = terraform_data.network.output.cidr
  }
  resource "terraform_data" "disk" {
    input            = "disk"
    triggers_replace = terraform_data.network.output.zone
  }
  resource "terraform_data" "queue" { count = ${queues} }
  output "cidr" { value = terraform_data.network.output.cidr }
  output "subnet" { value = terraform_data.subnet.output }
  output "disk" { value = terraform_data.disk.output }
  output "subnets" { value = toset([terraform_data.subnet.output]) }
  output "queues" { value = terraform_data.queue[*].id }
  output "all" { value = { cidr = terraform_data.network.output.cidr, queues = terraform_data.queue[*].id } }`;
const attached = (name, value) => `resource "terraform_data" "${name}" { triggers_replace = ${value} }\n`;
const APP = `${LOCAL}${reading("net")}
  ${attached("on_cidr", outputOf("net", "cidr"))}
  ${attached("on_part", outputOf("net", "all.cidr"))}
  ${attached("on_subnet", outputOf("net", "subnet"))}
  ${attached("on_set", outputOf("net", "subnets"))}
  resource "terraform_data" "list" { input = [${outputOf("net", "queues")}, ${outputOf("net", "disk")}] }
  output "subnet" { value = ${outputOf("net", "subnet")} }`;
const DNS = LOCAL + reading("app") + attached("passed_on", outputOf("app", "subnet"));

const WAYS = [
  { way: "at once", apply: (site) => site.apply() },
  { way: "from a saved plan", apply: (site) => site.save().then(() => site.applySaved()) },
];

/** The names of the objects outside the network's roots that some edits delete. */
async function deletedBy(site, edits, apply) {
  await site.apply();
  site.done.length = 0;
  for (const [name, text] of Object.entries(edits)) site.write(name, text);
  expect([(await apply(site)).outcome, site.said]).toEqual(["complete", []]);
  return site.done.flatMap((line) => /^(?!net)\w+ delete \w+\.(.*)/.exec(line)?.[1] ?? []).sort();
}

describe.for(WAYS)("applied $way", ({ apply }) => {
  test.for([
    { edit: "only updates an object", settings: { label: 2 }, deleted: [] },
    { edit: "also creates an unrelated one", settings: { label: 2, queues: 2 }, deleted: [] },
    { edit: "replaces an unrelated one", settings: { zone: "b" }, deleted: [] },
    {
      edit: "replaces one under the same name",
      settings: { cidr: "b" },
      deleted: ["on_cidr", "on_part", "on_set", "on_subnet", "passed_on"],
    },
    {
      edit: "replaces all outright, with the same values",
      settings: { generation: 2 },
      deleted: ["on_cidr", "on_part", "on_set", "on_subnet", "passed_on"],
    },
  ])("readers replace what is attached to a new object, when an edit $edit", async ({ settings, deleted }) => {
    const site = await fleet({ "net/main.tf": network(), "app/main.tf": APP, "dns/main.tf": DNS }).init();
    expect(await deletedBy(site, { "net/main.tf": network(settings) }, apply)).toEqual(deleted);
  });

  test("each instance of a read gets the new objects of its own root", async () => {
    const app = `${LOCAL}
      data "terraform_remote_state" "each" {
        for_each = toset(["net", "net2"])
        backend  = "local"
        config   = { path = "../\${each.key}/terraform.tfstate" }
      }
      ${attached("on_first", 'data.terraform_remote_state.each["net"].outputs.subnet')}
      ${attached("on_second", 'data.terraform_remote_state.each["net2"].outputs.subnet')}`;
    const site = await fleet({ "net/main.tf": network(), "net2/main.tf": network(), "app/main.tf": app }).init();
    const edits = { "net/main.tf": network({ cidr: "b" }), "net2/main.tf": network({ label: 2 }) };
    expect(await deletedBy(site, edits, apply)).toEqual(["on_first"]);
  });

  test("a read that is renamed keeps what it gives the same value", async () => {
    const site = await fleet({ "net/main.tf": network(), "app/main.tf": APP }).init();
    const renamed = APP.replaceAll("remote_state.net.", "remote_state.other.").replace('"net"', '"other"');
    const edits = { "net/main.tf": network({ label: 2, queues: 2 }), "app/main.tf": renamed };
    expect(await deletedBy(site, edits, apply)).toEqual([]);
  });

  test.for([
    { settings: { label: 2 }, deleted: [] },
    { settings: { cidr: "b" }, deleted: ["on_subnet"] },
  ])("a read whose address is unknown follows the root in depends_on: $settings", async ({ settings, deleted }) => {
    const app = (label) => `${LOCAL}
      resource "terraform_data" "where" { input = { path = "../net/terraform.tfstate", label = ${label} } }
      data "terraform_remote_state" "net" {
        backend = "local"
        config  = { path = terraform_data.where.output.path }
      }
      ${attached("on_subnet", outputOf("net", "subnet"))}`;
    const files = {
      "net/main.tf": network(),
      "app/main.tf": app(1),
      "swale.hcl": 'root "app" { depends_on = ["net"] }',
    };
    const edits = { "net/main.tf": network(settings), "app/main.tf": app(2) };
    expect(await deletedBy(await fleet(files).init(), edits, apply)).toEqual(deleted);
  });

  test("an output that only the new object would have is unknown to its readers", async () => {
    const net = (version) => `${network({ label: version })}
      resource "terraform_data" "server" {
        input            = "image ${version}"
        triggers_replace = terraform_data.network.output.cidr
        lifecycle { ignore_changes = [input] }
      }
      output "image" { value = terraform_data.server.input }`;
    const app = LOCAL + reading("net") + attached("on_image", outputOf("net", "image"));
    const site = await fleet({ "net/main.tf": net(1), "app/main.tf": app }).init();
    expect([await deletedBy(site, { "net/main.tf": net(2) }, apply), site.output("net", "image")]).toEqual([
      [],
      "image 1",
    ]);
  });

  const nullable = (label) => `${LOCAL}
    resource "terraform_data" "it" { input = { key = null, label = ${label} } }
    output "key" { value = terraform_data.it.output.key }`;
  const KEY = outputOf("net", "key");
  const OUTPUTS = "data.terraform_remote_state.net.outputs";

  test.for([
    { body: `count = can(${KEY}) ? 0 : 1`, outcome: "failed" },
    { body: `triggers_replace = keys(${OUTPUTS})`, outcome: "failed" },
    { body: `triggers_replace = try(${KEY}, "none")`, outcome: "complete" },
    { body: `triggers_replace = lookup(${OUTPUTS}, "key", "none")`, outcome: "complete" },
  ])("an unknown output that turns out null deletes nothing: $body", async ({ body, outcome }) => {
    const app = `${LOCAL}${reading("net")}resource "terraform_data" "own" { ${body} }`;
    const site = await fleet({ "net/main.tf": nullable(1), "app/main.tf": app }).init();
    await site.apply({ names: ["net"] });
    await site.apply();
    site.done.length = 0;
    site.said.length = 0;
    site.write("net/main.tf", nullable(2));
    expect((await apply(site)).outcome).toBe(outcome);
    expect(site.said).toEqual(outcome === "failed" ? [expect.stringMatching(/^app: .*turned out null.*"key"/)] : []);
    expect([(await site.apply()).outcome, site.done]).toEqual(["complete", ["net update terraform_data.it"]]);
  });
});

test.for([
  { generation: 1, deleted: [] },
  { generation: 2, deleted: ["on_late"] },
])("a deferred output is new only if a later round renews its object: $generation", async ({ generation, deleted }) => {
  const net = (label, generation) => `${network({ label })}
    resource "terraform_data" "late" {
      for_each         = toset([terraform_data.network.output.zone])
      input            = "the same name"
      triggers_replace = ${generation}
    }
    output "late" { value = terraform_data.late["a"].output }`;
  const app = LOCAL + reading("net") + attached("on_late", outputOf("net", "late"));
  const site = await fleet({ "net/main.tf": net(1, 1), "app/main.tf": app }).init();
  expect(await deletedBy(site, { "net/main.tf": net(2, generation) }, WAYS[0].apply)).toEqual(deleted);
});

test("a block that an unknown output defers is planned without it once it has turned out null", async () => {
  const net = `${LOCAL}
    resource "terraform_data" "it" { input = { key = null } }
    output "key" { value = terraform_data.it.output.key }`;
  const app = `${LOCAL}${reading("net")}
    resource "terraform_data" "optional" { count = try(${outputOf("net", "key")}, null) == null ? 0 : 1 }`;
  const site = await fleet({ "net/main.tf": net, "app/main.tf": app }).init();
  expect([(await site.apply()).outcome, site.done]).toEqual(["complete", ["net create terraform_data.it"]]);
});
