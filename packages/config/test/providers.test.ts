import { displayProviderSource } from "@swale/addresses";
import { formatConstraints, providerRequirements, unconfiguredProviders } from "@swale/config";
import { expect, test } from "vitest";
import { expectOnly, load, namesIn } from "./support.ts";

const requires = (entries) => `terraform {;required_providers {;${entries};};};`;
const call = (body) => `module "m" {;source = "./m";${body};};`;
const east = 'provider "aws" { alias = "east" };';
const regions = 'provider "aws" {;alias = "by";for_each = {};};';
const aws = requires('aws = { source = "hashicorp/aws" }');
const needsPeer = requires("aws = { configuration_aliases = [aws.peer] }");
const use = (provider) => `resource "aws_vpc" "x" { ${provider ? `provider = ${provider}` : ""} }`;

test.for([
  ["implied", call(""), use(), "root - implied"],
  ["inherited", 'provider "aws" {};' + call(""), use(), "root - block"],
  [
    "by source, not name",
    requires('cloud = { source = "hashicorp/aws" }') + 'provider "cloud" {};' + call(""),
    use(),
    "root - block",
  ],
  ["passed", east + call("providers = { aws = aws.east }"), aws + use(), "root east block"],
  [
    "passed to an alias",
    east + call("providers = { aws.peer = aws.east }"),
    needsPeer + use("aws.peer"),
    "root east block",
  ],
  [
    "inherited beside passed ones",
    east + call("providers = { aws.peer = aws.east }"),
    needsPeer + use(),
    "root - implied",
  ],
  ["its own", call(""), 'provider "aws" { region = "x" };' + use(), "m - block"],
  [
    "keyed",
    regions + call("for_each = {};providers = { aws = aws.by[each.key] }"),
    aws + use(),
    "root by block each.key in m",
  ],
])("a child's provider is %s", ([, root, child, expected]) => {
  const { configuration, diagnostics } = load({ "main.tf": root, "m/main.tf": child });
  expect(diagnostics).toEqual([]);
  const { module, alias, config, key } = configuration.modules[1].resources.get("aws_vpc.x").provider;
  const keyed = key ? ` ${namesIn(key)} in ${key.call}` : "";
  expect(`${module.path[0] ?? "root"} ${alias ?? "-"} ${config ? "block" : "implied"}${keyed}`).toBe(expected);
});

test.for([
  [east + use("aws.eats"), "", /mean "aws.east"/],
  [east + call(""), use("aws.east"), /not inherited/],
  [call("providers = { aws = aws.east }"), aws + use(), /error main.tf.*no provider configuration aws.east/],
  [call(""), needsPeer + use("aws.peer"), /needs the provider configuration aws.peer/],
  [call("count = 1"), 'provider "aws" { region = "x" }', /main.tf:3.*incompatible with count/],
  [call("providers = { aws = aws }"), 'provider "aws" { region = "x" }', /Cannot override/],
  [call("providers = { aws = aws }"), requires('aws = { source = "acme/aws" }'), /type mismatch/],
  [call("providers = { aws = aws }"), "", /warning.*does not declare aws/],
  [call("count = 1"), 'provider "aws" {}', /warning.*Redundant empty/],
  [regions + use("aws.by"), "", /Missing provider instance key/],
  [east + use('aws.east["x"]'), "", /Unexpected provider instance key/],
  ['provider "aws" { for_each = {} }', "", /Alias required/],
  ['provider "aws" { count = 1 }', "", /Reserved argument/],
  [east + east, "", /Duplicate provider configuration/],
  [requires('aws = { sorce = "a/b" }'), "", /mean "source"/],
  [requires('My_Cloud = { source = "a/b" }'), "", /Invalid provider local name/],
])("mistake %#", ([root, child, pattern]) =>
  expectOnly(load({ "main.tf": root, "m/main.tf": child }).diagnostics, pattern),
);

test("a root that expects an alias loads, but cannot be planned", () => {
  const { configuration, diagnostics } = load(needsPeer + use("aws.peer"));
  expect(diagnostics).toEqual([]);
  expectOnly(unconfiguredProviders(configuration), /"peer"/);
});

test("requirements join the constraints of all modules, and include implied providers", () => {
  const { configuration } = load({
    "main.tf": requires('aws = "< 7"') + call("") + 'data "tls_x" "y" {}',
    "m/main.tf":
      requires('c = { source = "registry.opentofu.org/hashicorp/aws", version = "~> 6.1" }') +
      "locals { x = provider::c::f() }",
  });
  const listed = providerRequirements(configuration).map((each) => [
    displayProviderSource(each.source),
    formatConstraints(each.constraints),
  ]);
  expect(listed).toEqual([
    ["hashicorp/aws", "~> 6.1, < 7.0.0"],
    ["hashicorp/tls", ""],
  ]);
  expect(configuration.modules[1].locals.get("x").providerFunctions).toMatchObject([
    { function: "f", source: { type: "aws" } },
  ]);
});
