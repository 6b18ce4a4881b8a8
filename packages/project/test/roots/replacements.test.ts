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
  output "queues" { value = terraform_data.queue[*].id }
  output "all" { value = { cidr = terraform_data.network.output.cidr, queues = terraform_data.queue[*].id } }`;
const attached = (name, value) => `resource "terraform_data" "${name}" { triggers_replace = ${value} }\n`;
const APP = `${LOCAL}${reading("net")}
  ${attached("on_cidr", outputOf("net", "cidr"))}
  ${attached("on_part", outputOf("net", "all.cidr"))}
  ${attached("on_subnet", outputOf("net", "subnet"))}
  resource "terraform_data" "list" { input = [${outputOf("net", "queues")}, ${outputOf("net", "disk")}] }
  output "subnet" { value = ${outputOf("net", "subnet")} }`;
const DNS = LOCAL + reading("app") + attached("passed_on", outputOf("app", "subnet"));

const WAYS = [
  { way: "at once", apply: (site) => site.apply() },
  { way: "from a saved plan", apply: (site) => site.save().then(() => site.applySaved()) },
];

/** The names of the objects outside the root "net" that an edit of that root deletes. */
async function deletedBy(site, edited, apply) {
  await site.apply();
  site.done.length = 0;
  site.write("net/main.tf", edited);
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
      deleted: ["on_cidr", "on_part", "on_subnet", "passed_on"],
    },
    {
      edit: "replaces all outright, with the same values",
      settings: { generation: 2 },
      deleted: ["on_cidr", "on_part", "on_subnet", "passed_on"],
    },
  ])("readers replace what is attached to a new object, when an edit $edit", async ({ settings, deleted }) => {
    const site = await fleet({ "net/main.tf": network(), "app/main.tf": APP, "dns/main.tf": DNS }).init();
    expect(await deletedBy(site, network(settings), apply)).toEqual(deleted);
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
