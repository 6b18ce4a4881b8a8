import { loadConfiguration, loadSettings } from "@swale/config";
import { textOf } from "@swale/syntax";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectOnly, filesOf, load, rootOf, show } from "./support.ts";

test("leftovers are skipped, and a .tofu file hides its .tf twin", () => {
  const junk = Object.fromEntries(
    [".a.tf", "a.tf~", "#a.tf#", "a.tf.bak", "a.tf", "b.tf.json"].map((name) => [name, "not {"]),
  );
  expect(rootOf({ ...junk, "a.tofu": "", "b.tofu.json": {}, "b.tf": "" }).files).toEqual([
    "a.tofu",
    "b.tf",
    "b.tofu.json",
  ]);
});

test("a later load uses the kept tree of a file only while its text is the same", () => {
  const parsed = new Map();
  const blocksOf = (second) => {
    const files = { ...filesOf({ "a.tf": "locals { a = 1 }", "b.tf": second }), parsed };
    const { configuration, diagnostics } = loadConfiguration(files);
    const { locals } = configuration.root;
    return { a: locals.get("a").expression, b: locals.get("b")?.expression, mistakes: diagnostics.length };
  };
  const [first, changed] = [blocksOf("locals { b = 1 }"), blocksOf("locals { b = 2 }")];
  expect(changed.a).toBe(first.a);
  expect([first.b.text, changed.b.text]).toEqual(["1", "2"]);
  expect([blocksOf("locals { b = }").mistakes, blocksOf("locals { b = }").mistakes]).toEqual([1, 1]);
});

test("a byte order mark and CRLF change nothing", () => {
  const root = rootOf({
    "a.tf": Buffer.from('\ufeffvariable "größe" {\r\n}\r\n'),
    "b.tf.json": Buffer.from('\ufeff{"locals":{"x":1}}'),
  });
  expect([...root.variables.keys(), ...root.locals.keys()]).toEqual(["größe", "x"]);
});

test.for([
  ["\ufefflocals {}", "utf16le"],
  ["locals {}", "utf16le"],
  ['locals { a = "größe" }', "latin1"],
])("%j in %s is named as the cause", ([text, encoding]) => {
  expectOnly(
    load({ "a.tf": Buffer.from(text, encoding), "b.tf": "locals { x = var.in_a }" }).diagnostics,
    /"a.tf" is not UTF-8/,
  );
});

test("carriage returns alone do not turn a file into one comment", () => {
  expectOnly(load('# note\rresource "x_y" "z" {}\r').diagnostics, /LF or CRLF/);
});

test("a file that cannot be read is a diagnostic", () => {
  const read = () => {
    throw new Error("permission denied");
  };
  expectOnly(loadConfiguration({ list: () => ["a.tf"], read }).diagnostics, /"a.tf".*permission denied/);
});

test("override files merge in name order, in either syntax", () => {
  const root = rootOf({
    "main.tf": `variable "v" {;type = number;default = 1;};locals {;a = 1;b = 1;}
      terraform {;required_version = "< 1";backend "s3" {};required_providers {;x = "1";y = "1";};}
      resource "x_y" "z" {;kept = 1;set = 1;rule {};dynamic "rule" {;for_each = [];content {};};disk {}
        provisioner "old" {};lifecycle { prevent_destroy = true };}`,
    "a_override.tf": `variable "v" { default = "5" };locals { a = 2 };resource "x_y" "z" {;set = 2;rule { n = 1 };provisioner "new" {};}
      terraform {;required_version = "> 1";cloud {};required_providers { y = "2" };}`,
    "override.tf.json": { resource: { x_y: { z: { set: 3, lifecycle: { create_before_destroy: true } } } } },
  });
  const { body, lifecycle, provisioners } = root.resources.get("x_y.z");
  expect([...body.attributes, ...body.blocks].map(({ range }) => textOf(range))).toEqual([
    "kept = 1",
    '"set":3',
    "disk {}",
    "rule { n = 1 }",
  ]);
  expect([lifecycle.preventDestroy, lifecycle.createBeforeDestroy, provisioners.map(({ type }) => type)]).toEqual([
    true,
    true,
    ["new"],
  ]);
  expect(show(root.variables.get("v").default)).toBe("5");
  expect([...root.locals.values()].map(({ expression }) => expression.text)).toEqual(["2", "1"]);
  expect([...root.requiredProviders.values()].map(({ version }) => version[0].version.text)).toEqual(["1", "2"]);
  expect([root.backend, root.cloud?.range.file.name]).toEqual([undefined, "a_override.tf"]);
});

test.for([
  ['resource "x_y" "stranger" {}', /no resource "x_y" "stranger"/],
  ["locals { a = 1 }", /no local value named "a"/],
  ['resource "x_y" "z" { depends_on = [x_y.z] }', /cannot set "depends_on"/],
  ["moved {}", /Cannot override "moved"/],
])("an override cannot hold %s", ([text, pattern]) => {
  expectOnly(load({ "main.tf": 'resource "x_y" "z" {}', "override.tf": text }).diagnostics, pattern);
});

test("the backend loads in spite of mistakes elsewhere", () => {
  const settings = loadSettings(filesOf('terraform {;backend "http" {};};output "o" { value = var.nope }'));
  expect([settings.backend.type, settings.diagnostics]).toEqual(["http", []]);
});

test("no damage to a file makes loading throw or lose a diagnostic's place", () => {
  const words = `terraform { ; required_providers { ; x = { source = "a/x" , configuration_aliases = [ x.b ] } ; } ; } ;
    variable "v" { ; type = list(string) ; default = [ ] ; } ; provider "x" { ; alias = "a" ; for_each = var.v ; } ;
    module "m" { ; source = "./m" ; providers = { x = x.a [ 0 ] } ; } ; import { ; to = x_y.z [ 0 ] ; id = "" ; } ;
    resource "x_y" "z" { ; count = 1 ; depends_on = [ module.m ] ; dynamic "d" { ; for_each = [ ] ; content { } ; } ;
    lifecycle { ; ignore_changes = [ a.b ] ; replace_triggered_by = [ x_y.z [ 0 ] ] ; } ; }`.split(/\s+/);
  const edit = fc.tuple(fc.nat(words.length - 1), fc.constantFrom("", ...words));
  const property = fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
    const text = edits.reduce((all, [at, word]) => all.with(at, word), words).join(" ");
    return load({ "main.tf": text, "override.tf": text, "m/main.tf": "" }).diagnostics.every(({ subject }) => subject);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
