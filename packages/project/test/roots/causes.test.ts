import { expect, test } from "vitest";
import { manyRoots } from "../../src/index.ts";
import { fleet, LOCAL, outputOf, reading } from "./support.ts";

const NET = `${LOCAL}
  variable "cidr" { default = "a" }
  variable "label" { default = "a" }
  variable "zones" { default = ["a", "b", "c"] }
  resource "terraform_data" "network" { triggers_replace = var.cidr }
  output "all" { value = { id = terraform_data.network.id, label = var.label } }
  output "zones" { value = toset(var.zones) }`;
const pair = (name, value) => `resource "terraform_data" "${name}" {\ncount = 2\ntriggers_replace = ${value}\n}\n`;
const APP = `${LOCAL}${reading("net")}
  ${pair("on_id", outputOf("net", "all.id"))}
  ${pair("on_label", outputOf("net", "all.label"))}
  resource "terraform_data" "zonal" { for_each = ${outputOf("net", "zones")} }
  output "id" { value = terraform_data.on_id[0].id }`;
const FILES = {
  "net/main.tf": NET,
  "app/main.tf": APP,
  "dns/main.tf": LOCAL + reading("app") + pair("it", outputOf("app", "id")),
};

const causesOf = ({ causes = [] }) =>
  causes.map(
    (group) =>
      `${group.causes.map(({ name, root }) => `${name} in ${root}`).join()}: ${group.replacements + group.deletes}`,
  );

test.for([
  { edit: 'cidr = "b"', app: ["var.cidr in net: 2"], dns: ["var.cidr in net: 2"] },
  { edit: 'label = "b"', app: ["var.label in net: 2"], dns: [] },
  { edit: 'zones = ["a"]', app: ["var.zones in net: 2"], dns: [] },
  { edit: 'cidr = "b"\nlabel = "b"', app: ["var.cidr in net: 2", "var.label in net: 2"], dns: ["var.cidr in net: 2"] },
])("the root causes of a reader's plan lie where the change starts: $edit", async ({ edit, app, dns }) => {
  const site = await fleet(FILES).init();
  await site.apply();
  site.write("net/terraform.tfvars", edit);
  await site.save();
  const saved = await (await manyRoots()).loadRootsPlan(site.open(), "saved", site.request());
  expect(saved.slice(1).map((each) => causesOf(each.saved.plan))).toEqual([app, dns]);
});

test("an output that has changed in an earlier apply is the cause itself", async () => {
  const site = await fleet(FILES).init();
  await site.apply();
  site.write("net/terraform.tfvars", 'label = "b"');
  await site.apply({ names: ["net"] });
  const [{ causes }] = (await site.plan()).roots[1].plan.causes;
  expect(causes.map(({ name, root }) => [name, root])).toEqual([
    ["data.terraform_remote_state.net.outputs", undefined],
  ]);
});
