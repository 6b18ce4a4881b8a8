import { formatProviderSource } from "@swale/addresses";
import { loadModule, loadSnapshot } from "@swale/config";
import { values } from "@swale/values";
import { expect, test } from "vitest";
import { expectOnly, filesOf, load } from "./support.ts";

const requiring = (fields) => `terraform {;required_providers {;demo = { ${fields} };};};`;
const FILES = {
  "main.tf":
    'variable "team" {};resource "demo_a" "b" {};module "m" {;source = "./m";owner = "${var.team}-labs";};' +
    requiring('source = "example.test/${lower(var.team)}/demo", version = local.wanted') +
    'locals { wanted = "~> 1.2" }',
  "m/main.tf.json": {
    variable: { owner: {} },
    terraform: { required_providers: { demo: { source: "example.test/${var.owner}/demo" } } },
    resource: { demo_a: { b: {} } },
  },
};
const sources = ({ modules }) =>
  modules.map(({ resources }) => formatProviderSource(resources.get("demo_a.b").provider.source));

test("variables and locals decide a provider's source and version, and a snapshot needs no variables", () => {
  const first = load(FILES, { variables: new Map([["team", { value: values.string("acme") }]]) });
  const again = loadSnapshot(first.configuration.snapshot);
  for (const { configuration, diagnostics } of [first, again, loadSnapshot(again.configuration.snapshot)]) {
    expect(diagnostics).toEqual([]);
    expect(sources(configuration)).toEqual(["example.test/acme/demo", "example.test/acme-labs/demo"]);
    expect(configuration.root.requiredProviders.get("demo").version).toEqual(
      load(requiring('version = "~> 1.2"')).configuration.root.requiredProviders.get("demo").version,
    );
  }
});

test("a module on its own has the requirements that need no given value", () => {
  const { configuration, diagnostics } = loadModule(filesOf(FILES), ".");
  expect(diagnostics).toEqual([]);
  expect(configuration.root.requiredProviders.get("demo").version).toBeDefined();
});

test.for([
  ['variable "v" {};' + requiring("version = var.v"), /No value for required variable/],
  ['variable "v" {};' + requiring("version = var.w"), /undeclared input variable/],
  ['resource "a_b" "c" {};' + requiring("version = a_b.c.id"), /a_b.c is not known until planning/],
  ['resource "a_b" "c" {};locals { v = a_b.c.id };' + requiring('source = try(local.v, "a/b")'), /not known until/],
  [requiring('source = sensitive("a/hunter2")'), /A provider's source must be a string.*neither sensitive/],
  [requiring('version = lower("NEW")'), /"new" is no version constraint/],
  [requiring("source = tostring(null)"), /A provider's source must be a string/],
])("mistake %#", ([files, pattern]) => expectOnly(load(files).diagnostics, pattern));
