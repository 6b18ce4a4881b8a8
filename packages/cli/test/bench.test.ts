import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";

const SCRIPT = fileURLToPath(new URL("../../../scripts/bench.js", import.meta.url));
const bench = (...args) =>
  spawnSync(process.execPath, [SCRIPT, "--size", "3", "--runs", "1", ...args], { encoding: "utf8" });

test("the benchmark takes each workload through its four steps", () => {
  const { status, stdout, stderr } = bench();
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout.match(/^\| (counted|paired|nested) \| \w+ \| \d+\.\d\d \|$/gm)).toHaveLength(12);
});

test("the benchmark leaves alone the project that the user's variables name", () => {
  const project = mkdtempSync(join(tmpdir(), "swale-project-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(project, { recursive: true });
  });
  vi.stubEnv("TF_DATA_DIR", project);
  vi.stubEnv("TF_CLI_ARGS_apply", `-state=${join(project, "real.tfstate")}`);
  vi.stubEnv("TF_WORKSPACE", "production");
  expect(bench("nested")).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(project)).toEqual([]);
});

test("the benchmark tells how to use it", () => {
  expect(bench("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("Usage: pnpm bench") });
});

test.for([
  { args: ["--peer", "no-such-program", "counted"], message: "Cannot run no-such-program" },
  { args: ["--peer", "true", "counted"], message: "true left 0 instances after apply, not 3" },
  { args: ["--peer", ""], message: "--peer takes a program" },
  { args: ["--size", "many"], message: "--size takes a whole number from 1 to 1000000" },
  { args: ["--size", "0"], message: "--size takes a whole number from 1 to 1000000" },
  { args: ["--runs", "99999999999"], message: "--runs takes a whole number from 1 to 1000." },
])("the benchmark gives no time for $args", ({ args, message }) => {
  expect(bench(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
