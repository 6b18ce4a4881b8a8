import { configurationUnderTest, loadConfiguration, loadTests, providerRequirements } from "@swale/config";
import { runOrder, withHelpers } from "@swale/config";
import { expect, test } from "vitest";
import { expectOnly, filesOf } from "./support.ts";

function read(source, options?) {
  const files = filesOf({ "main.tf": 'resource "aws_vpc" "a" {}', ...source });
  const { configuration } = loadConfiguration(files);
  return { configuration, ...loadTests(files, configuration, options) };
}

const one = (text) => read({ "a.tftest.hcl": text });

test("test files come from two folders, and OpenTofu's hide Terraform's", () => {
  const names = ["b.tftest.hcl", "b.tofutest.hcl", ".c.tftest.hcl", "tests/a.tftest.hcl", "tests/deep/d.tftest.hcl"];
  const source = { ...Object.fromEntries(names.map((name) => [name, ""])), "e.tftest.json": {} };
  const paths = (options?) => read(source, options).files.map(({ path }) => path);
  expect(paths()).toEqual(["b.tofutest.hcl", "e.tftest.json", "tests/a.tftest.hcl"]);
  expect(paths({ testDirectory: "./tests/deep/" })).toEqual([
    "b.tofutest.hcl",
    "e.tftest.json",
    "tests/deep/d.tftest.hcl",
  ]);
  expectOnly(read(source, { testDirectory: "../x" }).diagnostics, /^error.*inside the root module's folder/);
  expectOnly(read(source, { testDirectory: "x" }).diagnostics, /^warning.*no folder "x"/);
});

test("JSON gives the same runs", () => {
  const run = { command: "plan", expect_failures: ["var.n"], variables: { n: "${run.a.n}" } };
  const [file] = read({ "a.tftest.json": { run: { b: run } } }).files;
  expect(file.runs).toMatchObject([
    { name: "b", command: "plan", expectedFailures: [{ kind: "var", name: "n" }], reads: new Set(["a"]) },
  ]);
});

test.for([
  ['run "a" { command = destroy }', /:1: Invalid "command" keyword: Write apply or plan/],
  ['run "a" { comand = plan }', /Did you mean "command"/],
  ['run "a" {;plan_options {;mode = refresh-only;refresh = false;};}', /:2: Incompatible plan options/],
  ['run "a" {;plan_options { replace = [module.m] };}', /Name an instance of a managed resource/],
  ['mock_provider "aws" {};run "a" { providers = { aws = aws.mock } }', /:2: Missing provider definition for aws.mock/],
  ['provider "aws" {};mock_provider "aws" {}', /:2: Duplicate/],
  ['mock_provider "aws" { source = "./absent" }', /Failed to read mock data/],
  ["override_data { target = aws_vpc.a }", /must be a data source/],
  ["override_resource { target = aws_vpc.a };override_resource { target = aws_vpc.a }", /:2: Duplicate/],
  ['run "a" {;module { source = "./absent" };}', /:2: .*starts from the root module's folder/],
  ['run "a" {;module { source = "a/b/c" };}', /:2: Module not installed/],
])("%s is refused", ([text, pattern]) => expectOnly(one(text).diagnostics, pattern));

test.for([
  ["override_resource { target = aws_vpc.b }", /has no aws_vpc.b/],
  ['run "a" {};run "a" {}', /:2: Duplicate run block/],
])("%s gets a warning", ([text, pattern]) => expectOnly(one(text).files[0].warnings, pattern));

test.for([
  ["expect_failures = [local.x]", /Invalid `expect_failures` reference/],
  ['module { source = "./m" }', /m.main.tf:1: Reference to undeclared input variable/],
])("%s fails only its run", ([line, pattern]) => {
  const { files, diagnostics } = read({
    "a.tftest.hcl": `run "a" {;${line};}`,
    "m/main.tf": 'output "o" { value = var.no }',
  });
  expect(diagnostics).toEqual([]);
  expectOnly(configurationUnderTest(files[0], files[0].runs[0]).diagnostics, pattern);
});

test("a helper's providers are needed too", () => {
  const { configuration, files } = read({
    "tests/a.tftest.hcl": 'run "a" {;module { source = "./setup" };}',
    "setup/main.tf": 'resource "random_pet" "a" {}',
  });
  expect(files[0].runs[0].helper.path).toEqual(["test", "tests", "a", "a"]);
  expect(providerRequirements(withHelpers(configuration, files)).map(({ source }) => source.type)).toEqual([
    "aws",
    "random",
  ]);
});

test("a run gets only those of the file's providers that it has a use for", () => {
  const [file] = one('mock_provider "aws" {};provider "tls" {};run "a" {}').files;
  const { configuration } = configurationUnderTest(file, file.runs[0]);
  expect([...configuration.root.providers.keys()]).toEqual(["aws"]);
});

test("a parallel run waits for a run that is not parallel, shares its state or gives it a value", () => {
  const [file] = one(`test { parallel = true }
    run "a" { state_key = "a" }
    run "b" { state_key = "b" }
    run "c" { state_key = "a" }
    run "d" {;variables { x = run.b.x };}
    run "e" { parallel = false }
    run "f" { state_key = "f" }`).files;
  const order = [...runOrder(file.runs)].map(
    ([run, earlier]) => `${run.name}:${earlier.map(({ name }) => name).join("")}`,
  );
  expect(order).toEqual(["a:", "b:", "c:a", "d:b", "e:abcd", "f:e"]);
});
