import { loadConfiguration, loadTests, memoryFiles } from "@swale/config";
import { Tester } from "@swale/engine";
import { SimulatedCloud } from "@swale/provider";
import { junitXml, PLAIN_STYLE, TestStream, TestText } from "@swale/render";
import { expect, test } from "vitest";
import { lines } from "./support/world.ts";

const MAIN = `variable "secret" { sensitive = true }
resource "sim_thing" "a" {
  name = "a"
  tags = { key = var.secret }
}
output "secret" {
  value = var.secret
  sensitive = true
}`;
const TESTS = `variables { secret = "hunter2" }
run "good" { command = plan }
run "bad" {
  assert {
    condition = sim_thing.a.tags == tomap({ key = "x" })
    error_message = "Not <x> & \\u001b."
  }
}
run "broken" { expect_failures = [var.secret] }`;

async function report({ tests = TESTS, verbose = false, fail } = {}) {
  const files = memoryFiles({ "main.tf": MAIN, "a.tftest.hcl": tests });
  const { configuration } = loadConfiguration(files);
  const cloud = new SimulatedCloud({ fail });
  const host = { provider: () => cloud.provider, provisioners: new Map(), now: () => 0, emit: () => {} };
  const events = [];
  const tester = new Tester(
    { ...host, workingDirectory: "/", workspace: "default" },
    { verbose, emit: (event) => events.push(event) },
  );
  const result = await tester.run(loadTests(files, configuration).files);
  const print = (reporter) => events.flatMap((event) => reporter.event(event).map(({ text }) => text)).join("");
  const stream = print(new TestStream(() => 0));
  return {
    text: print(new TestText(PLAIN_STYLE)),
    stream,
    json: stream
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
    xml: junitXml(result),
  };
}

test("the text has Terraform's lines", async () => {
  const tests = `variables { secret = "s" }
run "good" {}
run "bad" {
  assert {
    condition = sim_thing.a.name == "b"
    error_message = "Wrong name."
  }
}`;
  expect((await report({ tests })).text.trimEnd()).toBe(
    lines(`
      a.tftest.hcl... in progress
        run "good"... pass
        run "bad"... fail

      Error: Test assertion failed

        on a.tftest.hcl line 5, in run "bad":
         5:     condition = sim_thing.a.name == "b"
          ├────────────────
          │ Diff:
          │ --- actual
          │ +++ expected
          │ - "a"
          │ + "b"

      Wrong name.
      a.tftest.hcl... tearing down
      a.tftest.hcl... fail

      Failure! 1 passed, 1 failed.
    `),
  );
});

test("the stream lists the runs, follows each, and counts them", async () => {
  const { json } = await report();
  expect(json[0].test_abstract).toEqual({ "a.tftest.hcl": ["good", "bad", "broken"] });
  const steps = json.flatMap(({ test_run: run }) => (run?.run === "bad" ? [run.status ?? run.progress] : []));
  expect(steps).toEqual(["starting", "fail"]);
  expect(json.find(({ type }) => type === "diagnostic")).toMatchObject({
    "@testfile": "a.tftest.hcl",
    "@testrun": "bad",
  });
  expect(json.at(-1).test_summary).toEqual({ status: "fail", passed: 1, failed: 2, errored: 0, skipped: 0 });
});

test("the stream tells of every run that takes long", () => {
  let now = 0;
  const stream = new TestStream(() => now);
  for (const run of ["a", "b", "c"]) stream.event({ type: "run-start", file: "f", run });
  stream.event({ type: "run-complete", file: "f", result: { name: "a", status: "pass", diagnostics: [] } });
  expect(stream.tick()).toEqual([]);
  now = 3000;
  expect(stream.tick().map(({ text }) => JSON.parse(text).test_run)).toEqual(
    ["b", "c"].map((run) => ({ path: "f", run, progress: "running", elapsed: 3000 })),
  );
});

test("JUnit has a case for each run, and users' text stays text", async () => {
  const { xml } = await report();
  expect(xml).toContain('<testsuite name="a.tftest.hcl" tests="3" skipped="0" failures="2" errors="0">');
  expect(xml).toContain('<failure message="1 of 1 assertions failed: Not &lt;x&gt; &amp; ');
  expect(xml).not.toMatch(/<x>|[^\n\P{Control}]/u);
});

test("no form shows a sensitive value, even when verbose", async () => {
  const { text, stream, json, xml } = await report({ verbose: true });
  expect(text).toContain('+ resource "sim_thing" "a"');
  expect(json.map(({ type }) => type)).toEqual(expect.arrayContaining(["test_plan", "test_state"]));
  expect(text + stream + xml).not.toContain("hunter2");
});

test("every form names what was left", async () => {
  const { text, json, xml } = await report({
    fail: ({ action }) => (action === "delete" ? { message: "No" } : undefined),
  });
  for (const each of [text, xml]) expect(each).toMatch(/cleaned up manually:\n {2}- sim_thing.a\n/);
  expect(json.find(({ type }) => type === "test_cleanup").test_cleanup).toEqual({
    failed_resources: [{ instance: "sim_thing.a" }],
  });
});
