import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SCRIPT = fileURLToPath(new URL("../../../scripts/bench.js", import.meta.url));
const bench = (...args) =>
  spawnSync(process.execPath, [SCRIPT, "--size", "3", "--runs", "1", ...args], { encoding: "utf8" });

test("the benchmark takes each workload through its four steps", () => {
  const { status, stdout, stderr } = bench();
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout.match(/^\| (counted|paired|nested) \| \w+ \| \d+\.\d\d \|$/gm)).toHaveLength(12);
});

test.for([
  { args: ["--peer", "no-such-program", "counted"], message: "Cannot run no-such-program" },
  { args: ["--peer", "true", "counted"], message: "true left 0 instances after apply, not 3" },
  { args: ["--size", "many"], message: "Usage: pnpm bench" },
])("the benchmark gives no time for $args", ({ args, message }) => {
  expect(bench(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
