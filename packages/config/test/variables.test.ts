import { collectVariables, parseVariableText, prepareOutput, prepareVariable } from "@swale/config";
import { constantScope, evaluate } from "@swale/eval";
import { parseExpression } from "@swale/syntax";
import { EPHEMERAL, SENSITIVE, values, withMarks } from "@swale/values";
import { expect, test } from "vitest";
import { describe, expectOnly, filesOf, rootOf, show } from "./support.ts";

const variable = (body) => rootOf(`variable "v" {;${body};}`).variables.get("v");
const value = (text) => text && evaluate(parseExpression(text).expression, constantScope()).value;
const flag = (text) => (text.endsWith(".tfvars") ? { kind: "var-file", path: text } : { kind: "var", text });
const collect = (files, flags = [], environment = {}) =>
  collectVariables(rootOf(files), { files: filesOf(files), flags: flags.map(flag), environment });

test("later sources win", () => {
  const files = {
    "main.tf": "abcdefg"
      .split("")
      .map((name) => `variable "${name}" {};`)
      .join(""),
    "terraform.tfvars": "b = 2;c = 2",
    "terraform.tfvars.json": { c: "${3}", d: 3 },
    "2.auto.tfvars.json": { e: 5, f: 5 },
    "1.auto.tfvars": "d = 4;e = 4",
    "x.tfvars": "f = 7;g = 7",
  };
  const { values: given, diagnostics } = collect(files, ["f=6", "x.tfvars", "g=8=8"], {
    TF_VAR_a: "1",
    TF_VAR_b: "1",
    TF_VAR_z: "",
  });
  expect(diagnostics).toEqual([]);
  expect(
    "abcdefg"
      .split("")
      .map((name) => show(given.get(name).value))
      .join(" "),
  ).toBe('"1" 2 "${3}" 4 5 7 "8=8"');
  expect("abfg".split("").map((name) => given.get(name).origin)).toEqual([
    "environment",
    "automatic",
    "var-file",
    "var",
  ]);
});

test.for([
  [{}, ["sise=1"], /^error.*mean "size"/],
  [{}, ["size"], /Invalid -var/],
  [{}, ["gone.tfvars"], /"gone.tfvars" does not exist/],
  [{ "terraform.tfvars": "other = 1" }, [], /^warning: .*"other"/],
  [{ "terraform.tfvars": 'variable "size" {}' }, [], /Write size = VALUE/],
  [{ "terraform.tfvars": "size = var.x" }, [], /terraform.tfvars:1: Variables not allowed/],
])("mistake %#", ([files, flags, pattern]) => {
  expectOnly(collect(Object.assign({ "main.tf": 'variable "size" {}' }, files), flags).diagnostics, pattern);
});

test.for([
  ["", '"[1]"'],
  ["type = string", '"[1]"'],
  ["type = any", "[ 1, ]"],
  ["type = list(number)", "[ 1, ]"],
])("with %j the text [1] is %s", ([body, expected]) => {
  expect(show(parseVariableText(variable(body), "[1]").value)).toBe(expected);
});

test.for([
  ["default = 1", undefined, "1"],
  ["default = 1", "null", "null"],
  ["default = 1;nullable = false", "null", "1"],
  ["type = number", '"2"', "2"],
  ["type = object({ a = optional(number, 2) })", "{}", '{ "a" = 2 }'],
  ["type = object({ a = optional(number, 2) });default = {}", undefined, '{ "a" = 2 }'],
  ['deprecated = "No."', "null", "null"],
])("%s given %s is %s", ([body, given, expected]) => {
  const outcome = prepareVariable(variable(body), value(given));
  expect([show(outcome.value), outcome.diagnostics]).toEqual([expected, []]);
});

test.for([
  ["", undefined, /main.tf:1: No value for required variable/],
  ["nullable = false", "null", /not nullable/],
  ["type = list(number)", '[1, "x"]', /at \[1\].*number/],
  ['deprecated = "Set size."', "1", /^warning.*Set size/],
])("%s given %s is reported", ([body, given, pattern]) => {
  expectOnly(prepareVariable(variable(body), value(given)).diagnostics, pattern);
});

test("marks are added, and an ephemeral value needs an ephemeral variable", () => {
  expect(prepareVariable(variable("sensitive = true;ephemeral = true"), values.true).value.marks).toBe(
    SENSITIVE | EPHEMERAL,
  );
  expectOnly(
    prepareVariable(variable(""), withMarks(values.true, EPHEMERAL)).diagnostics,
    /Ephemeral value not allowed/,
  );
});

test.for(['v = { hunter2 = "x" }', "v = { a = hunter2 }", 'v = "hunter2', "v = 1 hunter2"])(
  "the secret in %s stays out of errors",
  (line) => {
    const files = { "main.tf": 'variable "v" {;type = map(number);sensitive = true;}', "terraform.tfvars": line };
    const { values: given, diagnostics } = collect(files);
    const all = [
      ...diagnostics,
      ...prepareVariable(rootOf(files).variables.get("v"), given.get("v")?.value, given.get("v")?.range).diagnostics,
    ];
    expect(all.map(describe).join()).toMatch(/^error/);
    expect(JSON.stringify(all)).not.toContain("hunter2");
  },
);

test("an output is converted to its type", () => {
  const output = rootOf('output "o" {;type = number;value = 1;}').outputs.get("o");
  expect(show(prepareOutput(output, value('"2"')).value)).toBe("2");
  expectOnly(prepareOutput(output, value("[]")).diagnostics, /Invalid output value/);
});
