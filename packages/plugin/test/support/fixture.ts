import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pluginFactory } from "@swale/plugin";
import { expect, onTestFinished } from "vitest";

export const NAME = "example.test/swale/fixture";
export const FIXTURE = fileURLToPath(new URL("../fixture-provider/main.js", import.meta.url));

export function temporaryDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "plugin-test-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** A process that has ended but that nobody has collected yet does not count. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}

/** The fixture provider with these flags. Each test that uses it also checks that `close` leaves no process. */
export function fixture(flags = [], options = {}) {
  const directory = temporaryDirectory();
  const traceFile = join(directory, "trace");
  const settings = {
    name: NAME,
    executable: process.execPath,
    args: [FIXTURE, `--trace=${traceFile}`, ...flags],
    cacheDirectory: join(directory, "cache"),
    ...options,
  };
  const trace = () =>
    (existsSync(traceFile) ? readFileSync(traceFile, "utf8").trim().split("\n") : []).map((line) => line.split(" "));
  const events = () => trace().map(([, event]) => event);
  const running = () => [...new Set(trace().map(([pid]) => Number(pid)))].filter(isRunning);
  const providers = [];
  onTestFinished(async () => {
    await Promise.all(providers.map((provider) => provider.close()));
    expect(running()).toEqual([]);
  });
  /** A new factory knows only what is on the disk, like a new command. */
  const newFactory = (overrides = {}) => {
    const factory = pluginFactory({ ...settings, ...overrides });
    return () => providers[providers.push(factory()) - 1];
  };
  const count = (wanted) => events().filter((event) => event === wanted).length;
  return { provider: newFactory()(), newFactory, settings, events, count, running };
}
